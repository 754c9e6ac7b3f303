# Appends a file's bytes to `arrays`. C11 promises string literals of only 4,095 characters.
function(append_array variable path)
  file(READ "${path}" hex HEX)
  string(REPEAT "." 32 line_of_hex)
  string(REGEX REPLACE "(${line_of_hex})" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${hex}")
  set(arrays "${arrays}static const char ${variable}[] = {\n${bytes}0};\n\n" PARENT_SCOPE)
endfunction()
