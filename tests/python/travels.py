"""A small colony on a planet, whose journeys are quick, for the tests of travel."""

from functools import cache
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_array, csgraph

import thorp

TICKS_AN_HOUR = 1250
SIZE = 64
PEOPLE = ["Ada", "Bram", "Cleo"]
QUICK = {"Travel.HoursPerEffort": 0.05, "Travel.bBuildTowns": False}
CALM = {f"WorldEvents.{event}.Chance": 0 for event in thorp.Rules().table("WorldEvents").index}
PLANET = thorp.Planet.generate(seed=9, threads=1)
NEAR = next(int(it) for it in PLANET.neighbors[PLANET.start] if not PLANET.tiles.water[it])


@cache
def least_efforts():
    """The least effort from the start to every tile, from the planet's public tables."""
    effort, kinds = PLANET.tiles.effort.to_numpy(), PLANET.rules.table("RoadKinds").Effort
    steps = {
        (tile, int(other)): (effort[tile] + effort[other]) / 2
        for tile in np.flatnonzero(effort).tolist()
        for other in PLANET.neighbors[tile]
        if other >= 0 and effort[other] > 0
    }
    factors = PLANET.roads.kind.astype(str).map(kinds)
    for road, tiles in PLANET.road_tiles.groupby("road").tile:
        for a, b in pairwise(tiles):
            paved = (effort[a] + effort[b]) / 2 * factors[road]
            steps[a, b] = steps[b, a] = min(steps[a, b], paved)
    graph = coo_array((list(steps.values()), tuple(zip(*steps, strict=True))), (len(PLANET),) * 2)
    return csgraph.dijkstra(graph, indices=PLANET.start)


def far_settlement():
    """The settlement that is easiest to reach, of those that are some tiles away."""
    far = [tile for tile in PLANET.settlements.index if PLANET.distance(PLANET.start, tile) > 2]
    return int(min(far, key=least_efforts().__getitem__))


def found(params=None, seed=1):
    world = PLANET.district(PLANET.start, size=SIZE, threads=1)
    params = QUICK | CALM | (params or {})
    colony = thorp.Colony(seed, world=world, people=PEOPLE, params=params, threads=1)
    colony.submit("Items.Spawn", item="Silver", count=40, column=(32, 32))
    return colony


def after(colony, ticks):
    colony.step(ticks)
    return colony


def see_through(colony):
    while len(colony.parties):
        colony.step(int(colony.parties.arrives.max()) - colony.tick)


def journey(colony, who, tile, **goods):
    colony.submit("Travel.Send", who=who, tile=tile, goods=goods)
    see_through(colony)


def cargo(colony, **where):
    return colony.query("cargo", **where).set_index("item")["count"].to_dict()
