"""The economy under rules at the ends of their ranges, and when things go at a bad moment."""

import pytest
from books import check_books, reloaded
from flatland import AIR, CONTENT, GROUND, STILL, cells, colony_on, plain, ticks_until_done
from workshops import held, set_skill, workshop

import thorp


def test_building_goes_on_over_somebody_who_has_dropped_into_a_hole():
    ids = plain()
    ids[40, 32, GROUND - 3 :] = AIR
    at = {"Ada": (30, 32), "Bram": (40, 32)}
    colony = colony_on(ids, at=at, params=STILL | CONTENT | {"Walking.AgentWidth": 1})
    for cell in (42, 31, GROUND), (39, 34, GROUND):
        colony.submit("World.SetTerrain", min=cell, max=cell, terrain="WoodWall")
    colony.submit("Build.Deconstruct", min=(39, 31), max=(42, 34), who="Ada")
    colony.submit("People.Possess", who="Bram")
    ticks_until_done(colony)
    assert cells(colony)[1].tolist() == [40, 32, GROUND - 3]


def test_what_decides_whether_a_recipe_makes_an_item_cannot_change_under_a_bill():
    colony = workshop("CraftingBench", WoodLog=75)
    colony.submit("Bills.Add", recipe="Axe")
    with pytest.raises(thorp.RulesError, match="StuffCost"):
        colony.fork(params={"Items.Axe.StuffCost": 0})


def test_a_mood_that_a_shrine_has_multiplied_can_be_saved():
    colony = workshop("Shrine", params={"Rituals.Blessing.Amount": 80}, WoodLog=6)
    set_skill(colony, "Magic", 12)
    colony.submit("Tasks.Ritual", ritual="Blessing")
    ticks_until_done(colony)
    assert reloaded(colony).view("moodlets", "amount").max() == 100


@pytest.mark.parametrize("params", [{}, {"Jobs.Cook.WorkAmount": 10**6}])
def test_a_worthless_station_is_slow_and_not_instant(params):
    colony = workshop(params={"Qualities.Awful.StatFactor": 0} | params, Potato=75)
    colony.submit("Furniture.Place", kind="Campfire", at=(40, 20), quality="Awful")
    colony.submit("Bills.Add", recipe="SimpleMeal")
    assert held(reloaded(colony.run(seconds=30)), "store") == {"Potato": 10}


@pytest.mark.parametrize("bill", [{"count": 2}, {"forever": True}])
def test_nothing_is_brought_to_a_station_that_has_gone(bill):
    colony = workshop("Campfire", Potato=75)
    colony.submit("Bills.Add", recipe="SimpleMeal", **bill)
    assert any(held(colony.run(seconds=0.5), "hands") for _ in range(60))
    colony.submit("Furniture.Remove", piece=1)
    assert held(colony.run(seconds=30)) == {"Potato": 75}
    check_books(colony)


def test_furniture_can_be_saved_under_rules_without_skills(make_mod):
    names = thorp.Rules().params.index
    unskilled = names[
        names.str.match(r"(Professions|WorkTypes|Backstories|Combat|Fixtures).*Skills?$")
    ]
    mod = make_mod({"Data/Skills.csv": "Id\n"}, ["Skills"])
    rules = thorp.Rules([mod], dict.fromkeys(unskilled, ""))
    colony = thorp.Colony(world=colony_on().world, people=2, rules=rules)
    colony.submit("Furniture.Place", kind="Desk", at=(40, 20))
    assert reloaded(colony.run(seconds=2)).state_hash() == colony.state_hash()


def test_furniture_may_not_ask_for_one_item_under_two_names(make_mod):
    mod = make_mod({"Data/Furniture.csv": "Id,Items\nStool,WoodLog:3\n"})
    with pytest.raises(thorp.RulesError, match="Stool asks for both WoodLog and Wood"):
        thorp.Colony(people=1, mods=[mod])
