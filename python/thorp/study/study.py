"""Setting up a study and running it."""

import dataclasses
import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any, Self, cast, overload

from thorp._arguments import PathLike
from thorp._hooks import Hooks
from thorp.errors import ThorpWarning
from thorp.own_rule import Rule
from thorp.rules import Rules
from thorp.simulation import Simulation
from thorp.study import findings
from thorp.study.arms import build_arms
from thorp.study.checks import (
    StudyError,
    as_path,
    check_count,
    check_flag,
    check_text,
    listing,
    located,
)
from thorp.study.conduct import Options, conduct
from thorp.study.design import Design, check_seeds, probe_arms
from thorp.study.folder import MANIFEST
from thorp.study.kinds import KINDS
from thorp.study.manifest import Manifest
from thorp.study.metrics import MetricFunction, MetricRequest, request_metrics
from thorp.study.result import Result
from thorp.study.start import Start, kind_with
from thorp.study.study_file import find_study, read_settings, split_purpose
from thorp.study.what_if import what_if_arms

if TYPE_CHECKING:
    from thorp._founding import Founders

OwnMetrics = Mapping[str, MetricFunction]
Change = Mapping[str, Any] | Iterable[Mapping[str, Any]]


class Study:
    """Versions of a simulation, called arms, to be run over the same seeds and compared.

    Everything is checked here, before any run. Rules are layered in this order: `rules`, `mods`,
    `params`, an arm's mods, an arm's parameters.

    Args:
        kind: What to simulate: "society", "colony", or "both", which runs every arm as each and
            says how far the two agree.
        people: A count, a list of names, a `Cast`, a cast's table of people, or a mapping of
            its arguments. By default 100 in a society, and otherwise 25.
        days: The length of each run. By default 200 in a society, and otherwise 10.
        seeds: A count n for the seeds 1 to n, or a list of seeds.
        arms: Each arm's name and parameters, among which may be `mods` and `interventions`, which
            add to the study's, and `people`, `size`, `town`, `orders` and `rules`, which replace
            them. The first arm is the baseline.
        size: Of a colony's world, which is generated from each seed.
        town: The `style` and `size` of a town for each colony to move into, which is generated
            from each seed. `people` are then visitors, and none by default.
        orders: For each colony: typed orders, which may be timed as in "at 90s: Ada, sleep".
        skip_refused_orders: Whether a run goes on without an order that is refused, instead of
            failing. `Result.refusals` then lists them.
        params: Parameters for every arm.
        mods: Mods for every arm.
        rules: The rules to start from, instead of the base ones.
        metrics: What to measure beyond the usual columns, and to show first: names, a mapping of
            names to functions of the simulation (called after each day), or a list of both.
        paired: Whether all arms share the seeds, and so their luck. If not, each arm after the
            baseline takes the next unused numbers.
        interventions: For every arm: tables, each with a `day` and parameters, an `action` and its
            arguments, or `orders`. `time`, `every` and `until` time and repeat one.
        start: A simulation or a save from which every run goes on, with its seed as new luck. It
            settles the kind, the people and the map, and days are counted from it.
        rule: A conversation rule for every arm. An arm's `rule` replaces it.
        hooks: Called after each day of every run, before an arm's `hooks` and before the user's
            metrics. Each run has its own deep copy.
        extensions: For every arm, before an arm's `extensions`.
        title: The heading of the report and the plots.
        question: What the study asks, shown under the title.
        relative_to: Where files and mods are looked for, instead of the working directory.
    """

    def __init__(
        self,
        kind: str | None = None,
        *,
        people: "Founders | Mapping[str, Any] | None" = None,
        days: int | None = None,
        seeds: int | Iterable[int] = 32,
        arms: Mapping[str, Mapping[str, Any]] | None = None,
        size: int | tuple[int, int] | None = None,
        town: Mapping[str, str] | None = None,
        orders: str | Iterable[str] | None = None,
        skip_refused_orders: bool = False,
        params: Mapping[str, Any] | None = None,
        mods: PathLike | Iterable[PathLike] = (),
        rules: Rules | None = None,
        metrics: str | OwnMetrics | Iterable[str | OwnMetrics] | None = None,
        paired: bool = True,
        interventions: Change | None = None,
        start: Simulation | PathLike | None = None,
        rule: Rule | None = None,
        hooks: Hooks = (),
        extensions: object = (),
        title: str = "Study",
        question: str = "",
        relative_to: PathLike | None = None,
    ) -> None:
        home = None if relative_to is None else as_path(relative_to)
        saved = None if start is None else Start.of(start, home, rule, extensions)
        kind = kind_with(saved, kind)
        days = check_count("days", KINDS[kind].days if days is None else days)
        checked_seeds = check_seeds(seeds)
        built = build_arms(
            kind=kind,
            arms={"base": {}} if arms is None else arms,
            shared={
                "people": people,
                "mods": mods,
                "params": params,
                "size": size,
                "town": town,
                "orders": orders,
                "interventions": interventions,
                "start": saved,
                "hooks": hooks,
                "extensions": extensions,
                **({} if rule is None else {"rule": rule}),
            },
            rules=rules,
            folder=home,
        )
        self._design = Design(
            kind=kind,
            days=days,
            seeds=checked_seeds,
            arms=built,
            paired=check_flag("paired", paired),
            metrics=request_metrics(metrics, probe_arms(built, checked_seeds[0], days)),
            title=check_text("title", title).strip() or "Study",
            question=check_text("question", question),
            skip_refused_orders=check_flag("skip_refused_orders", skip_refused_orders),
        )

    @classmethod
    def from_file(cls, source: PathLike, **overrides: Any) -> Self:
        """Read a TOML study file, or the preset of that name.

        Keyword arguments replace the file's settings, as in `from_file("harmony", seeds=256)`.
        """
        return cast("Self", from_file(cls, source, overrides))

    @classmethod
    def what_if(cls, changes: Mapping[str, Change], *, day: int = 0, **settings: Any) -> "Study":
        """Set each named change, made after `day` days, against a twin called "untouched".

        A change is an intervention or a list of them. The other arguments are those of a Study.
        """
        return cls(arms=what_if_arms(changes, day), **{"title": "What if", **settings})

    def __repr__(self) -> str:
        return f"<Study of arms {list(self.rules)}: {findings.scale(self._design)}>"

    def _repr_html_(self) -> str:
        from thorp.display.studies import study_card

        return study_card(self._design).html()

    @property
    def rules(self) -> dict[str, Rules]:
        """Each arm's rules with every layer applied, the baseline's first."""
        return {arm.name: arm.rules for arm in self._design.arms}

    @overload
    def run(self, *where: Any, shard: None = None, **how: Any) -> Result: ...

    @overload
    def run(self, *where: Any, shard: str | tuple[int, int], **how: Any) -> None: ...

    def run(  # type: ignore[misc]
        self,
        workers: int | None = None,
        executor: Executor | None = None,
        out: PathLike | None = None,
        *,
        processes: int | None = None,
        shard: str | tuple[int, int] | None = None,
        overwrite: bool = False,
        trust_functions: bool = False,
        progress: bool = True,
    ) -> Result | None:
        """Run every arm on every seed. How the work is spread never changes the result.

        A run that fails is named in a warning and in `Result.failures`, and the others go on. If
        all fail, the first one's error is raised.

        Args:
            workers: The number of threads. By default, one for each core that this process may use.
            executor: Runs the simulations instead, and is left open. It may be a Dask `Client`.
            out: A folder that keeps each run as it ends, and then the result. The same call takes
                up where an earlier one stopped. A different study's folder is refused.
            processes: Use a pool of this many processes, which is started again if one dies.
            shard: "I/N" or (I, N), to make only that share of the runs and return None.
                `thorp.study.merge` joins the shares.
            overwrite: Replace a finished result or a different study in `out`.
            trust_functions: Keep the runs in `out` even if your functions seem to have changed.
            progress: Whether a run that takes over a second shows a progress bar.
        """
        options = Options(
            workers, executor, out, processes, shard, overwrite, trust_functions, progress
        )
        return conduct(self._design, options)


