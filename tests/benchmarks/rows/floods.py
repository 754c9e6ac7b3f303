"""A lake that is breached above a long slope."""

import time

import numpy as np
from report import Figure, duration
from timing import best_of, require, timed

import thorp

PALETTE = ["Air", "Granite", "DeepWater"]
SIDE, SHORE, TOP = 256, 32, 88
TICKS = 1800
STILL_TICKS = 200_000


def hillside(seed):
    """The land falls by 1 in 3 from a lake as wide as the map, with a knoll here and there."""
    knolls = np.random.default_rng(seed).random((SIDE, SIDE)) < 0.03
    heights = np.minimum(TOP, TOP - 4 - (np.arange(SIDE) - SHORE) // 3)[:, None] + knolls
    heights[: SHORE + 1] = TOP
    ids = (np.arange(96) < heights[..., None]).astype(np.uint8)
    ids[:SHORE, :, TOP - 4 : TOP] = PALETTE.index("DeepWater")
    return thorp.World.from_array(ids, palette=PALETTE)


def breach(world, seed):
    colony = thorp.Colony(seed, world=world, people=20, threads=1)
    bank = {"min": (SHORE, 0, TOP - 4), "max": (SHORE, SIDE - 1, TOP - 1)}
    colony.submit("World.SetTerrain", **bank, terrain="Air")
    marks = [time.perf_counter()]
    for _ in range(TICKS):
        colony.step()
        marks.append(time.perf_counter())
    return colony, np.diff(marks)


def measure(seed):
    world = hillside(seed)
    runs = [breach(world, seed) for _ in range(3)]
    colony, times = runs[0][0], np.min([times for _, times in runs], axis=0)
    flooded = int(colony.view("today", "cells_flooded")[0])
    wet = colony.world.terrains.Category.to_numpy()[colony.world.voxels()[SHORE:]] == "Water"
    require(wet[-1].any(), "the water reaches the foot of the slope")
    require(flooded >= wet.sum(), "every wet cell was counted")

    work = f"A lake breached along 256 columns, which floods {flooded:,} cells"
    yield Figure(work, "Cells a second", f"{flooded / times.sum():,.0f}")
    yield Figure(work, "Mean tick", duration(times.mean()))
    yield Figure(work, "Worst tick", duration(times.max()))

    still = thorp.Colony(seed, world=world, people=0, threads=1)
    (seconds,) = best_of(3, timed(lambda: still.step(STILL_TICKS)))
    yield Figure(
        "The same lake, still, with no people", "Mean tick", duration(seconds / STILL_TICKS)
    )
