"""Draws a colony over the shaded map of its world."""

import textwrap
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import patheffects
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from thorp.colony.colony import Colony
from thorp.colony.scene import Scene, Window, scene_of, window_around
from thorp.world.pictures.figure import INK, draw, figure_of, new_figure, show_legend
from thorp.world.pictures.layers import draw_layers, layer_names
from thorp.world.pictures.picture import Picture, mix
from thorp.world.pictures.shaded_map import shaded_map

_MOST_NAMED = 24
_LEGEND_LETTERS = 18
_ACTIVITY_COLOURS = ("#ffffff", "#ffd23f", "#ff6b9d", "#4fc3f7", "#ff8a3d", "#b388ff", "#5ee6a8")
_OTHER_COLOUR = "#9aa5b1"
_DUG, _DESIGNATED = "#7a2e12", "#ffd23f"
_AREAS = {_DUG: "dug", _DESIGNATED: "to be dug"}
_ZONES = {"Stockpile": "#4d9bff", "Field": "#c58b4a", "Pasture": "#d9ef6a", "Area": "#d9a8f0"}
_BLUEPRINT, _FURNITURE, _STACK, _MARKED = "#d6ecff", "#b5503c", "#f3e2b3", "#ff5a4d"
_ZONE_TINT, _BLUEPRINT_TINT, _FURNITURE_TINT = 0.45, 0.45, 0.85
_MOST_DUG_TINT, _DESIGNATED_TINT = 0.75, 0.3
_DUSK, _DUSK_TINT = "#3d4a4f", 0.45
_LABEL_SIDES = ((1, 1), (-1, 1), (1, -1), (-1, -1))

Key = tuple[Line2D, str]


def draw_colony(
    colony: Colony,
    where: Axes | Callable[..., Figure] = Figure,
    *,
    whole: bool = False,
    legend: bool = True,
) -> Figure:
    """Draw into axes, or into a figure that `where` makes."""
    colony = colony.fork()  # one state, whatever other threads do
    scene = scene_of(colony, colony.start_world.surface())
    window = window_around(colony.world.shape, None if whole else scene.points())
    picture = backdrop(colony, window)
    picture.title = scene.title
    if isinstance(where, Axes):
        figure, axes = draw(picture, where, legend=False), where
    else:
        figure = new_figure(picture, legend, where)
        axes = figure.axes[0]
    keys = draw_scene(axes, scene, commonest(scene.people["doing"]), scene.dug.max())
    if legend and keys:
        show_legend(axes, *map(list, zip(*keys, strict=True)))
    return figure


def draw_colony_layers(
    colony: Colony,
    layer: object,
    where: Axes | Callable[..., Figure] = Figure,
    *,
    legend: bool = True,
) -> Figure:
    """Draw the scene over each of some layers."""
    names = layer_names(layer)
    colony = colony.fork()  # one state, whatever other threads do
    scene = scene_of(colony, colony.start_world.surface())
    panels = draw_layers(colony, names, shaded_map(colony.world, things=True), where, legend)
    for axes in panels:
        keys = draw_scene(axes, scene, commonest(scene.people["doing"]), scene.dug.max())
    if legend and keys:
        show_legend(panels[-1], *map(list, zip(*keys, strict=True)))
    return figure_of(panels[0])


def backdrop(colony: Colony, window: Window) -> Picture:
    """Shade the map that a scene is drawn over."""
    picture = shaded_map(colony.world, things=True, window=window)
    picture.legend, picture.markers = [], {}
    if len(colony._ids()) > _MOST_NAMED:  # so that small dots stand out
        dusk = np.array(to_rgb(_DUSK), np.float32)
        picture.pixels = mix(picture.pixels, dusk, np.array(_DUSK_TINT))
    return picture


def commonest(doings: Iterable[str]) -> list[str]:
    """Choose the activities that get a colour."""
    return [doing for doing, _ in Counter(doings).most_common(len(_ACTIVITY_COLOURS))]


def draw_scene(axes: Axes, scene: Scene, doings: list[str], deepest: int) -> list[Key]:
    """Draw over a map, and return the legend. A hole of depth `deepest` is the darkest."""
    depths = np.where(scene.dug > 0, 0.35 + 0.65 * np.minimum(scene.dug / max(deepest, 1), 1), 0)
    keys = _mark(axes, scene.corner, depths * _MOST_DUG_TINT, _DUG, _AREAS[_DUG])
    waiting = scene.designated * np.where(scene.dug > 0, 0.1, 1)  # faint, so that depth shows
    keys += _mark(axes, scene.corner, waiting * _DESIGNATED_TINT, _DESIGNATED, _AREAS[_DESIGNATED])
    keys += _draw_economy(axes, scene)
    keys += _draw_routes(axes, scene.routes)
    keys = _draw_people(axes, scene.people, doings) + keys
    if len(scene.people) <= _MOST_NAMED:
        _name_people(axes, scene.people, np.ptp([axes.get_xlim(), axes.get_ylim()], axis=1).max())
    return keys


def steady_legend(doings: list[str]) -> list[Key]:
    """Return a legend that holds for every scene drawn with these `doings`."""
    dots = [*map(_dot_key, _ACTIVITY_COLOURS, doings)]
    if len(doings) == len(_ACTIVITY_COLOURS):
        dots.append(_dot_key(_OTHER_COLOUR, "other"))
    return [*dots, *map(_area_key, _AREAS, _AREAS.values()), _route_key()]


