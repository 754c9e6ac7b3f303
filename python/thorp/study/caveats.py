"""Reasons to doubt a comparison that its figures do not show."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp.study.arms import Arm
from thorp.study.checks import listing
from thorp.study.digest import Digest, by_seed
from thorp.study.interventions import days_in_common, values_taken
from thorp.study.manifest import Manifest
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


def find(
    series: Series, digest: Digest, table: pd.DataFrame, first_day: int, last_day: int
) -> list[str]:
    """Warnings about the rows of `table`, a sentence or two each."""
    return [
        *_moved_thresholds(series, table, last_day),
        *_before_interventions(series, table, first_day, last_day),
        *_few_seeds_differ(table),
        *_still_trending(series, digest, table, last_day),
    ]


def of_runs(manifest: Manifest) -> list[str]:
    """Warnings about the runs that failed or skipped an order."""
    return [*failed_runs(manifest.failures), *_skipped_orders(manifest.refusals)]


def failed_runs(failures: Mapping[tuple[str, int], str]) -> list[str]:
    """One warning for all, given why for each arm and seed."""
    if not failures:
        return []
    runs = [f"arm {arm!r}, seed {seed}" for arm, seed in failures]
    reason = next(iter(failures.values()))
    if len(runs) == 1:
        return [f"The run of {runs[0]} failed: {reason}"]
    return [f"{len(runs):,} runs failed: {listing(runs, 4)}. The first: {reason}"]


def _skipped_orders(refusals: Mapping[tuple[str, int], Sequence[str]]) -> list[str]:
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
    shared = {arm.shared_rules for arm in design.arms}
    for threshold in THRESHOLDS:
        under = {rules: rules[threshold] for rules in shared}
        starts = (dict(arm.params).get(threshold, under[arm.shared_rules]) for arm in design.arms)
        taken = [
            values_taken(threshold, start, arm.interventions, last_day)
            for arm, start in zip(design.arms, starts, strict=True)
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
    rows = zip(few["metric"], few["arm"], few["n_different"], few["n"], strict=True)
    cases = (f"{metric} of {arm!r} ({some} of {seeds})" for metric, arm, some, seeds in rows)
    advice = "An interval that rests on so few is rough; run more seeds."
    return [f"Only a few seeds differ in {listing(cases, 4)}. {advice}"]


def _still_trending(
    series: Series, digest: Digest, table: pd.DataFrame, last_day: int
) -> list[str]:
    if table.empty or last_day < 2:
        return []
    design = series.design
    arms = [design.place_of[arm] for arm in table["arm"].unique()]
    under = [design.baseline_places[arm] for arm in arms]
    sides = sorted({*arms, *under})
    rises, ends = digest.rises, digest.ends
    courses = [(rises[sides], ends[sides], digest.travel[sides])]
    if design.paired:
        # Pairing can reveal a drift in the difference that is lost in the noise of either arm.
        apart = rises[arms] - rises[under], ends[arms] - ends[under], digest.travel_apart[arms]
        courses.append(apart)
    metrics = list(table["metric"].unique())
    if digest.trend_days < 2:
        doubt = "it is too early to tell where the arms settle. The comparison holds for that time."
        return [f"An intervention came just before day {last_day}, so {doubt}"]
    level = _FALSE_TREND_RATE / (sum(len(course[0]) for course in courses) * len(metrics))
    drifting = np.any([_drifts(*course, level) for course in courses], axis=0)
    trending = [metric for metric in metrics if drifting[series.metrics.index(metric)]]
    if not trending:
        return []
    advice = "The comparison holds for that time; run more days to see where it settles."
    return [f"Still trending at day {last_day}: {listing(trending, 6)}. {advice}"]


def trend_days(arms: Iterable[Arm], last_day: int) -> int:
    """On how many of the last days a trend is judged. The step of an intervention is no trend."""
    return min(max(2, round(last_day * _TREND_SPAN)), last_day - _last_change(arms, last_day))


def _last_change(arms: Iterable[Arm], last_day: int) -> int:
    """The days before the latest intervention began, or ended its repeats."""
    days = [0]
    for one in (one for arm in arms for one in arm.interventions):
        ticks = one.ticks(last_day)
        if ticks:
            has_ended = ticks[-1] + one.every < last_day * TICKS_PER_DAY
            days.append(ticks[-1 if has_ended else 0] // TICKS_PER_DAY)
    return max(days)


def _drifts(rises: Floats, ends: Floats, travel: Floats, level: float) -> NDArray[np.bool_]:
    """Whether each metric is still on its way somewhere in any arm. See `Digest` for the arrays."""
    # Days are not independent but seeds are, so each seed gives one least-squares rise.
    rise = describe(by_seed(rises))
    certain = (estimate_mean(rise).p_value < level) | (rise.variance == 0)
    spread = np.sqrt(describe(by_seed(ends)).variance)
    least = np.maximum(_LEAST_DRIFT_OF_SPREAD * spread, _LEAST_DRIFT_OF_TRAVEL * travel.ravel())
    drifting: NDArray[np.bool_] = certain & (np.abs(rise.mean) > least)
    return np.asarray(drifting.reshape(travel.shape).any(axis=0))
