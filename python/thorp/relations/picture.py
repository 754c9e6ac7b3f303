"""Draws who counts whom as a friend or a foe."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib import patheffects
from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyArrowPatch
from numpy.typing import NDArray

from thorp.community import Community
from thorp.errors import ArgumentError
from thorp.relations.layout import Disc, Points, arrange
from thorp.world.pictures.figure import INK, MUTED, draw_title, figure_of, show_legend

_MOST_WITH_ARROWS, _MOST_NAMED, _MOST_DISTRICTS_NAMED = 12, 40, 60
_MOST_LINES = 20_000
_MOST_CATEGORIES = 9
_FRIEND, _FOE, _KNOWN, _DISC, _OTHER = "#1778b5", "#d9600f", "#b9c0c9", "#f2f4f6", "#c9ced6"
_CATEGORY_COLOURS = (
    *("#0f9470", "#b8569a", "#e3b505", "#6b52c4", "#7fd1e8"),
    *("#8c5a3c", "#f7a1b5", "#a3c940", "#37474f"),
)

Key = tuple[Line2D, str]


class Ties(NamedTuple):
    """Opinions of one sort."""

    label: str
    colour: str
    rows: NDArray[Any]
    """For each, the rows of who holds it and of whom."""
    opinions: NDArray[Any]


def draw_relations(
    community: Community, axes: Axes | None, color: str, names: bool | None
) -> Figure:
    """Draw the picture that `Community.plot_relations` describes."""
    with community._one_state():
        people, cliques = community.people, community.cliques()
        known, foes, friends = _ties(community, people.index.to_numpy())
    people = people.assign(clique="clique " + cliques.astype(str))
    if color not in people:
        raise ArgumentError(f"color is {color!r}; choose from {', '.join(people.columns)}")
    places, discs = arrange(people["district"].to_numpy(), cliques.to_numpy(), friends.rows)
    axes = axes or _new_axes(len(people))
    _frame(axes, discs, f"Friends and foes on day {community.day:,} \u00b7 {len(people):,} people")
    size = float(np.clip(45 / max(len(people), 1) ** 0.33, 1.5, 20))
    if len(people) <= _MOST_WITH_ARROWS:
        keys = [_draw_arrows(axes, places, ties, size) for ties in (known, foes, friends)]
    else:
        keys = [_draw_lines(axes, places, ties, discs) for ties in (foes, friends)]
    keys = keys[::-1] + _draw_people(axes, places, people[color], size)
    if len(people) <= _MOST_NAMED if names is None else names:
        _name_people(axes, places, people["name"], size)
    show_legend(axes, *map(list, zip(*keys, strict=True)))
    return figure_of(axes)


def _ties(community: Community, ids: NDArray[Any]) -> list[Ties]:
    relations, rules = community.relations, community.rules
    rows = ids.searchsorted(relations[["who", "other"]].to_numpy())
    opinions = relations["opinion"].to_numpy()
    friend, foe = opinions > rules["Social.FriendAbove"], opinions < rules["Social.AvoidBelow"]
    sorts = [("knows", _KNOWN, ~friend & ~foe), ("foe", _FOE, foe), ("friend", _FRIEND, friend)]
    return [Ties(label, colour, rows[held], opinions[held]) for label, colour, held in sorts]


def _new_axes(people: int) -> Axes:
    inches = (6.5, 5) if people <= _MOST_WITH_ARROWS else (9.5, 8) if people <= 100 else (13, 8.5)
    return plt.figure(figsize=inches, layout="constrained").add_subplot()


def _frame(axes: Axes, discs: list[Disc], title: str) -> None:
    for district, centre, radius in discs:
        axes.add_patch(Circle((centre.real, centre.imag), radius, color=_DISC, lw=0, zorder=0))
        if 1 < len(discs) <= _MOST_DISTRICTS_NAMED:
            top = centre.real, centre.imag + radius
            axes.text(*top, f"district {district}", ha="center", va="bottom", color=MUTED, size=7)
    draw_title(axes, title)
    axes.set_aspect("equal")
    axes.margins(0.025)
    axes.set_axis_off()


def _key(ties: Ties, note: str = "") -> Key:
    return Line2D([], [], color=ties.colour, lw=2), f"{ties.label} ({len(ties.rows):,}{note})"


def _draw_arrows(axes: Axes, places: Points, ties: Ties, size: float) -> Key:
    for (start, end), opinion in zip(places[ties.rows], ties.opinions, strict=True):
        arrow = FancyArrowPatch(
            (start.real, start.imag),
            (end.real, end.imag),
            arrowstyle="-|>",
            connectionstyle="arc3,rad=0.08",
            mutation_scale=11,
            shrinkA=size / 2 + 2,
            shrinkB=size / 2 + 2,
            color=ties.colour,
            linewidth=0.5 + abs(opinion) / 40,
        )
        axes.add_patch(arrow)
    return _key(ties)


def _draw_lines(axes: Axes, places: Points, ties: Ties, discs: list[Disc]) -> Key:
    """Draw see-through lines, so that a tie held both ways is darker. Long ones are fainter."""
    strongest = np.argsort(-np.abs(ties.opinions), kind="stable")[:_MOST_LINES]
    ends = places[ties.rows[strongest]]
    if len(ends):
        length = np.abs(ends[:, 0] - ends[:, 1]) / max(disc.radius for disc in discs)
        crowding = max(len(ends) / len(places) / 4, 1) ** 0.7
        lines = LineCollection(
            list(np.stack([ends.real, ends.imag], axis=-1)),
            colors=ties.colour,
            alpha=0.45 / crowding / np.maximum(length, 1),
            linewidths=float(np.clip(4 / len(places) ** 0.3, 0.3, 1.5)),
        )
        axes.add_collection(lines)
    return _key(ties, f"; the strongest\n{_MOST_LINES:,} drawn" * (len(ends) < len(ties.rows)))


def _draw_people(axes: Axes, places: Points, values: "pd.Series[Any]", size: float) -> list[Key]:
    style: dict[str, Any] = {"s": size**2, "ec": INK, "lw": size / 16, "zorder": 3}
    if pd.api.types.is_numeric_dtype(values):
        dots = axes.scatter(places.real, places.imag, c=values, cmap="viridis", **style)
        if len(values):
            bar = axes.figure.colorbar(dots, cax=axes.inset_axes((1.03, 0.03, 0.025, 0.4)))
            bar.set_label(str(values.name), color=INK, fontsize=9, parse_math=False)
            bar.ax.tick_params(colors=MUTED, labelsize=8, length=2)
        return []
    common = sorted(values.value_counts().index[:_MOST_CATEGORIES])
    colours = dict(zip(common, _CATEGORY_COLOURS, strict=False))
    axes.scatter(places.real, places.imag, c=[colours.get(v, _OTHER) for v in values], **style)
    if not values.isin(common).all():
        colours["other or none"] = _OTHER
    return [
        (Line2D([], [], ls="", marker="o", ms=7, color=colour, mec=INK, mew=0.6), str(label))
        for label, colour in colours.items()
    ]


def _name_people(axes: Axes, places: Points, names: "pd.Series[str]", size: float) -> None:
    for place, name in zip(places, names, strict=True):
        side = -1 if len(places) <= _MOST_WITH_ARROWS and place.imag < 0 else 1  # outside a ring
        axes.annotate(
            name,
            (place.real, place.imag),
            xytext=(0, side * (size / 2 + 2)),
            textcoords="offset points",
            ha="center",
            va="bottom" if side > 0 else "top",
            color=INK,
            fontsize=float(np.clip(size * 0.55, 5, 10)),
            path_effects=[patheffects.withStroke(linewidth=2.5, foreground="white")],
            parse_math=False,
            zorder=4,
        ).set_in_layout(False)
