"""What every part of `Colony` builds on: its ticks, its people and its board."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, cast

import numpy as np

from thorp._arguments import real_number
from thorp._frames import for_pandas
from thorp._library import call, ffi, lib
from thorp._progress import Progress
from thorp.community import Community, apart_from, by_id
from thorp.errors import ArgumentError
from thorp.society import Society
from thorp.world import World

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

    from thorp.colony.colony import Colony

_OF_FIGHTERS = ["faction", "response", "drafted", "target"]
_TICKS_BETWEEN_LOOKS = 200
"""How long Ctrl-C waits while a colony works off its tasks."""

_ABOUT_PEOPLE = ("bodies", "activities", "comfort", "conditions", "nutrition", "lodgings")
_FLAGS = ("downed", "sick", "housed")


def ticks_of(seconds: object, name: str, seconds_each: int = 1) -> int:
    """Return the nearest whole number of ticks to a span of game time."""
    span = real_number(seconds, name)
    if span < 0:
        raise ArgumentError(f"{name} is {seconds}; give 0 or more")
    return round(span * seconds_each * int(lib.THORP_TICKS_PER_SECOND))


class ColonyCore(Community):
    """A colony's ticks, people and board."""

    _kind = "colony"
    _step_name = "tick"

    def _steps_for(self, days: float | None, seconds: float | None) -> int:
        if days is None:
            return ticks_of(seconds, "seconds")
        return ticks_of(days, "days", lib.THORP_SECONDS_PER_DAY)

    def run_until_done(self, max_seconds: float = 3600, *, progress: bool = True) -> bool:
        """Run until no ordered or designated job is left, and say whether that came about.

        Whoever is falling by then lands first. If work is left, the column `why` of `tasks` and
        `jobs` says what it waits for.
        """
        ticks = ticks_of(max_seconds, "max_seconds")
        done = ffi.new("bool *")
        with contextlib.closing(Progress(ticks, self._step_name)) as report:
            for passed in range(0, ticks + 1, _TICKS_BETWEEN_LOOKS):
                share = min(_TICKS_BETWEEN_LOOKS, ticks - passed)
                call(lib.thorp_colony_work, self.handle, share, done)
                if done[0]:
                    break
                if progress:
                    report(passed + share)
        return bool(done[0])

    @property
    def world(self) -> World:
        """A copy of the map and its layers as they are now."""
        moment = self.fork(hooks=())
        world = moment._map()
        world._moment = cast("Colony", moment)
        return world

    def _map(self) -> World:
        return World._make(lib.thorp_colony_world, self.handle, 0)

    def _own(self) -> NDArray[np.bool_]:
        return ~self.view("townsfolk", "foreign").astype(np.bool_)

    def society(self) -> Society:
        """Return these people, with their opinions and memories, as a society to look ahead with.

        It has the same rules, conversation rule and seed, no hooks or extensions, and the metrics
        of the finished days. A day that is under way is lived afresh, with memories as old as they
        are now. The people of visited towns are left out.
        """
        out = ffi.new("thorp_sim **")
        call(lib.thorp_colony_society, self.handle, out)
        return Society.__new__(Society)._adopt(out[0], self._threads, self._lanes, self._rule)

    @property
    def people(self) -> pd.DataFrame:
        """A row a person, by id: a society's columns, where they are, what they do, their needs."""
        with self._one_state():
            people = self._about_people()
            asked = [column for name in _ABOUT_PEOPLE for column in self._query(name)]
            doings = for_pandas(asked + self._table("schedules"))
            sides = for_pandas(self._query("fighters"))
            needs = for_pandas(self._table("needs"))
        del doings["id"]
        doings |= {name: sides[name] for name in _OF_FIGHTERS}
        doings |= {flag: doings[flag].astype(bool) for flag in (*_FLAGS, "drafted")}
        people = apart_from(people, doings, "trait") | doings
        return by_id(people | apart_from(needs, people, "need"))

    @property
    def names(self) -> pd.DataFrame:
        """A row a person, by id: `name`, `first_name`, `last_name` and `formal_name`."""
        return self.query("names").set_index("id")

    @property
    def corpses(self) -> pd.DataFrame:
        """A row a corpse, by id: `who` it was, where it lies, and the ticks `since` and `until`."""
        return self.table("corpses").drop(columns=["key", "map"]).set_index("id")

    @property
    def tasks(self) -> pd.DataFrame:
        """The tasks on the board, by id, in order of priority; `automatic` if nobody asked."""
        tasks = self.query("tasks").set_index("id")
        return tasks.astype({"forced": bool, "automatic": bool, "paused": bool})

    @property
    def jobs(self) -> pd.DataFrame:
        """The jobs of work that are left, by id, with `why` each waits."""
        return self.query("jobs").set_index("id")

    @property
    def task_log(self) -> pd.DataFrame:
        """How the latest tasks ended. `attrs["dropped"]` counts the earlier ones."""
        return self._ring("task_log", "tasks_logged")

    @property
    def work_events(self) -> pd.DataFrame:
        """The latest steps of the tasks that were asked for: `tick`, `task`, `job` and `event`.

        A task is posted, assigned to `who`, has a `count` of an `item` collected and delivered, and
        is completed or dropped. `attrs["dropped"]` counts the earlier rows.
        """
        return self._ring("work_log", "work_logged")

    def _ring(self, table: str, counter: str) -> pd.DataFrame:
        with self._one_state():
            log, logged = self.table(table), int(self.view("board", counter)[0])
        numbers = np.arange(logged - len(log), logged)
        log = log.iloc[numbers % max(len(log), 1)].set_axis(numbers).rename_axis("number")
        log.attrs["dropped"] = logged - len(log)
        return log

    def explain(self, who: str | int, other: str | int | None = None) -> pd.DataFrame:
        """List what `who` weighed in choosing their activity, down the ladder, with the scores.

        With `other`, split what `who` thinks of them into its causes instead.
        """
        if other is not None:
            return super().explain(who, other)
        return self.query("choice", who=who)
