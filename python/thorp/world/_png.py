"""PNG files as users give them."""

from __future__ import annotations

import io
import os
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._arguments import PathLike, c_path
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.typing import NDArray

PngSource = PathLike | bytes | bytearray | memoryview | io.BufferedIOBase


def c_png(source: object) -> dict[str, Any]:
    """Return the fields of a `thorp_png`, which keep its memory alive."""
    if isinstance(source, str | os.PathLike):
        return {"path": ffi.new("char[]", c_path(source))}
    if isinstance(source, io.BufferedIOBase):
        source = source.getvalue() if isinstance(source, io.BytesIO) else source.read()
    if isinstance(source, bytes | bytearray | memoryview):
        content = bytes(source)
        return {"bytes": ffi.from_buffer(content), "byte_count": len(content)}
    raise ArgumentError(
        f"the image is of type {type(source).__name__}; give the path of a PNG file, or its bytes"
    )


def read_png(image: PngSource) -> NDArray[np.uint8]:
    """Return a PNG's pixels, indexed [row, column] and then red, green, blue and alpha.

    `image` is a path, bytes or a binary file. Gamma and colour profiles are ignored, and a 16-bit
    sample gives its high byte.
    """
    fields = c_png(image)
    out = ffi.new("thorp_image *")
    call(lib.thorp_png_read, ffi.new("thorp_png *", fields), out)
    pixels = ffi.buffer(ffi.gc(out.rgba, lib.thorp_free), 4 * out.width * out.height)
    return np.frombuffer(pixels, np.uint8).reshape(out.height, out.width, 4)
