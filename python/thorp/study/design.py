"""The checked plan of a study: everything that decides which runs are made."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from thorp._arguments import check_seed
from thorp._extending import check_extensions
from thorp._hooks import Hooks, check_hooks
from thorp.cast import Cast
from thorp.colony import Colony
from thorp.errors import LimitError
from thorp.own_rule import Rule
from thorp.simulation import COSTLY_METRICS
from thorp.study.arms import Arm
from thorp.study.checks import StudyError, as_list, check_count, choose, listing, located
from thorp.study.metrics import COLONY_HEADLINE, HEADLINE, MetricRequest
from thorp.study.orders import check_readable
from thorp.study.rehearsal import rehearse
from thorp.study.start import Start

MAX_RUNS = 1_000_000
MAX_ROWS = 20_000_000  # About 6 GB of metrics.

_SEED_RANGE = 2**64

# More would not be legible, and would take memory and time in proportion.
_MOST_ARMS_SHOWN = 20  # Of each kind.
_MOST_RUNS_SHOWN = 1000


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
    # If the arms are points: the record of a `sweeps.plan.Plan`.
    sweep: Mapping[str, Any] = field(default_factory=dict, hash=False)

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
    def casts(self) -> list[Cast]:
        """Each cast that some arm starts with, once."""
        return list(dict.fromkeys(arm.people for arm in self.arms if isinstance(arm.people, Cast)))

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
        unused, count = self.unused_seeds(), len(self.seeds)
        others = {arm.name: tuple(itertools.islice(unused, count)) for arm in self.arms[1:]}
        return {self.arms[0].name: self.seeds, **others}

    def unused_seeds(self) -> Iterator[int]:
        """The numbers that follow the baseline's seeds."""
        taken = set(self.seeds)
        following = (seed % _SEED_RANGE for seed in itertools.count(max(taken) + 1))
        return (seed for seed in following if seed not in taken)

    def run_keys(self) -> Iterator[tuple[str, int]]:
        """Every run's arm and seed, in order."""
        return ((arm, seed) for arm, seeds in self.arm_seeds.items() for seed in seeds)

    @cached_property
    def seed_type(self) -> type[np.int64 | np.uint64]:
        """Signed where the seeds allow, as arithmetic on unsigned columns surprises."""
        largest = max(max(seeds) for seeds in self.arm_seeds.values())
        return np.int64 if largest <= np.iinfo(np.int64).max else np.uint64

    @cached_property
    def place_of(self) -> dict[str, int]:
        """Each arm's index."""
        return {arm.name: place for place, arm in enumerate(self.arms)}

    @cached_property
    def baseline_places(self) -> list[int]:
        """The index of each arm's baseline."""
        return [self.place_of[self.baseline_of(arm.name).name] for arm in self.arms]

    @cached_property
    def shown_arms(self) -> list[Arm]:
        """Those that plots, the summary and the report show: the first of each kind."""
        pairs = enumerate(zip(self.arms, self.baseline_places, strict=True))
        return [arm for place, (arm, first) in pairs if place - first < _MOST_ARMS_SHOWN]

    @property
    def shown_contenders(self) -> list[Arm]:
        """Those of `shown_arms` that are compared with a baseline."""
        return [arm for arm in self.shown_arms if arm is not self.baseline_of(arm.name)]

    @property
    def shown_seeds(self) -> int:
        """How many of each arm's seeds a plot draws on."""
        return min(len(self.seeds), _MOST_RUNS_SHOWN // len(self.shown_arms))

    @property
    def functions(self) -> dict[str, object]:
        """The user's own code, which no manifest holds, by a name for messages."""
        found: dict[str, object] = {
            f"metric {name!r}": code for name, code in self.metrics.functions.items()
        }
        for arm in self.arms:
            found |= {
                f"{name} of arm {arm.name!r}": code for name, code in arm.code.functions.items()
            }
        return found

    def supplied(
        self, rule: Rule | Iterable[Rule] | None, hooks: Hooks, extensions: object
    ) -> "Design":
        """With the real code in the place of what a manifest only names."""
        given = as_list(rule), check_hooks(hooks), check_extensions(extensions)
        arms = (arm.supplied(*given) for arm in self.arms)
        return replace(self, arms=tuple(arms))

    def arm(self, name: object) -> Arm:
        """The arm of that name."""
        by_name = {arm.name: arm for arm in self.arms}
        return by_name[choose("arm", name, list(by_name))]

    def contender(self, name: object) -> Arm:
        """The arm of that name, which may not be a baseline."""
        arm = self.arm(name)
        if arm is self.baseline_of(arm.name):
            raise StudyError(f"{name!r} is the baseline; name an arm to compare with it")
        return arm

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
    """Refuses a study of too many runs, or of runs too long to hold even one at a time."""
    if arms * seeds > MAX_RUNS:
        raise LimitError(f"a study makes at most {MAX_RUNS:,} runs; use fewer seeds or arms")
    if days > MAX_ROWS:
        raise LimitError(f"a run lasts at most {MAX_ROWS:,} days, not {days:,}; use fewer days")


def check_rows(runs: int, days: int, remedy: str) -> None:
    """Refuses a table of metrics too large to hold."""
    if runs * days > MAX_ROWS:
        raise LimitError(
            f"{runs:,} runs of {days:,} days are more than the {MAX_ROWS:,} days that a study "
            f"holds in memory; {remedy}"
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
