"""One run of a study: a small picklable job, and what comes back from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thorp.colony import Colony
from thorp.simulation import COSTLY_METRICS
from thorp.society import Society
from thorp.study.arms import Arm
from thorp.study.checks import StudyError, located
from thorp.study.design import Design
from thorp.study.metrics import MetricFunction
from thorp.study.orders import TICKS_PER_DAY, Foreman

# Told how many more days are done. It may raise, to end the run.
OnDays = Callable[[int], None]

# Long enough that the calls cost nothing, and short enough that Ctrl-C is answered at once.
_PERSON_DAYS_PER_STEP = 50_000
_PERSON_TICKS_PER_STEP = 500_000


@dataclass(frozen=True)
class Outcome:
    """A run's daily metrics, its final state and the orders that it skipped."""

    columns: Mapping[str, NDArray[Any]]
    state_hash: str
    refusals: tuple[str, ...]


@dataclass(frozen=True)
class Run:
    """One arm on one seed, with all that a worker needs to run it."""

    arm: Arm
    seed: int
    days: int
    costly: tuple[str, ...]
    functions: Mapping[str, MetricFunction]
    skip_refused_orders: bool

    @classmethod
    def of(cls, design: Design, arm: Arm, seed: int) -> "Run":
        """Takes from the design only what this run needs."""
        costly = tuple(name for name in COSTLY_METRICS if name in design.metrics.names)
        return cls(
            arm, seed, design.days, costly, design.metrics.functions, design.skip_refused_orders
        )

    def __str__(self) -> str:
        return f"arm {self.arm.name!r}, seed {self.seed}"

    def simulate(self, days: int, on_days: OnDays | None = None) -> Society | Colony:
        """The simulation after `days` days."""
        course = _Course(self, on_days)
        course.run_to(days)
        return course.simulation

    def measure(self, on_days: OnDays | None = None) -> Outcome:
        """Runs to the end, calling the user's metrics after each day."""
        course = _Course(self, on_days)
        simulation = course.simulation
        own = {name: np.empty(self.days) for name in self.functions}
        for day in range(self.days if own else 0):
            course.run_to(day + 1)
            for name, values in own.items():
                values[day] = self._evaluate(name, simulation)
        refusals = course.finish()
        return Outcome({**simulation.metric_arrays(), **own}, simulation.state_hash(), refusals)

    def _evaluate(self, name: str, simulation: Society | Colony) -> float:
        day = simulation.day
        before = simulation.tick, simulation.generation("actions")
        try:
            value: object = self.functions[name](simulation)
        except Exception as error:
            error.add_note(f"in metric {name!r} of {self}, day {day}")
            raise
        if (simulation.tick, simulation.generation("actions")) != before:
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


class _Course:
    """A run that is under way."""

    def __init__(self, run: Run, on_days: OnDays | None) -> None:
        self._run = run
        self._on_days = on_days or (lambda _: None)
        self._foreman = None
        with located(run):
            self.simulation = run.arm.start(run.seed, run.costly)
        if isinstance(self.simulation, Colony):
            self._foreman = Foreman(self.simulation, run.arm.orders, run.skip_refused_orders)

    def run_to(self, day: int) -> None:
        people = max(1, self._run.arm.headcount)
        while (done := self.simulation.day) < day:
            if self._foreman is None:
                self.simulation.step(min(max(1, _PERSON_DAYS_PER_STEP // people), day - done))
            else:
                midnight, stride = (done + 1) * TICKS_PER_DAY, _PERSON_TICKS_PER_STEP // people
                with located(self._run):
                    self._foreman.run_to(midnight, stride, lambda: self._on_days(0))
            self._on_days(self.simulation.day - done)

    def finish(self) -> tuple[str, ...]:
        """Runs to the end, and returns why each order that was skipped was refused."""
        self.run_to(self._run.days)
        if self._foreman is None:
            return ()
        with located(self._run):
            self._foreman.end()
        return tuple(self._foreman.refusals)


def plan_runs(design: Design) -> list[Run]:
    """Every run, by arm and then by seed."""
    return [Run.of(design, arm, seed) for arm in design.arms for seed in design.arm_seeds[arm.name]]
