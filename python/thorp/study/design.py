"""The checked plan of a study: everything that decides which runs are made."""

import itertools
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from thorp.colony import Colony
from thorp.errors import LimitError
from thorp.simulation import COSTLY_METRICS, check_seed
from thorp.study.arms import Arm
from thorp.study.checks import StudyError, check_count, choose, listing, located
from thorp.study.metrics import COLONY_HEADLINE, HEADLINE, MetricRequest
from thorp.study.orders import check_readable
from thorp.study.rehearsal import rehearse
from thorp.study.start import Start

MAX_RUNS = 1_000_000
MAX_ROWS = 20_000_000  # About 6 GB of metrics.

_SEED_RANGE = 2**64


@dataclass(frozen=True)
class Design:
    """A study's settings, in the one form that runs, results and manifests share."""

    kind: str
    days: int
    seeds: tuple[int, ...]
    arms: tuple[Arm, ...]
    paired: bool
    metrics: MetricRequest
    title: str
    question: str
    skip_refused_orders: bool

    def __post_init__(self) -> None:
        if not self.arms:
            raise StudyError("a study needs at least one arm; the first is the baseline")
        if self.kind == "both" and not self.paired:
            raise StudyError("both kinds are compared seed by seed; leave out paired")
        check_size(len(self.arms), len(self.seeds), self.days)

    @property
    def start(self) -> Start | None:
        """The simulation from which every run goes on, if they do not begin anew."""
        return self.arms[0].saved

    @property
    def has_interventions(self) -> bool:
        """Whether anything is done to any run on its way."""
        return any(arm.interventions for arm in self.arms)

    def baseline_of(self, arm: str) -> Arm:
        """The arm with which this one is compared: the first of its kind."""
        return self._baselines[arm]

    @cached_property
    def _baselines(self) -> dict[str, Arm]:
        firsts = {arm.kind: arm for arm in reversed(self.arms)}
        return {arm.name: firsts[arm.kind] for arm in self.arms}

    @cached_property
    def contenders(self) -> list[Arm]:
        """The arms that are compared with a baseline."""
        return [arm for arm in self.arms if arm is not self.baseline_of(arm.name)]

    @property
    def twins(self) -> list[tuple[Arm, Arm]]:
        """In a study of both kinds, each contender as a society and as a colony."""
        societies = [arm for arm in self.contenders if arm.kind == "society"]
        colonies = [arm for arm in self.contenders if arm.kind == "colony"]
        return list(zip(societies, colonies, strict=False))

    @property
    def featured_metrics(self) -> list[str]:
        """Those that the study asked for, then the headline ones."""
        of_colonies = COLONY_HEADLINE if self.kind == "colony" else ()
        return list(dict.fromkeys([*self.metrics.names, *of_colonies, *HEADLINE]))

    @cached_property
    def arm_seeds(self) -> dict[str, tuple[int, ...]]:
        """Each arm's seeds. Unpaired arms take the numbers that follow the baseline's."""
        if self.paired:
            return {arm.name: self.seeds for arm in self.arms}
        taken = set(self.seeds)
        following = (seed % _SEED_RANGE for seed in itertools.count(max(taken) + 1))
        unused = (seed for seed in following if seed not in taken)
        others = {arm.name: tuple(itertools.islice(unused, len(taken))) for arm in self.arms[1:]}
        return {self.arms[0].name: self.seeds, **others}

    def arm(self, name: object) -> Arm:
        """The arm of that name."""
        by_name = {arm.name: arm for arm in self.arms}
        return by_name[choose("arm", name, list(by_name))]

    def require_comparable(self) -> None:
        """Refuses a study that has arms to compare and only one seed."""
        if self.contenders and len(self.seeds) < 2:
            raise StudyError(
                "comparing arms takes at least two seeds, and this study has one; "
                "32 is a good start"
            )


def check_seeds(seeds: Any) -> tuple[int, ...]:
    """A count n stands for the seeds 1 to n."""
    if isinstance(seeds, str) or not isinstance(seeds, Iterable):
        count = check_count("seeds", seeds)
        check_size(arms=1, seeds=count, days=1)
        return tuple(range(1, count + 1))
    listed = list(itertools.islice(seeds, MAX_RUNS + 1))
    check_size(arms=1, seeds=len(listed), days=1)
    checked = tuple(check_seed(seed) for seed in listed)
    if not checked:
        raise StudyError("the list of seeds is empty; give a count, such as 32, or some seeds")
    repeated = [seed for seed, times in Counter(checked).items() if times > 1]
    if repeated:
        raise StudyError(f"seeds lists {listing(repeated)} twice, which would count one run as two")
    return checked


def seed_list(seeds: tuple[int, ...]) -> str:
    """Reads '1 to 32' or '7, 11 and 13'."""
    if len(seeds) > 2 and seeds == tuple(range(seeds[0], seeds[0] + len(seeds))):
        return f"{seeds[0]} to {seeds[-1]}"
    return listing(seeds)


def check_size(arms: int, seeds: int, days: int) -> None:
    """Refuses a study too large to hold."""
    runs = arms * seeds
    if runs > MAX_RUNS:
        raise LimitError(f"a study makes at most {MAX_RUNS:,} runs; use fewer seeds or arms")
    if runs * days > MAX_ROWS:
        raise LimitError(
            f"{runs:,} runs of {days:,} days are more than the {MAX_ROWS:,} days that a study "
            "holds; use fewer days, seeds or arms"
        )


def probe_arms(arms: Iterable[Arm], seed: int, days: int) -> list[str]:
    """Starts each arm, to refuse the names, rules and orders that no run could start with.

    Returns every metric that some arm can measure. A mod's topics and groups add their own.
    """
    names: dict[str, object] = {}
    for arm in arms:
        any_two_do = arm.kind == "society" and isinstance(arm.people, int) and not arm.interventions
        with located(f"arm {arm.name!r}"):
            probe = (replace(arm, people=2) if any_two_do else arm).start(seed, COSTLY_METRICS)
            if isinstance(probe, Colony):
                check_readable(arm.orders, probe, days)
            rehearse(arm, probe, days)
        names.update(probe.metric_arrays())
    return [name for name in names if name != "day"]
