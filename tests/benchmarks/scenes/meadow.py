"""A level meadow with six people, and ways to put things on it."""

import numpy as np

import thorp

NAMES = ["Ada", "Bram", "Cleo", "Dov", "Esme", "Finn"]
GROUND = 20


def on_a_meadow(rules):
    """They stand in a row from (30, 32)."""
    ids = np.zeros((96, 64, 48), np.uint8)
    ids[:, :, : GROUND - 2], ids[:, :, GROUND - 2 : GROUND] = 1, 2
    world = thorp.World.from_array(ids, ["Air", "Granite", "RichSoil"], rules=rules, threads=1)
    colony = thorp.Colony(1, world=world, people=NAMES, rules=rules, threads=1)
    for number, name in enumerate(NAMES):
        colony.submit("People.Place", who=name, at=(30 + 6 * number, 32))
    return colony


def lay(colony, terrain, first, last, low, high):
    """From one column to another. The heights count from the ground."""
    corners = (*first, GROUND + low), (*last, GROUND + high)
    colony.submit("World.SetTerrain", min=corners[0], max=corners[1], terrain=terrain)


def fill(colony, terrain, column, radius, low, high):
    x, y = column
    lay(colony, terrain, (x - radius, y - radius), (x + radius, y + radius), low, high)


def supply(colony, column, **counts):
    for item, count in counts.items():
        colony.submit("Items.Spawn", item=item, count=count, column=column)


def furnish(colony, y, *kinds):
    for number, kind in enumerate(kinds):
        colony.submit("Furniture.Place", kind=kind, at=(12 + 11 * number, y))


def hold(colony, *names):
    """They stay where they are, and do no work."""
    for who in names:
        colony.submit("Combat.Draft", who=who)
