"""The bundled mod sugar: a whole production chain that is rows only."""

from flatland import AS_WRITTEN, CONTENT, PALETTE, SOIL, STILL, plain, ticks_until_done
from workshops import held, ledger

import thorp


def test_wild_beets_become_toffee_at_a_pan_that_the_colony_builds():
    rules = thorp.Rules(mods=["sugar"], params=AS_WRITTEN)
    world = thorp.World.from_array(plain(terrain=SOIL), palette=PALETTE, rules=rules)
    colony = thorp.Colony(world=world, people=["Ada"], params=STILL | CONTENT)
    colony.submit("People.Place", who="Ada", at=(20, 32))
    novice = colony.skills.Confectionery["Ada"]
    for y in range(20, 36, 4):
        colony.submit("World.PlacePlant", plant="WildBeet", column=(30, y))
    colony.submit("Items.Spawn", item="WoodLog", count=12, column=(24, 40))

    colony.submit("Bills.Add", recipe="Syrup", count=6)
    colony.submit("Bills.Add", recipe="Toffee", count=6)
    colony.submit("Build.Furniture", furniture="SugarPan", at=(44, 32))
    colony.submit("Tasks.Forage", column=(30, 26), radius=12)
    ticks_until_done(colony)

    assert ledger(colony, "foraged") == {"Beet": 24}
    assert held(colony) == {"BeetPulp": 12, "Toffee": 6}
    assert colony.skills.Confectionery["Ada"] > novice
