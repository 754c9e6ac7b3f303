"""Streets, lots and buildings by use, over a pale map of the land."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.collections import PolyCollection

from thorp.town.pictures.marks import draw_boxes, swatch
from thorp.world.pictures.figure import INK, MUTED, show_legend
from thorp.world.pictures.picture import floats
from thorp.world.pictures.shaded_map import shaded_map

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D

    from thorp.town._core import TownCore
    from thorp.world.pictures.picture import Picture

_USES = {
    "home": "#e0a458",
    "market": "#3f9a78",
    "workshop": "#5b7fb5",
    "inn": "#c8503c",
    "hall": "#8e6fd0",
    "farm": "#a67c52",
}
_STREETS = {"track": "#b9a583", "lane": "#96866e", "main": "#625648"}
_SQUARE, _LOT, _REJECTED = "#b5aa98", "#fffaf0", "#a8322a"
_FARMLAND = {"pasture": "#2f7d32", "field": "#e3c131"}
_GATE = "#22b8d8"
_PALENESS = 0.35
_MOST_NUMBERED = 60


def land_of(town: TownCore) -> Picture:
    """Return the ground that the map is drawn on."""
    land = shaded_map(town.world, False)
    pixels = floats(land.pixels * (1 - _PALENESS) + _PALENESS)
    return replace(land, pixels=pixels, title=f"{town.name} ({town.style})", legend=[], markers={})


def draw_town(town: TownCore, axes: Axes, legend: bool) -> None:
    """Draw over the land."""
    keys = _draw_lots(town, axes) | _draw_streets(town, axes) | _draw_outskirts(town, axes)
    keys |= _draw_buildings(town, axes)
    if legend:
        show_legend(axes, list(keys.values())[::-1], list(keys)[::-1])


def _draw_lots(town: TownCore, axes: Axes) -> dict[str, Line2D]:
    lots, square = town.world.table("lots"), town.world.table("square")
    built, rejected = lots[lots["building"] > 0], lots[lots["building"] == 0]
    draw_boxes(axes, rejected, fill=False, ec=_REJECTED, lw=0.6, ls=":")
    draw_boxes(axes, built, fc=_LOT, ec=MUTED, lw=0.4, alpha=0.7)
    draw_boxes(axes, square, fc=_SQUARE, lw=0)
    keys = {
        "rejected lot": (rejected, swatch("none", edge=_REJECTED)),
        "lot": (built, swatch(_LOT, edge=MUTED)),
        "square": (square, swatch(_SQUARE)),
    }
    return {name: key for name, (rows, key) in keys.items() if len(rows)}


def _draw_streets(town: TownCore, axes: Axes) -> dict[str, Line2D]:
    points = town.world.table("street_points")
    streets = town.world.table("streets").iloc[points["street"] - 1]
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
    middles = points[["cell.x", "cell.y"]].to_numpy()
    slabs = middles[:, None] + corners * streets["width"].to_numpy()[:, None, None]
    keys = {}
    for kind, colour in _STREETS.items():
        if len(own := slabs[(streets["kind"] == kind).to_numpy()]):
            axes.add_collection(PolyCollection(list(own), fc=colour, lw=0))
            keys[f"{kind} street" if kind == "main" else kind] = swatch(colour)
    return keys


def _draw_outskirts(town: TownCore, axes: Axes) -> dict[str, Line2D]:
    """Outline the farmland and mark the gates, since the land shows walls and fences itself."""
    keys = {}
    for name, colour in _FARMLAND.items():
        if len(land := town.world.table(f"farm_{name}s")):
            draw_boxes(axes, land, fill=False, ec=colour, lw=1.2)
            keys[name] = swatch("none", edge=colour)
    if len(gates := town.world.table("gates")):
        draw_boxes(axes, gates, fc=_GATE, ec=_GATE, lw=1.5, zorder=3)
        keys["gate"] = swatch(_GATE)
    return keys


def _draw_buildings(town: TownCore, axes: Axes) -> dict[str, Line2D]:
    buildings, rooms = town.buildings, town.rooms.query("floor == 0")
    walls = rooms.assign(
        **{f"min.{axis}": rooms[f"min.{axis}"] - 1 for axis in "xy"},
        **{f"max.{axis}": rooms[f"max.{axis}"] + 1 for axis in "xy"},
    )
    uses = walls["building"].map(buildings["use"])
    keys = {}
    for use, colour in reversed(_USES.items()):
        if len(own := walls[uses == use]):
            draw_boxes(axes, own, fc=colour, ec=INK, lw=0.4, zorder=3)
            keys[use] = swatch(colour, edge=INK)
    if len(buildings) <= _MOST_NUMBERED:
        for _, room in rooms.drop_duplicates("building").iterrows():
            x, y = ((room[f"min.{axis}"] + room[f"max.{axis}"]) / 2 for axis in "xy")
            axes.text(x, y, str(room["building"]), ha="center", va="center", size=7, color=INK)
    return keys
