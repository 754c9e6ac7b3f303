"""Draws a family tree."""

import math
from typing import Any

from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Patch

from thorp._arguments import whole_number
from thorp.errors import ArgumentError
from thorp.relations.tree_layout import Spot, Tree, Union
from thorp.simulation import Simulation
from thorp.world.pictures.figure import INK, MUTED, draw_title, figure_of

_FILLS = {"female": "#fbe3c8", "male": "#d3e6f5"}
_EDGES = {"female": "#d9600f", "male": "#1778b5"}
_WIDTH, _HEIGHT = 0.84, 0.46  # of a box, in columns and generations
_COLUMN_INCHES, _GENERATION_INCHES, _MOST_INCHES = 1.05, 1.15, 60
_POINTS_PER_INCH = 7.4  # the size of text, for each inch of a column

_Ends = tuple[float, float]


def draw_family_tree(sim: Simulation, person: int, up: int, down: int, axes: Axes | None) -> Figure:
    """Draw the picture that `family_tree` describes."""
    family = sim.query("family").set_index("id")
    up, down = whole_number(up, "up"), whole_number(down, "down")
    if min(up, down) < 0:
        raise ArgumentError(f"up is {up} and down is {down}; give numbers of generations from 0")
    tree = Tree(family, person, up, down)
    days_per_year = sim.rules.table("Calendar")["Days"].sum()
    columns = [spot.column for spot in tree.spots]
    generations = [spot.generation for spot in tree.spots]
    middle, across = (max(columns) + min(columns)) / 2, max(max(columns) - min(columns) + 1, 5)
    if axes is None:
        height = (max(generations) - min(generations) + 1) * _GENERATION_INCHES + 0.7
        size = min(across * _COLUMN_INCHES, _MOST_INCHES), height
        axes = plt.figure(figsize=size, layout="constrained").add_subplot()
    inches = figure_of(axes).get_figwidth() * axes.get_position(original=True).width / across
    for union in tree.unions:
        _draw_union(axes, union)
    for spot in tree.spots:
        about = family.loc[spot.person]
        _draw_box(axes, spot, about, spot is tree.subject)
        _draw_label(axes, spot, about, days_per_year, min(inches * _POINTS_PER_INCH * 1.25, 8))
    axes.set(xlim=(middle - across / 2, middle + across / 2))
    axes.set(ylim=(max(generations) + 0.5, min(generations) - 0.4))
    axes.set_axis_off()
    year = math.floor(sim.day / days_per_year)
    draw_title(axes, f"The family of {family.at[person, 'name']!s} in the year {year}")
    keys = [Patch(fc=_FILLS[sex], ec=_EDGES[sex], label=sex) for sex in _FILLS]
    keys.append(Patch(fc="white", ec=MUTED, label="dead or gone"))
    axes.legend(
        handles=keys, loc="upper left", bbox_to_anchor=(0, 0.02), ncols=3, frameon=False, fontsize=8
    )
    return figure_of(axes)


def _draw_union(axes: Axes, union: Union) -> None:
    one, other, level = union.one.column, union.other.column, union.one.generation
    lines: list[tuple[_Ends, _Ends]] = [((one, other), (level, level))]
    if union.children:
        # A third mate stands beyond the second, so their line comes down beside them.
        stem = other - 0.5 if union.order > 1 else (one + other) / 2
        bar = level + 0.42 + 0.09 * (union.order % 3)
        ends = [stem, *(child.column for child in union.children)]
        lines += [((stem, stem), (level, bar)), ((min(ends), max(ends)), (bar, bar))]
        lines += [((column, column), (bar, level + 1)) for column in ends[1:]]
    for across, down in lines:
        axes.plot(across, down, color=MUTED, linewidth=0.9, zorder=1)


def _draw_box(axes: Axes, spot: Spot, about: Any, is_subject: bool) -> None:
    is_here = math.isnan(about["died"]) and math.isnan(about["left"])
    box = FancyBboxPatch(
        (spot.column - _WIDTH / 2, spot.generation - _HEIGHT / 2),
        _WIDTH,
        _HEIGHT,
        boxstyle="round,pad=0,rounding_size=0.06",
        facecolor=_FILLS[about["sex"]] if is_here else "white",
        edgecolor=_EDGES[about["sex"]],
        linewidth=2.6 if is_subject else 0.9,
        zorder=2,
    )
    axes.add_patch(box)


def _draw_label(axes: Axes, spot: Spot, about: Any, days_per_year: float, size: float) -> None:
    def year(column: str) -> str:
        return str(math.floor(about[column] / days_per_year)).replace("-", "\u2212")

    dates = f"born {year('born')}"
    if not math.isnan(about["died"]):
        dates = f"{year('born')} to {year('died')}"
    elif not math.isnan(about["left"]):
        dates = f"left {year('left')}"
    name = f"{about['name']} {about.get('last_name', '')}".strip().replace(" ", "\n", 1)
    style: dict[str, Any] = {"ha": "center", "va": "center", "parse_math": False, "zorder": 3}
    axes.text(spot.column, spot.generation - 0.07, name, color=INK, size=size, **style)
    axes.text(spot.column, spot.generation + 0.145, dates, color=MUTED, size=size * 0.85, **style)
