"""Scenes of harm that takes some arranging."""

from .colonies import on_meadow
from .meadow import GROUND, NAMES, fill, furnish, hold, lay, on_a_meadow, supply
from .scene import Scene


def under_water(colony):
    """Ada is shut in it, and an animal is buried."""
    fill(colony, "Granite", (30, 12), 4, -1, 12)
    fill(colony, "Air", (30, 12), 3, 0, 11)
    colony.submit("People.Place", who="Ada", at=(30, 12, GROUND))
    fill(colony, "DeepWater", (30, 12), 3, 0, 11)
    colony.submit("Animals.Spawn", kind="Grazer", at=(70, 10))
    fill(colony, "Granite", (70, 10), 1, 0, 6)
    colony.run(seconds=20)


def marooned(colony):
    """Ada is put on an island after the water last moved, and lava is poured round Bram."""
    fill(colony, "DeepWater", (18, 14), 9, -4, -1)
    fill(colony, "Granite", (18, 14), 2, -4, -1)
    fill(colony, "ShallowWater", (30, 14), 0, 0, 0)
    colony.run(seconds=6).submit("People.Place", who="Ada", at=(18, 14))
    colony.submit("People.Place", who="Bram", at=(80, 50))
    colony.submit("People.Possess", who="Bram")
    fill(colony, "Granite", (80, 50), 12, -1, -1)
    fill(colony, "Lava", (80, 50), 6, -1, -1)
    fill(colony, "Air", (80, 50), 3, -1, -1)
    fill(colony, "Granite", (80, 50), 2, -1, -1)
    colony.run(seconds=2).submit("People.Release", who="Bram")
    colony.run(seconds=15)


def lava_and_water(colony):
    for x, under, over in [(10, "DeepWater", "Lava"), (20, "Lava", "DeepWater")]:
        fill(colony, under, (x, 8), 1, -1, -1)
        fill(colony, over, (x, 8), 0, 3, 3)
    lay(colony, "Air", (70, 8), (72, 8), -1, -1)
    for x in (70, 72):
        fill(colony, "Lava", (x, 8), 0, -1, -1)
    fill(colony, "WoodWall", (80, 54), 3, -1, 8)
    fill(colony, "Air", (80, 54), 2, 0, 7)
    fill(colony, "Lava", (80, 54), 2, 0, 0)
    colony.run(seconds=30)


def a_second_fire(colony):
    """Far from the home, beside Finn, on ground that has burnt before."""
    for x in range(70, 90, 2):
        colony.submit("World.PlacePlant", plant="Wheat", column=(x, 50), growth=1)
    colony.submit("World.PlacePlant", plant="Pine", column=(84, 54), growth=1)
    colony.submit("Overlays.Set", overlay="Burn", level=0.3, min=(70, 46), max=(80, 52))
    colony.submit("Weather.Set", spell="Windy", wetness=0)
    colony.submit("People.Place", who="Finn", at=(70, 58))
    colony.submit("Fire.Ignite", place=(82, 52), radius=6)
    colony.run(seconds=80)


def a_frost(colony):
    colony.submit("Zones.Field", min=(10, 8), max=(16, 12), crop="Potato")
    colony.submit("World.PlacePlant", plant="Potato", column=(12, 10), growth=0.5)
    colony.submit("Animals.Spawn", kind="Grazer", at=(70, 50), count=20)
    colony.submit("Weather.Set", hours=24, temperature=-25)
    colony.run(days=0.6)


def bleeding(colony):
    """Nobody is free to tend Ada, who goes down and rises. Bram cannot walk."""
    hold(colony, *NAMES)
    colony.submit("People.SetNeed", who="Dov", need="Recreation", level=0)
    for part in ("LeftArm", "RightArm"):
        colony.submit("Health.Damage", who="Ada", part=part, type="Cut", amount=18)
    for part in ("LeftLeg", "RightLeg"):
        colony.submit("Health.Damage", who="Bram", part=part, type="Blunt", amount=28)
    colony.run(days=1.5)


def a_hurt_baby(colony):
    baby = colony.submit("People.Join", at=(70, 50), age=0.2)
    for part in ("LeftArm", "RightArm", "LeftLeg", "RightLeg"):
        colony.submit("Health.Damage", who=baby, part=part, type="Blunt", amount=2)
    colony.run(seconds=3).submit("People.SetNeed", who=baby, need="Food", level=0.3)
    colony.run(seconds=30)


def a_ward(colony):
    furnish(colony, 14, "Bed", "Bed")
    supply(colony, (80, 50), Bandage=30)
    colony.submit("People.Possess", who="Finn")
    bed = colony.submit("Furniture.Place", kind="Bed", at=(63, 32))
    colony.submit("People.Use", who="Finn", piece=bed)
    for who in NAMES[:4]:
        for part in ("LeftArm", "RightArm", "LeftLeg", "RightLeg", "LeftHand", "RightFoot"):
            colony.submit("Health.Damage", who=who, part=part, type="Cut", amount=6)
    colony.run(days=1)


