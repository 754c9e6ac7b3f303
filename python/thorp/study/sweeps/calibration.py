"""Searching for the parameters that meet some targets."""

import itertools
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import asdict, replace
from typing import Any, Self, cast

import numpy as np

from thorp._arguments import PathLike, check_seed
from thorp._progress import Progress
from thorp.study import folder
from thorp.study.checks import StudyError, as_path, check_count, check_table, choose, located
from thorp.study.comparison import Days, check_days
from thorp.study.conduct import Options, conduct
from thorp.study.design import Design, check_size, probe_arms
from thorp.study.metrics import MetricRequest
from thorp.study.parts import Parts
from thorp.study.statistics import Floats, describe
from thorp.study.study import from_file
from thorp.study.sweeps.calibration_result import CalibrationResult
from thorp.study.sweeps.factors import read_factors, refuse_repeats
from thorp.study.sweeps.plan import Plan, design_of, probe_extremes, shared_design
from thorp.study.sweeps.points import placed
from thorp.study.sweeps.sweep_result import SweepResult
from thorp.study.sweeps.targets import Target, read_target

Trial = dict[Any, Any]  # A point, its loss and its mean of each target's metric.

_SEEDS = 16
_POINTS_A_FACTOR = 96
_LEAST_POPULATION = 12
_POPULATION_A_FACTOR = 6
# A search has settled when its losses spread by less than this share of their mean, plus this loss.
_SETTLED_SHARE, _SETTLED_LOSS = 0.25, 0.05


