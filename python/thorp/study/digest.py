"""The few numbers of each run that a comparison needs, gathered in one pass over the metrics."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from thorp.study.statistics import Floats
from thorp.study.tables import Series


@dataclass(frozen=True)
class Digest:
    """Of the days up to the last one compared. Its size does not grow with the days."""

    trend_days: int
    # Each is [arm, seed, metric].
    means: Floats  # Over the days compared.
    ends: Floats
    rises: Floats  # The least-squares rise over the last `trend_days`.
    # Each is [arm, metric].
    measured: NDArray[np.bool_]  # Whether it has any value, on any day.
    travel: Floats  # The range of the mean over seeds.
    travel_apart: Floats  # The range of that mean minus the baseline's.

    @classmethod
    @np.errstate(invalid="ignore")
    def of(cls, series: Series, first: int, last: int, trend_days: int) -> "Digest":
        """For a comparison of those days."""
        design = series.design
        arms, seeds, metrics = len(design.arms), len(design.seeds), len(series.metrics)
        means, ends, rises = (np.empty((arms, seeds, metrics)) for _ in range(3))
        travel, travel_apart = (np.empty((arms, metrics)) for _ in range(2))
        measured = np.zeros((arms, metrics), bool)
        baselines: dict[int, Floats] = {}
        for some_arms, some_seeds, block in series.blocks():
            here = some_arms, some_seeds
            present = ~np.isnan(block)
            measured[some_arms] |= present.any(axis=(1, 2))
            values, present = block[:, :, :last], present[:, :, :last]
            means[here] = values[:, :, first - 1 :].mean(axis=2)
            ends[here] = values[:, :, -1]
            rises[here] = _rises(values[:, :, -max(1, trend_days) :])
            if some_seeds.start == 0:
                totals, counts = np.zeros_like(values[:, 0]), np.zeros_like(values[:, 0])
            totals += values.sum(axis=1, where=present)
            counts += present.sum(axis=1)
            if some_seeds.stop == seeds:
                courses = totals / counts
                under = design.baseline_places[some_arms]
                for place in set(under) - set(baselines):  # It comes before its contenders.
                    baselines[place] = courses[place - some_arms.start].copy()
                travel[some_arms] = _range(courses)
                travel_apart[some_arms] = _range(courses - [baselines[place] for place in under])
        return cls(trend_days, means, ends, rises, measured, travel, travel_apart)


def by_seed(values: Floats) -> Floats:
    """An array [arm, seed, metric] as statistics take it: with a column an arm and metric."""
    return values.transpose(1, 0, 2).reshape(values.shape[1], -1)


def _rises(recent: Floats) -> Floats:
    time = np.linspace(-0.5, 0.5, recent.shape[2])
    rises: Floats = np.einsum("asdm,d->asm", recent - recent[:, :, :1], time) / (time @ time)
    return rises


def _range(courses: Floats) -> Floats:
    ranges: Floats = np.fmax.reduce(courses, axis=1) - np.fmin.reduce(courses, axis=1)
    return ranges
