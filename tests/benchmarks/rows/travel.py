"""Planning a long journey, and setting out for a district that has no map yet."""

from report import Figure, duration
from timing import best_of, require, timed

import thorp


def measure(seed):
    planet = thorp.Planet.generate(seed, threads=1)
    tiles = planet.road_tiles
    course = tiles.tile[tiles.road == planet.roads.length.idxmax()].tolist()
    start, end = course[1], course[-2]
    colony = thorp.Colony(seed, world=planet.district(start), people=["Ada"], threads=1)
    way = colony.estimate_journey(end)
    require(way.tile.iloc[[0, -1]].tolist() == [start, end], "the way joins the two")
    (seconds,) = best_of(20, timed(lambda: colony._query("journey_estimate", tile=end)))
    yield Figure(f"The way to a district {len(way) - 1} steps off", "Travel", duration(seconds))

    def send():
        twin = colony.fork()
        twin.submit("Travel.Send", who="Ada", tile=end)
        require(len(twin.view("parties", "id")) == 1, "a party is on the road")

    (seconds,) = best_of(5, timed(send))
    label = "A fork's first `Travel.Send`, with a map of 256 by 256"
    yield Figure(label, "Travel", duration(seconds))
