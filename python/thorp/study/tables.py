"""The long table of a study's metrics, and its rearrangement for statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp.simulation import COSTLY_METRICS
from thorp.study.checks import StudyError, as_list, choose
from thorp.study.design import Design
from thorp.study.metrics import KEY_COLUMNS
from thorp.study.runs import Outcome, Run
from thorp.study.statistics import Difference, Floats, paired_difference, welch_difference


def assemble(design: Design, runs: Sequence[Run], outcomes: Sequence[Outcome]) -> pd.DataFrame:
    """A row a day of each run. A metric that an arm's rules lack is NaN in that arm."""
    names = dict.fromkeys(name for outcome in outcomes for name in outcome.columns)
    absent = np.full(design.days, np.nan)
    columns: dict[str, Any] = {
        "arm": pd.Index([run.arm.name for run in runs]).repeat(design.days),
        "seed": np.array([run.seed for run in runs], seed_type(design)).repeat(design.days),
    }
    for name in names:
        columns[name] = _join([outcome.columns.get(name, absent) for outcome in outcomes])
    return pd.DataFrame(columns, copy=False)


def seed_type(design: Design) -> type[np.int64 | np.uint64]:
    """Signed where the seeds allow, as arithmetic on unsigned columns surprises."""
    largest = max(max(seeds) for seeds in design.arm_seeds.values())
    return np.int64 if largest <= np.iinfo(np.int64).max else np.uint64


def metric_columns(table: pd.DataFrame) -> list[str]:
    """The columns that hold numbers, other than those that name the row."""
    return [
        name for name in table.select_dtypes(["number", "bool"]).columns if name not in KEY_COLUMNS
    ]


def _join(parts: list[NDArray[Any]]) -> NDArray[Any]:
    joined = np.concatenate(parts)
    # The types that a CSV file reads back as.
    return joined.astype(np.float64 if joined.dtype.kind == "f" else np.int64, copy=False)


@dataclass(frozen=True)
class Series:
    """Some metrics of a study, as an array [seed, day - 1, metric] for each arm.

    Whatever is missing or not finite is NaN.
    """

    design: Design
    metrics: list[str]
    values: dict[str, Floats]

    @classmethod
    def of(cls, design: Design, table: pd.DataFrame, wanted: object = None) -> "Series":
        """`wanted` names one metric or several; None takes all."""
        known = metric_columns(table)
        asked = known if wanted is None else as_list(wanted)
        metrics = list(dict.fromkeys(_choose_metric(name, known) for name in asked))
        if not metrics:
            raise StudyError("the list of metrics is empty; name some, or leave it out for all")
        values = {arm.name: _arm_values(design, table, arm.name, metrics) for arm in design.arms}
        return cls(design, metrics, values)

    def daily(self, arm: str, metric: str) -> Floats:
        """An array [seed, day - 1]."""
        return self.values[arm][:, :, self.metrics.index(metric)]

    def measures(self, arm: str, metric: str) -> bool:
        """Whether the arm has any value of the metric."""
        return not np.isnan(self.daily(arm, metric)).all()

    def difference(self, baseline: Floats, arm: Floats) -> Difference:
        """The arm minus the baseline, paired or not as the study is."""
        return (paired_difference if self.design.paired else welch_difference)(baseline, arm)


def _choose_metric(name: object, known: list[str]) -> str:
    folded = str(name).casefold()
    if folded in COSTLY_METRICS and folded not in map(str.casefold, known):
        raise StudyError(f"{folded} was not measured; give the study metrics=[{folded!r}]")
    return choose("metric", name, known)


def _arm_values(design: Design, table: pd.DataFrame, arm: str, metrics: list[str]) -> Floats:
    rows = table.loc[table["arm"] == arm, ["seed", "day", *metrics]].set_index(["seed", "day"])
    if rows.index.has_duplicates:
        seed, day = rows.index[rows.index.duplicated()][0]
        raise StudyError(f"the metrics hold arm {arm!r}, seed {seed}, day {day} twice")
    seeds = np.array(design.arm_seeds[arm], seed_type(design))
    every_row = pd.MultiIndex.from_product([pd.Index(seeds), pd.RangeIndex(1, design.days + 1)])
    values = rows.reindex(every_row).to_numpy(np.float64)
    return np.where(np.isfinite(values), values, np.nan).reshape(len(seeds), design.days, -1)
