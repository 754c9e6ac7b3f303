"""One run of a study: a small picklable job, and what comes back from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thorp.colony import Colony
from thorp.simulation import COSTLY_METRICS
from thorp.society import Society
from thorp.study.arms import Arm
from thorp.study.branching import Branches
from thorp.study.checks import StudyError, located
from thorp.study.course import Course, OnDays
from thorp.study.design import Design
from thorp.study.metrics import MetricFunction

__all__ = ["OnDays", "Outcome", "Run", "plan_runs"]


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
    # Shared with the runs that one thread makes beside it. It only saves time.
    branches: Branches | None = field(default=None, compare=False)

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
        with located(self):
            course = self._begin()
            course.run_to(days, on_days or _ignore)
        return course.simulation

    def measure(self, on_days: OnDays | None = None) -> Outcome:
        """Runs to the end, calling the user's metrics after each day."""
        on_days = on_days or _ignore
        branches = self.branches or Branches(())
        with located(self):
            course = branches.take(self) or self._begin()
        on_days(course.day)
        for stop in sorted({*branches.stops(self), self.days}):
            self._advance(course, stop, on_days)
            branches.leave(self, course)
        with located(self):
            refusals = course.end()
        return Outcome(course.metrics(), course.simulation.state_hash(), refusals)

    def _begin(self) -> Course:
        simulation = self.arm.start(self.seed, self.costly)
        return Course(simulation, self.arm, self.days, self.skip_refused_orders)

    def _advance(self, course: Course, stop: int, on_days: OnDays) -> None:
        while course.day < stop:
            with located(self):
                course.run_to(course.day + 1 if self.functions else stop, on_days)
            for name in self.functions:
                value = self._evaluate(name, course.simulation, course.day)
                course.own_metrics.setdefault(name, []).append(value)

    def _evaluate(self, name: str, simulation: Society | Colony, day: int) -> float:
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


def _ignore(_days: int) -> None:
    pass


def plan_runs(design: Design) -> list[Run]:
    """Every run, by arm and then by seed."""
    return [Run.of(design, arm, seed) for arm in design.arms for seed in design.arm_seeds[arm.name]]
