"""What it costs to cross from Python into a simulation."""

import timeit

from report import Comparison, duration
from timing import best_of, require

import thorp

CALLS = 200_000


def measure(seed):
    society = thorp.Society(seed, threads=1)
    no_op = thorp.lib.thorp_simulation_version  # returns a constant
    before = society.state_hash()
    society.step(0)
    require(society.state_hash() == before, "step(0) changes nothing")

    def each_call(statement):
        timer = timeit.Timer(statement, globals={"society": society, "no_op": no_op})
        return lambda: timer.timeit(CALLS) / CALLS

    ours, theirs = best_of(15, each_call("society.step(0)"), each_call("no_op()"))
    peer = f"A no-op in cffi's ABI mode: {duration(theirs)}"
    yield Comparison("`step(0)`", duration(ours), peer, ours / theirs, at_most=2)
