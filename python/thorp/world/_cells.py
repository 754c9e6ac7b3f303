"""Cells and boxes as users give them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from thorp._arguments import whole_number
from thorp._library import ffi
from thorp.errors import ArgumentError

Cell = Iterable[int]
Box = tuple[Cell, Cell]


def check_cell(cell: object, size: tuple[int, int, int]) -> list[int]:
    """Return a cell that is inside a world of this size as three ints."""
    if type(cell) is tuple and len(cell) == len(size):  # the usual case, five times as fast
        x, y, z = cell
        plain = type(x) is type(y) is type(z) is int
        if plain and 0 <= x < size[0] and 0 <= y < size[1] and 0 <= z < size[2]:
            return [x, y, z]
    values = list(cell) if isinstance(cell, Iterable) else []
    if len(values) != len(size):
        raise ArgumentError(f"{cell!r} is not a cell; give (x, y, z)")
    at = [whole_number(value, axis) for value, axis in zip(values, "xyz", strict=True)]
    if not all(0 <= value < side for value, side in zip(at, size, strict=True)):
        last = tuple(side - 1 for side in size)
        raise ArgumentError(
            f"the cell {tuple(at)} is outside the world, which is (0, 0, 0) to {last}"
        )
    return at


def c_box(place: object, size: tuple[int, int, int]) -> Any:
    """Return a `thorp_box *` for a cell, or for two opposite corners, both included."""
    parts = list(place) if isinstance(place, Iterable) else place
    if isinstance(parts, list) and any(isinstance(part, slice) for part in parts):
        raise ArgumentError(f"{place!r} holds a slice; give two corners, ((x, y, z), (x, y, z))")
    is_box = isinstance(parts, list) and len(parts) == 2 and isinstance(parts[0], Iterable)
    corners = parts if isinstance(parts, list) and is_box else [parts, parts]
    first, second = (check_cell(corner, size) for corner in corners)
    low = list(map(min, first, second))
    end = [value + 1 for value in map(max, first, second)]
    return ffi.new("thorp_box *", {"min": low, "end": end})
