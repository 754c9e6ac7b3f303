"""Pictures of a study's metrics over time."""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_hex
from matplotlib.figure import Figure, SubFigure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Transform, offset_copy
from numpy.typing import NDArray

from thorp.study.design import Design
from thorp.study.findings import scale
from thorp.study.orders import TICKS_PER_DAY
from thorp.study.statistics import Floats, describe
from thorp.study.tables import Series

_LEVEL_CAPTION = "Lines are means over seeds; bands hold the middle 80% of runs"
_DIFFERENCE_CAPTION = "Lines are each arm minus the baseline; bands are 95% intervals"

INK, MUTED, _GRID = "#1f2933", "#66717e", "#e6e9ed"
_BASELINE_COLOUR = "#5b6878"
_SOCIETY_BASELINE_COLOUR = "#a4adb8"  # Where a colony has a baseline too.
# Told apart with any common colour blindness.
ARM_COLOURS = ("#d9600f", "#1778b5", "#0f9470", "#b8569a", "#c79a00", "#6b52c4")

_BAND_QUANTILES = (0.1, 0.9)
_MOST_DAYS_DRAWN = 400
_PANEL_INCHES = (3.5, 2.3)
_PANELS_ACROSS = 4
_LEAST_BODY_INCHES = (8.5, 3.8)
_HEADING_INCHES = 0.6
_LEGEND_COLUMNS = 5
_LEGEND_ROW_INCHES = 0.22


@dataclass(frozen=True)
class _Curve:
    arm: str
    middle: Floats
    low: Floats
    high: Floats


def caption(design: Design, difference: bool) -> str:
    """What lines and bands mean, and which runs they leave out, if any."""
    words = _DIFFERENCE_CAPTION if difference else _LEVEL_CAPTION
    if len(design.shown_arms) < len(design.shown_arms):
        words += f"; first {len(design.shown_arms)} arms"
    if design.shown_seeds < len(design.seeds):
        words += f"; first {design.shown_seeds:,} seeds"
    return words


def arm_colours(design: Design) -> dict[str, str]:
    """Grey for the baseline, and a colour for each other arm."""
    others = len(design.shown_contenders)
    colours: Sequence[str] = ARM_COLOURS
    if others > len(colours):
        colours = [to_hex(rgba) for rgba in mpl.colormaps["plasma"](np.linspace(0, 0.85, others))]
    found = dict.fromkeys((arm.name for arm in design.shown_arms), _BASELINE_COLOUR)
    if design.kind == "both":
        found[design.shown_arms[0].name] = _SOCIETY_BASELINE_COLOUR
    return found | dict(zip((arm.name for arm in design.shown_contenders), colours, strict=False))


def overview(series: Series, difference: bool) -> Figure:
    """A panel for each metric, in a figure that pyplot can show."""
    from matplotlib import pyplot as plt

    count, start = len(series.metrics), series.design.start
    across = min(math.ceil(math.sqrt(count)), _PANELS_ACROSS)
    down = math.ceil(count / across)
    legend_rows = math.ceil(
        (len(series.design.shown_arms) + series.design.has_interventions) / _LEGEND_COLUMNS
    )
    heights = [
        _HEADING_INCHES + _LEGEND_ROW_INCHES * legend_rows,
        max(_PANEL_INCHES[1] * down, _LEAST_BODY_INCHES[1]),
    ]
    width = max(_PANEL_INCHES[0] * across, _LEAST_BODY_INCHES[0])
    layout = ConstrainedLayoutEngine(h_pad=0.1, w_pad=0.1, hspace=0, wspace=0)
    figure = plt.figure(figsize=(width, sum(heights)), facecolor="white", layout=layout)
    parts = figure.add_gridspec(2, height_ratios=heights)
    heading, body = figure.add_subfigure(parts[0]), figure.add_subfigure(parts[1])
    for place, metric in enumerate(series.metrics):
        axes = body.add_subplot(down, across, place + 1)
        _style_by_day(axes, series.design.days)
        _draw(axes, series, metric, difference)
        axes.set_title(metric, loc="left", size=10.5, weight="bold", color=INK, parse_math=False)
        if place >= count - across:
            axes.set_xlabel(
                f"days after day {start.day:,}" if start else "day", color=MUTED, size=9
            )
    _write_heading(heading, series.design, difference)
    return figure


def report_charts(series: Series, metrics: Sequence[str]) -> Iterator[bytes]:
    """An SVG for each metric: its course and, where there are arms to compare, the difference."""
    panels = [False, True] if series.design.shown_contenders else [False]
    # One figure is drawn on again and again, as making axes costs more than filling them.
    figure = Figure(figsize=(10, 2.3))
    spacing = {"left": 0.07, "right": 0.985, "bottom": 0.12, "top": 0.92, "wspace": 0.19}
    all_axes = figure.subplots(1, len(panels), gridspec_kw=spacing, squeeze=False)[0]
    for axes in all_axes:
        _style_by_day(axes, series.design.days)
    for metric in metrics:
        for axes, difference in zip(all_axes, panels, strict=True):
            _erase(axes)
            _draw(axes, series, metric, difference)
        yield _to_svg(figure)


def _to_svg(figure: Figure) -> bytes:
    picture = io.BytesIO()
    # Text stays text, and neither the date nor random ids make two reports of one result differ.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "thorp"}):
        figure.savefig(picture, format="svg", facecolor="white", metadata={"Date": None})
    return picture.getvalue()


