"""The long table of a study's metrics, and its rearrangement for statistics."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp.simulation import COSTLY_METRICS
from thorp.study.checks import StudyError, as_list, choose
from thorp.study.design import Design
from thorp.study.metrics import KEY_COLUMNS
from thorp.study.runs import Outcome, Run
from thorp.study.statistics import Difference, Floats, paired_difference, welch_difference

ColumnTypes = Mapping[str, bool]  # Whether each column holds fractions.

_DAYS_IN_A_BLOCK = 16_000  # About 4 MB.


def runs_in_a_block(design: Design) -> int:
    """How many runs are written or read at once."""
    return max(1, _DAYS_IN_A_BLOCK // design.days)


def common_types(of_runs: Iterable[ColumnTypes]) -> ColumnTypes:
    """Every run's columns. One that some runs lack holds NaN there, and so fractions."""
    distinct = [dict(items) for items in dict.fromkeys(tuple(one.items()) for one in of_runs)]
    names = dict.fromkeys(name for types in distinct for name in types)
    return {name: any(types.get(name, True) for types in distinct) for name in names}


def types_of(outcome: Outcome) -> ColumnTypes:
    """Those of one run."""
    return {name: values.dtype.kind == "f" for name, values in outcome.columns.items()}


def assemble(
    design: Design, runs: Sequence[Run], outcomes: Sequence[Outcome], types: ColumnTypes
) -> pd.DataFrame:
    """A row a day of each run. A metric that an arm's rules lack is NaN in that arm."""
    absent = np.full(design.days, np.nan)
    columns: dict[str, Any] = {
        "arm": pd.Index([run.arm.name for run in runs]).repeat(design.days),
        "seed": np.array([run.seed for run in runs], design.seed_type).repeat(design.days),
    }
    for name, has_fractions in types.items():
        parts = [outcome.columns.get(name, absent) for outcome in outcomes]
        # The types that a CSV file reads back as.
        columns[name] = np.concatenate(parts, dtype=np.float64 if has_fractions else np.int64)
    return pd.DataFrame(columns, copy=False)


def metric_columns(table: pd.DataFrame) -> list[str]:
    """The columns that hold numbers, other than those that name the row."""
    return [
        name for name in table.select_dtypes(["number", "bool"]).columns if name not in KEY_COLUMNS
    ]


class Source(Protocol):
    """Metrics by the places of their runs, which go by arm and then by seed."""

    metrics: list[str]

    def read(self, places: range, metrics: Sequence[str]) -> Floats:
        """An array [run, day - 1, metric], with NaN for what is missing."""


class _TableSource:
    """A table in memory, whose rows the user may have dropped or shuffled."""

    def __init__(self, design: Design, table: pd.DataFrame) -> None:
        self.metrics = metric_columns(table)
        self._table = table
        self._rows = _row_numbers(design, table)
        self._columns: dict[str, Floats] = {}

    def read(self, places: range, metrics: Sequence[str]) -> Floats:
        rows = self._rows[places.start : places.stop]
        present = rows >= 0
        values = np.full((len(metrics), *rows.shape), np.nan)
        for metric, column in zip(metrics, values, strict=True):
            if metric not in self._columns:
                self._columns[metric] = self._table[metric].to_numpy(np.float64)
            column[present] = self._columns[metric][rows[present]]
        return values.transpose(1, 2, 0)


def _row_numbers(design: Design, table: pd.DataFrame) -> NDArray[np.intp]:
    """An array [run, day - 1], with -1 where the table has no such row."""
    arms, seeds = zip(*design.run_keys(), strict=True)
    runs = pd.MultiIndex.from_arrays([arms, np.array(seeds, design.seed_type)])
    places = runs.get_indexer(pd.MultiIndex.from_arrays([table["arm"], table["seed"]]))
    days = pd.RangeIndex(1, design.days + 1).get_indexer(pd.Index(table["day"]))
    known = np.flatnonzero((places >= 0) & (days >= 0))
    rows = np.full((len(runs), design.days), -1)
    rows[places[known], days[known]] = known
    hidden = known[rows[places[known], days[known]] != known]
    if len(hidden):
        arm, seed, day = (table[key].iloc[hidden[0]] for key in KEY_COLUMNS)
        raise StudyError(f"the metrics hold arm {arm!r}, seed {seed}, day {day} twice")
    return rows


@dataclass(frozen=True)
class Series:
    """Some metrics of a study, read a block at a time. Whatever is missing or not finite is NaN."""

    design: Design
    metrics: list[str]
    source: Source

    @classmethod
    def of(cls, design: Design, table: pd.DataFrame | Source, wanted: object = None) -> "Series":
        """`wanted` names one metric or several; None takes all."""
        source = _TableSource(design, table) if isinstance(table, pd.DataFrame) else table
        asked = source.metrics if wanted is None else as_list(wanted)
        metrics = list(dict.fromkeys(_choose_metric(name, source.metrics) for name in asked))
        if not metrics:
            raise StudyError("the list of metrics is empty; name some, or leave it out for all")
        return cls(design, metrics, source)

    def blocks(self) -> Iterator[tuple[slice, slice, Floats]]:
        """Every run in order: the arms, the seeds and an array [arm, seed, day - 1, metric]."""
        arms, seeds = len(self.design.arms), len(self.design.seeds)
        most = runs_in_a_block(self.design)
        arms_at_once = max(1, most // seeds)
        for arm in range(0, arms, arms_at_once):
            count = min(arms_at_once, arms - arm)
            for seed in range(0, seeds, most):
                width = min(most, seeds - seed)
                values = self._read(arm * seeds + seed, count * width)
                block = values.reshape(count, width, *values.shape[1:])
                yield slice(arm, arm + count), slice(seed, seed + width), block

    def means(self, first: int, last: int) -> Floats:
        """An array [arm, seed, metric] of each run's mean over those days."""
        means = np.empty((len(self.design.arms), len(self.design.seeds), len(self.metrics)))
        for arms, seeds, block in self.blocks():
            means[arms, seeds] = block[:, :, first - 1 : last].mean(axis=2)
        return means

    def daily(self, arm: str, metric: str) -> Floats:
        """An array [seed, day - 1], of the arms and seeds that the design shows."""
        return self._shown[arm][:, :, self.metrics.index(metric)]

    def difference(self, baseline: Floats, arm: Floats) -> Difference:
        """The arm minus the baseline, paired or not as the study is."""
        return (paired_difference if self.design.paired else welch_difference)(baseline, arm)

    @cached_property
    def _shown(self) -> dict[str, Floats]:
        design = self.design
        starts = {arm.name: design.place_of[arm.name] for arm in design.shown_arms}
        return {
            arm: self._read(place * len(design.seeds), design.shown_seeds)
            for arm, place in starts.items()
        }

    def _read(self, first: int, count: int) -> Floats:
        values = self.source.read(range(first, first + count), self.metrics)
        values[np.isinf(values)] = np.nan
        return values


def _choose_metric(name: object, known: list[str]) -> str:
    folded = str(name).casefold()
    if folded in COSTLY_METRICS and folded not in map(str.casefold, known):
        raise StudyError(f"{folded} was not measured; give the study metrics=[{folded!r}]")
    return choose("metric", name, known)
