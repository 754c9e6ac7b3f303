"""A town as binary glTF: smooth land, with what is built on it in crisp blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._library import lib
from thorp.world import World, _exporting
from thorp.world._props import Part

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from thorp._arguments import PathLike
    from thorp.town._core import TownCore

_SIDES = [(axis, way) for axis in range(3) for way in (-1, 1)]
_LIFT = 0.02  # voxels, to keep a floor clear of the land that is level with it

# Blocks in shares of a piece's box, from its back, its side and its foot; True where it has its
# own colour, and False where it is timber.
_Block = tuple[tuple[float, float, float], tuple[float, float, float], bool]
_LEGS: list[_Block] = [((0.1, y, 0), (0.9, y + 0.1, 0.7), False) for y in (0.05, 0.85)]
_FORMS: dict[str, list[_Block]] = {
    "bed": [
        ((0, 0, 0), (0.06, 1, 1), False),
        ((0.06, 0, 0), (1, 1, 0.35), False),
        ((0.08, 0.04, 0.35), (0.98, 0.96, 0.6), True),
    ],
    "seat": [((0.15, 0.1, 0), (0.85, 0.9, 0.4), False), ((0.05, 0, 0.4), (0.95, 1, 0.55), True)],
    "table": [*_LEGS, ((0, 0, 0.7), (1, 1, 1), True)],
    "light": [((0.45, 0.45, 0), (0.55, 0.55, 1), False), ((0.2, 0.2, 0.2), (0.8, 0.8, 0.7), True)],
}
_PLAIN: list[_Block] = [
    ((0.05, 0.05, 0), (0.95, 0.95, 0.8), False),
    ((0, 0, 0.8), (1, 1, 1), True),
]


def export(
    town: TownCore, path: PathLike, threads: int | None, cutaway: int | None, *, props: bool
) -> None:
    """Write the model."""
    target = _exporting.check_path(path)
    world = town.world.fork()
    voxels, terrains = world.voxels(), world.rules.table("Terrains")
    is_built = ((terrains["Span"] > 0) | terrains["bDoor"]).to_numpy(bool)
    cells = np.column_stack(np.unravel_index(np.flatnonzero(is_built[voxels]), voxels.shape))
    land = World.from_array(
        _without(voxels, cells, terrains["bSolid"].to_numpy(bool) & ~is_built),
        palette=list(terrains.index),
        rules=world.rules,
        progress=False,
    )
    mesh = land.mesh(True, threads, cutaway=cutaway, sides=True)
    ceiling = lib.THORP_MAX_WORLD_HEIGHT + 1 if cutaway is None else cutaway
    built = {
        "buildings": _buildings(world, voxels[:, :, :ceiling], cells, is_built),
        "furniture": _furniture(town, ceiling),
    }
    _exporting.export(world, mesh, target, ceiling, props=props, more=built)


def _beside(voxels: NDArray[Any], cells: NDArray[Any], axis: int, way: int) -> NDArray[Any]:
    """Return the terrain next to each cell, which is air beyond the world."""
    moved = cells.copy()
    moved[:, axis] = np.clip(cells[:, axis] + way, 0, voxels.shape[axis] - 1)
    return np.where(moved[:, axis] == cells[:, axis], 0, voxels[tuple(moved.T)])


def _without(voxels: NDArray[Any], cells: NDArray[Any], is_land: NDArray[Any]) -> NDArray[Any]:
    """Empty the cells, but let the land run one into them, so that it meets a wall with no gap."""
    filling = np.zeros(len(cells), voxels.dtype)
    for axis, way in _SIDES[:4]:
        near = _beside(voxels, cells, axis, way)
        filling = np.where(is_land[near], near, filling)
    land = voxels.copy()
    land[tuple(cells.T)] = filling
    return land


def _buildings(
    world: World, voxels: NDArray[Any], cells: NDArray[Any], is_built: NDArray[Any]
) -> Part:
    """Return the bare faces, with each straight run of one terrain as a single one."""
    cells = cells[cells[:, 2] < voxels.shape[2]]
    parts = []
    for axis, way in _SIDES:
        bare = cells[~is_built[_beside(voxels, cells, axis, way)]]
        along = 0 if axis == 1 else 1
        bare = bare[np.lexsort((bare[:, along], bare[:, 1 - along], bare[:, 2]))]
        terrain = voxels[tuple(bare.T)]
        follows = (np.diff(bare, axis=0) == np.eye(3, dtype=int)[along]).all(axis=1)
        breaks = ~follows | (terrain[1:] != terrain[:-1])
        first, last = np.r_[True, breaks][: len(bare)], np.r_[breaks, True][: len(bare)]
        colours = world.rules.colors("Terrains", "TopColor" if axis == 2 else "SideColor")
        parts.append(_faces(bare[first], bare[last] + 1, colours[terrain[first]], axis, way))
    return Part.join(parts)


def _furniture(town: TownCore, ceiling: int) -> Part:
    rules = town.world.rules
    pieces = town.furniture.query(f"z < {ceiling}")
    kinds = rules.table("Furniture").index.get_indexer(pieces.set_index("furniture").index)
    own, timber = rules.colors("Furniture", "Color")[kinds], rules.colors("Mesh", "TrunkColor")
    low, high = (pieces[[f"{end}.{axis}" for axis in "xyz"]].to_numpy() for end in ("min", "max"))
    parts = []
    for use, facing in pieces[["use", "facing"]].drop_duplicates().to_numpy():
        rows = ((pieces["use"] == use) & (pieces["facing"] == facing)).to_numpy()
        for *ends, is_own in _FORMS.get(use, _PLAIN):
            shares = np.array(ends, float)
            if facing % 2 == 1:
                shares[:, 0] = 1 - shares[::-1, 0]
            shares = shares[:, [0, 1, 2] if facing < 2 else [1, 0, 2]]
            start, end = (low[rows] + share * (high - low + 1)[rows] for share in shares)
            colours = own[rows] if is_own else timber.repeat(rows.sum(), axis=0)
            parts += [_faces(start, end, colours, axis, way) for axis, way in _SIDES]
    return Part.join(parts)


def _faces(
    start: NDArray[Any], end: NDArray[Any], colours: NDArray[Any], axis: int, way: int
) -> Part:
    """Return one side of each of some boxes."""
    at_end = np.full((4, 3), way > 0)
    at_end[:, [(axis + 1) % 3, (axis + 2) % 3]] = [(0, 0), (1, 0), (1, 1), (0, 1)][::way]
    vertices = np.where(at_end, end[:, None], start[:, None]).reshape(-1, 3)
    triangles = 4 * np.arange(len(start))[:, None, None] + np.array([(0, 1, 2), (0, 2, 3)])
    normals = np.tile(way * np.eye(3)[axis], (len(vertices), 1))
    lifted = vertices + np.array((0, 0, _LIFT))
    return Part(lifted, normals, colours.repeat(4, axis=0), triangles.reshape(-1, 3))
