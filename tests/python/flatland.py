"""Small worlds whose every voxel a test knows, and colonies that do nothing unasked."""

import numpy as np

import thorp

PALETTE = ["Air", "Granite", "Soil", "Mud", "DeepWater"]
AIR, GRANITE, SOIL, MUD, DEEP_WATER = range(len(PALETTE))
GROUND = 12
NEEDS = ["Food", "Rest", "Recreation", "Company"]

SKILLS = thorp.Rules().table("Skills").index
UNSKILLED = {f"Skills.{skill}.SpeedPerLevel": 0 for skill in SKILLS}
STILL = {
    "Taskmaster.WhimChance": 0,
    "Taskmaster.WhimChanceBored": 0,
    "Taskmaster.IdleWhimChance": 0,
    "Taskmaster.WanderChance": 0,
    "Species.MaxStudyJobs": 0,
    "Stewards.bEnabled": False,
    "Life.GeneVariety": 0,
} | UNSKILLED
AS_WRITTEN = {f"Species.Vary{category}": False for category in ("Tree", "Wild", "Decorative")}
# They bring nothing and fetch nothing, and are as warm as in the usual clothes.
BARE = {"Gear.bSupplied": False, "Gear.SearchRadius": 0}
BARE |= {"Comfort.Coolest": 5, "Comfort.HarmBelow": -30}
CONTENT = {f"Needs.{need}.DecayPerDay": 0 for need in NEEDS} | BARE


def plain(size=(96, 64), terrain=GRANITE):
    ids = np.zeros((*size, 32), np.uint8)
    ids[:, :, :GROUND] = terrain
    return ids


def colony_on(ids=None, at=None, params=None, seed=1, looks=None, **options):
    """`at` maps names to columns. Without `params`, nobody has needs, whims or the urge to roam.

    `looks` are parameters for making the world.
    """
    at = {"Ada": (20, 32)} if at is None else at
    world = thorp.World.from_array(plain() if ids is None else ids, palette=PALETTE, params=looks)
    params = STILL | CONTENT if params is None else params
    colony = thorp.Colony(seed, world=world, people=list(at), params=params, **options)
    for name, column in at.items():
        colony.submit("People.Place", who=name, at=column)
    return colony


def row_of(colony, name):
    return colony.people.set_index("name").loc[name]


def cells(colony):
    return colony.view("bodies", "cell").copy()


def positions(colony):
    return cells(colony)[:, :2] + colony.view("bodies", "offset")


def send(colony, who, place):
    return colony.submit("Tasks.Errand", who=who, job="Goto", place=place)


def mine(colony, x, y, side=3, **options):
    """Designates a square of the top layer."""
    corners = {"min": (x, y, GROUND - 1), "max": (x + side - 1, y + side - 1, GROUND - 1)}
    return colony.submit("Tasks.Mine", **corners, **options)


def ticks_until_done(colony, max_seconds=600):
    start = colony.tick
    assert colony.run_until_done(max_seconds), colony.tasks
    return colony.tick - start
