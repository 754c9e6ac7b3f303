"""Scenes with water and lava."""

import numpy as np
from flatland import CONTENT, STILL

import thorp

NAMES = np.array(thorp.Rules().table("Terrains").index, str)
IDS = {name: number for number, name in enumerate(NAMES)}
ANYWHERE = {"Planet.DistrictEdgeNoBuild": 0}


def granite(size, ground):
    ids = np.zeros(size, np.uint8)
    ids[:, :, :ground] = IDS["Granite"]
    return ids


def colony_in(ids, at=None, params=STILL | CONTENT, seed=1, **options):
    """`at` maps names to places."""
    world = thorp.World.from_array(ids, palette=NAMES.tolist())
    colony = thorp.Colony(seed, world=world, people=list(at or {}), params=params, **options)
    for name, place in (at or {}).items():
        colony.submit("People.Place", who=name, at=place)
    return colony


def put(colony, terrain, *cells):
    for cell in cells:
        colony.submit("World.SetTerrain", cell=cell, terrain=terrain)


def fill(colony, terrain, low, high):
    colony.submit("World.SetTerrain", min=low, max=high, terrain=terrain)


def terrains(colony):
    return NAMES[colony.world.voxels()]


def settle(colony):
    for _ in range(300):
        if not colony.flowing:
            return terrains(colony)
        colony.run(seconds=1.5)
    raise AssertionError("it is still flowing")


def after(colony, ticks):
    colony.step(ticks)
    return colony
