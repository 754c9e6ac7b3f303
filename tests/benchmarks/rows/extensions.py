"""What a call of an extension adds to a tick, from C and from Python."""

import ctypes

from report import Figure, duration
from timing import best_of, require, timed

import thorp
from thorp.extensions import Table, _describing, every

TICKS = 4000
TICK = 1 / thorp.lib.THORP_TICKS_PER_SECOND


class Idle(thorp.Extension):
    @every(seconds=TICK)
    def call(self, sim):
        pass


class Counting(thorp.Extension):
    counts = Table(per_person=True, ticks=int)

    @every(seconds=TICK)
    def call(self, sim):
        self.counts.ticks += 1


class Acting(thorp.Extension):
    @every(seconds=TICK)
    def call(self, sim):
        sim.submit("People.SetNeed", who=1, need="Food", level=1)


def native(seed):
    """`Idle` with a C function in its place: `fegetround` ignores arguments and returns 0."""
    address = ctypes.cast(ctypes.CDLL("libm.so.6").fegetround, ctypes.c_void_p).value
    usual = _describing.c_callback
    _describing.c_callback = lambda *_: thorp.ffi.cast("thorp_callback", address)
    try:
        return colony_with(seed, Idle())
    finally:
        _describing.c_callback = usual


def colony_with(seed, extension):
    return thorp.Colony(seed, size=64, people=3, threads=1, extensions=extension)


def run(colony):
    colony.step(TICKS)
    return colony


def measure(seed):
    colonies = {
        "C, empty": native(seed),
        "Python, empty": colony_with(seed, Idle()),
        "Python, writing a column": colony_with(seed, Counting()),
        "Python, submitting an action": colony_with(seed, Acting()),
    }
    counted = run(colonies["Python, writing a column"].fork()).table("counting.counts")
    require(set(counted.ticks) == {TICKS}, "it is called once in each tick")
    starts = [colony_with(seed, None), *colonies.values()]
    plain, *times = best_of(7, *(timed(run, start.fork) for start in starts))
    for column, seconds in zip(colonies, times, strict=True):
        yield Figure("A call of an extension", column, duration((seconds - plain) / TICKS))
