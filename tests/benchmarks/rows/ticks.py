"""A tick of a busy colony, against Mesa's toy colony and against ten times the people."""

import busy_colony
from colony_ticks import against_fewer, against_mesa, figures, run_beside_mesa, steadiness
from report import Figure, duration
from timing import best_of, require, timed

import thorp


def most_dig(colony):
    require((colony.people.activity == "Mine").mean() >= 0.6, "most people are at work")


def small_day(seed):
    def found():
        colony = thorp.Colony(seed, people=3, threads=1)
        colony.order("everyone, dig 4 deep here")
        return colony

    (seconds,) = best_of(5, timed(lambda colony: colony.run(days=1), found))
    return Figure("A day of three colonists, with a pit", "Time", duration(seconds))


def measure(seed):
    few = run_beside_mesa("1,000 diggers on 512²", busy_colony.found(seed, 512, 1000), most_dig)
    yield against_mesa(few)
    yield steadiness(few)
    yield from figures(few)

    idle = run_beside_mesa("1,000 without work", thorp.Colony(seed, 512, 1000, threads=1))
    yield from figures(idle)

    many = run_beside_mesa(
        "10,000 diggers on 1,620²", busy_colony.found(seed, 1620, 10_000), most_dig
    )
    yield against_fewer(many, few)
    yield steadiness(many)
    yield from figures(many)
    yield small_day(seed)
