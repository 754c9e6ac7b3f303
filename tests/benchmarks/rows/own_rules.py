"""One conversation rule built in, in NumPy and in Numba, and what a daily hook costs."""

from deffuant_cfunc import deffuant
from report import Figure, duration, rate
from timing import best_of, require, timed

import thorp
from thorp.bounded_confidence import Deffuant

DAYS = 50
RULES = {
    "Built in": None,
    "NumPy rule": thorp.Rule(Deffuant(bound=0.4), "deffuant"),
    "Numba rule": thorp.Rule(deffuant, "deffuant"),
}


def run(society):
    return society.run(days=DAYS, progress=False)


def three_ways(seed, people):
    def founder(rule):
        return lambda: thorp.Society(seed, people, mods="deffuant", threads=1, rule=rule)

    founders = [founder(rule) for rule in RULES.values()]
    ends = [run(found()) for found in founders]
    require(len({end.state_hash() for end in ends}) == 1, "all three rules give the same bits")
    conversations = ends[0].metric_arrays()["interactions"].sum()
    times = best_of(5, *(timed(run, found) for found in founders))
    for column, seconds in zip(RULES, times, strict=True):
        work = f"Deffuant's conversations, {people:,} people"
        yield Figure(work, column, rate(conversations, seconds))


def halve_stances(sim):
    sim.submit("Social.SetStances", subject="Belief", stances=sim.view("stances", "Belief") / 2)


def hook(seed):
    def founder(hooks):
        silent = {"Social.ChatsPerDay": 0}
        return lambda: thorp.Society(seed, 1000, silent, "deffuant", threads=1, hooks=hooks)

    hooked, plain = best_of(9, timed(run, founder(halve_stances)), timed(run, founder(())))
    return Figure("A hook that sets 1,000 stances", "A day", duration((hooked - plain) / DAYS))


def measure(seed):
    for people in (100, 1000, 10_000):
        yield from three_ways(seed, people)
    yield hook(seed)
