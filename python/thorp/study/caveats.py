"""Reasons to doubt a comparison that its figures do not show."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp.study.arms import Arm
from thorp.study.checks import listing
from thorp.study.interventions import days_in_common, values_taken
from thorp.study.metrics import THRESHOLDS, is_defined_by
from thorp.study.orders import TICKS_PER_DAY
from thorp.study.statistics import Floats, describe, estimate_mean
from thorp.study.tables import Series

_FEW_SEEDS = 10

# A trend is judged on this share of the days, and must be beyond doubt: a settled study gets a
# false warning at most this often, however many metrics and arms it has.
_TREND_SPAN = 0.25
_FALSE_TREND_RATE = 0.01
# Many seeds reveal any drift at all, so it must also be large enough to matter: against the spread
# between seeds, and against the distance that the metric has travelled.
_LEAST_DRIFT_OF_SPREAD = 0.1
_LEAST_DRIFT_OF_TRAVEL = 0.02


def find(series: Series, table: pd.DataFrame, first_day: int, last_day: int) -> list[str]:
    """Warnings about the rows of `table`, a sentence or two each."""
    return [
        *_moved_thresholds(series, table, last_day),
        *_before_interventions(series, table, first_day, last_day),
        *_few_seeds_differ(table),
        *_still_trending(series, table, last_day),
    ]


def skipped_orders(refusals: Mapping[tuple[str, int], Sequence[str]]) -> list[str]:
    """A warning for each arm that went on without an order, given why for each arm and seed."""
    seeds_by_arm: dict[str, list[int]] = {}
    for arm, seed in refusals:
        seeds_by_arm.setdefault(arm, []).append(seed)
    return [
        f"Arm {arm!r} went on without a refused order on seed{'s' * (len(seeds) > 1)} "
        f"{listing(seeds)}, so its figures count runs that lacked it. On seed {seeds[0]}: "
        f"{refusals[arm, seeds[0]][0]}"
        for arm, seeds in seeds_by_arm.items()
    ]


def _moved_thresholds(series: Series, table: pd.DataFrame, last_day: int) -> list[str]:
    design = series.design
    built_in = table[~table["metric"].isin(design.metrics.own)]
    found = []
    for threshold in THRESHOLDS:
        taken = [
            values_taken(threshold, arm.rules[threshold], arm.interventions, last_day)
            for arm in design.arms
        ]
        moved = [
            arm.name for arm, values in zip(design.arms, taken, strict=True) if values != taken[0]
        ]
        metrics = built_in.loc[built_in["arm"].isin(moved), "metric"].unique()
        defined = [metric for metric in metrics if is_defined_by(metric, threshold)]
        if defined:
            found.append(
                f"The arms differ in {threshold}, the threshold that defines "
                f"{listing(defined, 4)}. A difference there may be a change in the counting and "
                "not in the people."
            )
    return found


def _before_interventions(
    series: Series, table: pd.DataFrame, first_day: int, last_day: int
) -> list[str]:
    design = series.design
    found = []
    compared = set(table["arm"])
    for arm in (arm for arm in design.contenders if arm.name in compared):
        baseline = design.baseline_of(arm.name)
        common = days_in_common(baseline.interventions, arm.interventions, design.days)
        if first_day <= common < design.days:
            share = (
                "none of the days compared shows"
                if last_day <= common
                else "the mean over the days compared dilutes"
            )
            found.append(
                f"The interventions that set {arm.name!r} apart first show on day {common + 1}, so "
                f"{share} their effect. Compare days from {common + 1} on."
            )
    return found


def _few_seeds_differ(table: pd.DataFrame) -> list[str]:
    differing = table["n_different"]
    few = table[(differing > 0) & (differing < _FEW_SEEDS) & (2 * differing <= table["n"])]
    if few.empty:
        return []
    cases = (
        f"{row['metric']} of {row['arm']!r} ({row['n_different']} of {row['n']})"
        for row in few.to_dict("records")
    )
    advice = "An interval that rests on so few is rough; run more seeds."
    return [f"Only a few seeds differ in {listing(cases, 4)}. {advice}"]


def _still_trending(series: Series, table: pd.DataFrame, last_day: int) -> list[str]:
    if table.empty or last_day < 2:
        return []
    pairs = [(series.design.baseline_of(arm).name, arm) for arm in table["arm"].unique()]
    levels = {arm: series.values[arm][:, :last_day] for pair in pairs for arm in pair}
    # Pairing can reveal a drift in the difference that is lost in the noise of either arm.
    differences = (
        [levels[arm] - levels[base] for base, arm in pairs] if series.design.paired else []
    )
    courses = [*levels.values(), *differences]
    metrics = list(table["metric"].unique())
    level = _FALSE_TREND_RATE / (len(courses) * len(metrics))
    span = max(2, round(last_day * _TREND_SPAN))
    # The step that an intervention makes is no trend.
    since = last_day - _last_change(
        (arm for arm in series.design.arms if arm.name in levels), last_day
    )
    if since < 2:
        return [
            f"An intervention came just before day {last_day}, so it is too early to tell "
            "where the arms settle. The comparison holds for that time."
        ]
    drifting = np.any([_drifts(values, min(span, since), level) for values in courses], axis=0)
    trending = [metric for metric in metrics if drifting[series.metrics.index(metric)]]
    if not trending:
        return []
    advice = "The comparison holds for that time; run more days to see where it settles."
    return [f"Still trending at day {last_day}: {listing(trending, 6)}. {advice}"]


def _last_change(arms: Iterable[Arm], last_day: int) -> int:
    """The days before the latest intervention began, or ended its repeats."""
    days = [0]
    for one in (one for arm in arms for one in arm.interventions):
        ticks = one.ticks(last_day)
        if ticks:
            has_ended = ticks[-1] + one.every < last_day * TICKS_PER_DAY
            days.append(ticks[-1 if has_ended else 0] // TICKS_PER_DAY)
    return max(days)


def _drifts(values: Floats, span: int, level: float) -> NDArray[np.bool_]:
    """Whether each metric of an array [seed, day, metric] is still on its way somewhere."""
    recent = values[:, -span:]
    time = np.linspace(-0.5, 0.5, span)
    # Days are not independent but seeds are, so each seed gives one least-squares rise.
    rises = describe(np.einsum("sdm,d->sm", recent - recent[:, :1], time) / (time @ time))
    certain = (estimate_mean(rises).p_value < level) | (rises.variance == 0)

    spread = np.sqrt(describe(recent[:, -1]).variance)
    course = describe(values).mean
    travel = np.fmax.reduce(course, axis=0) - np.fmin.reduce(course, axis=0)
    least = np.maximum(_LEAST_DRIFT_OF_SPREAD * spread, _LEAST_DRIFT_OF_TRAVEL * travel)
    drifting: NDArray[np.bool_] = certain & (np.abs(rises.mean) > least)
    return drifting
