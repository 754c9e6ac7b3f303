"""A colony that is busy with all of the economy, and seeded ways to get in its way."""

import random
from collections import Counter

import numpy as np
from flatland import GROUND, SOIL, colony_on, plain
from random_actions import refusal_of

NAMES = ["Ada", "Bram", "Cleo", "Dov", "Esme", "Finn", "Gus", "Hana"]
STONES = ["MarbleBlocks", "SlateBlocks", "SandstoneBlocks"]
STOCK = {"WoodLog": 60, "Potato": 60, "MarbleChunk": 2, "Cloth": 40, "Hay": 20, "Axe": 1}
STOCK |= dict.fromkeys(STONES, 12)
STATIONS = ["Campfire", "CraftingBench", "StonecuttersBench", "TailorsBench"]
FURNISHINGS = [*STATIONS, "Totem", "Table", "Stool", "Bed"]
RECIPES = ["SimpleMeal", "Plank", "MarbleBlocks", "Coat"]

# Least and greatest corners. All that stands on the lot was built by colonists.
LOT, YARD, FARM = ((14, 14), (40, 66)), ((48, 14), (66, 44)), ((48, 50), (66, 66))

# Every voxel costs the same, as does all the furniture that is built, so totals can be checked.
VOXEL_COST, FURNITURE_COST = 0.3, 6
STRUCTURES = ["WoodFloor", "WoodWall", "WoodDoor", "WoodRoof", "StoneFloor", "StoneWall"]
PARAMS = {
    **{f"Structures.{it}.Cost": VOXEL_COST for it in STRUCTURES},
    **{f"Structures.{it}.Work": 0.1 for it in STRUCTURES},
    "Furniture.Chair.Goods": f"Wood:{FURNITURE_COST}",
    "Furniture.Statue.Goods": f"StoneBlocks:{FURNITURE_COST}",
    "Furniture.Statue.Work": 10,
    "Eating.StarveDays": 0.001,
    "Eating.CheckSeconds": 1,
    "Animals.HerdsPerHectare": 0,
    "Stewards.bEnabled": False,  # what they build has other costs
}


class Meddler:
    """Gives each action to the colony and to a twin of it, which must answer alike."""

    def __init__(self, seed):
        self.luck = random.Random(seed)
        at = {name: (44, 26 + 4 * i) for i, name in enumerate(NAMES)}
        self.colony = colony_on(plain((80, 80), SOIL), at, PARAMS, seed=seed)
        self.twin = self.colony.fork()
        self.spawned, self.accepted = Counter(), Counter()
        for chore in [*[furnish] * 8, *[deliver] * 8, *CHORES]:
            chore(self)

    def do(self, action, **arguments):
        refusal = refusal_of(self.colony, action, arguments)
        assert refusal_of(self.twin, action, arguments) == refusal
        self.accepted[action] += refusal is None
        return refusal is None

    def step(self, ticks):
        self.colony.step(ticks)
        self.twin.step(ticks)

    def spot(self, area):
        return tuple(self.luck.randint(low, high) for low, high in zip(*area, strict=True))

    def box(self, area, most):
        low = self.spot((area[0], np.subtract(area[1], most).tolist()))
        return {"min": low, "max": tuple(at + self.luck.randint(0, most) for at in low)}

    def id_in(self, table):
        ids = self.colony.view(table, "id")
        return self.luck.choice(ids[ids > 0].tolist() or [1])

    def victim(self):
        """The id of somebody who is on a trip, if anybody is."""
        ids, busy = self.colony.view("people", "id"), self.colony.view("trips", "stops") > 0
        return self.luck.choice(ids[busy].tolist() or ids.tolist() or [1])

    def sore_spot(self):
        """A column with a stack, a piece of furniture, a site or a person in it."""
        table, column = self.luck.choice(
            [("stacks", "cell"), ("furniture", "cell"), ("blueprints", "depot"), ("bodies", "cell")]
        )
        cells = self.colony.view(table, column)
        columns = cells[cells[:, 2] > 0, :2].tolist()
        return tuple(self.luck.choice(columns or [self.spot(YARD)]))

    def fill(self, column, radius, low, high, terrain):
        x, y = column
        corners = {"min": (x - radius, y - radius, low), "max": (x + radius, y + radius, high)}
        self.do("World.SetTerrain", **corners, terrain=terrain)


