"""Running once the days that several runs have in common. It never changes a result."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from thorp.study.interventions import days_in_common

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from thorp.study.course import Course
    from thorp.study.runs import Run

_Key = tuple[str, int]

_LARGEST_FAMILY = 32  # Each but the first may wait in memory as a fork.


class Branches:
    """For some runs of one study that one thread makes in order: which branches off from which.

    A run leaves a fork for each later one that has most in common with it. One that finds none,
    because the earlier run failed, starts from the beginning.
    """

    def __init__(self, runs: Iterable[Run]) -> None:
        self._wanted: dict[_Key, dict[int, list[Run]]] = {}
        self._left: dict[_Key, Course] = {}
        kin: dict[object, list[Run]] = {}
        for run in runs:
            earlier = kin.setdefault(_origin(run), [])
            self._plan(run, earlier)
            earlier.append(run)

    def _plan(self, run: Run, earlier: list[Run]) -> None:
        mine = run.arm.interventions
        shared = [days_in_common(mine, other.arm.interventions, run.days) for other in earlier]
        if shared:
            # The first among equals, as any other may itself begin after that day.
            parent = earlier[shared.index(max(shared))]
            self._wanted.setdefault(_key(parent), {}).setdefault(max(shared), []).append(run)

    @property
    def has_forks(self) -> bool:
        """Whether to stop now would waste some days that were run for a later run."""
        return bool(self._left)

    def take(self, run: Run) -> Course | None:
        """The fork that was left for this run, if any."""
        return self._left.pop(_key(run), None)

    def stops(self, run: Run) -> list[int]:
        """The days after which this run should `leave` forks."""
        return list(self._wanted.get(_key(run), ()))

    def leave(self, run: Run, course: Course) -> None:
        """Forks the course for the runs that branch off from it here."""
        for later in self._wanted.get(_key(run), {}).pop(course.day, ()):
            self._left[_key(later)] = course.branch(later.arm)


def families(runs: Sequence[Run], places: Iterable[int], workers: int) -> list[list[int]]:
    """The places in groups that are best made by one worker. No worker is left idle for it."""
    if not _any_intervene(runs):
        return [[place] for place in places]
    kin: dict[object, list[int]] = {}
    for place in places:
        kin.setdefault(_origin(runs[place]), []).append(place)
    groups = []
    for family in kin.values():
        size = min(math.ceil(len(family) / math.ceil(workers / len(kin))), _LARGEST_FAMILY)
        groups += [family[first : first + size] for first in range(0, len(family), size)]
    return groups


def sharing_days(runs: Sequence[Run]) -> list[Run]:
    """The same runs, for one thread to make in this order."""
    if not _any_intervene(runs):
        return list(runs)
    branches = Branches(runs)
    return [replace(run, branches=branches) for run in runs]


def _any_intervene(runs: Sequence[Run]) -> bool:
    return any(run.arm.interventions for run in runs)


def _origin(run: Run) -> object:
    """Equal for the runs of a study that begin in the same state."""
    return run.seed, replace(run.arm, name="", interventions=())


def _key(run: Run) -> _Key:
    return run.arm.name, run.seed
