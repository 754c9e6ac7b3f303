"""Which factors matter: setting up a sensitivity analysis, and its result."""

import warnings
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from thorp._arguments import check_seed
from thorp.errors import ThorpWarning
from thorp.study import folder
from thorp.study.checks import StudyError, choose, listing
from thorp.study.comparison import Days, check_days
from thorp.study.sweeps import indices, page
from thorp.study.sweeps.factors import read_factors
from thorp.study.sweeps.measures import Measures
from thorp.study.sweeps.page import Page, Section
from thorp.study.sweeps.plan import Plan, design_of, probe_extremes, shared_design
from thorp.study.sweeps.points import placed
from thorp.study.sweeps.sweep import Sweep
from thorp.study.sweeps.sweep_result import Metrics, SweepResult, one_metric

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SAMPLES = {"sobol": 128, "morris": 16}
_SEEDS = 4
_NOTES = {
    "sobol": "The first-order index is the share of the variance that a factor causes alone, and "
    "the total index adds its interactions with the others. Both hold only for these ranges.",
    "morris": "mu_star is how far the metric moves, either way, for a factor's whole range. mu "
    "keeps the sign, and a large sigma means a bend or an interaction.",
}


class SensitivityResult(SweepResult):
    """What `Sensitivity.run` returns: a `SweepResult` that can rank its factors."""

    def indices(self, metrics: Metrics = None, days: Days = None) -> pd.DataFrame:
        """Rank the factors for some metrics, by default those of the summary. Warns of doubts.

        Returns:
            A row for each `metric` and `factor`, by `rank`. Sobol's method gives `total` and
            `first_order`; Morris's gives `mu_star`, `mu` and `sigma`. `_low` and `_high` bound a
            95% interval. `noise` is the `total` or `mu_star` that seed noise alone would
            give, and `verdict` is "matters" if the interval lies above that, "no effect" if the
            factor never changed the metric, and otherwise "unclear".
        """
        table = indices.estimate(self._chosen(metrics, days))
        for doubt in indices.doubts(table):
            warnings.warn(doubt, ThorpWarning, stacklevel=2)
        return table

    def plot_indices(self, metrics: Metrics = None, days: Days = None) -> "Figure":
        """Draw the ranked indices with their intervals."""
        from thorp.study.sweeps import plots

        table = indices.estimate(self._chosen(metrics, days))
        return plots.for_pyplot(partial(plots.indices, table), self._design.title)

    def _tables(self) -> folder.Tables:
        ranked = indices.estimate(indices.complete(self._measures(None)))
        return {**super()._tables(), folder.INDICES: ranked}

    def _page(self) -> Page:
        measures = self._chosen(None, None)
        table = indices.estimate(indices.complete(measures))
        sections = [
            _section(one_metric(measures, str(metric)), rows)
            for metric, rows in table.groupby("metric", sort=False)
        ]
        caveats = [*indices.doubts(table), *self._caveats(measures)]
        return Page(page.scale(self._design), sections, caveats)


class Sensitivity(Sweep):
    """A sweep laid out to say how much each factor matters. It needs SALib.

    Args:
        kind: What to simulate: "society" or "colony".
        factors: What to vary, as in a `Sweep`. Each is drawn evenly from its range or values.
        method: "sobol" for shares of the variance, or "morris" for a much cheaper screen.
        samples: With k factors, "sobol" takes k + 2 points for each and "morris" k + 1. By default
            128 and 16; for "sobol", a power of two.
        sample_seed: Decides which points are drawn.
        measure_days: As in a `Sweep`.
        settings: Those of `Study`, other than `arms`. There are 4 `seeds` by default.
    """

    def __init__(
        self,
        kind: str | None = None,
        *,
        factors: object = None,
        method: str = "sobol",
        samples: int | None = None,
        sample_seed: int = 0,
        measure_days: Days = None,
        **settings: Any,
    ) -> None:
        shared = shared_design(kind, settings, "Sensitivity", _SEEDS)
        if len(shared.seeds) < 2:
            raise StudyError("telling a factor from seed noise takes at least two seeds; give 4")
        method = choose("method", method, list(_SAMPLES))
        varied = read_factors(factors, shared.arms[0], in_grid=False)
        if len(varied) < 2:
            raise StudyError("a ranking takes at least two factors; for one, use a sweep")
        count = _SAMPLES[method] if samples is None else samples
        places = indices.sample(method, len(varied), count, check_seed(sample_seed))
        details = {"places": places.tolist()} if method == "morris" else {}
        plan = Plan("sensitivity", method, varied, check_days(measure_days, shared.days), details)
        self._design = design_of(shared, plan, placed(varied, places))
        probe_extremes(self._design, plan.names)

    def run(self, *arguments: Any, **options: Any) -> SensitivityResult:  # type: ignore[override]
        """Run every point on every seed. The arguments are those of `Study.run`."""
        return cast("SensitivityResult", super().run(*arguments, **options))


def _section(measures: Measures, rows: pd.DataFrame) -> Section:
    from thorp.study.sweeps import plots

    (metric,) = measures.values
    sobol = measures.plan.method == "sobol"
    bounded = ["total", "first_order"] if sobol else ["mu_star"]
    plain = ["noise"] if sobol else ["mu", "sigma", "noise"]
    ranges = {one.name: page.extent(one, one.extremes) for one in measures.plan.factors}
    table = [
        [
            row["factor"],
            ranges[row["factor"]],
            *(page.with_interval(row[i], row[f"{i}_low"], row[f"{i}_high"]) for i in bounded),
            *(f"{row[name]:z.3f}" if sobol else f"{row[name]:z.3g}" for name in plain),
            row["verdict"],
        ]
        for row in rows.to_dict("records")
    ]
    return Section(
        heading=f"{metric} {measures.plan.when}",
        answer=_answer(rows),
        table=[["factor", "range", *bounded, *plain, "verdict"], *table],
        pictures=[partial(plots.indices, rows), partial(plots.responses, measures)],
        note=_NOTES[measures.plan.method],
    )


def _answer(rows: pd.DataFrame) -> str:
    openings = {
        "matters": "What matters, the most first:",
        "unclear": "Not told from seed noise:",
        "no effect": "No effect at all:",
    }
    named = {verdict: rows.loc[rows["verdict"] == verdict, "factor"] for verdict in openings}
    return " ".join(
        f"{openings[verdict]} {listing(factors)}."
        for verdict, factors in named.items()
        if len(factors)
    )
