"""Scenes of what seldom comes about by chance. Most play on the meadow."""

import functools

import thorp

from .colonies import DAY, from_the_start, on_land, on_meadow
from .makings import QUIETLY, settled_planet
from .meadow import NAMES, fill, furnish, lay, supply


def a_wildfire(colony):
    x, y, _ = colony.world.spawn
    colony.submit("Weather.Set", spell="Windy", wetness=0)
    supply(colony, (x + 14, y), WoodLog=20)
    colony.submit("Furniture.Place", kind="Stool", at=(x + 3, y))
    colony.submit("Fire.Ignite", place=(x + 10, y), radius=8)
    colony.run(seconds=15).order("everyone, put out the fire")
    colony.run(seconds=10).submit("Weather.Set", spell="Rain")
    colony.run(seconds=10)


def a_thunderstorm(colony):
    colony.submit("Weather.Set", spell="Windy", hours=100, wind_speed=12, temperature=25, wetness=0)
    colony.run(days=2)


def floods(colony):
    fill(colony, "Air", (42, 32), 5, -9, -1)
    fill(colony, "DeepWater", (42, 32), 5, -9, -1)
    colony.submit("People.Place", who="Cleo", at=(30, 40))
    for column in [(14, 14), (17, 14), (74, 14), (70, 46)]:
        colony.submit("World.PlacePlant", plant="WildGinger", column=column, growth=1)
    colony.submit("World.PlacePlant", plant="Oak", column=(62, 28), growth=1)
    fill(colony, "Air", (18, 18), 1, -3, -1)
    fill(colony, "Air", (74, 46), 1, -3, -1)
    for terrain, column in [("ShallowWater", (15, 16)), ("ShallowWater", (28, 32))]:
        fill(colony, terrain, column, 0, 2, 2)
    for column in [(71, 44), (73, 44), (60, 31), (20, 13)]:
        fill(colony, "Lava", column, 0, 1, 1)
    colony.run(seconds=40)


def falls(colony):
    fill(colony, "Air", (30, 32), 2, -16, -1)
    fill(colony, "Granite", (39, 32), 0, 0, 9)
    fill(colony, "Granite", (38, 32), 3, 10, 11)
    fill(colony, "Air", (39, 32), 0, 0, 9)
    colony.submit("People.Possess", who="Finn")
    colony.submit("People.Jump", who="Finn")
    colony.submit("People.Steer", who="Finn", x=0, y=1)
    colony.order("Esme and Dov, dig 7 by 7 at 70 20 5 down")
    colony.run(days=0.5)


def a_hospital(colony):
    furnish(colony, 14, "Bed", "Bed", "Bed", "Grave")
    supply(colony, (40, 40), Bandage=9, HerbalMedicine=5, PegLeg=1)
    for who, part, amount in [("Ada", "LeftLeg", 99), ("Bram", "Torso", 22), ("Cleo", "Head", 9)]:
        colony.submit("Health.Damage", who=who, part=part, type="Cut", amount=amount)
    for part in ("LeftArm", "RightArm", "LeftLeg", "RightLeg"):
        colony.submit("Health.Damage", who="Dov", part=part, type="Cut", amount=14)
    colony.submit("Health.Kill", who="Finn")
    colony.run(days=3)


def a_battle(colony):
    arms = ["Longsword", "RepeatingCrossbow", "Musket", "Maul", "ShortBow", "Javelin"]
    for who, weapon in zip(NAMES, arms, strict=True):
        for item in (weapon, "MailShirt", "Helmet"):
            colony.submit("People.Outfit", who=who, item=item)
        for item in ("Arrow", "Quarrel", "Cartridge"):
            colony.submit("People.Outfit", who=who, item=item, count=9)
    supply(colony, (44, 36), BattleAxe=1, Longbow=1, Arrow=20, Shield=1)
    colony.submit("People.Join", at=(44, 40), age=30)
    colony.submit("Combat.SpawnZombies", count=14, near=(80, 32), distance=8)
    colony.run(seconds=40).order("Bram and Cleo, attack Esme")
    colony.run(seconds=100)


def a_siege(colony):
    fill(colony, "Granite", (54, 32), 2, 0, 9)
    lay(colony, "Slate", (70, 0), (71, 54), 0, 9)
    colony.submit("Combat.SpawnZombies", count=20, near=(86, 20), distance=5)
    colony.run(seconds=120)