def _draw_economy(axes: Axes, scene: Scene) -> list[Key]:
    keys = []
    for kind, columns in scene.zones.items():
        boxes = np.stack([columns, columns], axis=1)
        keys += _mark_boxes(axes, boxes, _ZONE_TINT, _ZONES[kind], kind.lower())
    keys += _mark_boxes(axes, scene.blueprints, _BLUEPRINT_TINT, _BLUEPRINT, "blueprint")
    keys += _mark_boxes(axes, scene.furniture, _FURNITURE_TINT, _FURNITURE, "furniture")
    for places, label, style in (
        (scene.stacks, "stack", {"marker": "s", "ms": 3.5, "mfc": _STACK, "mec": INK, "mew": 0.4}),
        (scene.marked, "marked", {"marker": "+", "ms": 7, "mec": _MARKED, "mew": 1.6}),
    ):
        if len(places):
            dots = Line2D(*places.T, linestyle="")
            dots.update(style)
            axes.add_line(dots)
            keys.append((dots, f"{label} ({len(places):,})"))
    return keys


def _mark_boxes(
    axes: Axes, boxes: NDArray[Any], share: float, colour: str, label: str
) -> list[Key]:
    """Mark all that lies between each box's first column and its last."""
    if len(boxes) == 0:
        return []
    low = boxes[:, 0].min(axis=0)
    shares = np.zeros(boxes[:, 1].max(axis=0) + 1 - low)
    for (x, y), (last_x, last_y) in (boxes - low).tolist():
        shares[x : last_x + 1, y : last_y + 1] = share
    return _mark(axes, low, shares, colour, label)


def _mark(
    axes: Axes, low: NDArray[Any], shares: NDArray[Any], colour: str, label: str
) -> list[Key]:
    """Lay a share of a colour over each column from `low` on, and outline those that get any."""
    if not shares.any():
        return []
    end = low + shares.shape
    wash = np.dstack([np.broadcast_to(to_rgb(colour), (*shares.T.shape, 3)), shares.T])
    (left, top), (right, bottom) = low - 0.5, end - 0.5
    axes.imshow(wash, extent=(left, right, bottom, top), origin="upper", interpolation="nearest")
    edges = []
    for axis, along in enumerate(([0, 1], [1, 0])):
        starts = np.argwhere(np.diff(shares > 0, axis=axis, prepend=False, append=False))
        starts = starts + low - 0.5
        edges += list(np.stack([starts, starts + along], axis=1))
    axes.add_collection(LineCollection(edges, colors=colour, linewidths=1.3, capstyle="round"))
    return [_area_key(colour, label)]


def _area_key(colour: str, label: str) -> Key:
    return Line2D([], [], ls="", marker="s", ms=9, mec=colour, mfc=(colour, 0.5)), label


def _route_key() -> Key:
    return Line2D([], [], color="white", lw=1.4, path_effects=_halo(2.6)), "route"


def _dot_key(colour: str, label: str) -> Key:
    dot = Line2D([], [], ls="", marker="o", ms=7, color=colour, mec=INK, mew=0.8)
    return dot, textwrap.fill(label, _LEGEND_LETTERS)


def _halo(width: float, colour: str = INK, alpha: float = 0.5) -> list[Any]:
    return [patheffects.withStroke(linewidth=width, foreground=colour, alpha=alpha)]


def _draw_routes(axes: Axes, routes: list[NDArray[Any]]) -> list[Key]:
    if not routes:
        return []
    few = len(routes) <= _MOST_NAMED
    lines = LineCollection(
        routes, colors="white", linewidths=1.4 if few else 0.5, alpha=0.9 if few else 0.6
    )
    axes.add_collection(lines)
    if few:
        lines.set_path_effects(_halo(2.6))
        goals = np.array([route[-1] for route in routes])
        axes.plot(*goals.T, "x", color="white", ms=5, mew=1.4, path_effects=_halo(2.6))
    return [_route_key()]


def _draw_people(axes: Axes, people: pd.DataFrame, common: list[str]) -> list[Key]:
    """Colour the `common` activities, and lump the others together."""
    size = float(np.clip(32 / max(len(people), 1) ** 0.3, 2.5, 10))
    places, doings = people[["x", "y"]].to_numpy(), people["doing"].to_numpy()
    groups = [(name, places[doings == name]) for name in common]
    groups.append(("other", places[~np.isin(doings, common)]))
    colours = [*_ACTIVITY_COLOURS[: len(common)], _OTHER_COLOUR]
    keys = []
    for (name, group), colour in zip(groups, colours, strict=True):
        if len(group):
            axes.plot(*group.T, "o", color=colour, ms=size, mec=INK, mew=size / 8, zorder=3)
            keys.append(_dot_key(colour, f"{name} ({len(group):,})"))
    return keys


def _name_people(axes: Axes, people: pd.DataFrame, columns_across: int) -> None:
    """Put each name on the side of its bearer where it is furthest from other dots and names."""
    places = people[["x", "y"]].to_numpy(float)
    reach = np.array([0.045, -0.022]) * columns_across  # to a name's middle; y runs down
    taken = list(places)
    for row, name in enumerate(people["name"]):
        others = np.array([*taken[:row], *taken[row + 1 :]]).reshape(-1, 2)
        middles = places[row] + reach * _LABEL_SIDES
        room = np.abs((middles[:, None] - others) / reach).max(axis=2).min(axis=1, initial=3)
        room[middles[:, 0] + reach[0] > axes.get_xlim()[1]] = -1  # clear of the legend
        across, up = _LABEL_SIDES[room.argmax()]
        taken.append(middles[room.argmax()])
        axes.annotate(
            name,
            tuple(places[row]),
            xytext=(6 * across, 4 * up),
            textcoords="offset points",
            ha="left" if across > 0 else "right",
            va="bottom" if up > 0 else "top",
            color="white",
            fontsize=9,
            fontweight="bold",
            path_effects=_halo(2.8, alpha=0.9),
            parse_math=False,
            zorder=4,
        ).set_in_layout(False)
