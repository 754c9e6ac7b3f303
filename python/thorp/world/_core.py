"""What every part of `World` builds on: the handle, the voxels and the tables."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

import numpy as np

from thorp._arguments import c_text, whole_number
from thorp._frames import fetch, to_dataframe
from thorp._library import call, ffi, hash_from, lib
from thorp.rules import Rules
from thorp.world._cells import Box, Cell, c_box

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray


class WorldCore:
    """A map of voxels. Its tables and arrays are snapshots."""

    handle: Any
    """The `thorp_world *`, for calls through `thorp.lib`."""

    def __init__(self) -> None:
        raise TypeError("make a World with World.generate, from_image or from_array, or thorp.load")

    @classmethod
    def _make(cls, function: Any, *arguments: object) -> Self:
        """Call a C function that hands out a world."""
        out = ffi.new("thorp_world **")
        call(function, *arguments, out)
        world = cls.__new__(cls)
        world.handle = ffi.gc(out[0], lib.thorp_world_destroy)
        return world

    @property
    def shape(self) -> tuple[int, int, int]:
        """The number of voxels along x, y and z."""
        bounds = lib.thorp_world_bounds(self.handle)
        return bounds.end[0], bounds.end[1], bounds.end[2]

    @property
    def seed(self) -> int:
        """The seed that it was made from."""
        return int(lib.thorp_world_seed(self.handle))

    @property
    def rules(self) -> Rules:
        """The rules that it was made on."""
        return Rules.from_handle(lib.thorp_world_rules(self.handle))

    @property
    def terrains(self) -> pd.DataFrame:
        """`Terrains.csv`, indexed by the value that a voxel holds."""
        return self.rules.table("Terrains").reset_index().rename_axis("id")

    def voxels(self, box: Box | None = None) -> NDArray[np.uint8]:
        """Return the terrain at each [x, y, z], or in a box of two corners, both included."""
        size = self.shape
        wanted = c_box(((0, 0, 0), [side - 1 for side in size]) if box is None else box, size)
        cells = np.empty([wanted.end[axis] - wanted.min[axis] for axis in range(3)], np.uint8)
        call(lib.thorp_world_voxels, self.handle, wanted, ffi.from_buffer("uint8_t[]", cells))
        return cells

    def surface(self) -> NDArray[np.int16]:
        """Return, for each [x, y], the z above the highest solid voxel, or 0 if there is none."""
        heights = np.empty(self.shape[:2], np.int16)
        call(lib.thorp_world_surface, self.handle, ffi.from_buffer("int16_t[]", heights))
        return heights

    def set_terrain(self, place: Cell | Box, terrain: str) -> None:
        """Change a cell, or a box of two corners, both included.

        Plants and rocks that no longer fit are removed. Nothing falls or flows.
        """
        box = c_box(place, self.shape)
        call(lib.thorp_world_set_terrain, self.handle, box, c_text(terrain, "the terrain"))

    @property
    def version(self) -> int:
        """A number that starts at 1 and rises with each edit."""
        out = ffi.new("uint64_t *")
        call(lib.thorp_world_version, self.handle, out)
        return int(out[0])

    def dirty_chunks(self, since: int) -> pd.DataFrame:
        """List the chunks of 16 by 16 columns whose look may have changed after a version."""
        version = min(max(whole_number(since, "since"), 0), 2**64 - 1)
        return to_dataframe(fetch(lib.thorp_world_dirty_chunks, self.handle, version))

    @property
    def tables(self) -> list[str]:
        """The names of the tables that it keeps beside its voxels."""
        names: list[str] = []
        while name := lib.thorp_world_table_name(self.handle, len(names)):
            names.append(ffi.string(name).decode())
        return names

    def table(self, name: str) -> pd.DataFrame:
        """Return a copy of a table as it is stored."""
        return to_dataframe(fetch(lib.thorp_world_table, self.handle, c_text(name, "the table")))

    def state_hash(self) -> str:
        """Return a hash of the voxels and the tables."""
        return hash_from(lib.thorp_world_hash, self.handle)

    def fork(self) -> Self:
        """Return an independent copy, which shares memory until either is changed."""
        return self._make(lib.thorp_world_fork, self.handle)

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    def __repr__(self) -> str:
        return f"<World of {' x '.join(map(str, self.shape))} voxels, seed {self.seed}>"
