"""Digging pits, and checking by a plain walker that nobody is left in one."""

import contextlib

import numpy as np
from flatland import GRANITE, PALETTE, cells
from plain_walking import Ground

import thorp

BODY = thorp.Walker()
DEEP_GROUND = 24


def deep_plain(size=(64, 64)):
    ids = np.zeros((*size, 56), np.uint8)
    ids[:, :, :DEEP_GROUND] = GRANITE
    return ids


def crew_on(ids, people=3, **options):
    """They start in the middle of the map, where their home is, and live by the default rules."""
    world = thorp.World.from_array(ids, palette=PALETTE)
    return thorp.Colony(world=world, people=people, **options)


def walks_away(ground, start, middle, columns):
    """Whether a body gets from a cell to some columns from `middle`, by straight steps."""
    assert ground.speed_at(BODY, *start) > 0, f"nobody can stand in {start}"
    seen, stack = {start}, [start]
    while stack:
        x, y, z = stack.pop()
        if max(abs(x - middle[0]), abs(y - middle[1])) >= columns:
            return True
        for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            for to in [(x + dx, y + dy, z + dz) for dz in (-1, 0, 1)]:
                with contextlib.suppress(IndexError):
                    if to not in seen and min(to) >= 0 and ground.speed_at(BODY, *to) > 0:
                        seen.add(to)
                        stack.append(to)
    return False


def everyone_walks_out(colony, middle, columns=16):
    colony.step(10)  # for those who are falling
    ground = Ground(colony.world)
    return all(walks_away(ground, tuple(cell), middle, columns) for cell in cells(colony).tolist())


def solid_voxels(colony):
    world = colony.world
    return world.terrains.bSolid.to_numpy(bool)[world.voxels()]


def reasons(colony):
    return set(colony.jobs.why)