class Calibration:
    """A search for the values of some factors at which metrics meet their targets.

    Every point of the search runs on the same seeds. The best is then checked on fresh ones.

    Args:
        kind: What to simulate: "society" or "colony".
        factors: What may be changed, and within what, as in a `Sweep`.
        targets: For each metric, what its mean over seeds should be: "about 4" (within a tenth),
            "4 ± 0.2", "at most 5%", "at least 2" or "between 3 and 5". A percentage is of the
            people, and except for `isolated_villagers` says so: "under 5% of people".
        points: The most points to try. By default 96 for each factor.
        fresh_seeds: How many seeds check the best point.
        sample_seed: Decides the search's own luck.
        measure_days: As in a `Sweep`.
        settings: Those of `Study`, other than `arms`. There are 16 `seeds` by default.
    """

    def __init__(
        self,
        kind: str | None = None,
        *,
        factors: object = None,
        targets: object = None,
        points: int | None = None,
        fresh_seeds: int = 64,
        sample_seed: int = 0,
        measure_days: Days = None,
        **settings: Any,
    ) -> None:
        shared = shared_design(kind, settings, "Calibration", _SEEDS)
        self._targets, self._shared = _with_targets(shared, targets)
        varied = read_factors(factors, shared.arms[0], in_grid=False)
        days = check_days(measure_days, shared.days)
        self._plan = Plan("sweep", "search", varied, days)
        self._sample_seed = check_seed(sample_seed)
        self._population = max(_LEAST_POPULATION, _POPULATION_A_FACTOR * len(varied))
        default = _POINTS_A_FACTOR * len(varied)
        self._points = check_count("points", default if points is None else points)
        self._fresh_seeds = check_count("fresh_seeds", fresh_seeds)
        self._check()

    @classmethod
    def from_file(cls, source: PathLike, **overrides: Any) -> Self:
        """Read a TOML file with a `[calibration]` table, as `Study.from_file` does."""
        return cast("Self", from_file(cls, source, overrides))

    def __repr__(self) -> str:
        targets = ", ".join(f"{target.metric} {target.wanted}" for target in self._targets)
        return f"<Calibration of {self._plan.names} to {targets}>"

    def run(
        self,
        workers: int | None = None,
        executor: Executor | None = None,
        out: PathLike | None = None,
        **options: Any,
    ) -> CalibrationResult:
        """Search, then check the best point. It takes what `Study.run` does, except `shard`."""
        how = Options(workers, executor, out, **options)
        if how.shard is not None:
            raise StudyError("each step of a search needs the one before; leave out shard")
        before = self._tried_before(how)
        with how.hiring() as hired:  # Once, as a pool of processes takes seconds to start.
            tried = before or self._search(replace(how, out=None, hired=hired))
            result = conduct(self._fresh_check(tried), replace(how, hired=hired))
        return cast("CalibrationResult", result)

    def _tried_before(self, how: Options) -> list[Trial]:
        """Those of the calibration in `out`, so that it is reused, or refused, without a search."""
        if how.out is None:
            return []
        out = as_path(how.out)
        folder.prepare(out)
        earlier = Parts(out).plan() or folder.earlier_result(out)
        if earlier is None or how.overwrite:
            return []
        theirs, ours = earlier.design.sweep, self._plan.record()
        if theirs.get("purpose") != "calibration" or theirs["factors"] != ours["factors"]:
            raise StudyError(f"{out} holds a different study; choose another folder, or overwrite")
        return list(theirs["details"]["tried"])

    def _check(self) -> None:
        shared, plan = self._shared, self._plan
        if not shared.paired:
            raise StudyError("a search tries every point on the same seeds; leave out paired")
        if min(len(shared.seeds), self._fresh_seeds) < 2:
            raise StudyError("seeds and fresh_seeds must each be 2 or more, to measure the noise")
        if self._points < 2 * self._population:
            raise StudyError(
                f"points is {self._points}, too few to search; give {2 * self._population} or more"
            )
        check_size(1, self._fresh_seeds, shared.days)
        first = placed(plan.factors, self._start(np.random.default_rng(self._sample_seed)))
        probe_extremes(design_of(shared, plan, first), plan.names)

    def _start(self, luck: np.random.Generator) -> Floats:
        from scipy.stats import qmc

        return qmc.LatinHypercube(len(self._plan.factors), seed=luck).random(self._population)

    def _search(self, how: Options) -> list[Trial]:
        tried: list[Trial] = []
        with closing(Progress(self._points, "point")) as bar:

            def losses(places: Floats) -> Floats:
                batch = self._try(places.T, replace(how, progress=False))
                tried.extend(batch)
                if how.progress:
                    bar(len(tried))
                return np.array([np.inf if row["loss"] is None else row["loss"] for row in batch])

            luck = np.random.default_rng(self._sample_seed)
            # A search that has settled starts again, in case there is a better or another answer.
            while (generations := (self._points - len(tried)) // self._population) > 0:
                self._minimise(losses, generations, luck)
        return tried

    def _minimise(
        self, losses: Callable[[Floats], Floats], generations: int, luck: np.random.Generator
    ) -> None:
        """Differential evolution needs no slopes, and gives a whole batch to run at a time."""
        from scipy.optimize import Bounds, differential_evolution

        differential_evolution(
            losses,  # type: ignore[arg-type]  # The stubs know no vectorized function.
            Bounds(0, np.ones(len(self._plan.factors))),
            strategy="randtobest1bin",
            maxiter=generations - 1,
            init=self._start(luck),
            recombination=0.9,
            tol=_SETTLED_SHARE,
            atol=_SETTLED_LOSS,
            polish=False,
            updating="deferred",
            vectorized=True,
            seed=luck,
        )

    def _try(self, places: Floats, how: Options) -> list[Trial]:
        design = design_of(self._shared, self._plan, placed(self._plan.factors, places))
        measures = cast("SweepResult", conduct(design, how))._measures(None)
        table = measures.points.assign(loss=0.0)
        for target in self._targets:
            runs = target.measure(measures.values)
            table[target.label] = describe(runs).mean
            table["loss"] += np.where(np.isnan(runs).any(axis=0), np.nan, target.miss(runs) ** 2)
        # JSON has no NaN.
        return table.astype(object).where(table.notna(), None).to_dict("records")

    def _fresh_check(self, tried: list[Trial]) -> Design:
        measured = [row for row in tried if row["loss"] is not None]
        if not measured:
            raise StudyError("no point had a value of every target's metric on every seed")
        best = min(measured, key=lambda row: row["loss"])
        details = {
            "targets": [asdict(target) for target in self._targets],
            "search": {
                "seeds": [str(seed) for seed in self._shared.seeds],
                "points": self._points,
                "sample_seed": str(self._sample_seed),
            },
            "tried": tried,
        }
        plan = replace(self._plan, purpose="calibration", details=details)
        fresh = tuple(itertools.islice(self._shared.unused_seeds(), self._fresh_seeds))
        point = {name: best[name] for name in plan.names}
        return design_of(replace(self._shared, seeds=fresh), plan, {"the best point": point})


def _with_targets(shared: Design, given: object) -> tuple[list[Target], Design]:
    """The targets, and the design that measures their metrics."""
    if not given:
        raise StudyError('there are no targets; give some, as in average_friends = "about 4"')
    request = shared.metrics
    known = [*probe_arms(shared.arms, shared.seeds[0], shared.days), *request.own]
    targets = []
    for name, wanted in check_table("targets", given).items():
        metric = choose("metric", name, known)
        with located(f"target {metric}"):
            targets.append(read_target(metric, wanted))
    metrics = [target.metric for target in targets]
    refuse_repeats(metrics)
    names = tuple(dict.fromkeys([*metrics, *request.names]))
    return targets, replace(shared, metrics=MetricRequest(names, request.own, request.functions))
