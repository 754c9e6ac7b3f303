"""Plants, rocks and decorations as little domes, and resource nodes as points."""

import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp.world._core import WorldCore
from thorp.world._species import plant_colours
from thorp.world._survey import standing
from thorp.world.pictures import light
from thorp.world.pictures.picture import Floats

_CROWN_SPREAD = 0.25  # columns of radius for each voxel of height
_TUFT_RADIUS, _TUFT_HEIGHT = 0.42, 0.25
_BLOCKER_RADIUS, _BLOCKER_HEIGHT = 2.3, 4.0
_FLATTENING = 2.2  # of a dome's slopes, against a ball's
_LOBES, _LOBE_DEPTH, _DAPPLE = 6, 0.25, 0.22
_TUFT_OPACITY = 0.55


class Domes(NamedTuple):
    """Things to draw, in columns and voxels. `height` is above the ground."""

    x: NDArray[Any]
    y: NDArray[Any]
    radius: NDArray[Any]
    height: NDArray[Any]
    colour: Floats


def find_nodes(world: WorldCore) -> dict[str, NDArray[Any]]:
    """Return the x and y of the nodes of each resource."""
    nodes = standing(world, "nodes")
    if nodes.empty:
        return {}
    return {str(name): rows[["x", "y"]].to_numpy() for name, rows in nodes.groupby("resource")}


def find_domes(world: WorldCore) -> Iterator[Domes]:
    """Yield what can be seen from the sky."""
    for table, describe in (("rocks", _rocks), ("decorations", _decorations), ("plants", _plants)):
        rows = standing(world, table)
        if not rows.empty:
            yield describe(world, rows)


def seen_through(window: tuple[slice, slice], domes: Domes) -> Domes:
    """Keep the domes that reach into some columns, and place them from the first of those."""
    seen = np.ones(len(domes.x), bool)
    for at, span in zip((domes.x, domes.y), window, strict=True):
        seen &= (at + domes.radius + 1 > span.start) & (at - domes.radius < span.stop)
    kept = Domes(*(values[seen] for values in domes))
    return kept._replace(x=kept.x - window[0].start, y=kept.y - window[1].start)


def _kinds(world: WorldCore, file: str, names: "pd.Series[str]") -> tuple[pd.DataFrame, Floats]:
    """Return the row of the rules and the colour of each named thing."""
    table = world.rules.table(file)
    at = table.index.get_indexer(pd.Index(names))
    return table.iloc[at], world.rules.colors(file, "Color")[at, :3]


def _variety(x: NDArray[Any], y: NDArray[Any], salt: int = 0) -> NDArray[Any]:
    """Return a number from -1 to 1 that looks random, and depends only on the place."""
    phase = x * 12.9898 + y * 78.233 + salt
    return np.asarray(np.sin(phase) * 43758.5453 % 2 - 1)


def _plants(world: WorldCore, rows: pd.DataFrame) -> Domes:
    kinds, _ = _kinds(world, "Plants", rows["plant"])
    colour = plant_colours(world, rows["plant"])[:, :3]
    x, y, tall = rows["x"].to_numpy(), rows["y"].to_numpy(), kinds["Height"].to_numpy()
    crown = 0.35 * kinds["Footprint"].to_numpy() + _CROWN_SPREAD * tall
    radius = np.where(tall > 1, crown, _TUFT_RADIUS) * (1 + 0.15 * _variety(x, y, 1))
    return Domes(
        x=x + 0.3 * _variety(x, y, 2),
        y=y + 0.3 * _variety(x, y, 3),
        radius=radius,
        height=np.where(tall > 1, 0.7 * tall, _TUFT_HEIGHT),
        colour=colour * (1 + 0.1 * _variety(x, y, 4)[:, None]).astype(np.float32),
    )


