"""What pictures and statistics read from a world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._library import call, ffi, lib

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

    from thorp.world._core import WorldCore

METRES_PER_VOXEL = 0.25
THINGS = ("plants", "rocks", "decorations", "nodes")

_TOP = np.dtype([("surface", "i2"), ("depth", "i2"), ("ground", "u1"), ("fluid", "u1")])


def column_tops(world: WorldCore) -> NDArray[Any]:
    """Return a `thorp_column_top` for each [x, y]."""
    tops = np.empty(world.shape[:2], _TOP)
    call(lib.thorp_world_tops, world.handle, ffi.from_buffer("thorp_column_top[]", tops))
    return tops


def seen_from_above(tops: NDArray[Any]) -> NDArray[np.uint8]:
    """Return the highest terrain of each column, be it ground or fluid."""
    return np.where(tops["depth"] > 0, tops["fluid"], tops["ground"])


def standing(world: WorldCore, table: str) -> pd.DataFrame:
    """Return the rows of one of the tables of `THINGS` that have not been removed."""
    import pandas as pd

    if table not in world.tables:
        return pd.DataFrame()
    rows = world.table(table)
    return rows[rows["standing"] != 0] if "standing" in rows else rows
