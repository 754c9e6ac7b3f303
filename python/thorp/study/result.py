"""A finished study, and the questions that can be put to it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from thorp._arguments import PathLike, check_seed
from thorp._files import write_whole
from thorp.colony import Colony
from thorp.society import Society
from thorp.study import caveats, findings, folder
from thorp.study.agreement import agreement
from thorp.study.assertions import assert_intervals
from thorp.study.checks import StudyError, as_path, check_count
from thorp.study.comparison import Comparison, Days, Incomplete, compare
from thorp.study.correlations import over_seeds
from thorp.study.design import seed_list
from thorp.study.manifest import Manifest
from thorp.study.power import SeedsNeeded, from_pilot
from thorp.study.runner import map_runs
from thorp.study.runs import OnDays, Run, plan_runs
from thorp.study.stored import StoredMetrics
from thorp.study.summary import summarise
from thorp.study.tables import Series

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_CAVEATS = 20


class Result:  # noqa: PLW1641 (its table can change, so it has no hash)
    """What `Study.run` and `load_result` return.

    One that came through a folder reads from it only what each question needs.
    """

    def __init__(self, manifest: Manifest, metrics: pd.DataFrame | StoredMetrics) -> None:
        self._table = metrics
        self._manifest = manifest
        self._design = manifest.design

    def __repr__(self) -> str:
        return f"<Result of arms {self.arms}: {findings.scale(self._design)}>"

    def _repr_html_(self) -> str:
        from thorp.display.studies import result_card

        return result_card(self).html()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        same_runs = _as_named(self._manifest) == _as_named(other._manifest)
        return same_runs and self.metrics.equals(other.metrics)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_table": self.metrics}

    @property
    def metrics(self) -> pd.DataFrame:
        """A row for each day of each run: `arm`, `seed`, `day`, then the metrics.

        A column that you add can be compared and plotted like the others.
        """
        if isinstance(self._table, StoredMetrics):
            self._table = self._table.load()
        return self._table

    @metrics.setter
    def metrics(self, table: pd.DataFrame) -> None:
        self._table = table

    @property
    def arms(self) -> list[str]:
        """The arms' names, the baseline first."""
        return [arm.name for arm in self._design.arms]

    @property
    def runs(self) -> pd.DataFrame:
        """A row a run: `arm`, `seed` and the `state_hash` of its last day."""
        rows = [(*run, state_hash) for run, state_hash in self._manifest.hashes.items()]
        return pd.DataFrame(rows, columns=["arm", "seed", "state_hash"])

    @property
    def refusals(self) -> pd.DataFrame:
        """A row for each order that a run skipped: `arm`, `seed` and `reason`."""
        refusals = self._manifest.refusals
        rows = [(*run, reason) for run, reasons in refusals.items() for reason in reasons]
        return pd.DataFrame(rows, columns=["arm", "seed", "reason"])

    @property
    def failures(self) -> pd.DataFrame:
        """A row for each run that failed, and so is in no other table: `arm`, `seed`, `reason`."""
        rows = [(*run, reason) for run, reason in self._manifest.failures.items()]
        return pd.DataFrame(rows, columns=["arm", "seed", "reason"])

    def compare(
        self,
        metrics: str | Iterable[str] | None = None,
        days: Days = None,
        *,
        drop_incomplete: bool = False,
    ) -> pd.DataFrame:
        """Compare each other arm with the baseline, warning of anything that needs care.

        Args:
            metrics: The metrics to compare. By default, all that both arms measure.
            days: One day, or `(first, last)` for each seed's mean over those days. By default,
                the last day.
            drop_incomplete: Leave out a seed that lacks a value, instead of refusing.

        Returns:
            A row for each other arm and metric. `baseline` is the baseline's mean and
            `difference` the arm's minus it, between `ci_low` and `ci_high` with 95% confidence.
            `p_adjusted` is `p_value` after Holm's adjustment over the rows. `effect_size` is the
            difference over the pooled spread between seeds, and `variance_ratio` its paired
            variance over its unpaired one. Of `n` seeds, the arms differ on `n_different`.
        """
        comparison = self._compare(metrics, days, drop_incomplete, arm=None)
        comparison.warn(stacklevel=2)
        return comparison.table

    def agreement(
        self,
        metrics: str | Iterable[str] | None = None,
        days: Days = None,
        *,
        drop_incomplete: bool = False,
    ) -> pd.DataFrame:
        """Set each arm's effect in a colony against that in a society, in a study of both kinds.

        The arguments are those of `compare`.

        Returns:
            A row for each other arm and metric. `society` and `colony` are the two effects,
            `difference` is the colony's minus the society's and `ratio` the colony's over it, each
            with a 95% interval. `verdict` says in a word how the colony's compares.
        """
        comparison = self._compare(metrics, days, drop_incomplete, arm=None)
        table = agreement(comparison)
        comparison.warn(stacklevel=2)
        return table

    def seeds_needed(
        self,
        metric: str,
        effect: float,
        power: float = 0.8,
        *,
        arm: str | None = None,
        days: Days = None,
        paired: bool | None = None,
    ) -> SeedsNeeded:
        """Take this study as a pilot, and say how many seeds an arm would show an effect.

        Args:
            metric: The metric to be compared.
            effect: The smallest difference that matters, in the metric's units.
            power: The chance with which the 95% interval should then exclude 0.
            arm: The arm to be compared with the baseline. By default, the one that needs most.
            days: As in `compare`.
            paired: Whether the arms will share seeds. By default, as in this study.
        """
        return from_pilot(self._series([metric]), effect, power, arm, days, paired)

    def assert_increases(
        self,
        metric: str,
        arm: str | None = None,
        *,
        days: Days = None,
        drop_incomplete: bool = False,
    ) -> None:
        """Fail unless the difference's whole interval is above 0, in `arm` or every other arm."""
        __tracebackhide__ = True
        comparison = self._compare(metric, days, drop_incomplete, arm)
        assert_intervals(comparison, "above 0", lambda low, _: low > 0)

    def assert_decreases(
        self,
        metric: str,
        arm: str | None = None,
        *,
        days: Days = None,
        drop_incomplete: bool = False,
    ) -> None:
        """Fail unless the difference's whole interval is below 0, in `arm` or every other arm."""
        __tracebackhide__ = True
        comparison = self._compare(metric, days, drop_incomplete, arm)
        assert_intervals(comparison, "below 0", lambda _, high: high < 0)

    def assert_within(
        self,
        metric: str,
        arm: str | None = None,
        margin: float | None = None,
        *,
        days: Days = None,
        drop_incomplete: bool = False,
    ) -> None:
        """Fail unless the difference's whole interval is within `margin` of 0.

        A study with too few seeds to tell fails, where a test for a difference would pass.
        """
        __tracebackhide__ = True
        if not (isinstance(margin, int | float | np.number) and margin >= 0):
            raise StudyError(f"margin must be a number, 0 or more, not {margin!r}")
        comparison = self._compare(metric, days, drop_incomplete, arm)
        claim = f"within {margin:g} of 0"
        assert_intervals(comparison, claim, lambda low, high: -margin <= low and high <= margin)

    def simulation(self, arm: str, seed: int, *, day: int | None = None) -> Society | Colony:
        """Rebuild one run to look inside it, at its end or after `day` days."""
        design = self._design
        chosen = design.arm(arm)
        seeds = design.arm_seeds[chosen.name]
        seed = check_seed(seed)
        if seed not in seeds:
            raise StudyError(f"arm {arm!r} has no seed {seed!r}; its seeds are {seed_list(seeds)}")
        run = Run.of(design, chosen, seed)
        if day is None:
            return self._rebuild(run, None)
        self._manifest.require_this_version()
        return run.simulate(check_count("day", day))

    def correlations(self, workers: int | None = None) -> pd.DataFrame:
        """How each personality trait goes with each outcome on the last day. Rebuilds every run.

        Returns:
            A row for each `arm`, `trait` and `outcome`: the mean `correlation` over `n` seeds,
            between `ci_low` and `ci_high` with 95% confidence.
        """
        ended = self._manifest.hashes
        runs = [run for run in plan_runs(self._design) if (run.arm.name, run.seed) in ended]
        tables = map_runs(lambda *job: self._rebuild(*job).correlations(), runs, workers)
        by_arm: dict[str, list[pd.DataFrame]] = {}
        for run, table in zip(runs, tables, strict=True):
            by_arm.setdefault(run.arm.name, []).append(table)
        return pd.concat([over_seeds(*item) for item in by_arm.items()], ignore_index=True)

    def summary(self, *, drop_incomplete: bool = False) -> str:
        """The last day's answer, table and warnings, as `thorp study` prints them."""
        return self._text(drop_incomplete)

    def plot(
        self, metrics: str | Iterable[str] | None = None, *, difference: bool = False
    ) -> "Figure":
        """Draw each metric over time, with a band that holds the middle 80% of each arm's runs.

        With `difference`, draw each arm minus the baseline and its 95% interval instead.
        """
        from thorp.study.plots import overview

        if difference:
            self._design.require_comparable()
        return overview(self._series(metrics), difference)

    def report(self, path: PathLike = "report.html", *, drop_incomplete: bool = False) -> Path:
        """Write the answer, plots and tables as one HTML page that needs no other file."""
        target = as_path(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        _, page = self._findings(drop_incomplete)
        write_whole(target, page.encode())
        return target

    def save(self, out: PathLike) -> None:
        """Write `metrics.csv`, `compare.csv`, `report.html` and `manifest.json` into a folder.

        An earlier result there is replaced. Any other file of those names is a refusal.
        """
        path = as_path(out)
        with folder.needing_room(path, "save it again"), folder.replacing(path) as staging:
            if isinstance(self._table, StoredMetrics):
                self._table.copy_to(staging / folder.STORED)
            self._write(staging)

    def _text(self, drop_incomplete: bool) -> str:
        return summarise(self._for_readers(self._overall(drop_incomplete)))

    def _findings(self, drop_incomplete: bool) -> tuple[folder.Tables, str]:
        """The tables that are saved, by the names of their files, and the report."""
        from thorp.study.report import render

        comparison = self._overall(drop_incomplete)
        page = render(self._manifest, self._for_readers(comparison))
        return {folder.COMPARISON: comparison.table}, page

    def _write(self, staging: Path) -> None:
        folder.write_findings(staging, *self._findings(drop_incomplete=False))
        folder.write_metrics(staging, self._table, bool(self._design.sweep))
        folder.write_manifest(staging, self._manifest)

    def _series(self, metrics: object) -> Series:
        return Series.of(self._design, self._table, metrics)

    def _overall(self, drop_incomplete: bool = False) -> Comparison:
        incomplete = Incomplete.DROP_SEEDS if drop_incomplete else Incomplete.SKIP_METRIC
        return self._with_refusals(compare(self._series(None), None, incomplete))

    def _for_readers(self, comparison: Comparison) -> Comparison:
        shown, arms = len(self._design.shown_arms), len(self._design.arms)
        if shown == arms:
            return comparison
        note = f"Only the first {shown} of {arms:,} arms are shown; the comparison's table has all."
        return replace(comparison, caveats=[note, *comparison.caveats[:_MOST_CAVEATS]])

    def _compare(
        self, metrics: object, days: Days, drop_incomplete: bool, arm: str | None
    ) -> Comparison:
        design = self._design
        arms = None if arm is None else [design.contender(arm).name]
        incomplete = Incomplete.DROP_SEEDS if drop_incomplete else Incomplete.REFUSE
        if not drop_incomplete:
            self._refuse_failures(None if arms is None else arms[0])
        return self._with_refusals(compare(self._series(metrics), days, incomplete, arms))

    def _refuse_failures(self, arm: str | None) -> None:
        sides = self._design.place_of if arm is None else (arm, self._design.baseline_of(arm).name)
        failures = {run: why for run, why in self._manifest.failures.items() if run[0] in sides}
        for caveat in caveats.failed_runs(failures):
            raise StudyError(
                "pairs are incomplete; pass drop_incomplete=True to compare the other seeds. "
                + caveat
            )

    def _with_refusals(self, comparison: Comparison) -> Comparison:
        return replace(comparison, caveats=[*caveats.of_runs(self._manifest), *comparison.caveats])

    def _rebuild(self, run: Run, on_days: OnDays | None) -> Society | Colony:
        self._manifest.require_this_version()
        simulation = run.simulate(run.days, on_days)
        self._manifest.check_run(run.arm.name, run.seed, simulation.state_hash())
        return simulation


def _as_named(manifest: Manifest) -> dict[str, object]:
    """Its record, in which a hook or a rule is only a name, as it is once it has been loaded."""
    return {**manifest.to_record(), **dict.fromkeys(("files", "functions", "rules", "casts"))}