def _rocks(world: WorldCore, rows: pd.DataFrame) -> Domes:
    kinds, colour = _kinds(world, "Rocks", rows["rock"])
    seen = kinds["Placement"].isin(["Surface", "Pebble"]).to_numpy()
    x, y, radius, height = (rows[name].to_numpy()[seen] for name in ("x", "y", "radius", "height"))
    # The ground already rises over a rock's solid core.
    return Domes(x, y, radius, height / 2, colour[seen])


def _decorations(world: WorldCore, rows: pd.DataFrame) -> Domes:
    _, colour = _kinds(world, "Decorations", rows["decoration"])
    blocking, scale = rows["blocking"].to_numpy() != 0, rows["scale"].to_numpy()
    return Domes(
        x=(rows["x"] + rows["offset_x"] - 0.5).to_numpy(),
        y=(rows["y"] + rows["offset_y"] - 0.5).to_numpy(),
        radius=np.minimum(scale, 4) * np.where(blocking, _BLOCKER_RADIUS, 1.5 * _TUFT_RADIUS),
        height=scale * np.where(blocking, _BLOCKER_HEIGHT, _TUFT_HEIGHT),
        colour=colour,
    )


def stamp(
    groups: Iterator[Domes], colours: Floats, heights: Floats, sun: Floats, zoom: float
) -> None:
    """Draw domes into a map's colours, heights and sunlight. The highest at a pixel shows."""
    ground = heights.copy()
    for domes in groups:
        for x, y, which, along_x, along_y, cover in _fragments(domes, heights.shape, zoom):
            bulge = np.sqrt(np.maximum(1 - along_x**2 - along_y**2, 0.1))
            top = ground[x, y] + domes.height[which] * (0.5 + 0.5 * bulge) * cover
            on_top = top >= heights[x, y]
            at, share = (x[on_top], y[on_top]), cover[on_top]
            steepness = -1 / (bulge * _FLATTENING)
            facing = light.facing(along_x * steepness, along_y * steepness)
            facing += _DAPPLE * _variety(x // 2, y // 2) - _DAPPLE / 2
            heights[at] = top[on_top]
            colours[at] += (domes.colour[which[on_top]] - colours[at]) * share[:, None]
            sun[at] += (facing[on_top] - sun[at]) * share


def _fragments(domes: Domes, shape: tuple[int, ...], zoom: float) -> Iterator[list[NDArray[Any]]]:
    """Yield one pixel of each dome at a time.

    That is its x and y, its dome, its place in that dome from -1 to 1, and how much is covered.
    """
    centre_x, centre_y = ((values + 0.5) * zoom for values in (domes.x, domes.y))
    radius = domes.radius * zoom
    by_size = np.argsort(-radius, kind="stable")
    falling = -radius[by_size]
    reach = math.ceil(radius.max(initial=0))
    for step_x, step_y in itertools.product(range(-reach, reach + 1), repeat=2):
        which = by_size[: falling.searchsorted(0.75 - math.hypot(step_x, step_y))]
        x, y = centre_x[which].astype(int) + step_x, centre_y[which].astype(int) + step_y
        off_x, off_y, size = x + 0.5 - centre_x[which], y + 0.5 - centre_y[which], radius[which]
        turn = _LOBES * np.arctan2(off_y, off_x) + centre_x[which] * centre_y[which]
        edge = size * (1 - _LOBE_DEPTH * (1 - np.abs(np.sin(turn / 2))))
        # A dome smaller than a pixel only tints it.
        cover = np.minimum(edge + 0.5 - np.hypot(off_x, off_y), np.minimum(2 * size**2, 1))
        kept = (cover > 0) & (x >= 0) & (x < shape[0]) & (y >= 0) & (y < shape[1])
        cover *= np.where(domes.height[which] > 2 * _TUFT_HEIGHT, 1, _TUFT_OPACITY)
        span = np.maximum(size, 1)
        yield [values[kept] for values in (x, y, which, off_x / span, off_y / span, cover)]