# Chores keep the colony busy.


def deliver(meddler):
    for item in meddler.luck.sample(list(STOCK), 3):
        if meddler.do("Items.Spawn", item=item, count=STOCK[item], column=meddler.spot(YARD)):
            meddler.spawned[item] += STOCK[item]


def furnish(meddler):
    standing = set(meddler.colony.table("furniture").kind)
    for kind in [it for it in FURNISHINGS if it not in standing][:2]:
        meddler.do("Furniture.Place", kind=kind, at=meddler.spot(YARD))


def order_goods(meddler):
    for recipe in meddler.luck.sample(RECIPES, 2):
        amount = meddler.luck.choice([{"count": 3}, {"count": 1}, {"until": 20}])
        meddler.do("Bills.Add", recipe=recipe, **amount)


def store(meddler):
    meddler.do("Zones.Stockpile", **meddler.box(YARD, 5), priority=meddler.luck.randint(1, 5))
    meddler.do("Tasks.Haul", workers=2)


def build_a_hut(meddler):
    design = meddler.luck.choice(["WoodenHut", "StoneHut"])
    meddler.do("Build.Design", at=meddler.spot(LOT), design=design, width=5, length=5)


def build_a_wall(meddler):
    corners, structure = meddler.box(LOT, 4), meddler.luck.choice(["WoodWall", "StoneWall"])
    meddler.do("Build.Wall", **corners, structure=structure, height=3)
    meddler.do("Build.Roof", **corners, structure="WoodRoof", height=3)


def build_furniture(meddler):
    kind = meddler.luck.choice(["Chair", "Statue"])
    meddler.do("Build.Furniture", furniture=kind, at=meddler.spot(LOT))


def take_down(meddler):
    meddler.do("Build.Deconstruct", min=LOT[0], max=(LOT[1][0], meddler.spot(LOT)[1]))


