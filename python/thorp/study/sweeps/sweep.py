"""Setting up a sweep."""

from typing import Any, cast

import pandas as pd

from thorp._arguments import check_seed
from thorp.study.checks import StudyError, as_path, check_count, choose
from thorp.study.comparison import Days, check_days
from thorp.study.study import Study
from thorp.study.sweeps import points as designs
from thorp.study.sweeps.factors import Factor, read_factors
from thorp.study.sweeps.measures import point_table
from thorp.study.sweeps.page import scale
from thorp.study.sweeps.plan import Plan, design_of, probe_extremes, shared_design
from thorp.study.sweeps.sweep_result import SweepResult

_DESIGNS = ("grid", "latin", "sobol")
_POINTS = 64
_SEEDS = 8


class Sweep(Study):
    """Many points in a space of parameters, each run over the same seeds.

    Every value of every point is checked here, before any run.

    Args:
        kind: What to simulate: "society" or "colony".
        factors: What to vary: parameters, `people` or a colony's `size`. Each has a list of values,
            "all" for a flag or a choice, or a range: `(low, high)`, or a mapping of `low`, `high`,
            `log` and, in a grid, `steps`.
        design: "grid" (the default) for every combination, "latin" for a Latin hypercube, or
            "sobol" for a scrambled Sobol sequence.
        points: How many points "latin" or "sobol" draws. By default 64.
        sample_seed: Decides which points they draw.
        rows: Your own points, instead of `factors`: a DataFrame, a CSV file or a list of mappings.
        measure_days: One day, or `(first, last)` for each run's mean over those days. By default,
            the last day.
        settings: Those of `Study`, other than `arms`. There are 8 `seeds` by default.
    """

    def __init__(
        self,
        kind: str | None = None,
        *,
        factors: object = None,
        design: str | None = None,
        points: int | None = None,
        sample_seed: int = 0,
        rows: object = None,
        measure_days: Days = None,
        **settings: Any,
    ) -> None:
        shared = shared_design(kind, settings, "Sweep", _SEEDS)
        base = shared.arms[0]
        if rows is None:
            method = choose("design", "grid" if design is None else design, _DESIGNS)
            varied = read_factors(factors, base, in_grid=method == "grid")
            chosen = _choose_points(varied, method, points, check_seed(sample_seed))
        elif any(other is not None for other in (factors, design, points)):
            raise StudyError("rows are the whole design; leave out factors, design and points")
        else:
            method = "rows"
            chosen = designs.own_rows(rows, base, as_path(settings.get("relative_to") or ""))
            varied = tuple(Factor(name) for name in next(iter(chosen.values())))
        plan = Plan("sweep", method, varied, check_days(measure_days, shared.days))
        self._design = design_of(shared, plan, chosen)
        probe_extremes(self._design, plan.names)

    def __repr__(self) -> str:
        names = Plan.of(self._design).names
        return f"<{type(self).__name__} of {names}: {scale(self._design)}>"

    def _repr_html_(self) -> str:
        from thorp.display.studies import sweep_card

        return sweep_card(self._design).html()

    @property
    def points(self) -> pd.DataFrame:
        """A row for each point, numbered from 0, and a column for each factor."""
        return point_table(self._design)

    def run(self, *arguments: Any, **options: Any) -> SweepResult:  # type: ignore[override]
        """Run every point on every seed. The arguments are those of `Study.run`."""
        return cast("SweepResult", super().run(*arguments, **options))


def _choose_points(
    factors: tuple[Factor, ...], method: str, count: int | None, seed: int
) -> designs.Points:
    if method != "grid":
        count = check_count("points", _POINTS if count is None else count)
        return designs.sample(factors, method, count, seed)
    if count is not None:
        raise StudyError('a grid has every combination; leave out points, or use design "latin"')
    return designs.grid(factors)
