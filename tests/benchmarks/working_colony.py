"""A colony that farms, hauls and builds among many stacks, on the default rules.

Each district has a holding: houses to build and their logs, a field, a yard that is two thirds
full, and loose heaps to bring in. A third of the people are given each kind of work.
"""

import itertools

import numpy as np

import thorp

WORK_LISTS = ["Farmhand", "Hauler", "Builder"]
BUILDINGS = 6  # houses where they fit, and huts for the rest
BUILDERS_A_HOUSE = 3
FIELD_SIDE = 20
YARD_SIDE = 41
YARD_OFFSET = 24
SPACING = 80  # between holdings that have no home, as between homes

# An item, how many make a stack, and how many stacks.
LOGS = ("WoodLog", 75, 32)
STORED = [("GraniteBlocks", 75, 400), ("Wheat", 150, 300), ("Brick", 75, 200), ("Coal", 75, 100)]
LOOSE = [("IronOre", 75, 60), ("Clay", 75, 60), ("Cloth", 75, 60), ("GraniteChunk", 20, 60)]
HEAP_PLACES = [(-30, 0), (30, 0), (0, -30), (0, 30)]


def found(seed, size, people, times=1):
    """Holdings are added on empty land until there are `times` the stacks and the jobs."""
    colony = thorp.Colony(seed, size, people, threads=1)
    for who, work_list in zip(colony.people.index, itertools.cycle(WORK_LISTS)):
        colony.submit("People.SetWorkList", who=who, work_list=work_list)
    homes = colony.view("homes", "cell")[:, :2].copy()
    for x, y in homes.tolist():
        lay_out_holding(colony, x, y, size)
    wanted = times * stacks_and_jobs(colony)
    for x, y in empty_land(homes, size).tolist():
        if (stacks_and_jobs(colony) >= wanted).all():
            break
        lay_out_holding(colony, x, y, size)
    return colony


def stacks_and_jobs(colony):
    stacks = np.count_nonzero(colony.view("stacks", "id"))
    return np.array([stacks, colony.view("tasks", "left").sum()])


def lay_out_holding(colony, x, y, size):
    yard = mark_yard(colony, x, y, size)
    houses = plan(colony, x, y, "WoodenHouse", BUILDINGS)
    mark_field(colony, x, y)
    plan(colony, x, y, "WoodenHut", BUILDINGS - houses)
    stock(colony, x, y, yard, size)


def empty_land(homes, size):
    """Places a holding apart, and as far from every home; the nearest to the first home first."""
    along = [np.arange(at % SPACING, size, SPACING) for at in homes[0]]
    places = np.array(list(itertools.product(*along)))
    free = places[np.abs(places[:, None] - homes).max(axis=2).min(axis=1) > SPACING // 2]
    return free[np.argsort(np.abs(free - homes[0]).max(axis=1), kind="stable")]


def mark_yard(colony, x, y, size):
    """Beside the home, towards the middle of the map. Returns its own middle."""
    middle = [at + (YARD_OFFSET if at < size // 2 else -YARD_OFFSET) for at in (x, y)]
    corner = [at + YARD_SIDE // 2 for at in middle]
    colony.submit("Zones.Stockpile", min=middle, max=corner, from_centre=True)
    return middle


def plan(colony, x, y, design, most):
    """Returns how many there were sites for."""
    for count in range(most):
        site = colony.find_site((x, y), design=design)
        if site is None:
            return count
        colony.submit("Build.Design", at=site, design=design, workers=BUILDERS_A_HOUSE)
    return most


def mark_field(colony, x, y):
    for site in colony.query("field_site", near=(x, y), width=FIELD_SIDE).itertuples(index=False):
        colony.submit("Zones.Field", min=site[:2], max=site[2:4])


def stock(colony, x, y, yard, size):
    heaps = [(x + dx, y + dy) for dx, dy in HEAP_PLACES]
    for (item, each, stacks), place in [
        (LOGS, (x, y)),
        *zip(STORED, itertools.repeat(yard)),
        *zip(LOOSE, heaps, strict=True),
    ]:
        column = np.clip(place, 0, size - 1).tolist()
        colony.submit("Items.Spawn", item=item, count=each * stacks, column=column)