def farm(meddler):
    x, y = (at // 4 * 4 for at in meddler.spot(FARM))
    meddler.do("Zones.Field", min=(x, y), max=(x + 3, y + 3), crop="Potato")
    for column in [(x, y), (x + 2, y), (x, y + 2)]:
        meddler.do("World.PlacePlant", plant="Potato", column=column, growth=1)


def cut(meddler):
    column = meddler.spot(FARM)
    meddler.do("World.PlacePlant", plant="Oak", column=column, growth=1)
    meddler.do("Tasks.Cut", column=column, radius=4)


def go_after_an_animal(meddler):
    meddler.do("Animals.Spawn", kind="Grazer", at=meddler.spot(FARM), count=2)
    meddler.do("Tasks.Hunt", animal=meddler.id_in("animals"))
    meddler.do("Tasks.Tame", animal=meddler.id_in("animals"))


def keep_animals(meddler):
    corners = meddler.box(FARM, 8)
    meddler.do("Zones.Pasture", **corners)
    meddler.do("Furniture.Place", kind="Trough", at=corners["min"])


def hold_a_ritual(meddler):
    meddler.do("Tasks.Ritual", ritual="Blessing")


def kit_out(meddler):
    action = meddler.luck.choice(["People.Equip", "People.Equip", "People.Drop"])
    meddler.do(action, who=meddler.victim(), item=meddler.luck.choice(["Axe", "Coat", "Potato"]))


def whet_an_appetite(meddler):
    meddler.do("People.SetNeed", who=meddler.victim(), need="Food", level=0.15)


def hurry(meddler):
    task = meddler.id_in("tasks")
    meddler.do("Tasks.Pause", task=task, paused=False)
    meddler.do("Tasks.Move", task=task, priority=0)


def recruit(meddler):
    for who in meddler.colony.view("people", "id").tolist()[::2]:
        meddler.do("People.Release", who=who)
    for _ in range(len(NAMES) - len(meddler.colony.view("people", "id"))):
        meddler.do("People.Join", at=meddler.spot(YARD))


CHORES = [
    *(deliver, furnish, order_goods, store, hurry, recruit),
    *(build_a_hut, build_a_wall, build_furniture, take_down),
    *(farm, cut, go_after_an_animal, keep_animals, hold_a_ritual, kit_out, whet_an_appetite),
]


# Mishaps get in its way.


def call_away(meddler):
    who, place = meddler.victim(), meddler.spot(YARD)
    if meddler.luck.random() < 0.5:
        meddler.do("People.Place", who=who, at=place)
    else:
        meddler.do("Orders.Give", text=f"go to {place[0]} {place[1]}", selected=who)


def possess(meddler):
    who = meddler.victim()
    meddler.do("People.Possess", who=who)
    meddler.do("People.Steer", who=who, x=1, y=0)
    meddler.step(meddler.luck.choice([0, 1, 10]))
    meddler.do("People.Release", who=who)


def upset_a_task(meddler):
    worked_on = meddler.colony.view("claims", "task")
    task = meddler.luck.choice(worked_on[worked_on > 0].tolist() or [1])
    action = meddler.luck.choice(["Tasks.Cancel", "Tasks.Pause", "Tasks.Assign"])
    crew = {"who": meddler.victim()} if action == "Tasks.Assign" else {}
    meddler.do(action, task=task, **crew)


def upset_a_bill(meddler):
    meddler.do(meddler.luck.choice(["Bills.Remove", "Bills.Pause"]), bill=meddler.id_in("bills"))


def withdraw_pieces(meddler):
    meddler.do("Build.Cancel", **meddler.box(LOT, 20))


def remove_zones(meddler):
    meddler.do("Zones.Remove", **meddler.box(meddler.luck.choice([YARD, FARM]), 15))


def remove_furniture(meddler):
    """Waits a while for a piece to which something is being brought."""
    colony = meddler.colony
    order_goods(meddler)
    for _ in range(30):
        awaited = np.isin(colony.view("furniture", "store"), colony.view("trips", "store"))
        if pieces := colony.view("furniture", "id")[awaited].tolist():
            break
        meddler.step(20)
    pieces = pieces or [meddler.id_in("furniture")]
    meddler.do("Furniture.Remove", piece=meddler.luck.choice(pieces))


def undermine(meddler):
    depth = meddler.luck.choice([1, 1, 4])
    meddler.fill(meddler.sore_spot(), 2, GROUND - depth, GROUND - 1, "Air")


def bury(meddler):
    meddler.fill(meddler.sore_spot(), 1, GROUND, GROUND + 1, "Soil")


def bring_down(meddler):
    """Takes away the foot of all that stands on part of the lot."""
    meddler.fill(meddler.spot(LOT), 6, GROUND, GROUND, "Air")


def drop_a_slab(meddler):
    column = meddler.sore_spot()
    meddler.fill(column, 0, GROUND, GROUND + 8, "Soil")
    meddler.fill(column, 1, GROUND + 9, GROUND + 9, "Soil")
    meddler.fill(column, 0, GROUND, GROUND + 8, "Air")


def burn(meddler):
    meddler.do("Fire.Ignite", place=meddler.sore_spot(), radius=1)
    meddler.step(200)
    meddler.do("Fire.Extinguish")


def flood(meddler):
    column, fluid = meddler.sore_spot(), meddler.luck.choice(["ShallowWater", "Lava"])
    meddler.fill(column, 0, GROUND, GROUND, fluid)
    meddler.step(100)
    meddler.fill(column, 0, GROUND, GROUND, "Air")


def starve(meddler):
    who = meddler.victim()
    meddler.do("People.Possess", who=who)  # or they would eat
    meddler.do("People.SetNeed", who=who, need="Food", level=0)
    meddler.step(60)


def banish(meddler):
    meddler.do("People.Leave", who=meddler.victim())


MISHAPS = [
    *(call_away, possess, upset_a_task, upset_a_bill, withdraw_pieces),
    *(remove_zones, remove_furniture, starve, banish),
    *(undermine, bury, bring_down, drop_a_slab, burn, flood),
]
