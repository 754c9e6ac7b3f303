"""Simple shapes for the plants, rocks and decorations of an exported world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from thorp.world._species import plant_colours

if TYPE_CHECKING:
    from collections.abc import Iterable

    import pandas as pd
    from numpy.typing import NDArray

    from thorp.world._core import WorldCore


class Part(NamedTuple):
    """Triangles in voxels with z up, coloured in sRGB and opacity from 0 to 1."""

    vertices: NDArray[Any]
    normals: NDArray[Any]
    colors: NDArray[Any]
    triangles: NDArray[Any]

    @classmethod
    def join(cls, parts: Iterable[Part]) -> Part:
        """Return the parts, of which there may be none, as one."""
        columns = [[np.empty((0, width), np.float32)] for width in (3, 3, 4)]
        triangles = [np.empty((0, 3), np.int32)]
        count = 0
        for part in parts:
            for column, values in zip(columns, part[:3], strict=True):
                column.append(values.astype(np.float32))
            triangles.append((part.triangles + count).astype(np.int32))
            count += len(part.vertices)
        vertices, normals, colors = map(np.concatenate, columns)
        return cls(vertices, normals, colors, np.concatenate(triangles))


class Shape(NamedTuple):
    """An outline of (radius, z) from the bottom up, turned about the z axis. Both are about 1."""

    sides: int
    outline: list[tuple[float, float]]
    is_trunk: bool = False


# What stands on the ground starts a little under it, since smoothing lowers the edges of steps.
_BALL = Shape(8, [(0, 0), (0.65, 0.09), (1.04, 0.35), (1.04, 0.65), (0.65, 0.91), (0, 1)])
SHAPES = {
    "Tree": [
        Shape(4, [(0.2, -0.15), (0.12, 0.5)], is_trunk=True),
        Shape(6, [(0, 0.28), (0.85, 0.38), (1, 0.6), (0.6, 0.88), (0, 1)]),
    ],
    "Bush": [Shape(5, [(0.6, -0.3), (1, 0.35), (0.65, 0.8), (0, 1)])],
    "Tuft": [Shape(4, [(1, -0.4), (0, 1)])],
    "Rock": [Shape(5, [(1, -0.4), (0.95, 0.35), (0.55, 0.85), (0, 1)])],
    "Ellipsoid": [_BALL],
    "Cone": [Shape(7, [(0, -0.5), (1.05, -0.1), (1.05, 0), (0, 1)])],
}
_SLENDERNESS = {"Tree": 0.3, "Bush": 0.55, "Tuft": 0.5, "Rock": 0.75}  # radius against height
_GOLDEN_ANGLE = 137.508


def make_props(world: WorldCore, depths: NDArray[Any], ceiling: int) -> dict[str, Part]:
    """Return shapes for what reaches above `depths` in its column, and starts under `ceiling`."""
    trunk = world.rules.colors("Mesh", "TrunkColor")[0]
    parts = {}
    for name, describe in (("plant", _plants), ("rock", _rocks), ("decoration", _decorations)):
        rows = world.table(f"{name}s").query("standing != 0")
        kinds = world.rules.table(f"{name.title()}s")
        kind = kinds.index.get_indexer(rows.set_index(name).index)
        things = describe(rows, kinds.iloc[kind].set_index(rows.index))
        things[list("rgba")] = world.rules.colors(f"{name.title()}s", "Color")[kind]
        if name == "plant":
            things[list("rgba")] = plant_colours(world, rows["plant"])
        ends = np.sort([things["z"], things["z"] + things["height"]], axis=0)
        things = things[(ends[1] > depths[rows["x"], rows["y"]]) & (ends[0] < ceiling)]
        part = Part.join(
            _place(shape, group, trunk)
            for form, group in things.groupby("shape")
            for shape in SHAPES[str(form)]
        )
        if name == "rock":
            # A cutaway goes through rocks too, just clear of the land's own cap.
            cut = part.vertices[:, 2] > ceiling
            part.vertices[cut, 2], part.normals[cut] = ceiling + 0.05, (0, 0, 1)
        parts[f"{name}s"] = part
    return parts


def _centred(rows: pd.DataFrame) -> pd.DataFrame:
    """Return the middle of each cell's floor, with a turn that differs from its neighbours'."""
    yaw = (rows["x"] + 7 * rows["y"]) * _GOLDEN_ANGLE
    return rows[["z"]].assign(x=rows["x"] + 0.5, y=rows["y"] + 0.5, yaw=yaw)


def _plants(rows: pd.DataFrame, kinds: pd.DataFrame) -> pd.DataFrame:
    is_tree, is_low = kinds["Category"] == "Tree", kinds["Height"] == 1
    shape = np.select([is_tree, is_low], ["Tree", "Tuft"], "Bush")
    height = kinds["Height"] * np.where(is_tree, 1, 0.7)
    radius = 0.4 * kinds["Footprint"] + 0.12 * kinds["Height"]
    return _centred(rows).assign(shape=shape, radius=radius, height=height)


def _rocks(rows: pd.DataFrame, kinds: pd.DataFrame) -> pd.DataFrame:
    """Follow the hulls that the rocks block, so that each covers its hidden core."""
    hangs = kinds["Placement"] == "CaveCeiling"
    is_sunk = (kinds["Shape"] == "Ellipsoid") & (kinds["Placement"] != "Buried")
    height = rows["height"] * np.where(hangs, -1, 1)
    z = rows["z"] + hangs - is_sunk * height / 4
    return _centred(rows).assign(shape=kinds["Shape"], radius=rows["radius"], height=height, z=z)


def _decorations(rows: pd.DataFrame, kinds: pd.DataFrame) -> pd.DataFrame:
    height = kinds["Height"] * rows["scale"]
    return rows[["z", "yaw"]].assign(
        x=rows["x"] + rows["offset_x"],
        y=rows["y"] + rows["offset_y"],
        shape=kinds["Shape"],
        radius=height * kinds["Shape"].map(_SLENDERNESS).astype(float),
        height=height,
    )


def _lathe(shape: Shape) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Return each vertex's step around and its place on the outline, and the triangles."""
    counts = [shape.sides if radius else 1 for radius, _ in shape.outline]
    starts = np.cumsum([0, *counts])
    triangles = []
    for level in range(len(counts) - 1):
        for step in range(shape.sides):
            low, low_next, high, high_next = (
                starts[ring] + turn % counts[ring]
                for ring in (level, level + 1)
                for turn in (step, step + 1)
            )
            both = [(low, low_next, high_next), (low, high_next, high)]
            triangles += [corners for corners in both if len(set(corners)) == 3]
    steps = np.concatenate([np.arange(count) for count in counts])
    return steps, np.repeat(np.arange(len(counts)), counts), np.array(triangles)


