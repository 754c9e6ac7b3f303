"""A save in memory, for pickling."""

from collections.abc import Callable
from typing import Any

from thorp._library import call, ffi, lib


def saved_bytes(save: Callable[..., int], handle: Any) -> bytes:
    """Call one of the C functions that save to memory."""
    pointer, size = ffi.new("void **"), ffi.new("size_t *")
    call(save, handle, pointer, size)
    with ffi.gc(pointer[0], lib.thorp_free) as memory:
        return bytes(ffi.buffer(memory, size[0]))
