"""What a painted map adds to a world: biomes, regions, resource nodes and decorations."""

from __future__ import annotations

import numbers
from typing import TYPE_CHECKING

import numpy as np

from thorp._arguments import whole_number
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError
from thorp.world._cells import check_cell
from thorp.world._core import WorldCore

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray


class Regions(WorldCore):
    """Biomes, regions, resource nodes and decorations."""

    @property
    def biomes(self) -> list[str]:
        """The names that `biome_map` indexes. A world that was not painted has one, "Unpainted"."""
        names: list[str] = []
        while name := lib.thorp_world_biome_name(self.handle, len(names)):
            names.append(ffi.string(name).decode())
        return names

    def biome_map(self) -> NDArray[np.uint8]:
        """Return, for each column [x, y], the index in `biomes` that it was painted with."""
        biomes = np.empty(self.shape[:2], np.uint8)
        call(lib.thorp_world_biome_map, self.handle, ffi.from_buffer("uint8_t[]", biomes))
        return biomes

    def region_map(self) -> NDArray[np.int32]:
        """Return, for each column [x, y], its row of `regions`."""
        regions = np.empty(self.shape[:2], np.int32)
        call(lib.thorp_world_region_map, self.handle, ffi.from_buffer("int32_t[]", regions))
        return regions

    @property
    def regions(self) -> pd.DataFrame:
        """A row for each four-connected patch of a biome: its tiles, centroid and resource cap.

        `x` and `y` are the centroid in pixels, and `voxel_x` and `voxel_y` the same in columns.
        A world that was not painted is one region, with a tile for each column.
        """
        import pandas as pd

        side = lib.thorp_world_tile_side(self.handle)
        regions = self.table("regions")[["biome", "tiles", "x", "y", "resource_cap"]]
        if side == 0:
            width, length, _ = self.shape
            whole = [self.biomes[0], width * length, (width - 1) / 2, (length - 1) / 2, 0]
            regions = pd.DataFrame([whole], columns=regions.columns).astype(regions.dtypes)
            side = 1
        in_columns = (regions[["x", "y"]] + 0.5) * side - 0.5
        return regions.join(in_columns.add_prefix("voxel_")).rename_axis("region")

    def _standing(self, table: str) -> pd.DataFrame:
        rows = self.table(table)
        standing = rows.pop("standing").astype(bool)
        return rows[standing].rename_axis("id")

    @property
    def nodes(self) -> pd.DataFrame:
        """The resource nodes that stand now, by id: resource, region, and the cell x, y, z."""
        return self._standing("nodes")

    def harvest(self, node: int) -> str:
        """Take a node by its id in `nodes`, and return the name of its resource."""
        number = whole_number(node, "node")
        if abs(number) >= 2**63:
            raise ArgumentError(f"there is no node {number}; give an id from nodes")
        resource = ffi.new("char **")
        call(lib.thorp_world_harvest, self.handle, number, resource)
        return str(ffi.string(resource[0]).decode())

    def regrow(self, seconds: float) -> int:
        """Let time pass, and return how many nodes came back.

        Each region regrows one missing node every `RegrowSeconds`, however the time is cut up.
        """
        if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real):
            raise ArgumentError(f"seconds is {seconds!r}; give a number")
        regrown = ffi.new("int64_t *")
        call(lib.thorp_world_regrow, self.handle, float(seconds), regrown)
        return int(regrown[0])

    @property
    def decorations(self) -> pd.DataFrame:
        """The decorations that stand now: each one's cell, offset in it, scale, yaw and blocking.

        Offsets run from 0 to 1 across the cell, and `yaw` is in degrees.
        """
        return self._standing("decorations").astype({"blocking": bool})

    def is_blocked(self, x: int, y: int) -> bool:
        """Tell whether a blocking decoration, or a fluid that cannot be waded, is in a column."""
        column = check_cell((x, y, 0), self.shape)[:2]
        blocked = ffi.new("bool *")
        call(lib.thorp_world_is_blocked, self.handle, *column, blocked)
        return bool(blocked[0])
