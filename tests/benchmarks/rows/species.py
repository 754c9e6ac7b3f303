"""Making a catalogue of species, and what looking for specimens adds to a colony's tick."""

import timeit

import numpy as np
from report import Figure, duration
from timing import best_of, require

import thorp

CALLS = 50
FLAT = np.ones((16, 16, 16), np.uint8)


def small_world(seed):
    return thorp.World.from_array(FLAT, palette=["Air", "Soil"], seed=seed)


def look(colony):
    """Returns how much longer the tick of the first look takes than it does with study off."""

    def tick(jobs):
        twins = [colony.fork({"Species.MaxStudyJobs": jobs}) for _ in range(7)]
        for twin in twins:
            twin.step(1)
        seconds = min(timeit.timeit(twin.step, number=1) for twin in twins)
        return seconds, twins[0].tasks.job.eq("Study").any()

    (with_study, posted), (without, _) = tick(3), tick(0)
    require(posted, "the look finds something to study")
    return max(with_study - without, 0)


def measure(seed):
    require(small_world(seed).species.description.is_unique, "no two descriptions are the same")
    (making,) = best_of(3, lambda: timeit.timeit(lambda: small_world(seed), number=CALLS))
    yield Figure("A tiny world with its catalogue of species", "Time", duration(making / CALLS))
    for people, size in ((3, 256), (10_000, 750)):
        colony = thorp.Colony(seed, size, people, {"Species.StudyRestSeconds": 1}, threads=1)
        colony.step(19)
        yield Figure(
            f"A look for specimens, with {people:,} people", "Time", duration(look(colony))
        )
