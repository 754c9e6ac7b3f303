"""A sweep's daily metrics, brought down to one value for each point, seed and metric."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from thorp.study.comparison import Days, check_days
from thorp.study.design import Design
from thorp.study.statistics import Floats, describe, estimate_mean
from thorp.study.sweeps.factors import point_of
from thorp.study.sweeps.plan import Plan
from thorp.study.tables import Series

_POINTS_IN_A_BLOCK = 1000


def point_table(design: Design) -> pd.DataFrame:
    """A row for each point and a column for each factor."""
    points = [point_of(arm) for arm in design.arms]
    return pd.DataFrame(points, columns=Plan.of(design).names).rename_axis("point")


@dataclass(frozen=True)
class Measures:
    """An array [seed, point] for each metric. What is missing or not finite is NaN."""

    design: Design
    plan: Plan
    points: pd.DataFrame
    values: dict[str, Floats]

    @classmethod
    def of(cls, series: Series, days: Days) -> "Measures":
        """Each run's mean over those days, or else over the sweep's own."""
        design = series.design
        plan = Plan.of(design)
        first, last = plan.measure_days if days is None else check_days(days, design.days)
        values = dict(zip(series.metrics, series.means(first, last).T, strict=True))
        return cls(design, plan, point_table(design), values)

    def by_run(self) -> pd.DataFrame:
        """A row for each point and seed."""
        columns = {metric: values.T.ravel() for metric, values in self.values.items()}
        seeds = np.array([seed for _, seed in self.design.run_keys()], self.design.seed_type)
        figures = pd.DataFrame({"seed": seeds, **columns})
        return self._beside_points(figures, len(self.design.seeds))

    def by_point(self) -> pd.DataFrame:
        """A row for each point and metric, with the mean over seeds and its interval."""
        runs = np.stack(list(self.values.values()), axis=-1)
        sample = describe(runs.reshape(len(runs), -1))
        mean = estimate_mean(sample)
        figures = {
            "metric": list(self.values) * len(self.points),
            "mean": mean.value,
            "ci_low": mean.low,
            "ci_high": mean.high,
            "sd": np.sqrt(sample.variance),
            "n": sample.count.astype(np.int64),
        }
        return self._beside_points(pd.DataFrame(figures), len(self.values))

    def blocks(self) -> Iterator["Measures"]:
        """Some points at a time, as `by_point` of them all takes much memory."""
        for first in range(0, len(self.points), _POINTS_IN_A_BLOCK):
            some = slice(first, first + _POINTS_IN_A_BLOCK)
            values = {metric: values[:, some] for metric, values in self.values.items()}
            yield replace(self, points=self.points[some], values=values)

    def _beside_points(self, figures: pd.DataFrame, rows_a_point: int) -> pd.DataFrame:
        points = self.points.loc[self.points.index.repeat(rows_a_point)].reset_index()
        return pd.concat([points, figures], axis="columns")
