"""Playing a colony's run again, and checking it against the hashes that were recorded."""

from __future__ import annotations

import contextlib
import time
from typing import TYPE_CHECKING, Self

from thorp._arguments import PathLike, c_path, whole_number
from thorp._engine import make_engine
from thorp._extending import bind_extensions
from thorp._library import call, ffi, lib
from thorp._progress import Progress
from thorp.colony.colony import Colony
from thorp.errors import ArgumentError
from thorp.own_rule import Rule, bind

if TYPE_CHECKING:
    from thorp._extending import Extensions

_SECONDS_BETWEEN_LOOKS = 0.02
"""About how long Ctrl-C waits."""


class Replay:
    """What `Colony.save_replay` wrote, to be played, stopped and wound back."""

    def __init__(
        self,
        path: PathLike,
        *,
        threads: int | None = None,
        lanes: int | None = None,
        rule: Rule | None = None,
        extensions: Extensions = (),
    ) -> None:
        out, bound = ffi.new("thorp_replay **"), bind(rule)
        self._engine = threads, lanes, bound, bind_extensions(extensions)
        call(lib.thorp_replay_load, c_path(path), make_engine(*self._engine), out)
        self._handle = ffi.gc(out[0], lib.thorp_replay_destroy)
        if bound is not None:
            self.colony()  # which tells the rule its names

    @property
    def first_tick(self) -> int:
        """Where it starts."""
        return int(lib.thorp_replay_first_tick(self._handle))

    @property
    def last_tick(self) -> int:
        """Where it ends."""
        return int(lib.thorp_replay_last_tick(self._handle))

    @property
    def tick(self) -> int:
        """Where it is."""
        return int(lib.thorp_replay_tick(self._handle))

    def seek(self, tick: int | None = None, *, progress: bool = True) -> Self:
        """Play to a tick, the last by default, and through the actions given at it.

        Where the run differs from its recording, it stops and raises `ReplayError`.
        """
        goal = self.last_tick if tick is None else whole_number(tick, "tick")
        if not self.first_tick <= goal <= self.last_tick:
            raise ArgumentError(
                f"tick is {goal}; choose one from {self.first_tick} to {self.last_tick}"
            )
        # Going back starts from a copy that lies a short way before the goal.
        origin = reached = min(self.tick, goal)
        stride = 1
        with contextlib.closing(Progress(goal - origin, "tick")) as report:
            while True:
                reached, began = min(reached + stride, goal), time.monotonic()
                call(lib.thorp_replay_seek, self._handle, reached)
                if reached == goal:
                    return self
                quick = time.monotonic() - began < _SECONDS_BETWEEN_LOOKS
                stride = stride * 2 if quick else max(stride // 2, 1)
                if progress:
                    report(reached - origin)

    def colony(self) -> Colony:
        """Return a fork of the colony where the replay is."""
        out = ffi.new("thorp_sim **")
        call(lib.thorp_replay_colony, self._handle, out)
        return Colony.__new__(Colony)._adopt(out[0], *self._engine)

    def __repr__(self) -> str:
        return f"<Replay of ticks {self.first_tick} to {self.last_tick}, at {self.tick}>"


def replay(
    path: PathLike,
    *,
    threads: int | None = None,
    lanes: int | None = None,
    rule: Rule | None = None,
    extensions: Extensions = (),
    progress: bool = True,
) -> Colony:
    """Play a replay and return the colony at its end.

    `ReplayError` names the first tick and the tables that differ from the recording. It needs the
    `rule` and the `extensions` that the colony had, and none of its hooks.
    """
    opened = Replay(path, threads=threads, lanes=lanes, rule=rule, extensions=extensions)
    return opened.seek(progress=progress).colony()
