"""What the weather and the overlays cost."""

import timeit

import numpy as np
from report import Figure, duration
from timing import best_of, require

import thorp

SIDE = 256
TICKS_A_STEP = 625  # of the overlays


def bare_colony(seed, side):
    world = thorp.World.from_array(np.ones((side, side, 16), np.uint8), palette=["Air", "Granite"])
    return thorp.Colony(seed, world=world, people=0, threads=1)


def step_of_overlays(colony):
    twins = [colony.fork() for _ in range(7)]
    for twin in twins:
        twin.step(2 * TICKS_A_STEP - 1)
    return min(timeit.timeit(twin.step, number=1) for twin in twins)


def measure(seed):
    colony = bare_colony(seed, 16)
    (year,) = best_of(1, lambda: timeit.timeit(lambda: colony.run(days=120), number=1))
    require(colony.metrics.rainfall.sum() > 0, "it rains in a year")
    yield Figure("A year of weather over bare rock, with no people", "Time", duration(year))

    colony = bare_colony(seed, SIDE)
    colony.submit("Overlays.Set", overlay="Ash", level=1, min=(0, 0), max=(SIDE - 1, SIDE - 1))
    require(len(colony.view("overlay_tiles", "x")) == (SIDE // 8) ** 2, "ash lies in every tile")
    yield Figure(
        f"A step of the overlays, with ash on {SIDE}² columns",
        "Time",
        duration(step_of_overlays(colony)),
    )
