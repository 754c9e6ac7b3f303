"""Drawing a planet's roads and settlements."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from matplotlib import patheffects
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D

from thorp.planet._views import INK

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import NDArray

    from thorp.planet._views import Floats, Globe, Map
    from thorp.planet.planet import Planet

_ROAD, _CASING = "#f6e7c1", "#4a3620"
_POINTS_A_VOXEL = 0.13
_CURVE = np.linspace(0, 1, 5)[:, None]
_DOT_POINTS = (3.4, 8.0)  # of the smallest settlement, and the largest


def draw_roads(planet: Planet, view: Map | Globe, axes: Axes, scale: float) -> list[Line2D]:
    """Draw each as wide as its kind, and return a key for the legend."""
    course = planet.road_tiles
    if course.empty:
        return []
    kinds = planet.rules.table("RoadKinds")
    widths = kinds["Width"][planet.roads["kind"][course["road"]]].to_numpy() * _POINTS_A_VOXEL
    tiles, along = course["tile"], course.groupby("road")["tile"]
    before, after = (along.shift(step).fillna(tiles).astype(int) for step in (1, -1))
    bends, entries, exits = (planet.centers[own.to_numpy(), None] for own in (tiles, before, after))
    curves = bends + ((1 - _CURVE) ** 2 * (entries - bends) + _CURVE**2 * (exits - bends)) / 2
    lines = np.concatenate([view.project(curves) + np.array([shift, 0]) for shift in view.copies])
    widths = np.tile(widths, len(view.copies)) * scale
    for colour, extra in ((_CASING, 0.8 * scale), (_ROAD, 0)):
        style: dict[str, Any] = {"colors": colour, "capstyle": "round", "zorder": 2.5}
        axes.add_collection(LineCollection(list(lines), linewidths=widths + extra, **style))
    casing = [patheffects.withStroke(linewidth=2.4, foreground=_CASING)]
    return [Line2D([], [], color=_ROAD, lw=1.4, label="Road", path_effects=casing)]


def by_importance(planet: Planet) -> tuple[NDArray[Any], Floats]:
    """Return the settlements' tiles, the largest first, and a width for the dot of each."""
    sizes = np.sqrt(planet.rules.table("TownSizes")["Buildings"])
    own = planet.settlements["size"].astype(str).map(sizes).astype(float)
    own = own.sort_values(ascending=False, kind="stable")
    widths = np.interp(own, (sizes.min(), sizes.max()), _DOT_POINTS)
    return own.index.to_numpy(), np.asarray(widths)


def draw_settlements(planet: Planet, view: Map | Globe, axes: Axes, scale: float) -> list[Line2D]:
    """Draw a dot for each in the colour of its culture, and return a key for each culture."""
    tiles, widths = by_importance(planet)
    if len(tiles) == 0:
        return []
    cultures = planet.rules.table("Cultures")
    colours = planet.rules.colors("Cultures", "Color")[:, :3]
    factions = planet.factions
    own = factions["culture"].astype(str)[planet.settlements["faction"][tiles]]
    rows = cultures.index.get_indexer(pd.Index(own))
    places = view.project(planet.centers[tiles, None])[:, 0]
    style: dict[str, Any] = {"edgecolors": INK, "linewidths": 0.7 * scale, "zorder": 3.5}
    axes.scatter(places[:, 0], places[:, 1], s=(widths * scale) ** 2, c=colours[rows], **style)
    key: dict[str, Any] = {"marker": "o", "ls": "", "mec": INK, "mew": 0.7}
    return [
        Line2D([], [], mfc=colours[row], label=f"{name} ({style_name})", **key)
        for row, (name, style_name) in enumerate(cultures["Style"].items())
        if row in rows
    ]
