"""Pictures of a sweep: metrics against factors, heat maps, indices and a calibration's search."""

import io
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

from thorp._figures import save_png
from thorp.study.checks import StudyError, choose
from thorp.study.findings import decimal_places
from thorp.study.plots import ARM_COLOURS, INK, MUTED, style
from thorp.study.statistics import Floats, describe, estimate_mean
from thorp.study.sweeps.factors import Factor
from thorp.study.sweeps.measures import Measures
from thorp.study.sweeps.page import shown
from thorp.study.sweeps.targets import Target

_ORANGE, _BLUE, _GREEN = ARM_COLOURS[:3]
_PANEL_INCHES = (3.2, 2.5)
_LEAST_WIDTH_INCHES = 6.4
_DOTS_AN_INCH = 130
_PANELS_ACROSS = 4
_POINTS_A_BIN = 8
_MOST_BINS = 12
_MOST_TICKS = 12
_LOG_TICKS = {8: (1, 2, 3, 4, 6, 8), 200: (1, 2, 5), math.inf: (1,)}  # By highest over lowest.
_DARK_SHARE = 0.6  # Of the colour map.
_MOST_CELLS_LABELLED = 100


def for_pyplot(draw: Callable[[Figure], None], title: str) -> Figure:
    """The picture under a title, in a figure that pyplot can show."""
    from matplotlib import pyplot as plt

    figure = plt.figure()
    draw(figure)
    figure.suptitle(title, x=0.012, ha="left", size=13, weight="bold", color=INK, parse_math=False)
    figure.set_figheight(figure.get_figheight() + 0.35)
    return figure


def as_png(draw: Callable[[Figure], None]) -> bytes:
    """Its size does not grow with the number of points, as an SVG's would."""
    figure, picture = Figure(), io.BytesIO()
    draw(figure)
    save_png(figure, picture, _DOTS_AN_INCH, metadata={"Software": None})
    return picture.getvalue()


def responses(measures: Measures, figure: Figure) -> None:
    """A panel for each metric and factor, with a dot for each point and a line for their mean."""
    factors, in_grid = measures.plan.factors, measures.plan.method == "grid"
    for (metric, factor), axes in _panels(figure, list(measures.values), factors).items():
        runs = measures.values[metric]
        x = _place(axes, factor, measures.points[factor.name])
        if len(factors) > 1 or not in_grid:
            _dots(axes, x, describe(runs).mean, MUTED)
        joined = "" if _is_nominal(measures.points[factor.name]) else "-"
        _trend(axes, x, runs, in_grid, joined)
    caption = "Dots are points' means over seeds; the line is the mean of those near it."
    if in_grid:
        caption = "Means over seeds, with 95% intervals."
        if len(factors) > 1:
            caption = "Dots are points; the line is their mean, with its 95% interval over seeds."
    _caption(figure, caption)


def heat_map(measures: Measures, x: str | None, y: str | None, figure: Figure) -> None:
    """One metric's mean over the seeds, and over any other factors."""
    names = measures.plan.names
    given = [None if name is None else choose("factor", name, names) for name in (x, y)]
    if given[0] is not None and given[0] == given[1]:
        raise StudyError(f"x and y are both {given[0]}; name two factors")
    unused = (name for name in names if name not in given)
    across, up = (name or next(unused) for name in given)
    ((metric, runs),) = measures.values.items()
    points = measures.points
    means = pd.Series(describe(runs).mean).groupby([points[up], points[across]]).mean()
    cells = means.unstack()
    _shape(figure, _LEAST_WIDTH_INCHES, 4.4)
    axes = figure.add_subplot()
    image = axes.imshow(cells.to_numpy(), origin="lower", aspect="auto", cmap="viridis")
    for axis, levels in ((axes.xaxis, cells.columns), (axes.yaxis, cells.index)):
        ticks = range(0, len(levels), math.ceil(len(levels) / _MOST_TICKS))
        axis.set_ticks(ticks, [shown(levels[tick]) for tick in ticks], parse_math=False)
        axis.set_label_text(str(levels.name), color=INK, size=9.5, parse_math=False)
    bar = figure.colorbar(image)
    bar.set_label(metric, color=INK, size=9.5, weight="bold", parse_math=False)
    for part in (axes, bar.ax):
        part.tick_params(colors=MUTED, labelsize=8.5, length=0)
        part.spines[:].set_visible(False)
    if cells.size <= _MOST_CELLS_LABELLED:
        _label_cells(axes, cells.to_numpy())
    others = " and the other factors" if len(names) > 2 else ""
    _caption(figure, f"Means over seeds{others}.")