def _write_heading(heading: SubFigure, design: Design, difference: bool) -> None:
    colours = arm_colours(design)
    words = caption(design, difference)

    def lowered(inches_down: float) -> Transform:
        """The heading's coordinates, lowered by the same distance in a figure of any size."""
        return offset_copy(heading.transSubfigure, heading.figure, x=0.12, y=-inches_down)

    title = heading.text(0, 1, design.title, transform=lowered(0.3), size=13, color=INK)
    title.set(weight="bold", parse_math=False)
    heading.text(0, 1, f"{scale(design)}. {words}.", transform=lowered(0.52), size=8.5, color=MUTED)
    keys = [(Line2D([], [], color=colour, linewidth=3), arm) for arm, colour in colours.items()]
    if design.has_interventions:
        keys.append((Line2D([], [], color=INK, linewidth=1.2, linestyle=":"), "intervention"))
    legend = heading.legend(
        *zip(*keys, strict=True),
        loc="upper left",
        bbox_to_anchor=(0, 1),
        bbox_transform=lowered(_HEADING_INCHES),
        borderaxespad=0,
        ncols=_LEGEND_COLUMNS,
        frameon=False,
        labelcolor=INK,
    )
    for text in legend.get_texts():
        text.set_parse_math(False)


def style(axes: Axes) -> None:
    """The look that all of a study's plots share."""
    axes.set_facecolor("white")
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(MUTED)
    axes.grid(axis="y", color=_GRID, linewidth=0.8)
    axes.set_axisbelow(True)
    axes.tick_params(colors=MUTED, labelsize=8.5, length=3)
    axes.tick_params(axis="y", length=0)
    axes.ticklabel_format(useOffset=False, scilimits=(-5, 7))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))


def _style_by_day(axes: Axes, days: int) -> None:
    style(axes)
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 2.5, 5, 10]))
    axes.set_xlim(0, days)


def _erase(axes: Axes) -> None:
    for artist in [*axes.lines, *axes.collections, *axes.texts]:
        artist.remove()
    axes.relim()


def _draw(axes: Axes, series: Series, metric: str, difference: bool) -> None:
    length = series.design.days
    days = np.linspace(1, length, min(length, _MOST_DAYS_DRAWN)).round().astype(np.intp)
    colours = arm_colours(series.design)
    every_curve = (_differences if difference else _levels)(series, metric, days)
    curves = [curve for curve in every_curve if not np.isnan(curve.middle).all()]
    axes.yaxis.set_visible(bool(curves))
    if not curves:
        absence = "Nothing to compare" if difference else "No values"
        axes.text(0.5, 0.5, absence, transform=axes.transAxes, ha="center", color=MUTED)
    elif difference:
        axes.plot([0, length], [0, 0], color=_BASELINE_COLOUR, linewidth=1)
    for curve in curves:
        colour = colours[curve.arm]
        # The baseline is wider, so that it shows beneath an arm that matches it.
        width = 2.3 if curve.arm == series.design.baseline_of(curve.arm).name else 1.5
        marker = "o" if length == 1 else ""
        axes.fill_between(days, curve.low, curve.high, color=colour, alpha=0.16, linewidth=0)
        axes.plot(days, curve.middle, color=colour, linewidth=width, marker=marker)
    axes.autoscale_view(scalex=False)
    _mark_interventions(axes, series.design, colours)


def _mark_interventions(axes: Axes, design: Design, colours: dict[str, str]) -> None:
    """A line where one begins, and a tick for each repeat. What several arms do is in ink."""
    lines: dict[float, set[str]] = {}
    ticks: dict[float, set[str]] = {}
    for arm in design.shown_arms:
        for intervention in arm.interventions:
            every_time = intervention.ticks(design.days)
            stride = math.ceil(len(every_time) / _MOST_DAYS_DRAWN)
            for tick in every_time[::stride]:
                marks = lines if tick == intervention.first else ticks
                marks.setdefault(tick / TICKS_PER_DAY, set()).add(colours[arm.name])
    for marks, height, dashes in ((lines, 1.0, ":"), (ticks, 0.04, "-")):
        if marks:
            inks = [min(found) if len(found) == 1 else INK for found in marks.values()]
            segments = [[(day, 0), (day, height)] for day in marks]
            drawn = LineCollection(
                segments, colors=inks, linestyles=dashes, linewidths=1.2, clip_on=False
            )
            drawn.set_transform(axes.get_xaxis_transform())
            axes.add_collection(drawn, autolim=False)


def _levels(series: Series, metric: str, days: NDArray[np.intp]) -> Iterator[_Curve]:
    for arm in series.design.shown_arms:
        values = series.daily(arm.name, metric)[:, days - 1]
        low, high = _band(values)
        yield _Curve(arm.name, describe(values).mean, low, high)


def _band(values: Floats) -> Floats:
    missing = np.isnan(values)
    if not missing.any():
        return np.quantile(values, _BAND_QUANTILES, axis=0)
    band = np.full((2, values.shape[1]), np.nan)
    measured = ~missing.all(axis=0)
    if measured.any():
        band[:, measured] = np.nanquantile(values[:, measured], _BAND_QUANTILES, axis=0)
    return band


def _differences(series: Series, metric: str, days: NDArray[np.intp]) -> Iterator[_Curve]:
    for arm in series.design.shown_contenders:
        baseline = series.daily(series.design.baseline_of(arm.name).name, metric)[:, days - 1]
        found = series.difference(baseline, series.daily(arm.name, metric)[:, days - 1]).estimate
        yield _Curve(arm.name, found.value, found.low, found.high)
