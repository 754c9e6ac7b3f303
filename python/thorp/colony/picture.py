"""Draws a colony over the shaded map of its world."""

import textwrap
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib import patheffects
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from thorp._frames import to_arrays
from thorp.colony.colony import Colony
from thorp.world.pictures.figure import INK, draw, new_figure, show_legend
from thorp.world.pictures.picture import Picture, mix
from thorp.world.pictures.shaded_map import shaded_map

_MARGIN, _LEAST_SIDE = 12, 72  # columns
_WIDEST_SHAPE = 1.5
_MOST_NAMED, _MOST_ROUTES = 24, 300
_LEGEND_LETTERS = 18
_ACTIVITY_COLOURS = ("#ffffff", "#ffd23f", "#ff6b9d", "#4fc3f7", "#ff8a3d", "#b388ff", "#5ee6a8")
_OTHER_COLOUR = "#9aa5b1"
_DUG, _DESIGNATED = "#7a2e12", "#ffd23f"
_MOST_DUG_TINT, _DESIGNATED_TINT = 0.6, 0.3
_DUSK, _DUSK_TINT = "#3d4a4f", 0.45
_LABEL_SIDES = ((1, 1), (-1, 1), (1, -1), (-1, -1))

Mask = NDArray[np.bool_]
Key = tuple[Line2D, str]


class Scene(NamedTuple):
    """What is drawn over the map."""

    people: pd.DataFrame
    routes: list[NDArray[Any]]
    dug: NDArray[Any]
    """For each column, how far the ground has sunk."""
    designated: Mask


def draw_colony(
    colony: Colony,
    where: Axes | Callable[..., Figure] = Figure,
    *,
    whole: bool = False,
    legend: bool = True,
) -> Figure:
    """Draw into axes, or into a figure that `where` makes."""
    colony = colony.fork()  # one state, whatever other threads do
    scene = _scene(colony)
    window = _window(scene, whole)
    picture = shaded_map(colony.world, things=True, window=window)
    picture.title = f"{colony.calendar} \u00b7 {len(scene.people):,} in the colony"
    picture.legend, picture.markers = [], {}
    if len(scene.people) > _MOST_NAMED:
        _tint(picture, _DUSK, np.full(picture.size, _DUSK_TINT))  # so that small dots stand out
    dug, designated = scene.dug[window], scene.designated[window]
    _tint(picture, _DUG, np.where(dug > 0, 0.5 + 0.5 * dug / max(dug.max(), 1), 0) * _MOST_DUG_TINT)
    _tint(picture, _DESIGNATED, designated * _DESIGNATED_TINT)
    if isinstance(where, Axes):
        figure, axes = draw(picture, where, legend=False), where
    else:
        figure = new_figure(picture, legend, where)
        axes = figure.axes[0]
    keys = _outline(axes, picture, dug > 0, _DUG, "dug")
    keys += _outline(axes, picture, designated, _DESIGNATED, "to be dug")
    keys += _draw_routes(axes, scene.routes)
    keys = _draw_people(axes, scene.people) + keys
    if len(scene.people) <= _MOST_NAMED:
        _name_people(axes, scene.people, max(picture.size))
    if legend and keys:
        show_legend(axes, *map(list, zip(*keys, strict=True)))
    return figure


def _scene(colony: Colony) -> Scene:
    people = colony.people
    walkers = people[people["motion"] == "walking"].head(_MOST_ROUTES)
    routes = []
    for who, x, y in walkers[["x", "y"]].itertuples():
        ahead = to_arrays(colony._query("route", who=who))
        routes.append(np.column_stack([[x, *ahead["x"]], [y, *ahead["y"]]]))
    dug = np.maximum(colony.start_world.surface() - colony.world.surface(), 0)
    designated = np.zeros(dug.shape, bool)
    jobs = colony.jobs
    designated[jobs["x"], jobs["y"]] = True
    return Scene(people, routes, dug, designated)


def _window(scene: Scene, whole: bool) -> tuple[slice, slice]:
    shape = np.array(scene.dug.shape)
    worked = np.argwhere((scene.dug > 0) | scene.designated)
    points = np.vstack([scene.people[["x", "y"]].to_numpy(), worked, *scene.routes])
    if whole or len(points) == 0:
        return slice(0, int(shape[0])), slice(0, int(shape[1]))
    low, high = points.min(axis=0), points.max(axis=0)
    sides = np.maximum(high - low + 2 * _MARGIN, _LEAST_SIDE)
    sides = np.minimum(np.maximum(sides, [sides[1], sides[0] / _WIDEST_SHAPE]), shape).astype(int)
    first = np.clip((low + high + 1 - sides) // 2, 0, shape - sides)
    x, y = (slice(int(at), int(at + side)) for at, side in zip(first, sides, strict=True))
    return x, y


def _tint(picture: Picture, colour: str, shares: NDArray[Any]) -> None:
    """Lay a share of a colour over each column."""
    columns = [
        np.arange(pixels) * side // pixels
        for pixels, side in zip(picture.pixels.shape, picture.size, strict=False)
    ]
    over = np.array(to_rgb(colour), np.float32)
    picture.pixels = mix(picture.pixels, over, shares[np.ix_(*columns)])


def _outline(axes: Axes, picture: Picture, mask: Mask, colour: str, label: str) -> list[Key]:
    if not mask.any():
        return []
    edges = []
    for axis, along in enumerate(([0, 1], [1, 0])):
        starts = np.argwhere(np.diff(mask, axis=axis, prepend=False, append=False))
        starts = starts + picture.origin - 0.5
        edges += list(np.stack([starts, starts + along], axis=1))
    axes.add_collection(LineCollection(edges, colors=colour, linewidths=1.3, capstyle="round"))
    return [(Line2D([], [], ls="", marker="s", ms=9, mec=colour, mfc=(colour, 0.5)), label)]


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
    return [(Line2D([], [], color="white", lw=1.4, path_effects=_halo(2.6)), "route")]


def _draw_people(axes: Axes, people: pd.DataFrame) -> list[Key]:
    """Colour the commonest activities, and lump the others together."""
    size = float(np.clip(32 / max(len(people), 1) ** 0.3, 2.5, 10))
    common = people["doing"].value_counts().index[: len(_ACTIVITY_COLOURS)]
    groups = [(str(name), people[people["doing"] == name]) for name in common]
    groups.append(("other", people[~people["doing"].isin(common)]))
    colours = [*_ACTIVITY_COLOURS[: len(common)], _OTHER_COLOUR]
    keys = []
    for (name, group), colour in zip(groups, colours, strict=True):
        if len(group):
            axes.plot(
                group["x"], group["y"], "o", color=colour, ms=size, mec=INK, mew=size / 8, zorder=3
            )
            key = Line2D([], [], ls="", marker="o", ms=7, color=colour, mec=INK, mew=0.8)
            keys.append((key, textwrap.fill(f"{name} ({len(group):,})", _LEGEND_LETTERS)))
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
