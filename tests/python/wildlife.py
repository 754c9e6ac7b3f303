"""Colonies on plain ground with only the animals that a test puts there."""

import numpy as np
from flatland import CONTENT, GROUND, STILL, plain

import thorp

PALETTE = ["Air", "Granite", "Soil", "Mud", "DeepWater", "Lava"]
LAVA = PALETTE.index("Lava")
NONE_WILD = {"Animals.HerdsPerHectare": 0}
ANY_LAND = {"Animals.ForageMargin": 0}
NEVER_TORPID = {"Animals.TorporBelowGrowth": 0}
ROOTED = {"Animals.RoamSeconds": 100_000, "Animals.AmbleSeconds": 100_000}
UNFED = {"Animals.StarveDays": 10_000, "Animals.HungryBelow": 0}
SKITTISH, WARY, DOCILE = "Browser", "Grazer", "Bearer"


def year_of(days):
    return {
        f"Calendar.{season}.Days": days // 4 for season in thorp.Rules().table("Calendar").index
    }


def paddock(params=None, ids=None, people=(), seed=1, climate=None, **options):
    ids = plain((128, 96)) if ids is None else ids
    params = STILL | CONTENT | NONE_WILD | ANY_LAND | (params or {})
    world = thorp.World.from_array(ids, palette=PALETTE, params=climate)
    return thorp.Colony(seed, world=world, people=list(people), params=params, **options)


def spawn(colony, kind, at, **options):
    return colony.submit("Animals.Spawn", kind=kind, at=at, **options)


def places(colony):
    animals = colony.query("animals")
    return np.column_stack([animals[axis].to_numpy() for axis in "xyz"])


def stepped(colony, ticks=1):
    colony.step(ticks)
    return colony


def trail(colony, looks, ticks=1):
    """Where each animal is, indexed [look, animal, axis]."""
    return np.array([places(stepped(colony, ticks)) for _ in range(looks)])


def fill(colony, low, high, terrain, z=(GROUND, GROUND)):
    colony.submit("World.SetTerrain", min=(*low, z[0]), max=(*high, z[1]), terrain=terrain)


def events(colony):
    return colony.animal_log.event.tolist()
