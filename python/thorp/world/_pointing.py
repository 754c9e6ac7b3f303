"""What lies along a line through a world, or in one of its cells."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from thorp._arguments import real_number, whole_number
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError
from thorp.world._cells import Cell, check_cell
from thorp.world._core import WorldCore


class Hit(NamedTuple):
    """Where a ray stopped."""

    cell: tuple[int, int, int]
    normal: tuple[int, int, int]
    """Of the face that it entered by; all 0 if it started in the cell."""
    distance: float
    """In voxels."""
    terrain: int
    """The cell's value, which is air in the outer parts of a rock."""


def _vector(value: object, name: str) -> list[float]:
    parts = list(value) if isinstance(value, Iterable) else []
    if len(parts) != len("xyz"):
        raise ArgumentError(f"{name} is {value!r}; give (x, y, z)")
    return [real_number(part, f"{name}'s {axis}") for part, axis in zip(parts, "xyz", strict=True)]


class Pointing(WorldCore):
    """What lies along a line, or in a cell."""

    def cast_ray(
        self,
        origin: Iterable[float],
        direction: Iterable[float],
        length: float | None = None,
        *,
        cutaway: int | None = None,
        fluids: bool = False,
    ) -> Hit | None:
        """Return the first cell on a ray that is solid or blocked by a rock, or None.

        The origin may be outside the world. Cells from z = `cutaway` up count as air, and with
        `fluids`, water and lava stop it too.
        """
        top = lib.THORP_MAX_WORLD_HEIGHT
        ray = {
            "size": ffi.sizeof("thorp_ray"),
            "origin": _vector(origin, "origin"),
            "direction": _vector(direction, "direction"),
            "length": math.inf if length is None else real_number(length, "length"),
            "cutaway": top
            if cutaway is None
            else min(max(whole_number(cutaway, "cutaway"), 0), top),
            "fluids": bool(fluids),
        }
        hit = ffi.new("thorp_hit *")
        call(lib.thorp_world_cast_ray, self.handle, ffi.new("thorp_ray *", ray), hit)
        if not hit.found:
            return None
        return Hit(tuple(hit.cell), tuple(hit.normal), hit.distance, hit.terrain)

    def plant_at(self, cell: Cell) -> int | None:
        """Return the row of `table("plants")` whose footprint or stem holds a cell, or None."""
        row = ffi.new("int64_t *")
        call(lib.thorp_world_plant_at, self.handle, check_cell(cell, self.shape), row)
        return int(row[0]) if row[0] >= 0 else None
