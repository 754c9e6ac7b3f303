"""A world in numbers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from thorp._frames import fetch, to_arrays
from thorp._library import lib
from thorp.world._core import WorldCore
from thorp.world._survey import METRES_PER_VOXEL, THINGS, column_tops, seen_from_above, standing

if TYPE_CHECKING:
    import pandas as pd

_TERRAINS_PRINTED = 6


@dataclass(frozen=True, repr=False, eq=False)
class Statistics:
    """A world in numbers. Heights are in voxels, and shares run from 0 to 1."""

    shape: tuple[int, int, int]
    lowest: int
    """The least of `World.surface()`."""
    highest: int
    mean_height: float
    water_share: float
    """Of the columns, those with water on top."""
    lava_share: float
    cave_share: float
    """Of the voxels below the surface, those that are not solid, be they dry or flooded."""
    terrains: pd.DataFrame
    """Each terrain present but air: its `voxels`, their `share`, and its `surface_share`."""
    counts: dict[str, int]
    """How many plants, rocks, decorations and nodes there are."""

    def __repr__(self) -> str:
        metres = " x ".join(f"{side * METRES_PER_VOXEL:g}" for side in self.shape)
        lines = {
            "Size": f"{' x '.join(map(str, self.shape))} voxels ({metres} m)",
            "Height": f"{self.lowest} to {self.highest} voxels, {self.mean_height:.1f} on average",
            "Water": f"{self.water_share:.1%} of the surface",
            "Lava": f"{self.lava_share:.1%} of the surface" if self.lava_share else "",
            "Caves": f"{self.cave_share:.1%} of the underground",
            "Surface": _largest(self.terrains["surface_share"]),
            "Volume": _largest(self.terrains["share"]),
            **{name.title(): f"{count:,}" for name, count in self.counts.items() if count},
        }
        return "\n".join(f"{name:12} {text}" for name, text in lines.items() if text)


def _largest(shares: pd.Series[float]) -> str:
    largest = shares[shares > 0].nlargest(_TERRAINS_PRINTED)
    return ", ".join(f"{name} {share:.1%}" for name, share in largest.items())


class Measuring(WorldCore):
    """A world in numbers."""

    def statistics(self) -> Statistics:
        """Measure its terrains, heights, water and caves, and count what stands in it."""
        import pandas as pd

        world = self.fork()  # one state, whatever other threads do
        kinds = world.rules.table("Terrains")
        tops = column_tops(world)
        census = to_arrays(fetch(lib.thorp_world_census, world.handle))
        columns = np.bincount(seen_from_above(tops).ravel(), minlength=len(kinds))
        terrains = pd.DataFrame({"voxels": census["voxels"]}, index=kinds.index)
        present = (kinds["Category"] != "Air") & (terrains["voxels"] > 0)
        terrains["share"] = terrains["voxels"] / terrains["voxels"][present].sum()
        terrains["surface_share"] = columns / tops.size
        underground = census["underground"]
        return Statistics(
            shape=world.shape,
            lowest=int(tops["surface"].min()),
            highest=int(tops["surface"].max()),
            mean_height=float(tops["surface"].mean()),
            water_share=float(columns[kinds["Category"] == "Water"].sum() / tops.size),
            lava_share=float(columns[kinds["Category"] == "Lava"].sum() / tops.size),
            cave_share=float(underground[~kinds["bSolid"]].sum() / max(underground.sum(), 1)),
            terrains=terrains[present].sort_values("voxels", ascending=False, kind="stable"),
            counts={table: len(standing(world, table)) for table in THINGS},
        )
