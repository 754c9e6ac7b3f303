# The system libraries. Each is found by its header and library, as not all ship a .pc file.

# Makes the target thorp::<name>, or adds its package to `missing`.
function(thorp_require name header package)
  find_path(THORP_${name}_INCLUDE_DIR ${header})
  find_library(THORP_${name}_LIBRARY ${name})
  if(NOT THORP_${name}_INCLUDE_DIR OR NOT THORP_${name}_LIBRARY)
    set(missing "${missing} ${package}" PARENT_SCOPE)
  endif()
  add_library(thorp::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(thorp::${name} PROPERTIES
    IMPORTED_LOCATION "${THORP_${name}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${THORP_${name}_INCLUDE_DIR}")
endfunction()

set(missing "")
thorp_require(cjson cjson/cJSON.h libcjson-dev)
thorp_require(csv csv.h libcsv-dev)
thorp_require(utf8proc utf8proc.h libutf8proc-dev)
thorp_require(xxhash xxhash.h libxxhash-dev)
thorp_require(spng spng.h libspng-dev)
thorp_require(zstd zstd.h libzstd-dev)
if(missing)
  message(FATAL_ERROR "Thorp needs libraries that were not found. Install them with:\n"
                      "  apt install${missing}")
endif()

set(system_libraries cjson csv spng utf8proc xxhash zstd)
list(TRANSFORM system_libraries PREPEND thorp:: OUTPUT_VARIABLE dependencies)
list(APPEND system_libraries pthread m)
list(APPEND dependencies pthread m)
