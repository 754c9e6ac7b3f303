"""The bundled mod sugar: a whole production chain that is rows only."""

from flatland import AS_WRITTEN, CONTENT, PALETTE, SOIL, STILL, plain, ticks_until_done
from workshops import held, ledger

import thorp


def settlement(params=None):
    rules = thorp.Rules(mods=["sugar"], params=AS_WRITTEN | {"Animals.HerdsPerHectare": 0})
    world = thorp.World.from_array(plain(terrain=SOIL), palette=PALETTE, rules=rules)
    colony = thorp.Colony(world=world, people=["Ada"], params=STILL | CONTENT | (params or {}))
    colony.submit("People.Place", who="Ada", at=(20, 32))
    colony.submit("Items.Spawn", item="WoodLog", count=12, column=(24, 40))
    colony.submit("Build.Furniture", furniture="SugarPan", at=(44, 32))
    return colony


def test_wild_beets_become_toffee_at_a_pan_that_the_colony_builds():
    colony = settlement()
    novice = colony.skills.Confectionery["Ada"]
    for y in range(20, 36, 4):
        colony.submit("World.PlacePlant", plant="WildBeet", column=(30, y))
    colony.submit("Bills.Add", recipe="Syrup", count=6)
    colony.submit("Bills.Add", recipe="Toffee", count=6)
    colony.submit("Tasks.Forage", column=(30, 26), radius=12)
    ticks_until_done(colony)
    assert ledger(colony, "foraged") == {"Beet": 24}
    assert held(colony) == {"BeetPulp": 12, "Toffee": 6}
    assert colony.skills.Confectionery["Ada"] > novice


def test_a_field_of_beets_feeds_its_farmer_on_toffee():
    quick = {f"Jobs.{job}.WorkAmount": 1 for job in ("Sow", "Harvest")}
    colony = settlement(quick | {"Plants.SugarBeet.GrowDays": 0.3})
    colony.submit("Weather.Set", spell="Clear", temperature=22, hours=100)
    colony.submit("Zones.Field", min=(24, 16), max=(31, 23), crop="SugarBeet")
    colony.submit("Bills.Add", recipe="Toffee", forever=True)
    colony.submit("Bills.Add", recipe="Syrup", forever=True)
    assert ledger(colony.run(days=1), "crafted") == {"Syrup": 6, "BeetPulp": 12, "Toffee": 6}
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0.1)
    assert ledger(colony.run(seconds=90), "eaten") == {"Toffee": -3}
