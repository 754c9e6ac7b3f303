"""The table of each arm against the baseline."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import numpy as np
import pandas as pd

from thorp._arguments import whole_number
from thorp.errors import ThorpWarning
from thorp.study import caveats
from thorp.study.checks import StudyError, as_list, listing
from thorp.study.statistics import Floats, holm
from thorp.study.tables import Series

COLUMNS = (
    "arm",
    "metric",
    "baseline",
    "difference",
    "ci_low",
    "ci_high",
    "p_value",
    "p_adjusted",
    "effect_size",
    "variance_ratio",
    "n",
    "n_different",
)

Days = int | tuple[int, int] | None


class Incomplete(Enum):
    """What to do with a metric for which some run has no value."""

    REFUSE = auto()
    DROP_SEEDS = auto()
    SKIP_METRIC = auto()


@dataclass(frozen=True)
class Comparison:
    """The table for `arms` against the baseline, and the reasons to doubt it."""

    series: Series
    arms: list[str]
    means: dict[str, Floats]  # Each arm's [seed, metric] over the days compared.
    table: pd.DataFrame
    caveats: list[str]

    def warn(self, stacklevel: int) -> None:
        """Raises each caveat as a warning."""
        for caveat in self.caveats:
            warnings.warn(caveat, ThorpWarning, stacklevel=stacklevel + 1)


def compare(
    series: Series, days: Days, incomplete: Incomplete, arms: Sequence[str] | None = None
) -> Comparison:
    """Compares `arms`, or all but the baseline, on the metrics that both sides measure."""
    design = series.design
    design.require_comparable()
    first, last = _check_days(days, design.days)
    means = {arm: values[:, first - 1 : last].mean(axis=1) for arm, values in series.values.items()}
    compared = [arm.name for arm in design.contenders] if arms is None else list(arms)
    rows: list[dict[str, Any]] = []
    notes: list[str] = []
    for arm in compared:
        shared = _shared_metrics(series, arm, notes)
        usable = _usable_metrics(series, arm, shared, means, incomplete, notes)
        rows += [row for row in _rows(series, arm, means) if row["metric"] in usable]
    _require_two_seeds(rows)
    table = pd.DataFrame(rows, columns=list(COLUMNS))
    table["p_adjusted"] = holm(table["p_value"].to_numpy(np.float64))
    return Comparison(
        series, compared, means, table, notes + caveats.find(series, table, first, last)
    )


def _check_days(days: object, length: int) -> tuple[int, int]:
    given = [whole_number(day, "a day") for day in as_list(length if days is None else days)]
    if len(given) not in (1, 2) or not 1 <= given[0] <= given[-1] <= length:
        raise StudyError(f"days must be one day or (first, last) from 1 to {length}, not {days!r}")
    return given[0], given[-1]


def _require_two_seeds(rows: list[dict[str, Any]]) -> None:
    for row in rows:
        if row["n"] < 2:
            raise StudyError(
                f"comparing takes at least two seeds, and {row['metric']} in arm {row['arm']!r} "
                f"has {row['n']} left; name other metrics or days"
            )


def _shared_metrics(series: Series, arm: str, notes: list[str]) -> list[str]:
    baseline = series.design.baseline_of(arm).name
    for has, lacks in ((arm, baseline), (baseline, arm)):
        alone = [m for m in series.metrics if series.measures(has, m) > series.measures(lacks, m)]
        if alone:
            notes.append(
                f"Not compared, as {has!r} has values and {lacks!r} none: {listing(alone)}."
            )
    return [m for m in series.metrics if series.measures(arm, m) and series.measures(baseline, m)]


def _usable_metrics(
    series: Series,
    arm: str,
    metrics: list[str],
    means: dict[str, Floats],
    incomplete: Incomplete,
    notes: list[str],
) -> list[str]:
    usable = []
    for metric in metrics:
        gaps = _gaps(series, arm, metric, means)
        if not gaps:
            usable.append(metric)
            continue
        problem = f"{metric} has no value for {listing(gaps, most=3)}"
        if incomplete is Incomplete.REFUSE:
            raise StudyError(
                f"{problem}, which leaves incomplete pairs; pass drop_incomplete=True to compare "
                "the other seeds, or name the metrics that you want"
            )
        if incomplete is Incomplete.DROP_SEEDS:
            usable.append(metric)
        else:
            notes.append(f"Not compared, as pairs are incomplete: {problem}.")
    return usable


def _gaps(series: Series, arm: str, metric: str, means: dict[str, Floats]) -> list[str]:
    design = series.design
    column = series.metrics.index(metric)
    return [
        f"seed {design.arm_seeds[side][row]} of {side!r}"
        for side in (design.baseline_of(arm).name, arm)
        for row in np.flatnonzero(np.isnan(means[side][:, column]))
    ]


def _rows(series: Series, arm: str, means: dict[str, Floats]) -> list[dict[str, Any]]:
    found = series.difference(means[series.design.baseline_of(arm).name], means[arm])
    return [
        {
            "arm": arm,
            "metric": metric,
            "baseline": found.baseline[column],
            "difference": found.estimate.value[column],
            "ci_low": found.estimate.low[column],
            "ci_high": found.estimate.high[column],
            "p_value": found.estimate.p_value[column],
            "effect_size": found.effect_size[column],
            "variance_ratio": found.variance_ratio[column],
            "n": int(found.n[column]),
            "n_different": found.n_different[column],
        }
        for column, metric in enumerate(series.metrics)
    ]