def _label_cells(axes: Axes, cells: Floats) -> None:
    low, high = np.fmin.reduce(cells, axis=None), np.fmax.reduce(cells, axis=None)
    for (row, column), value in np.ndenumerate(cells):
        if not np.isnan(value):
            text = f"{value:z,.{decimal_places((high - low) / 4 or abs(high))}f}"
            colour = "white" if value - low <= _DARK_SHARE * (high - low) else INK
            axes.text(column, row, text, ha="center", va="center", size=8.5, color=colour)


def indices(table: pd.DataFrame, figure: Figure) -> None:
    """For each metric, its factors' bars in the order of their ranks."""
    sobol = "total" in table
    bars = {"total": _ORANGE, "first_order": _BLUE} if sobol else {"mu_star": _ORANGE}
    by_metric = dict(list(table.groupby("metric", sort=False)))
    height = 0.9 + (0.42 if sobol else 0.3) * table["factor"].nunique()
    _shape(figure, 8, height * len(by_metric) + 0.5)
    thickness = 0.76 / len(bars)
    for place, (metric, rows) in enumerate(by_metric.items()):
        axes = figure.add_subplot(len(by_metric), 1, place + 1)
        style(axes)
        axes.grid(axis="y", visible=False)
        y = np.arange(len(rows)) - thickness * (len(bars) - 1) / 2
        for step, (index, colour) in enumerate(bars.items()):
            reach = [rows[index] - rows[f"{index}_low"], rows[f"{index}_high"] - rows[index]]
            axes.barh(y + step * thickness, rows[index], thickness, color=colour, label=index)
            axes.errorbar(rows[index], y + step * thickness, xerr=reach, fmt="none", ecolor=INK)
        axes.barh(
            y, rows["noise"], thickness, color="white", alpha=0.65, hatch="///", label="noise"
        )
        axes.set_yticks(range(len(rows)), rows["factor"], color=INK, parse_math=False)
        axes.invert_yaxis()
        axes.axvline(0, color=MUTED, linewidth=0.8)
        axes.set_title(str(metric), loc="left", size=10.5, weight="bold", parse_math=False)
    figure.axes[0].legend(loc="lower right", frameon=False, fontsize=8.5)
    unit = "Shares of the variance" if sobol else "Mean absolute change over a factor's whole range"
    _caption(figure, f"{unit}, with 95% intervals. Hatched: what seed noise alone gives.")


def search(
    tried: pd.DataFrame, factors: Sequence[Factor], targets: Sequence[Target], figure: Figure
) -> None:
    """Each target's metric against each factor, at every point that was tried."""
    by_label = {target.label: target for target in targets}
    panels = _panels(figure, list(by_label), factors)
    best = int(tried["loss"].argmin())
    fits = tried["fits"].to_numpy()
    for (label, factor), axes in panels.items():
        x, y = _place(axes, factor, tried[factor.name]), tried[label].to_numpy()
        _dots(axes, x[~fits], y[~fits], MUTED)
        _dots(axes, x[fits], y[fits], _BLUE)
        axes.plot(x[best], y[best], "*", color=_ORANGE, markersize=13, markeredgecolor="white")
        ends = [end for end in (by_label[label].low, by_label[label].high) if end is not None]
        for end in ends:
            axes.axhline(end, color=_GREEN, linewidth=1)
    _caption(figure, "Green: the targets' bounds. Blue: points within all. Star: the best.")


