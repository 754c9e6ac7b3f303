"""What a wall edit costs a colony's rooms and reachability, and what a town's heat costs a tick."""

import contextlib
import itertools

import numpy as np
from report import Comparison, Figure, duration
from timing import best_of, require, timed

import thorp

SIDE = 15
EDITS = 200
TOWN_SIDE = 20
TICKS = 3000


def fill(colony, box, terrain):
    colony.submit("World.SetTerrain", min=box[0], max=box[1], terrain=terrain)


def doorway(world):
    """Builds a roofed house on a yard. Gives a function that walls it up and opens it again."""
    x, y, z = world.spawn
    z = min(z, world.shape[2] - 13)
    yard = (x - SIDE, y - SIDE), (x + SIDE, y + SIDE)
    world.set_terrain(((*yard[0], 1), (*yard[1], z - 1)), "Granite")
    world.set_terrain(((*yard[0], z), (*yard[1], world.shape[2] - 1)), "Air")
    colony = thorp.Colony(world=world, people=["Ada"], threads=1)
    colony.submit("People.Place", who="Ada", at=(x - 6, y, z))
    fill(colony, ((x, y, z), (x + SIDE - 1, y + SIDE - 1, z + 9)), "WoodWall")
    fill(colony, ((x + 1, y + 1, z), (x + SIDE - 2, y + SIDE - 2, z + 8)), "Air")
    gap, inside = ((x, y + 5, z), (x, y + 7, z + 7)), (x + 6, y + 6, z)

    def is_room_and_is_reached(terrain):
        fill(colony, gap, terrain)
        twin = colony.fork()
        with contextlib.suppress(thorp.ActionError):
            twin.submit("Tasks.Errand", who="Ada", job="Goto", place=inside)
        twin.run_until_done(60, progress=False)
        return colony.room_at(inside) is not None, twin.people.x.item() > x

    outcomes = [is_room_and_is_reached(terrain) for terrain in ("WoodWall", "Air")]
    require(outcomes == [(True, False), (False, True)], "the wall decides the room and the way")
    return lambda: [fill(colony, gap, terrain) for terrain in ["WoodWall", "Air"] * (EDITS // 2)]


def wall_edit(seed):
    worlds = [thorp.World.generate(seed=seed, size=size, progress=False) for size in (256, 975)]
    on_small, on_large = best_of(9, *(timed(doorway(world)) for world in worlds))
    return Comparison(
        "One wall edit that shuts or opens a house, rooms and reachability updated, on 975²",
        duration(on_large / EDITS),
        f"Itself on 256²: {duration(on_small / EDITS)}",
        on_large / on_small,
        at_most=1.5,
    )


def town(seed):
    """A block of rooms that share their walls, with a hearth in every other one."""
    side = TOWN_SIDE * (SIDE - 1) + 3
    ids = np.zeros((side, side, 24), np.uint8)
    ids[:, :, :10] = 1
    ids[1:-1, 1:-1, 10:20] = 2
    for x, y in itertools.product(range(2, side - 2, SIDE - 1), repeat=2):
        ids[x : x + SIDE - 2, y : y + SIDE - 2, 10:19] = 0
        ids[x + 3, y + 3, 10] = 3 * ((x + y) // (SIDE - 1) % 2)
    world = thorp.World.from_array(ids, palette=["Air", "Granite", "WoodWall", "Hearth"])
    colony = thorp.Colony(seed, world=world, people=0, threads=1).run(seconds=5)
    require(len(colony.rooms) == TOWN_SIDE**2, "every room is found")
    (seconds,) = best_of(3, timed(lambda: colony.step(TICKS)))
    require(colony.rooms.temperature.max() >= 21, "the hearths warm them")
    return Figure(
        f"A tick of {TOWN_SIDE**2} rooms, with no people", "Time", duration(seconds / TICKS)
    )


def measure(seed):
    yield wall_edit(seed)
    yield town(seed)
