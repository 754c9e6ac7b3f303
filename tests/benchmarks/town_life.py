"""Watching a town's residents, and judging what is seen by the voxels and the furniture alone."""

from typing import NamedTuple

import numpy as np
import pandas as pd

TICKS_A_DAY = 30_000
GLANCE = 3  # ticks, in which nobody walks as far as a wall and a body are thick together
GLANCES_A_LOOK = 25
WIDTH, HEIGHT, STEP_UP = 3, 7, 1
DOING = 2  # among the stages of a job
USES = {
    "Sleep": "bed",
    "SitAtHome": "seat",
    "HoldCourt": "seat",
    "Drink": "seat",
    "KeepShop": "counter",
    "Browse": "counter",
    "Cook": "station",
    "Craft": "station",
}
REACH = {"bed": 0, "seat": 0, "counter": 5, "station": 4}  # columns from its box


class Week(NamedTuple):
    tracks: np.ndarray  # glance, person, axis
    doings: pd.DataFrame  # day, id, job, x, y, z: who was seen at what, once they had set to it


def watch(colony, days):
    """Nobody may come or go meanwhile."""
    ids = colony.people.index.to_numpy()
    cells, jobs, stages = (
        colony.view(*column)
        for column in (("bodies", "cell"), ("brains", "job"), ("brains", "stage"))
    )
    fetching = colony.view("trips", "stops")
    tracks = np.empty((int(days * TICKS_A_DAY) // GLANCE, *cells.shape), np.int16)
    seen = []
    for glance, track in enumerate(tracks):
        colony.step(GLANCE)
        track[:] = cells
        if glance % GLANCES_A_LOOK == 0:
            day = np.full(len(ids), glance * GLANCE // TICKS_A_DAY)
            rows = np.column_stack([day, ids, jobs, cells])
            seen.append(rows[(stages == DOING) & (fetching == 0)])
    assert np.array_equal(colony.people.index, ids)
    doings = pd.DataFrame(np.concatenate(seen), columns=["day", "id", "job", *"xyz"])
    doings["job"] = colony.rules.table("Jobs").index[doings.job]
    return Week(tracks, doings.drop_duplicates())


def cells_in_walls(tracks, solid):
    """The feet cells in which a body overlapped something solid, other than a step at its feet."""
    moved = np.concatenate([tracks[0], tracks[1:][(tracks[1:] != tracks[:-1]).any(axis=2)]])
    x, y, z = np.unravel_index(np.unique(np.ravel_multi_index(moved.T, solid.shape)), solid.shape)
    inside = np.zeros(len(x), bool)
    for dx, dy, dz in np.ndindex(WIDTH, WIDTH, HEIGHT):
        if dz < STEP_UP and (dx, dy) != (1, 1):
            continue
        cells = np.ravel_multi_index((x + dx - 1, y + dy - 1, z + dz), solid.shape, mode="clip")
        inside |= solid.flat[cells]
    return np.column_stack([x, y, z])[inside]


def longest_stride(tracks):
    """In columns. Two bodies that are at most WIDTH apart have no room for a wall between them."""
    return int(np.abs(np.diff(tracks[..., :2], axis=0)).max())


def is_in_sight(solid, feet, piece):
    eye, middle = np.add(feet, (0, 0, 3)), piece[["cell.x", "cell.y", "cell.z"]].to_numpy(int)
    line = np.rint(np.linspace(eye, middle, 32)).astype(int)
    return not solid[tuple(line.T)].any()


def is_at_any(solid, feet, pieces, reach):
    x, y, z = feet
    near = pieces[
        pieces["min.x"].le(x + reach)
        & pieces["max.x"].ge(x - reach)
        & pieces["min.y"].le(y + reach)
        & pieces["max.y"].ge(y - reach)
        & (pieces["min.z"] - z).abs().le(min(reach, 2))
    ]
    return any(is_in_sight(solid, feet, piece) for _, piece in near.iterrows())


def uses_from_afar(doings, furniture, solid):
    """The uses of furniture by somebody who had no such piece before them on their own floor."""
    uses = doings.assign(use=doings.job.map(USES)).dropna().drop_duplicates(["use", *"xyz"])
    pieces = dict(list(furniture.groupby("use", observed=True)))
    at_it = [
        is_at_any(solid, (one.x, one.y, one.z), pieces[one.use], REACH[one.use])
        for one in uses.itertuples()
    ]
    return uses[~np.array(at_it)]


def nights(doings, residents, furniture):
    """Each sleep that was seen, with the sleeper's `floor`, and whether it was `in_own_bed`."""
    sleeps = doings[doings.job == "Sleep"].join(residents[["bed", "floor"]], on="id", how="inner")
    bed = furniture.loc[sleeps.bed].set_axis(sleeps.index)
    return sleeps.assign(
        in_own_bed=sleeps.x.between(bed["min.x"], bed["max.x"])
        & sleeps.y.between(bed["min.y"], bed["max.y"])
        & (sleeps.z == bed["min.z"])
    )


def solid_throughout(town, colony):
    """Builders level the ground here and there."""
    solid = town.world.terrains.bSolid.to_numpy()
    return solid[town.world.voxels()] & solid[colony.world.voxels()]
