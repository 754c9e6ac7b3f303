"""Writes thorp/_ffi.py from the public headers, so that importing Thorp parses no C.

Usage: generate.py COMPILER HEADER OUTPUT
"""

import subprocess
import sys
from pathlib import Path

import cffi


def main(compiler: str, header: str, output: str) -> None:
    """Preprocess `header` and write its declarations as an ABI-mode module."""
    command = [compiler, "-E", "-P", "-DTHORP_CDEF", header]
    builder = cffi.FFI()
    builder.cdef(subprocess.check_output(command, encoding="utf-8"))
    builder.set_source("thorp._ffi", None)
    builder.emit_python_code(output)
    # cffi leaves an unchanged file alone, which Make would take for out of date.
    Path(output).touch()


if __name__ == "__main__":
    main(*sys.argv[1:])
