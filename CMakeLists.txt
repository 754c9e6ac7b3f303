cmake_minimum_required(VERSION 3.20)
project(thorp VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Fused multiply-add would make results depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno)
add_compile_definitions(_GNU_SOURCE THORP_VERSION="${PROJECT_VERSION}")
include_directories(runtime/include runtime/src)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/src/*.c)
add_library(thorp SHARED ${sources})
target_link_libraries(thorp PRIVATE cjson csv utf8proc zstd xxhash pthread m)