def from_file(wanted: type | None, source: PathLike, overrides: Mapping[str, Any]) -> Any:
    """The study, sweep or calibration that a file describes, which must be a `wanted` one."""
    path = find_study(source)
    with located(source):
        purpose, settings = split_purpose(read_settings(path))
        setup: type = Study
        if purpose is not None:
            from thorp.study.sweeps.purposes import PURPOSES

            setup = PURPOSES[purpose].setup
        if wanted is not None and not issubclass(setup, wanted):
            raise StudyError(f"it is no {wanted.__name__}; use thorp.{setup.__name__}.from_file")
        return setup(**{"title": path.stem, "relative_to": path.parent, **settings, **overrides})


def repeat(
    manifest: PathLike,
    workers: int | None = None,
    executor: Executor | None = None,
    out: PathLike | None = None,
    *,
    rule: Rule | Iterable[Rule] | None = None,
    hooks: Hooks = (),
    extensions: object = (),
    **options: Any,
) -> Any:
    """Run a saved study again from its `manifest.json` or folder, and check how each run ends.

    It needs none of the study's files or mods, but every conversation `rule` and all the `hooks`
    and `extensions` that its arms had, which are matched by name. The other arguments are those of
    `Study.run`.
    """
    path = as_path(manifest)
    recorded = Manifest.read(path / MANIFEST if path.is_dir() else path)
    if not recorded.hashes:
        raise StudyError(f"{path} records no run to check; give a finished study's {MANIFEST}")
    recorded.require_this_version()
    names, own = recorded.design.metrics.names, recorded.design.metrics.own
    if own:
        message = f"a manifest holds no Python functions, so the repeat lacks {listing(own)}"
        warnings.warn(message, ThorpWarning, stacklevel=2)
    metrics = MetricRequest(tuple(name for name in names if name not in own))
    design = dataclasses.replace(recorded.design.supplied(rule, hooks, extensions), metrics=metrics)
    return conduct(design, Options(workers, executor, out, **options), expected=recorded)
