"""A year of plants on a land without people or animals, and what a front end asks of a place."""

import time
import timeit

import numpy as np
from report import Figure, duration
from timing import best_of, require

import thorp

YEAR, TICKS_A_DAY, CALLS = 120, 30_000, 200


def year(colony):
    """Returns the time of it all, and of each tick in which plants seed and die."""
    between = int(colony.rules["Flora.BatchSeconds"] * 20)
    batches, start = [], time.perf_counter()
    for _ in range(YEAR * TICKS_A_DAY // between):
        colony.step(between - 1)
        batches.append(timeit.timeit(colony.step, number=1))
    return time.perf_counter() - start, batches


def figures(seed, size):
    colony = thorp.Colony(seed, size, 0, {"Animals.HerdsPerHectare": 0}, threads=1)
    before = colony.plants
    whole, batches = year(colony)
    after = colony.plants
    require(0.8 < len(after) / len(before) < 1.25, "about as many plants stand after a year")
    require(len(before.merge(after, on=["x", "y"])) < 0.9 * len(before), "many of them are new")
    column = f"{size} \u00d7 {size}"
    yield Figure("A game year with no people", column, duration(whole))
    yield Figure("A tick that seeds, 99th percentile", column, duration(np.percentile(batches, 99)))
    middle = (size // 2, size // 2)
    (asking,) = best_of(3, lambda: timeit.timeit(lambda: colony.ambience(middle), number=CALLS))
    yield Figure("`ambience()`", column, duration(asking / CALLS))


def measure(seed):
    for size in (256, 750):
        yield from figures(seed, size)