def _place(shape: Shape, things: pd.DataFrame, trunk: NDArray[np.float32]) -> Part:
    """Return a copy of the shape for each thing. One whose height is negative hangs."""
    steps, levels, triangles = _lathe(shape)
    outline = np.array(shape.outline)
    out, up = outline[levels].T
    slope_out, slope_up = np.gradient(outline, axis=0)[levels].T
    x, y, z, radius, height, yaw = (
        things[name].to_numpy(np.float32)[:, None]
        for name in ("x", "y", "z", "radius", "height", "yaw")
    )
    angle = np.radians(yaw) + steps * (2 * np.pi / shape.sides)
    cos, sin = np.cos(angle), np.sin(angle)
    vertices = np.stack([x + radius * out * cos, y + radius * out * sin, z + height * up], axis=2)
    sideways, upwards = (out > 0) * slope_up * abs(height), -slope_out * radius * np.sign(height)
    normals = np.stack([sideways * cos, sideways * sin, upwards], axis=2)
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    colours = np.tile(trunk, (len(x), 1)) if shape.is_trunk else things[list("rgba")].to_numpy()
    wound = np.where(height[:, :, None] < 0, triangles[:, ::-1], triangles)
    firsts = len(steps) * np.arange(len(x))[:, None, None]
    return Part(
        vertices.reshape(-1, 3),
        normals.reshape(-1, 3),
        colours.repeat(len(steps), axis=0),
        (wound + firsts).reshape(-1, 3),
    )
