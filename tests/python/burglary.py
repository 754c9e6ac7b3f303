"""Small towns with a visitor called Ada, and ways to put her next to things."""

import functools

import numpy as np
import pytest
from random_actions import refusal_of

import thorp

HOUR = 1250  # ticks
WAYS = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
SMALL = {"TownSizes.hamlet.Side": 256, "Towns.Height": 96, "Towns.Ground": 30}
PICKS = {"Supplies.Hoe.Item": "Lockpick", "Supplies.Hoe.Count": 9, "Supplies.Hoe.Professions": ""}


@functools.cache
def hamlet(style="castle"):
    return thorp.Town.generate(4, style, "hamlet", params=SMALL, threads=1)


@functools.cache
def _founded(town, hour, params):
    params = {"Simulation.DayStartsAtHour": hour, **PICKS, **dict(params)}
    colony = thorp.Colony(town=town, people=["Ada"], params=params, threads=1)
    colony.submit("People.Possess", who="Ada")
    return colony


def visit(hour=10, params=None, town=None):
    """A colony in which Ada is possessed and has lockpicks, as has everybody."""
    return _founded(town or hamlet(), hour, tuple((params or {}).items())).fork()


def refused(colony, action, message, **arguments):
    state = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=f"{action}: .*{message}"):
        colony.submit(action, **arguments)
    assert colony.state_hash() == state


def corner(row, name):
    return np.array([row[f"{name}.{axis}"] for axis in "xyz"], int)


def before(row, columns):
    """The cell so far in front of a door, hearth or gate, or behind it if that is negative."""
    low, high = corner(row, "min"), corner(row, "max")
    return np.append((low[:2] + high[:2]) // 2, low[2]) + columns * WAYS[row.facing]


def feet(colony, who="Ada"):
    return colony.view("bodies", "cell")[colony.table("people").name.tolist().index(who)].copy()


def activity(colony, who="Ada"):
    return colony.people.set_index("name").activity[who]


def depth(colony, door, who="Ada"):
    """How far in front of a door somebody is."""
    return int((feet(colony, who) - before(door, 0)) @ WAYS[door.facing])


def place(colony, cell, who="Ada"):
    colony.submit("People.Place", who=who, at=cell)


def steer(colony, way, seconds, who="Ada"):
    colony.submit("People.Steer", who=who, x=way[0], y=way[1])
    colony.run(seconds=seconds)
    colony.submit("People.Steer", who=who, x=0, y=0)


def front_door(colony, building):
    return colony.doorways.query(f"has_lock and building == {building}").iloc[0]


def a_home(town=None):
    return (town or hamlet()).buildings.query("use == 'home'").index[0]


def pack(colony, who="Ada"):
    carried = colony.items.query(f"holder == {who!r} and keeping == 'pack'")
    return carried.groupby("item")["count"].sum()


def contents(colony, chest):
    return colony.items[colony.items.store == chest.store].groupby("item")["count"].sum()


def step_up_to(colony, action, thing, cell, who="Ada"):
    """Places somebody where that action on that thing is on offer, and says whether it could."""
    for offset in [(0, 0, 0), *(3 * WAYS), *(5 * WAYS)]:
        if refusal_of(colony, "People.Place", {"who": who, "at": np.add(cell, offset)}):
            continue
        offers = colony.in_reach(who)
        if ((offers.action == action) & (offers.id == thing)).any():
            return True
    return False


def join_ada(colony, who):
    """Places somebody next to her, in her room."""
    cell = feet(colony)
    for way in WAYS:
        if refusal_of(colony, "People.Place", {"who": who, "at": cell + 3 * way}) is None:
            there = feet(colony, who)
            if colony.room_at(there) == colony.room_at(cell) and abs(there - cell).max() <= 3:
                return
    raise AssertionError(f"no room for {who} beside {cell}")


def send_everybody_away(colony):
    """They stand still on the square."""
    for name in colony.residents.name:
        colony.submit("People.Possess", who=name)
        place(colony, hamlet().centre, name)
