# libthorp, shared and static, from one set of objects.

set(public_include "${PROJECT_SOURCE_DIR}/runtime/include")

# What the runtime's sources, and the tests of its insides, compile and link with.
add_library(thorp_private INTERFACE)
target_include_directories(thorp_private INTERFACE "${public_include}" runtime/src)
target_compile_definitions(thorp_private INTERFACE _GNU_SOURCE)
target_link_libraries(thorp_private INTERFACE ${dependencies})

# Compiles the sources after `name`, and adds the result to `objects`.
macro(thorp_add_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE thorp_private)
  list(APPEND objects $<TARGET_OBJECTS:${name}>)
  list(APPEND object_targets ${name})
endmacro()

# Compiles every kernel for one vector width, with the flags after `lanes`.
macro(thorp_add_vector_path lanes)
  thorp_add_objects(thorp_simd${lanes} ${kernels})
  target_compile_definitions(thorp_simd${lanes} PRIVATE SIMD_LANES=${lanes})
  target_compile_options(thorp_simd${lanes} PRIVATE ${ARGN})
endmacro()

file(GLOB data_files CONFIGURE_DEPENDS data/rules/*.csv data/schema/*.csv)
list(TRANSFORM data_files REPLACE "^.*/([^/]+)\\.csv$" "\\1" OUTPUT_VARIABLE data_names)
list(REMOVE_DUPLICATES data_names)
add_custom_command(
  OUTPUT embedded_files.c
  COMMAND "${CMAKE_COMMAND}" "-DDATA=${PROJECT_SOURCE_DIR}/data" "-DNAMES=${data_names}"
          -DOUTPUT=embedded_files.c -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${data_files} cmake/Embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/src/*.c)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "\\.simd\\.c$")
list(FILTER sources EXCLUDE REGEX "\\.simd\\.c$")

set(objects "")
set(object_targets "")
thorp_add_objects(thorp_objects ${sources} embedded_files.c)
set_source_files_properties(runtime/src/api/version.c PROPERTIES
  COMPILE_DEFINITIONS THORP_VERSION="${PROJECT_VERSION}")

if(kernels)
  thorp_add_vector_path(4)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
    thorp_add_vector_path(8 ${avx2})
    thorp_add_vector_path(16 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
  endif()
endif()

function(thorp_add_library name kind)
  add_library(${name} ${kind} ${ARGN})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME thorp LINKER_LANGUAGE C)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${public_include}>")
endfunction()

function(thorp_add_shared_library name)
  thorp_add_library(${name} SHARED ${objects})
  target_link_libraries(${name} PRIVATE ${dependencies})
  target_link_options(${name} PRIVATE LINKER:${routes},${barred})
endfunction()

thorp_add_shared_library(thorp)
# Until 1.0, each minor release may change the ABI.
set_target_properties(thorp PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
add_library(thorp::thorp ALIAS thorp)

# An archive ignores visibility, so internal names would clash with the host's. Merging the
# objects into one lets those names be made local.
string(REPLACE "," ";" route_flags "${routes},${barred}")
add_custom_command(
  OUTPUT merged.o
  COMMAND "${CMAKE_LINKER}" -r -o merged.o ${route_flags} ${objects}
  COMMAND "${CMAKE_OBJCOPY}" --localize-hidden merged.o
  DEPENDS ${objects} ${object_targets}
  COMMAND_EXPAND_LISTS VERBATIM)
thorp_add_library(thorp_static STATIC "${PROJECT_BINARY_DIR}/merged.o")
target_link_libraries(thorp_static INTERFACE
  "$<BUILD_INTERFACE:${dependencies}>" "$<INSTALL_INTERFACE:${system_libraries}>")
set_target_properties(thorp_static PROPERTIES EXPORT_NAME static)
add_library(thorp::static ALIAS thorp_static)