def a_ranch(colony):
    colony.submit("Zones.Pasture", min=(10, 8), max=(30, 24))
    furnish(colony, 12, "Trough")
    supply(colony, (40, 40), Hay=150, Berries=40)
    colony.submit("Animals.Spawn", kind="Grazer", at=(20, 18), count=3, tame=True, age=3)
    fauna = thorp.Rules().table("Fauna").query("Tamable")
    for number, kind in enumerate(fauna.drop_duplicates(["Temperament", "Diet"]).index):
        colony.submit("Animals.Spawn", kind=kind, at=(40 + 7 * number, 50), count=1)
        colony.submit("Tasks.Tame", animal=int(colony.animals.index[-1]))
    colony.run(days=3)


def a_feast_and_a_famine(colony):
    furnish(colony, 24, "Table")
    colony.submit("Furniture.Place", kind="Stool", at=(12, 29))
    supply(colony, (20, 28), FineMeal=2, LavishMeal=2)
    for who in NAMES:
        colony.submit("People.SetNeed", who=who, need="Food", level=0.2)
    colony.run(days=2)
    supply(colony, (80, 50), Stew=3)
    colony.order("Ada, dig 5 by 5 here")
    colony.run(days=1)


def bitter_weather(colony):
    colony.submit("Animals.Spawn", kind="Grazer", at=(70, 50), count=9)
    for temperature in (-60, 70):
        colony.submit("Weather.Set", hours=24, temperature=temperature)
        colony.run(days=0.5)


def school_and_church(colony):
    furnish(colony, 20, "Desk", "Totem", "Shrine")
    supply(colony, (40, 40), WoodLog=30, Herbs=9, Amber=2, Salt=5)
    for skill in ("Magic", "Mining"):
        colony.submit("People.SetSkill", who="Ada", skill=skill, level=15)
    for ritual in ("Vigil", "RainDance", "Manna"):
        colony.submit("Tasks.Ritual", ritual=ritual)
    colony.run(days=1)


def typed_orders(colony):
    supply(colony, (40, 40), WoodLog=200, GraniteBlocks=100, Potato=40)
    furnish(colony, 54, "Campfire", "CraftingBench")
    for order in (
        "Ada, make a stockpile then make a field of turnips",
        "Bram and Cleo, build a stone hut",
        "Dov, cook 2 meals then make an axe",
        "Esme, dig a pit here",
        "Finn, build a wooden house",
    ):
        colony.order(order)
    colony.run(days=1)


def a_distant_crowd(colony):
    colony.submit("Detail.SetFocus", column=(0, 0))
    colony.order("everyone, go to 90 10")
    colony.run(seconds=20)


def on_the_planet(rules):
    planet = settled_planet()
    world = thorp.World.generate(size=48, planet=planet, tile=planet.start, **QUIETLY)
    return thorp.Colony(1, world=world, people=NAMES, rules=rules, threads=1)


def a_journey(colony):
    home, (x, y, _) = settled_planet().start, colony.world.spawn
    supply(colony, (x, y), Silver=90, WoodLog=60)
    colony.submit("Travel.Happen", event="Traders")
    colony.submit("Travel.Trade", tile=home, buy={"Bread": 1}, sell={"Silver": 20})
    tile = int(colony.explored.query("state == 'Known'").index[0])
    party = colony.submit("Travel.Send", who=["Ada"], tile=tile, goods={"WoodLog": 30})
    for event in ("LostPurse", "Washout"):
        colony.submit("Travel.Happen", event=event, party=party)
    colony.run(days=1.2).submit("Travel.Happen", event="Bandits")
    colony.step(DAY // 100)


def scenes():
    stormy = {"Fire.CalmDays": 1, "Fire.LightningPerDay": 8000, "Fire.MostLightningPerDay": 16}
    hungry = {"Supplies.Rations.Count": 1, "Stewards.bEnabled": False}
    crowded = {"Walking.ExactPeople": 4, "Walking.FullDetailRadius": 8}
    crowded["Walking.CoarseDetailRadius"] = 56
    eventful = {"WorldEvents.Wanderer.Chance": 0.9, "WorldEvents.Wanderer.FirstDay": 1}
    eventful["WorldEvents.Wanderer.FoodDays"] = 1
    yield from_the_start("a wildfire", functools.partial(on_land, size=64), a_wildfire)
    for drive in (floods, falls, a_battle, a_hospital, a_ranch, bitter_weather):
        yield on_meadow(drive)
    horde = {"Zombies.ChildZombies": True, "Zombies.LongestRoute": 150}
    yield on_meadow(a_siege, horde)
    yield on_meadow(school_and_church)
    yield on_meadow(typed_orders)
    yield on_meadow(a_feast_and_a_famine, hungry)
    yield on_meadow(a_distant_crowd, crowded)
    yield from_the_start("a thunderstorm", on_land, a_thunderstorm, stormy)
    yield from_the_start("a journey", on_the_planet, a_journey, eventful, has_world=True)
