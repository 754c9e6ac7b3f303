"""People on two sides, on ground whose every voxel a test knows."""

import numpy as np
from flatland import CONTENT, GROUND, STILL, colony_on, positions

SECOND = 20
PEACEFUL = STILL | CONTENT | {"Fighting.FleePain": 1, "Fighting.FleeHealth": 0}


def sides(colonists, raiders, ids=None, params=None, passive=False, **options):
    """Both map names to columns. Nobody flees for their wounds; `passive` raiders do nothing."""
    colony = colony_on(ids, colonists | raiders, PEACEFUL | (params or {}), **options)
    if raiders:
        colony.submit("Combat.SetFaction", who=list(raiders), faction="Raiders")
    if passive:
        colony.submit("Combat.SetResponse", who=list(raiders), response="ignore")
    return colony


def id_of(colony, name):
    return int(colony.table("people").set_index("name").id[name])


def fighter(colony, name):
    return colony.query("fighters").set_index("id").loc[id_of(colony, name)]


def place_of(colony, name):
    return positions(colony)[list(colony.table("people").name).index(name)]


def gap(colony, name, other):
    return float(np.hypot(*(place_of(colony, name) - place_of(colony, other))))


def blows_by(colony, name):
    attacks = colony.attacks
    return attacks[attacks.attacker == id_of(colony, name)]


def is_beaten(colony, name):
    return bool(colony.people.set_index("name").downed.get(name, True))


def run_until(colony, condition, seconds, step=SECOND):
    for _ in range(seconds * SECOND // step):
        if condition():
            return
        colony.step(step)
    assert condition(), colony.query("fighters")


def ever_held(colony, seconds, row=0):
    """The share of ticks in which somebody was kept from their life, and stepping through them."""
    ticks = seconds * SECOND
    held = 0
    for _ in range(ticks):
        colony.step()
        held += colony.view("fighters", "conduct")[row] != 0
    return held / ticks


def dig(ids, x, y, depth=6):
    ids[x, y, GROUND - depth : GROUND] = 0
    return ids
