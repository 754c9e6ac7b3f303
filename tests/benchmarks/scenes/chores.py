"""Scenes of the less usual kinds of work, and of the words that order them."""

from pathlib import Path

import thorp

from .colonies import (
    EAGER,
    STONY,
    from_the_start,
    inner_boulders,
    on_a_painted_map,
    on_land,
    on_meadow,
    run_until,
)
from .meadow import GROUND, NAMES, fill, furnish, hold, lay, on_a_meadow, supply
from .scene import Scene

# A mod with rows that nothing needs, for the columns in which every other row is spoken for.
SPARES = Path(__file__).with_name("spares")
ORDERS = [
    "hey Ada, dig twelve by twelve at 70 40",
    "Ada, stop digging",
    "Ada, start digging",
    "Bram, build a shed",
    "Bram, build a thatch hut",
    "Bram, build a floor at 20 40",
    "Bram, build a fine floor at 40 40",
    "Esme, dig a pit 9 by 9 at 24 24",
    "Cleo, make dressed leather",
    "Cleo, teach plants",
    "Cleo, cut trees",
    "Dov, attack the forge elder",
]


def readings(rules):
    colony = on_a_meadow(rules)
    for text in ORDERS:
        try:
            yield colony.query("reading", text=text).to_csv()
            colony.order(text)
            yield colony.state_hash()
        except (thorp.OrderError, thorp.ActionError) as refusal:
            yield str(refusal)


def a_quarry(colony):
    """A tall pillar and a deep shaft."""
    fill(colony, "Granite", (20, 20), 1, 0, 15)
    colony.submit("Tasks.Mine", min=(19, 19, GROUND + 6), max=(21, 21, GROUND + 15))
    colony.submit("Tasks.Mine", min=(60, 20, GROUND - 9), max=(60, 20, GROUND - 1))
    colony.run(days=0.5)


def a_moat(colony):
    """All are at their home inside it, and Ada is to dig away the only bridge."""
    fill(colony, "Air", (48, 32), 14, -12, -1)
    fill(colony, "Granite", (48, 32), 6, -12, -1)
    lay(colony, "WoodFloor", (55, 31), (62, 33), -1, -1)
    for number, who in enumerate(NAMES):
        colony.submit("People.Place", who=who, at=(44 + number, 32, GROUND))
    hold(colony, *NAMES[1:])
    colony.submit("Tasks.Mine", min=(55, 31, GROUND - 1), max=(60, 33, GROUND - 1))
    colony.run(seconds=60)


def boulders(colony):
    for rock in inner_boulders(colony.world).head(3).itertuples():
        low, high = (rock.x - 1, rock.y - 1, rock.z), (rock.x + 1, rock.y + 1, rock.z + 1)
        colony.submit("Tasks.Mine", min=low, max=high)
    colony.run(days=0.5)


def builders(colony):
    """Finn stands where a wall will close a passage, and a hut goes on a mound."""
    supply(colony, (40, 40), WoodLog=200)
    colony.submit("People.Possess", who="Finn")
    fill(colony, "Granite", (57, 18), 4, 0, 9)
    lay(colony, "Air", (55, 17), (61, 19), 0, 9)
    colony.submit("People.Place", who="Finn", at=(60, 18, GROUND))
    colony.submit("Build.Wall", min=(60, 18, GROUND), max=(60, 18, GROUND))
    fill(colony, "Granite", (24, 24), 6, 0, 3)
    colony.submit("Build.Design", design="WoodenHut", at=(24, 24))
    colony.run(days=0.3)


def spare_parts(colony):
    supply(colony, (40, 40), WoodLog=200)
    colony.submit("Build.Wall", min=(70, 40, GROUND), max=(72, 40, GROUND), structure="Fence")
    colony.submit("Build.Design", design="WoodenHut", at=(24, 24))
    for terrain, x in [("Block", 10), ("Saltwater", 30), ("Lava", 80)]:
        fill(colony, terrain, (x, 58), 0, 2, 2)
    lay(colony, "Lava", (70, 4), (72, 4), -1, -1)
    fill(colony, "Air", (71, 4), 0, -1, -1)
    colony.submit("People.SetNeed", who="Ada", need="Recreation", level=0)
    colony.run(days=0.3)


