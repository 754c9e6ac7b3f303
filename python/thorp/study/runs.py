"""One run of a study: a small picklable job, and what comes back from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thorp.simulation import COSTLY_METRICS
from thorp.society import Society
from thorp.study.arms import Arm
from thorp.study.checks import StudyError
from thorp.study.design import KINDS, Design
from thorp.study.metrics import MetricFunction

# Told how many more days are done. It may raise, to end the run.
OnDays = Callable[[int], None]

# Long enough that the calls cost nothing, and short enough that Ctrl-C is answered at once.
_PERSON_DAYS_PER_STEP = 50_000


@dataclass(frozen=True)
class Outcome:
    """A run's daily metrics and its final state."""

    columns: Mapping[str, NDArray[Any]]
    state_hash: str


@dataclass(frozen=True)
class Run:
    """One arm on one seed, with all that a worker needs to run it."""

    kind: str
    arm: Arm
    seed: int
    days: int
    costly: tuple[str, ...]
    functions: Mapping[str, MetricFunction]

    @classmethod
    def of(cls, design: Design, arm: Arm, seed: int) -> "Run":
        """Takes from the design only what this run needs."""
        costly = tuple(name for name in COSTLY_METRICS if name in design.metrics.names)
        return cls(design.kind, arm, seed, design.days, costly, design.metrics.functions)

    def __str__(self) -> str:
        return f"arm {self.arm.name!r}, seed {self.seed}"

    def start(self) -> Society:
        """The simulation before its first day."""
        arm = self.arm
        return KINDS[self.kind](
            seed=self.seed, people=arm.people, rules=arm.rules, threads=1, metrics=self.costly
        )

    def simulate(self, days: int, on_days: OnDays | None = None) -> Society:
        """The simulation after `days` days."""
        simulation = self.start()
        stride = max(1, _PERSON_DAYS_PER_STEP // max(1, self.arm.headcount))
        for done in range(0, days, stride):
            _advance(simulation, min(stride, days - done), on_days)
        return simulation

    def measure(self, on_days: OnDays | None = None) -> Outcome:
        """Runs to the end, calling the user's metrics after each day."""
        own = {name: np.empty(self.days) for name in self.functions}
        if own:
            simulation = self.start()
            for day in range(self.days):
                _advance(simulation, 1, on_days)
                for name, values in own.items():
                    values[day] = self._evaluate(name, simulation)
        else:
            simulation = self.simulate(self.days, on_days)
        return Outcome({**simulation.metric_arrays(), **own}, simulation.state_hash())

    def _evaluate(self, name: str, simulation: Society) -> float:
        day = simulation.day
        try:
            value: object = self.functions[name](simulation)
        except Exception as error:
            error.add_note(f"in metric {name!r} of {self}, day {day}")
            raise
        if simulation.day != day or len(simulation.view("actions", "tick")):
            raise StudyError(
                f"metric {name!r} changed the simulation in {self}, day {day}; "
                "to look ahead or try an action, use sim.fork()"
            )
        if not isinstance(value, int | float | np.integer | np.floating | np.bool_):
            raise StudyError(
                f"metric {name!r} gave a {type(value).__name__} in {self}, day {day}; "
                "it must give one number, or NaN where it has none"
            )
        return float(value)


def plan_runs(design: Design) -> list[Run]:
    """Every run, by arm and then by seed."""
    return [Run.of(design, arm, seed) for arm in design.arms for seed in design.arm_seeds[arm.name]]


def _advance(simulation: Society, days: int, on_days: OnDays | None) -> None:
    simulation.step(days)
    if on_days is not None:
        on_days(days)
