"""Driving a colony from the frames of a game loop."""

from __future__ import annotations

import math

from thorp._arguments import real_number, whole_number
from thorp._frames import fetch_arrays
from thorp._library import call, ffi, lib
from thorp.colony.colony import Colony
from thorp.colony.replays import Replay
from thorp.errors import ArgumentError

_NEVER = 2**64 - 1


def _check_colony(colony: object) -> Colony:
    if not isinstance(colony, Colony):
        raise ArgumentError(f"colony is {colony!r}; give a thorp.Colony")
    return colony


class Clock:
    """Turns the time between frames into the ticks of a colony or a replay.

    `speed` is game seconds a second, and 0 pauses. A frame starts no more ticks after `budget`
    seconds of wall time, and drops the rest; None waits for them all. It stops at the tick `until`.
    All three can be set between frames.

    >>> colony, clock = Colony(size=64), Clock(speed=2, budget=None)
    >>> clock.advance(colony, seconds=0.0625), clock.share
    (2, 0.5)
    """

    def __init__(
        self, speed: float = 1, budget: float | None = 0.008, until: int | None = None
    ) -> None:
        self.speed, self.budget, self.until = speed, budget, until
        self._state = ffi.new("thorp_clock *")
        lib.thorp_clock_init(self._state, ffi.sizeof("thorp_clock"))

    @property
    def share(self) -> float:
        """How much of the next tick has passed, from 0 to below 1, for blending poses."""
        return float(self._state.share)

    @property
    def dropped(self) -> int:
        """The ticks that were due in the latest frame, and did not fit its budget."""
        return int(self._state.dropped)

    def advance(self, game: Colony | Replay, seconds: float) -> int:
        """Let some seconds of real time pass, and return how many ticks that took the game on."""
        state = self._state
        state.speed = real_number(self.speed, "speed")
        state.budget = math.inf if self.budget is None else real_number(self.budget, "budget")
        until = _NEVER if self.until is None else whole_number(self.until, "until")
        state.until = min(max(until, 0), _NEVER)
        passed = real_number(seconds, "seconds")
        if isinstance(game, Replay):
            call(lib.thorp_replay_advance, game._handle, state, passed)
        else:
            call(lib.thorp_colony_advance, _check_colony(game).handle, state, passed)
        return int(state.taken)


class MapTracker:
    """Keeps `world`, a copy of a colony's map, up to date at the cost of what has changed."""

    def __init__(self, colony: Colony) -> None:
        self.world = _check_colony(colony)._map()

    def update(self, colony: Colony) -> list[tuple[int, int]]:
        """Follow the colony or a fork of it, and return the chunks whose look may have changed."""
        since, handle = self.world.version, self.world.handle
        call(lib.thorp_colony_refresh_world, _check_colony(colony).handle, 0, handle)
        chunks = fetch_arrays(lib.thorp_world_dirty_chunks, handle, since)
        return list(zip(chunks["x"].tolist(), chunks["y"].tolist(), strict=True))
