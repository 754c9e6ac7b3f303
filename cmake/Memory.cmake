# `routes`: the linker's options that send every allocation of the library to base/memory.

file(GLOB route_files CONFIGURE_DEPENDS runtime/src/base/memory/*.[ch])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${route_files})
set(routes __asprintf_chk __vasprintf_chk)
foreach(file IN LISTS route_files)
  file(READ "${file}" text)
  string(REGEX MATCHALL "\nROUTE\\([A-Za-z0-9_]+" names "${text}")
  list(TRANSFORM names REPLACE "\nROUTE\\(" "")
  list(APPEND routes ${names})
endforeach()

# These hand out memory too, and have no route. A use of one fails to link, with an undefined
# reference to __wrap_NAME, until it is given one.
set(barred
  __getdelim backtrace_symbols canonicalize_file_name get_current_dir_name getcwd getdelim getline
  malloc_usable_size memalign open_memstream open_wmemstream posix_memalign pvalloc reallocarray
  scandir64 scandirat tempnam valloc wcsdup
  cJSON_malloc cJSON_PrintBuffered utf8proc_map_custom utf8proc_NFC utf8proc_NFD utf8proc_NFKC
  utf8proc_NFKC_Casefold utf8proc_NFKD ZSTD_createCStream ZSTD_createDStream)

foreach(options routes barred)
  list(TRANSFORM ${options} PREPEND --wrap=)
  list(JOIN ${options} "," ${options})
endforeach()