def a_shoot_out(colony):
    for who, target, at in [("Ada", "Bram", (10, 10)), ("Bram", "Ada", (50, 10))]:
        colony.submit("People.Place", who=who, at=at)
        for item, count in {"ShortBow": 1, "Arrow": 20, "Cloak": 1}.items():
            colony.submit("People.Outfit", who=who, item=item, count=count)
        colony.submit("Combat.Attack", who=who, target=target)
    colony.submit("Combat.SetFaction", who="Cleo", faction="Visitors")
    colony.submit("Animals.Spawn", kind="Stalker", at=(62, 32))
    colony.submit("Combat.Strike", who=int(colony.animals.index[-1]), target="Finn")
    colony.run(seconds=20)


def fisticuffs(colony):
    for who, target in [("Ada", "Bram"), ("Bram", "Ada")]:
        for item in ("Helmet", "MailShirt"):
            colony.submit("People.Outfit", who=who, item=item)
        colony.submit("Combat.Attack", who=who, target=target)
    colony.run(seconds=30)


def an_armoury(colony):
    colony.submit("People.Outfit", who="Bram", item="ShortBow")
    for who in NAMES:
        colony.submit("Combat.SetResponse", who=who, response="Fight")
    colony.submit(
        "Items.Spawn", item="Tunic", material="PodSilk", quality="Masterwork", column=(44, 36)
    )
    supply(colony, (44, 36), Club=6, Sling=2, SlingStone=50, Arrow=60, Pickaxe=2, Axe=2)
    colony.order("everyone, dig 5 by 5 at 20 20")
    supply(colony.run(days=0.5), (44, 36), Longsword=2)
    colony.run(days=0.5)


def out_of_reach(colony):
    """All are on a tower, and lava falls on some of the zombies."""
    fill(colony, "Granite", (30, 10), 5, 0, 12)
    for who in NAMES:
        colony.submit("People.Place", who=who, at=(30, 10))
    hold(colony, *NAMES)
    colony.submit("Combat.SpawnZombies", count=8, near=(70, 40), distance=3)
    colony.submit("Combat.SpawnZombies", near=(88, 56), distance=0)
    fill(colony, "Lava", (88, 56), 3, 0, 0)
    colony.run(seconds=40)


def a_chase(colony):
    """A horde behind a wall, whose prey then gets far away."""
    hold(colony, *NAMES)
    lay(colony, "Slate", (66, 0), (67, 54), 0, 9)
    colony.submit("Combat.SpawnZombies", count=100, near=(80, 26), distance=3)
    colony.run(seconds=3)
    for who in NAMES:
        colony.submit("People.Place", who=who, at=(4, 4))
    colony.run(seconds=8)


def bad_food(colony):
    supply(colony, (44, 36), Berries=150)
    hold(colony, *NAMES)
    colony.run(days=0.15)
    for who in NAMES:
        colony.submit("People.SetNeed", who=who, need="Food", level=0.05)
        colony.submit("Combat.Draft", who=who, drafted=False)
    colony.run(seconds=40)


def anatomies(rules):
    colony = on_a_meadow(rules)
    for kind in ("Wader", "Grazer", "Nibbler"):
        colony.submit("Animals.Spawn", kind=kind, at=(70, 10))
        yield colony.query("health", who=int(colony.animals.index[-1])).to_csv()


def scenes():
    for drive in (under_water, fisticuffs, an_armoury):
        yield on_meadow(drive)
    yield on_meadow(marooned, {"Escape.CalmSeconds": 60})
    yield on_meadow(a_shoot_out, {"CombatMoves.Loose.DamageType": "Flame"})
    yield on_meadow(lava_and_water, {"Lava.InfiniteSources": True})
    yield on_meadow(a_second_fire, {"Firefighting.HomeRadius": 8})
    yield on_meadow(a_frost, {"Animals.ColdRisk": 0.1, "Animals.Frailty": 0.1})
    painless = {"Health.PainPerDamage": 0.001}
    yield on_meadow(bleeding, painless | {"Health.BloodPerDamage": 0.022, "Health.BloodPerDay": 1})
    yield on_meadow(a_hurt_baby, {"Health.PainPerDamage": 0.2})
    yield on_meadow(a_ward, {"Health.HealPerDay": 30, "Health.ScarShare": 0.9})
    yield on_meadow(
        a_chase, {"Zombies.AggroRadius": 40, "Zombies.PathsPerTick": 1, "Zombies.LongestRoute": 110}
    )
    yield on_meadow(out_of_reach, {"Zombies.AggroRadius": 60})
    rotting = {"Items.Berries.RotDays": 0.2, "Eating.RotPoison": 1, "Eating.SoundRot": 0.4}
    yield on_meadow(bad_food, rotting | {"Supplies.Rations.Item": "Flint"})
    plans = {"Wader": "Bird", "Grazer": "Quadruped", "Nibbler": "Biped"}
    params = {f"Fauna.{kind}.BodyPlan": plan for kind, plan in plans.items()}
    yield Scene("anatomies", anatomies, "colony", params)
