"""A forest fire in a dry wind."""

import contextlib
import time

import numpy as np
from report import Figure, duration
from timing import require

import thorp

SIDE = 640
MOST_TICKS = 25_000


def burn(world, seed):
    colony = thorp.Colony(seed, world=world, people=20, threads=1)
    colony.submit("Weather.Set", spell="Windy", hours=48, wind_speed=10, wind_bearing=90, wetness=0)
    for y in range(1, SIDE, 3):
        with contextlib.suppress(thorp.ActionError):  # on rock or water
            colony.submit("Fire.Ignite", place=(SIDE // 4, y), radius=1)
    times, most = [], 0
    while (flames := len(colony.view("flames", "fuel"))) and len(times) < MOST_TICKS:
        most = max(most, flames)
        start = time.perf_counter()
        colony.step()
        times.append(time.perf_counter() - start)
    require(flames == 0, "the fire ends")
    return colony, most, times


def measure(seed):
    world = thorp.World.generate(seed, SIDE, height=96, features=[])
    runs = [burn(world, seed) for _ in range(2)]
    colony, most, _ = runs[0]
    times = np.min([times for _, _, times in runs], axis=0)
    burnt = int(colony.view("today", "plants_burnt")[0])
    before, after = (
        set(zip(p.x, p.y, p.plant, strict=True)) for p in (world.plants, colony.world.plants)
    )
    require(0 < burnt <= len(before - after), "the plants that were counted are gone")

    seconds = len(times) / thorp.lib.THORP_TICKS_PER_SECOND
    work = f"A forest fire lit along {SIDE} columns in a dry wind, over {seconds:.0f} game seconds"
    yield Figure(work, "Plants burnt", f"{burnt:,}")
    yield Figure(work, "Most flames at once", f"{most:,}")
    yield Figure(work, "Mean tick", duration(times.mean()))
    yield Figure(work, "Worst tick", duration(times.max()))
