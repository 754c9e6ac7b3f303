"""A finished calibration: the best point, how it did on fresh seeds and how sure that is."""

import json
import re
from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from thorp.rules import Value
from thorp.study import findings, folder
from thorp.study.checks import listing
from thorp.study.statistics import describe, estimate_mean
from thorp.study.sweeps import page
from thorp.study.sweeps.factors import Factor, point_of
from thorp.study.sweeps.page import Page, PagedResult, Section
from thorp.study.sweeps.plan import Plan
from thorp.study.sweeps.targets import Target

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PINNED = 0.25  # The most of its range over which a factor that is pinned down still fits.
_AT_THE_END = 0.03


class CalibrationResult(PagedResult):
    """What `Calibration.run` returns: a `Result` of the best point's runs on fresh seeds."""

    def __repr__(self) -> str:
        verdict = "every target met" if self.met else "not every target met"
        return f"<CalibrationResult {page.shown_point(self.point)}: {verdict}>"

    @property
    def point(self) -> dict[str, Value]:
        """The best value of each factor, including `people` or `size`."""
        values = point_of(self._design.arms[0])
        return {name: values[name] for name in self._plan.names}

    @property
    def params(self) -> dict[str, Value]:
        """The best value of each parameter, ready for `params=`."""
        return {name: value for name, value in self.point.items() if "." in name}

    @property
    def met(self) -> bool:
        """Whether the fresh seeds bear out every target."""
        return bool((self.targets["verdict"] == "met").all())

    @property
    def targets(self) -> pd.DataFrame:
        """A row for each target's `metric`, with what was `wanted`, from `low` to `high`.

        `search` is the best point's mean on the search's seeds, which flatters it. `mean` is that
        on fresh seeds, between `ci_low` and `ci_high` with 95% confidence. `verdict` is "met" if
        that whole interval is within the target, "missed" if none of it is, or else "unclear".
        """
        # A repeat lacks the user's own metrics.
        absent = np.full((len(self._design.seeds), 1), np.nan)
        values = defaultdict(lambda: absent, self._measures(None).values)
        best = self.tried.sort_values("loss", kind="stable").iloc[0]
        rows = []
        for target in self._targets:
            mean = estimate_mean(describe(target.measure(values)[:, 0]))
            value, low, high = float(mean.value), float(mean.low), float(mean.high)
            figures = *target.bounds, best[target.label], value, low, high
            rows.append((target.label, target.wanted, *figures, target.verdict(low, high)))
        names = ["low", "high", "search", "mean", "ci_low", "ci_high"]
        return pd.DataFrame(rows, columns=["metric", "wanted", *names, "verdict"])

    @property
    def tried(self) -> pd.DataFrame:
        """A row for each point of the search: factors, `loss`, means, and whether it `fits` all."""
        table = pd.DataFrame(self._plan.details["tried"])
        table = table.astype(dict.fromkeys(table.columns.drop(self._plan.names), float))
        fits = [target.holds(table[target.label].to_numpy()) for target in self._targets]
        return table.assign(fits=np.all(fits, axis=0))

    def plot_search(self) -> "Figure":
        """Draw each target's metric against each factor, at every point that was tried."""
        from thorp.study.sweeps import plots

        picture = partial(plots.search, self.tried, self._plan.factors, self._targets)
        return plots.for_pyplot(picture, self._design.title)

    def doubts(self) -> list[str]:
        """Why the best point may not be the answer, or not the only one."""
        metrics = [target.metric for target in self._targets]
        return [*self._unmet(), *filter(None, [self._looseness()]), *self._run_caveats(metrics)]

    @property
    def _plan(self) -> Plan:
        return Plan.of(self._design)

    @property
    def _targets(self) -> list[Target]:
        return [Target(**record) for record in self._plan.details["targets"]]

    def _unmet(self) -> list[str]:
        table, found = self.targets, []
        unmeasured = table.metric[table["mean"].isna()]
        if len(unmeasured):
            found.append(f"The fresh seeds have no value of {listing(unmeasured)} to judge.")
        table = table.drop(unmeasured.index)
        missed, unclear = (table.metric[table.verdict == word] for word in ("missed", "unclear"))
        if len(missed):
            found.append(f"The target is not met for {listing(missed)}. {self._advice()}")
        if len(unclear):
            found.append(
                f"The fresh seeds neither bear out nor rule out the target for {listing(unclear)}; "
                "give more seeds and fresh_seeds, or a wider target."
            )
        return found

    def _advice(self) -> str:
        """On why a target was missed."""
        tried, point = self.tried, self.point
        if tried["fits"].any():
            return "Some points fitted on the search's own seeds, by luck; give more seeds."
        if ends := [one.name for one in self._plan.factors if _at_an_end(one, point[one.name])]:
            return f"The best point is at an end of the range of {listing(ends)}; widen it."
        if all(target.holds(tried[target.label].to_numpy()).any() for target in self._targets):
            return "Each target was reached, but never all at once; try another factor."
        return "These factors may not reach it, or the search may need more points."

    def _looseness(self) -> str:
        tried, factors = self.tried, self._plan.factors
        fitting = tried[tried["fits"]]
        loose = [
            f"{factor.name} {page.extent(factor, fitting[factor.name])}"
            for factor in factors
            if _is_loose(factor, fitting[factor.name])
        ]
        if loose:
            return (
                f"The targets do not pin the answer down: points with {listing(loose)} fit them "
                "too. Add a target, or fix a factor, before reading meaning into the values."
            )
        aims = sum(None not in (target.low, target.high) for target in self._targets)
        if len(fitting) and aims < len(factors):
            return (
                f"With {findings.counted(len(factors), 'factor')} and "
                f"{findings.counted(aims, 'target')} bounded on both sides, the answer is not "
                "pinned down: other values are likely to fit as well."
            )
        return ""

    def _tables(self) -> folder.Tables:
        return {folder.TARGETS: self.targets, folder.TRIED: self.tried}

    def _page(self) -> Page:
        from thorp.study.sweeps import plots

        plan, tried = self._plan, self.tried
        seeds = len(plan.details["search"]["seeds"])
        scale = f"{len(tried):,} points tried on {seeds:,} seeds, the best checked on fresh ones"
        scale += f" ({findings.scale(self._design)})"
        picture = partial(plots.search, tried, plan.factors, self._targets)
        sections = [self._verdicts(), self._values(), Section("The search", pictures=[picture])]
        return Page(scale, sections, self.doubts())

    def _verdicts(self) -> Section:
        table = self.targets
        rows = [
            [
                row["metric"],
                row["wanted"],
                f"{row['search']:z.4g}",
                page.with_interval(row["mean"], row["ci_low"], row["ci_high"]),
                row["verdict"],
            ]
            for row in table.to_dict("records")
        ]
        met = (table["verdict"] == "met").sum()
        answer = f"Fresh seeds bear out {met} of {findings.counted(len(table), 'target')}."
        header = ["metric", "wanted", "in the search", "on fresh seeds (95% interval)", "verdict"]
        return Section(f"The targets, {self._plan.when}", answer, [header, *rows])

    def _values(self) -> Section:
        tried, point = self.tried, self.point
        fitting = tried[tried["fits"]]
        rows = [
            [
                factor.name,
                page.shown(point[factor.name]),
                page.extent(factor, factor.extremes),
                page.extent(factor, fitting[factor.name]) if len(fitting) else "none",
            ]
            for factor in self._plan.factors
        ]
        header = ["factor", "best", "searched", "in points that fit"]
        settings = {name: value for name, value in point.items() if name not in self.params}
        lines = [*map(_toml, settings.items()), "[params]", *map(_toml, self.params.items())]
        return Section("The best point", table=[header, *rows], code="\n".join(["", *lines]))


def _toml(entry: tuple[str, Value]) -> str:
    name, value = entry
    key = name if re.fullmatch(r"[\w.-]+", name, re.ASCII) else json.dumps(name)
    return f"{key} = {json.dumps(value)}"


def _is_loose(factor: Factor, fitting: pd.Series) -> bool:
    if factor.values or fitting.empty:
        return fitting.nunique() > 1
    return factor.share_of_range(fitting.min(), fitting.max()) > _PINNED


def _at_an_end(factor: Factor, value: Any) -> bool:
    if factor.values:
        return False
    return not _AT_THE_END < factor.share_of_range(factor.low, value) < 1 - _AT_THE_END
