# One libFuzzer program for the library's targets in tests/fuzz, and one for the viewer's.

# Any build of the tests has their compile commands, for clang-tidy.
function(thorp_add_fuzzer name)
  add_library(${name}_targets OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${name}_targets PRIVATE tests/c tests/fuzz runtime/src)
  if(THORP_FUZZ)
    # Only the product's coverage is worth seeking.
    target_compile_options(${name}_targets PRIVATE
      -fno-sanitize-coverage=inline-8bit-counters,pc-table)
    add_executable(${name} EXCLUDE_FROM_ALL)
    target_link_libraries(${name} PRIVATE ${name}_targets)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(thorp_fuzzers ${name})
  endif()
endfunction()

add_custom_target(thorp_fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.c)
thorp_add_fuzzer(thorp_fuzz ${fuzz_sources})
target_link_libraries(thorp_fuzz_targets PUBLIC thorp_harness)

if(TARGET thorp_viewer_objects)
  file(GLOB viewer_fuzz_sources CONFIGURE_DEPENDS tests/fuzz/viewer/*.c)
  thorp_add_fuzzer(thorp_fuzz_viewer ${viewer_fuzz_sources})
  target_link_libraries(thorp_fuzz_viewer_targets PUBLIC thorp_viewer_objects thorp)
endif()
if(NOT THORP_FUZZ)
  return()
endif()

if(TARGET thorp_fuzz_viewer)
  # The viewer's names clash with the library's inner ones, so it takes only these few.
  target_sources(thorp_fuzz_viewer PRIVATE tests/fuzz/home.c tests/fuzz/main.c tests/fuzz/texts.c
    runtime/src/base/files.c runtime/src/base/text.c runtime/src/base/text_buffer.c)
  target_include_directories(thorp_fuzz_viewer PRIVATE tests/c runtime/src)
  target_link_options(thorp_fuzz_viewer PRIVATE LINKER:--wrap=fatal)
endif()

add_dependencies(thorp_tests thorp_fuzz)
add_test(NAME fuzz COMMAND sh -c [["$0" | xargs -n 1 "$0"]] $<TARGET_FILE:thorp_fuzz>)
set_tests_properties(fuzz PROPERTIES COST 1)