def _panels(
    figure: Figure, metrics: list[str], factors: Sequence[Factor]
) -> dict[tuple[str, Factor], Axes]:
    """A row or more for each metric, whose panels share a scale; with one factor, one panel."""
    lone = len(factors) == 1
    rows_a_metric = math.ceil(len(factors) / _PANELS_ACROSS)
    across = min(len(metrics), 2) if lone else math.ceil(len(factors) / rows_a_metric)
    cells = 1 if lone else across * rows_a_metric
    down = math.ceil(cells * len(metrics) / across)
    width = max(_PANEL_INCHES[0] * across, _LEAST_WIDTH_INCHES)
    _shape(figure, width, _PANEL_INCHES[1] * down + 0.3)
    panels: dict[tuple[str, Factor], Axes] = {}
    for row, metric in enumerate(metrics):
        for column, factor in enumerate(factors):
            first = panels.get((metric, factors[0]))
            axes = figure.add_subplot(down, across, row * cells + column + 1, sharey=first)
            style(axes)
            axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 2.5, 5, 10]))
            axes.set_xlabel(factor.name, color=INK, size=9, parse_math=False)
            if first is None:
                axes.set_title(metric, loc="left", size=10.5, weight="bold", parse_math=False)
            panels[metric, factor] = axes
    return panels


def _is_nominal(values: pd.Series) -> bool:
    return values.dtype.kind not in "iuf"


def _place(axes: Axes, factor: Factor, values: pd.Series) -> Floats:
    """Sets up the x axis for a factor, and returns where its values lie on it."""
    if _is_nominal(values):
        codes, levels = pd.factorize(values, sort=True)
        slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if len(levels) > 3 else {}
        axes.set_xticks(range(len(levels)), list(map(str, levels)), parse_math=False, **slant)
        axes.set_xlim(-0.5, len(levels) - 0.5)
        return codes.astype(np.float64)
    if factor.log:
        axes.set_xscale("log")
        span = values.max() / values.min()
        ticks = next(ticks for widest, ticks in _LOG_TICKS.items() if span < widest)
        axes.xaxis.set_major_locator(LogLocator(subs=ticks))
        axes.xaxis.set_major_formatter("{x:g}")
        axes.xaxis.set_minor_formatter(NullFormatter())
    else:
        whole = values.dtype.kind != "f"
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=whole, steps=[1, 2, 2.5, 5, 10]))
    return values.to_numpy(np.float64)


def _dots(axes: Axes, x: Floats, y: Floats, colour: str) -> None:
    faintness = min(max(8 / math.sqrt(len(x) + 1), 0.12), 0.6)
    size = 14 if len(x) < 500 else 5
    axes.scatter(x, y, size, colour, alpha=faintness, linewidths=0, rasterized=True)


def _trend(axes: Axes, x: Floats, runs: Floats, in_grid: bool, line: str) -> None:
    """Outside a grid, the other factors differ from bin to bin, so no interval would be true."""
    levels = np.unique(x)
    if in_grid or len(levels) <= _MOST_BINS:
        groups = [np.flatnonzero(x == level) for level in levels]
    else:
        bins = min(max(len(x) // _POINTS_A_BIN, 2), _MOST_BINS)
        groups = np.array_split(np.argsort(x, kind="stable"), bins)
    by_seed = np.column_stack([describe(runs[:, group].T).mean for group in groups])
    mean = estimate_mean(describe(by_seed))
    middles = [np.median(x[group]) for group in groups]
    marker = "o" if len(groups) <= 2 * _MOST_BINS else ""
    axes.plot(middles, mean.value, marker + line, color=_ORANGE, markersize=4.5, linewidth=1.8)
    if in_grid and line:
        axes.fill_between(middles, mean.low, mean.high, color=_ORANGE, alpha=0.18, linewidth=0)
    elif in_grid:
        axes.vlines(middles, mean.low, mean.high, color=_ORANGE)


def _shape(figure: Figure, width: float, height: float) -> None:
    figure.set(size_inches=(width, height), facecolor="white", layout_engine="constrained")


def _caption(figure: Figure, caption: str) -> None:
    figure.supxlabel(caption, x=0.012, ha="left", size=8.5, color=MUTED)
