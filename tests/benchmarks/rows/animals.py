"""What wild animals cost: the same colony with them and without."""

import time

import busy_colony
from report import Figure, duration
from timing import require

import thorp

NONE = {"Animals.HerdsPerHectare": 0}
TURNS = 5


def costs(work, found, ticks):
    """Both colonies go on in turns, so that a slow spell hits them alike."""
    wild, empty = found({}), found(NONE)
    require(len(wild.animals) > 20 and empty.animals.empty, "only one colony has animals")
    start = wild.animals
    least = {}
    for _ in range(TURNS):
        for label, colony in (("With animals", wild), ("Without", empty)):
            began = time.process_time()
            colony.step(ticks)
            least[label] = min(time.process_time() - began, least.get(label, float("inf")))
    moved = (wild.animals[["x", "y"]] - start[["x", "y"]]).abs().sum(axis=1) > 0
    require(moved.sum() > len(start) / 2, "most animals have moved")
    yield Figure(work, "Animals", f"{len(wild.animals)}")
    for label, seconds in least.items():
        yield Figure(work, label, duration(seconds))


def measure(seed):
    def small(people, size):
        return lambda params: thorp.Colony(seed, size, people, params, threads=1)

    def busy(params):
        return busy_colony.found(seed, 512, 1000, params=params)

    day = thorp.lib.THORP_TICKS_PER_SECOND * thorp.lib.THORP_SECONDS_PER_DAY
    yield from costs("20 days with nobody on 128²", small(0, 128), 20 * day)
    yield from costs("A day of three colonists on 256²", small(3, 256), day)
    yield from costs("1,000 ticks of 1,000 diggers on 512²", busy, 1000)
