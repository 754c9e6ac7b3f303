# The system libraries. Each is found by its header and library, as not all ship a .pc file.

# Makes the target thorp::<name>, or stops with the package to install.
function(thorp_require name header package)
  find_path(THORP_${name}_INCLUDE_DIR ${header})
  find_library(THORP_${name}_LIBRARY ${name})
  if(NOT THORP_${name}_INCLUDE_DIR OR NOT THORP_${name}_LIBRARY)
    message(FATAL_ERROR "lib${name} or its header ${header} was not found. Install it with:\n"
                        "  apt install ${package}")
  endif()
  add_library(thorp::${name} UNKNOWN IMPORTED)
  set_target_properties(thorp::${name} PROPERTIES
    IMPORTED_LOCATION "${THORP_${name}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${THORP_${name}_INCLUDE_DIR}")
endfunction()

thorp_require(cjson cjson/cJSON.h libcjson-dev)
thorp_require(csv csv.h libcsv-dev)
thorp_require(utf8proc utf8proc.h libutf8proc-dev)
thorp_require(xxhash xxhash.h libxxhash-dev)
thorp_require(zstd zstd.h libzstd-dev)

set(system_libraries cjson csv utf8proc xxhash zstd)
list(TRANSFORM system_libraries PREPEND thorp:: OUTPUT_VARIABLE dependencies)
list(APPEND system_libraries pthread m)
list(APPEND dependencies pthread m)
