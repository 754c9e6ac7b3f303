cmake_minimum_required(VERSION 3.22)

file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(thorp VERSION ${version} DESCRIPTION "An embeddable colony simulation" LANGUAGES C)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pyproject.toml)

option(THORP_PYTHON "Build the native parts of the Python package" OFF)
option(THORP_IN_PLACE "Put those parts in python/thorp, so that the checkout can be imported" ON)
option(THORP_TESTS "Build the C tests" OFF)
option(THORP_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would make results depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wvla -Wformat-security -Wstrict-prototypes)
if(THORP_WERROR)
  add_compile_options(-Werror)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Library.cmake)
if(THORP_PYTHON)
  include(cmake/Python.cmake)
endif()
if(THORP_TESTS)
  enable_testing()
  include(cmake/Tests.cmake)
endif()