def workshops(colony):
    furnish(colony, 20, "Campfire", "Quern")
    supply(colony, (30, 26), Potato=40, Olives=20)
    for who in NAMES:
        colony.submit("People.SetSkill", who=who, skill="Cooking", level=5)
    for recipe in ("SimpleMeal", "Oil"):
        colony.submit("Bills.Add", recipe=recipe, count=1)
    colony.run(days=0.3)


def two_districts(colony):
    colony.submit("Zones.Stockpile", min=(40, 40), max=(46, 46))
    colony.submit("Districts.Found", at=(82, 16), who="Finn")
    supply(colony, (78, 20), WoodLog=20, Flint=9)
    colony.run(days=0.3)


def a_show(colony):
    colony.submit("Tasks.Errand", who="Ada", job="Perform")
    for who in NAMES[1:]:
        colony.submit("People.SetNeed", who=who, need="Recreation", level=0.1)
    run_until(colony, lambda it: (it.people.activity == "Watch").any())
    colony.run(seconds=8)


def a_lamp_and_a_shaft(colony):
    supply(colony, (40, 40), WoodLog=20, Tallow=9)
    colony.submit("Build.Furniture", furniture="Lamp", at=(50, 44))
    fill(colony, "Air", (60, 20), 0, -10, -1)
    colony.submit("Build.Wall", min=(60, 20, GROUND - 10), max=(60, 20, GROUND - 10), height=1)
    colony.run(seconds=60)


def a_baby(colony):
    baby = colony.submit("People.Join", at=(40, 34), age=0.2)
    colony.submit("People.SetNeed", who=baby, need="Food", level=0.1)
    colony.run(seconds=30)


def gathering_nodes(colony):
    colony.submit("World.Harvest", node=int(colony.world.nodes.index[0]))
    colony.submit("Tasks.Forage", column=(48, 48), radius=40)
    colony.run(days=0.3)


def a_spring(colony):
    """Herds breed, one of them in a pasture."""
    colony.submit("Zones.Pasture", min=(50, 2), max=(94, 28))
    colony.submit("Animals.Spawn", kind="Grazer", at=(70, 14), count=3, tame=True, age=3)
    for x in (14, 30):
        colony.submit("Animals.Spawn", kind="Nibbler", at=(x, 10), count=6, age=1)
    colony.run(days=3)


def regrowth(colony):
    x, y, z = colony.world.spawn
    colony.submit("World.RemovePlants", min=(0, 0), max=(47, 47))
    task = colony.submit("Tasks.Mine", min=(x, y, z - 1), max=(x, y, z - 1))
    colony.submit("Tasks.Pause", task=task)
    colony.run(days=3)


def a_cancelled_study(colony):
    run_until(colony, lambda it: (it.tasks.job == "Study").any())
    colony.submit("Tasks.Cancel", task=int(colony.tasks.query("job == 'Study'").index[0]))
    colony.run(seconds=5)


def a_broken_house(colony):
    supply(colony, (40, 40), WoodLog=400, GraniteBlocks=100)
    colony.run(days=3)
    x, y, _ = colony.view("house_sites", "at")[0].tolist()
    fill(colony, "Air", (x, y), 9, 5, 12)
    colony.run(days=0.5)


def several_homes(rules):
    yield on_land(rules).state_hash()


def scenes():
    yield Scene("readings", readings, "colony")
    yield Scene(
        "several homes", several_homes, "colony", {"Social.DistrictSize": 2}, has_world=True
    )
    for drive in (a_quarry, a_moat, builders, workshops, two_districts, a_show):
        yield on_meadow(drive)
    yield on_meadow(a_lamp_and_a_shaft)
    yield on_meadow(a_baby)
    yield on_meadow(spare_parts, {"Lava.InfiniteSources": True}, mods=(SPARES,))
    yield on_meadow(a_broken_house, EAGER)
    fertile = {"Animals.BreedingStarts": 0, "Animals.BreedingLasts": 0.03}
    yield on_meadow(a_spring, fertile | {"Weather.YearStartsAt": 0})
    untended = {"Flora.SeedRain": 1, "Flora.Vigour": 100, "Stewards.bEnabled": False}
    yield from_the_start("regrowth", on_land, regrowth, untended, has_world=True)
    yield from_the_start("boulders", on_land, boulders, STONY, has_world=True)
    yield from_the_start("a cancelled study", on_land, a_cancelled_study, has_world=True)
    yield from_the_start("gathering nodes", on_a_painted_map, gathering_nodes)
