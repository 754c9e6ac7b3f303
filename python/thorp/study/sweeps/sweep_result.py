"""A finished sweep."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from thorp.colony import Colony
from thorp.society import Society
from thorp.study import folder
from thorp.study.checks import StudyError, listing
from thorp.study.comparison import Days
from thorp.study.metrics import meaning
from thorp.study.statistics import Floats, describe, estimate_mean
from thorp.study.sweeps import page
from thorp.study.sweeps.measures import Measures, point_table
from thorp.study.sweeps.page import Page, PagedResult, Section
from thorp.study.sweeps.plan import Plan, point_name

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Metrics = str | Iterable[str] | None

_METRICS_SHOWN = 4
_MOST_POINTS_LISTED = 30


class SweepResult(PagedResult):
    """What `Sweep.run` returns: a `Result` whose arms are named "point 0", "point 1" and so on.

    Where a method takes `days`, that is one day, or `(first, last)` for each run's mean over those
    days. By default it is the sweep's `measure_days`.
    """

    def __repr__(self) -> str:
        names = Plan.of(self._design).names
        return f"<{type(self).__name__} of {names}: {page.scale(self._design)}>"

    @property
    def points(self) -> pd.DataFrame:
        """A row for each point, numbered from 0, and a column for each factor."""
        return point_table(self._design)

    def table(self, metrics: Metrics = None, days: Days = None) -> pd.DataFrame:
        """A row for each point and seed: `point`, the factors, `seed`, then the metrics."""
        return self._measures(metrics, days).by_run()

    def means(self, metrics: Metrics = None, days: Days = None) -> pd.DataFrame:
        """Sum up each point over its seeds.

        Returns:
            A row for each `point` and `metric`, with the factors. The `mean` of the `n` seeds that
            have a value is between `ci_low` and `ci_high` with 95% confidence, and `sd` is the
            spread between them.
        """
        return self._measures(metrics, days).by_point()

    def plot(
        self, metrics: Metrics = None, *, difference: bool = False, days: Days = None
    ) -> "Figure":
        """Draw metrics against each factor: by default, those of the summary.

        With `difference`, draw each point minus point 0, in which the seeds' shared luck cancels.
        """
        from thorp.study.sweeps import plots

        measures = self._chosen(metrics, days)
        if difference:
            values = {
                f"{name} − point 0": runs - runs[:, :1] for name, runs in measures.values.items()
            }
            measures = replace(measures, values=values)
        return plots.for_pyplot(partial(plots.responses, measures), self._design.title)

    def heat_map(
        self, metric: str, x: str | None = None, y: str | None = None, *, days: Days = None
    ) -> "Figure":
        """Draw a metric's mean over two factors of a grid, by default the first two."""
        from thorp.study.sweeps import plots

        measures = self._measures([metric], days)
        if not _has_heat_map(measures.plan):
            raise StudyError("a heat map takes a grid of two or more factors; use plot() instead")
        return plots.for_pyplot(partial(plots.heat_map, measures, x, y), self._design.title)

    def simulation(self, arm: str | int, seed: int, *, day: int | None = None) -> Society | Colony:
        """Rebuild one run of a point, given by its number, at its end or after `day` days."""
        return super().simulation(arm if isinstance(arm, str) else point_name(arm), seed, day=day)

    def _chosen(self, metrics: Metrics, days: Days) -> Measures:
        design = self._design
        shown = design.metrics.names or design.featured_metrics[:_METRICS_SHOWN]
        return self._measures(shown if metrics is None else metrics, days)

    def _tables(self) -> folder.Tables:
        measures = self._measures(None)
        return {
            folder.TABLE: measures.by_run(),
            folder.MEANS: map(Measures.by_point, measures.blocks()),
        }

    def _page(self) -> Page:
        measures = self._chosen(None, None)
        sections = [self._section(one_metric(measures, metric)) for metric in measures.values]
        if len(measures.points) <= _MOST_POINTS_LISTED:
            sections.append(_every_point(measures))
        return Page(page.scale(self._design), sections, self._caveats(measures))

    def _section(self, measures: Measures) -> Section:
        from thorp.study.sweeps import plots

        (metric,) = measures.values
        pictures = [partial(plots.responses, measures)]
        if _has_heat_map(measures.plan):
            pictures.append(partial(plots.heat_map, measures, None, None))
        note = "" if metric in self._design.metrics.own else meaning(metric)
        return Section(metric, _answer(measures), pictures=pictures, note=note)

    def _caveats(self, measures: Measures) -> list[str]:
        found = self._run_caveats(measures.values)
        gaps = [metric for metric, runs in measures.values.items() if np.isnan(runs).any()]
        if gaps:
            found.append(f"Some runs have no value of {listing(gaps)}, and are left out of it.")
        if len(self._design.seeds) < 2:
            found.append("With one seed there are no intervals, and luck may pass for an effect.")
        return found


def one_metric(measures: Measures, metric: str) -> Measures:
    """The same measures without the other metrics."""
    return replace(measures, values={metric: measures.values[metric]})


def _has_heat_map(plan: Plan) -> bool:
    return plan.method == "grid" and len(plan.factors) >= 2


def _answer(measures: Measures) -> str:
    (runs,) = measures.values.values()
    sample = describe(runs)
    mean = estimate_mean(sample)
    opening = f"The mean {measures.plan.when}"
    if np.isnan(mean.value).all():
        return f"No run has a value {measures.plan.when}."

    def at(point: np.intp) -> str:
        return page.with_interval(mean.value[point], mean.low[point], mean.high[point])

    def where(point: np.intp) -> str:
        return page.shown_point(measures.points.iloc[[int(point)]].to_dict("records")[0])

    lowest, highest = np.nanargmin(mean.value), np.nanargmax(mean.value)
    if mean.value[lowest] == mean.value[highest]:
        return f"{opening} is {at(lowest)} at every point."
    text = (
        f"{opening} goes from {at(lowest)} with {where(lowest)}, to {at(highest)} with "
        f"{where(highest)}."
    )
    noise = _share_of_noise(runs)
    if math.isnan(noise):
        return text
    if noise > 0.5:
        return f"{text} Seed noise could explain most of the spread between points; run more seeds."
    share = f"about {noise:.0%}" if noise >= 0.01 else "under 1%"
    return f"{text} Seed noise is {share} of the variance between points."


def _share_of_noise(runs: Floats) -> float:
    """Of the variance between the points' means. Luck that lifts all points alike is no noise."""
    by_seed = describe(runs.T).mean
    left = describe(runs - by_seed[:, None]).variance_of_mean
    points = runs.shape[1]
    noise = describe(left).mean * points / (points - 1)
    return float(noise / describe(describe(runs).mean).variance)


def _every_point(measures: Measures) -> Section:
    means = [estimate_mean(describe(runs)) for runs in measures.values.values()]
    rows = [
        [
            str(number),
            *map(page.shown, point.values()),
            *(page.with_interval(m.value[number], m.low[number], m.high[number]) for m in means),
        ]
        for number, point in enumerate(measures.points.to_dict("records"))
    ]
    header = ["point", *measures.plan.names, *measures.values]
    return Section(
        f"Each point's mean {measures.plan.when}, with 95% intervals", "", [header, *rows]
    )
