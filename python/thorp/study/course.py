"""A run that is under way: stepping it, intervening in it, and branching off from it."""

import copy
import json
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thorp.colony import Colony
from thorp.society import Society
from thorp.study.arms import Arm
from thorp.study.checks import located
from thorp.study.interventions import Effect, Moment, show_moment, timeline
from thorp.study.orders import TICKS_PER_DAY, Foreman
from thorp.study.own_code import own_copies

# Told how many more days are done. It may raise, to end the run.
OnDays = Callable[[int], None]

# Long enough that the calls cost nothing, and short enough that Ctrl-C is answered at once.
_PERSON_DAYS_PER_STEP = 50_000
_PERSON_TICKS_PER_STEP = 500_000


class Course:
    """An arm's simulation on its way through `days` days, which are counted from its start.

    Attributes:
        simulation: As it is now. A change of parameters replaces it with a fork.
        own_metrics: The values of the user's metrics, for each day so far.
    """

    def __init__(
        self, simulation: Society | Colony, arm: Arm, days: int, skip_refused: bool
    ) -> None:
        self.simulation = simulation
        self.own_metrics: dict[str, list[float]] = {}
        self._first_day = simulation.day
        self._people = max(1, arm.headcount)
        if arm.town is not None:
            self._people += len(simulation.query("residents"))
        self._days = days
        self._foreman = None
        self._left = self._moments_ahead(arm)
        if isinstance(simulation, Colony):
            self._foreman = Foreman(simulation, arm.orders, skip_refused)

    @property
    def day(self) -> int:
        """The days that it has finished."""
        return self.simulation.day - self._first_day

    def branch(self, arm: Arm) -> "Course":
        """An independent course that goes on as `arm`, which has done the same so far."""
        twin = copy.copy(self)
        twin.own_metrics = {name: list(values) for name, values in self.own_metrics.items()}
        twin._left = self._moments_ahead(arm)
        twin._move_to(self.simulation.fork(hooks=own_copies(self.simulation.hooks)))
        return twin

    def run_to(self, day: int, on_days: OnDays) -> None:
        """What is due at the end of that day is left for later, as its metrics come first."""
        while (done := self.day) < day:
            while self._left and self._left[-1].tick <= self._tick:
                self._intervene(self._left.pop())
            end = day * TICKS_PER_DAY
            self._step_towards(min(self._left[-1].tick, end) if self._left else end, on_days)
            on_days(self.day - done)

    def end(self) -> tuple[str, ...]:
        """Returns why each order that was skipped was refused."""
        if self._foreman is None:
            return ()
        self._foreman.end()
        return tuple(self._foreman.refusals)

    def metrics(self) -> dict[str, NDArray[Any]]:
        """The simulation's metrics since the start, and then the user's."""
        columns = self.simulation.metric_arrays()
        if self._first_day:
            columns = {name: days[self._first_day :] for name, days in columns.items()}
            columns["day"] = columns["day"] - self._first_day
        return columns | {name: np.array(values) for name, values in self.own_metrics.items()}

    @property
    def _tick(self) -> int:
        if self._foreman is None:
            return self.day * TICKS_PER_DAY
        return self.simulation.tick - self._first_day * TICKS_PER_DAY

    def _moments_ahead(self, arm: Arm) -> list[Moment]:
        """The next one last. A start within a day does at once what is due at that day's start."""
        start_of_day = self.day * TICKS_PER_DAY
        return [
            moment
            for moment in reversed(timeline(arm.interventions, self._days))
            if moment.tick == start_of_day or moment.tick >= self._tick
        ]

    def _step_towards(self, tick: int, on_days: OnDays) -> None:
        if self._foreman is None:
            most = max(1, _PERSON_DAYS_PER_STEP // self._people)
            self.simulation.step(min(most, tick // TICKS_PER_DAY - self.day))
            return
        stop = min(tick, (self.day + 1) * TICKS_PER_DAY) + self._first_day * TICKS_PER_DAY
        self._foreman.run_to(stop, _PERSON_TICKS_PER_STEP // self._people, lambda: on_days(0))

    def _intervene(self, moment: Moment) -> None:
        place = f"the intervention on {show_moment(moment.tick)}"
        with located(place):
            self._change(moment.effect)
        if self._foreman is not None:
            for order in moment.effect.orders:
                self._foreman.give(order, place)

    def _change(self, effect: Effect) -> None:
        if effect.params:
            self._move_to(self.simulation.fork(dict(effect.params)))
        if effect.action:
            self.simulation.submit(effect.action, **json.loads(effect.arguments))

    def _move_to(self, simulation: Society | Colony) -> None:
        self.simulation = simulation
        if self._foreman is not None and isinstance(simulation, Colony):
            self._foreman = self._foreman.of_fork(simulation)
