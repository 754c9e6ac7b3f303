"""The whole C API through cffi, over the same libthorp.so that the extension links to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from thorp._ffi import ffi as _generated
from thorp.errors import exception_for

ffi: Any = _generated
lib: Any = ffi.dlopen(str(Path(__file__).with_name("libthorp.so")))


def call(function: Callable[..., int], *arguments: object) -> None:
    """Call a C function whose last parameter is a `thorp_error *`, and raise if it fails."""
    error = ffi.new("thorp_error *")
    status = function(*arguments, error)
    if status != lib.THORP_OK:
        raise exception_for(status, ffi.string(error.message).decode(errors="replace"))


def hash_from(function: Callable[..., int], handle: object) -> str:
    """Call a C function that writes a handle's hash, and return the hash."""
    out = ffi.new("char[]", lib.THORP_HASH_SIZE)
    call(function, handle, out)
    return str(ffi.string(out).decode())
