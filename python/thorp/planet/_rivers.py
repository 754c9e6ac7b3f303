"""Rivers as smooth curves."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

_POINTS = 7
_WANDER = 0.3  # how far a river strays from a tile's centre, in tile widths


def river_curves(
    tiles: pd.DataFrame, centers: NDArray[np.float32]
) -> tuple[NDArray[np.floating], NDArray[np.int32]]:
    """Return short curves of x, y, z points, and the size of the river along each.

    Each bends through one tile, from the border where it enters to the one where it leaves.
    """
    sizes, below = tiles["river"].to_numpy(), tiles["river_to"].to_numpy()
    luck = np.ascontiguousarray(tiles["map_seed"]).view(np.int8).reshape(-1, 8)[:, :3] / 128
    stray = _WANDER * np.sqrt(tiles["area"].to_numpy()) * ~tiles["water"].to_numpy()
    bends = centers + luck * stray[:, None]
    exits = (bends + bends[np.where(below >= 0, below, np.arange(len(below)))]) / 2

    above = np.flatnonzero(below >= 0)
    springs = np.setdiff1d(above, below)
    through = np.concatenate([below[above], springs])
    entries = np.concatenate([exits[above], bends[springs]])
    t = np.linspace(0, 1, _POINTS)[:, None]
    curves = (1 - t) ** 2 * entries[:, None] + 2 * t * (1 - t) * bends[through, None]
    return curves + t**2 * exits[through, None], sizes[np.concatenate([above, springs])]
