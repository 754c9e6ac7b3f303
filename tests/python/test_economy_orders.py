"""Carrying out orders about things."""

import numpy as np
import pytest
from flatland import AS_WRITTEN, DEEP_WATER, GROUND, SOIL, cells, colony_on, plain, ticks_until_done
from workshops import PAIR, held, ledger, set_skill, workshop

import thorp


def meadow(ids=None, **options):
    return colony_on(plain(terrain=SOIL) if ids is None else ids, PAIR, looks=AS_WRITTEN, **options)


def corners(row):
    return (row["min.x"], row["min.y"]), (row["max.x"], row["max.y"])


def zone(colony, name):
    return colony.table("zones").set_index("name").loc[name]


def marked(colony, order):
    jobs = colony.table("jobs")
    jobs = jobs[jobs.task.isin(order.tasks)]
    return sorted(zip(jobs["target.x"], jobs["target.y"], strict=True))


def refuse(colony, text, reason):
    before = colony.state_hash()
    with pytest.raises(thorp.OrderError, match=reason):
        colony.order(text)
    assert colony.state_hash() == before


@pytest.mark.parametrize("seed", [2, 6])
def test_trees_become_a_hut_on_generated_land_and_each_stage_is_logged(seed):
    colony = thorp.Colony(seed, size=192, people=["Ada", "Bram", "Cass"], threads=1)
    cut, build = colony.order("Bram, cut the trees here then build a 9 by 9 wooden hut").tasks
    ticks_until_done(colony, max_seconds=2000)
    assert colony.task_log[["task", "outcome"]].to_numpy().tolist() == [
        [cut, "done"],
        [build, "done"],
    ]
    steps = colony.work_events.query("task == @build").event.tolist()
    assert list(dict.fromkeys(steps)) == [
        "posted",
        "assigned",
        "collected",
        "delivered",
        "completed",
    ]


def test_an_order_that_names_nobody_is_for_anyone():
    colony = thorp.Colony(1, size=128, people=["Ada", "Bram", "Cass"], threads=1)
    order = colony.order("make a stockpile 5 by 5 here")
    assert (order.read_as, order.tasks) == ("mark a stockpile 5 by 5 here", ())
    assert zone(colony, "Stockpile 1")["size"] == 25
    (cooking,) = colony.order("cook 10 meals").tasks
    assert "station" in colony.run(seconds=5).tasks.why[cooking]
    colony.submit("Items.Spawn", item="Potato", count=100, column=cells(colony)[0, :2])
    colony.order("cut 2 trees and build a campfire")
    assert not colony.tasks.forced.any()
    ticks_until_done(colony, max_seconds=1500)
    assert ledger(colony, "crafted") == {"SimpleMeal": 10}


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Ada: cut the trees", [(25, 32), (30, 20), (40, 40)]),
        ("Ada: cut the 2 nearest trees", [(25, 32), (30, 20)]),
        ("Ada: cut the birches", [(30, 20)]),
        ("Ada: cut the pines", [(85, 32)]),
        ("Ada: clear the bushes", [(15, 32)]),
        ("Ada: cut everything within 6", [(15, 32), (25, 32)]),
        ("cut the trees from 28 10 to 90 35", [(30, 20), (85, 32)]),
        ("cut the trees in Ring", [(40, 40)]),
    ],
)
def test_a_cut_marks_what_was_meant(text, columns):
    colony = meadow()
    plants = {
        (25, 32): "Oak",
        (30, 20): "Birch",
        (40, 40): "Oak",
        (85, 32): "Pine",
        (15, 32): "Gorse",
    }
    for (x, y), plant in plants.items():
        colony.submit("World.PlacePlant", plant=plant, column=(x, y))
    colony.submit("Zones.Area", min=(22, 25), max=(40, 45), outline=True, name="Ring")
    assert marked(colony, colony.order(text)) == columns


def test_a_cut_without_a_size_leaves_what_is_out_of_reach():
    colony = meadow()
    colony.submit("World.SetTerrain", min=(26, 36, GROUND), max=(34, 44, 19), terrain="Soil")
    for column in [(25, 28), (30, 40)]:
        colony.submit("World.PlacePlant", plant="Birch", column=column)
    assert marked(colony, colony.order("Ada: cut the trees")) == [(25, 28)]
    assert marked(colony, colony.order("Ada: cut the trees within 20")) == [(25, 28), (30, 40)]


def test_the_nearest_animals_are_hunted_or_tamed():
    colony = meadow()
    for kind, x in [("Grazer", 80), ("Grazer", 50), ("Stalker", 30), ("Grazer", 65)]:
        colony.submit("Animals.Spawn", kind=kind, at=(x, 32), count=1)
    far, near, stalker, middle = colony.view("animals", "id")
    refuse(colony, "Ada: hunt 4 grazers", "only 3 of the 4")
    refuse(colony, "Ada: tame a stalker", "cannot be tamed")
    colony.order("Ada: hunt the nearest animal, tame 2 grazers and hunt a grazer")
    assert list(colony.tasks.job) == ["Hunt", "Tame", "Tame", "Hunt"]
    assert list(colony.view("jobs", "about")) == [stalker, near, middle, far]


def test_a_poor_site_is_explained_or_else_left():
    ids = plain(terrain=SOIL)
    ids[50:60, 25:40, GROUND - 6 : GROUND] = DEEP_WATER
    colony = meadow(ids)
    reason = r"wooden hut at 48 32: the ground .* below .*; the nearest good site is at (\d+) (\d+)"
    with pytest.raises(thorp.OrderError, match=reason) as refusal:
        colony.order("build a hut here", here=(48, 32))
    twin = colony.fork()
    twin.order("build a hut at " + str(refusal.value).rpartition(" at ")[2])
    colony.order("build a hut", here=(48, 32))
    assert colony.state_hash() == twin.state_hash()


def test_later_steps_build_where_the_one_before_did_and_all_of_it_comes_down_again():
    colony = workshop(WoodLog=300)
    colony.order("Ada: lay a floor 11 by 9 at 60 30, then build walls 3 high")
    assert [corners(row) for _, row in colony.blueprints.iterrows()] == [((55, 26), (65, 34))] * 2
    colony = workshop(WoodLog=300)
    colony.order("Ada: build a hut at 60 30, add a stool, then build 2 chairs at 40 50")
    ticks_until_done(colony, max_seconds=2000)
    assert colony.view("furniture", "cell")[0, :2].tolist() == [60, 30]
    refuse(colony, "take down the wall at 60 30", "more than the wooden wall")
    colony.order("take down the chair at 40 50, then demolish the hut at 58 24")
    ticks_until_done(colony, max_seconds=2000)
    assert list(colony.table("furniture").kind) == ["Chair"]
    assert colony.world.surface().max() == GROUND


def test_zones_are_named_filtered_walked_to_and_removed():
    colony = meadow()
    colony.order("Ada: sleep")
    colony.order("Ada: make a stockpile 5 by 3 at 60 20 for food and wood called Pantry")
    assert list(colony.tasks.job) == ["Sleep"]
    assert corners(zone(colony, "Pantry")) == ((58, 19), (62, 21))
    for item, y in [("WoodLog", 30), ("Iron", 34)]:
        colony.submit("Items.Spawn", item=item, count=3, column=(24, y))
    colony.order("Ada: tidy up, then go to the pantry")
    ticks_until_done(colony)
    assert colony.items.set_index("item").in_stockpile.to_dict() == {"WoodLog": True, "Iron": False}
    assert np.abs(cells(colony)[0, :2] - (60, 20)).max() <= 1
    colony.order("make a pasture, then make a field of turnips called Top Field", here=(60, 20))
    assert colony.table("zones")["size"].tolist() == [15, 169, 169]
    colony.order("sow barley in Top Field, remove the Pantry and delete the pasture")
    assert list(colony.table("zones").name) == ["Top Field"]
    assert list(colony.fields.crop) == ["Barley"]


def test_things_are_made_kept_worn_and_dropped():
    colony = workshop("CraftingBench", "Campfire", at=PAIR, Cloth=60, Potato=40)
    colony.order("Bram: make a cloth hat")
    colony.order("keep 2 meals in stock")
    ticks_until_done(colony)
    colony.order("Ada: put on the hat")
    assert held(colony.run(seconds=300), "worn") == {"Hat": 1}
    assert ledger(colony, "crafted") == {"Hat": 1, "SimpleMeal": 2}
    refuse(colony, "Ada: go to 9 9 then drop the hat", "happens at once")
    colony.order("Ada: drop the hat")
    assert held(colony)["Hat"] == 1


def test_lessons_rituals_schedules_and_districts():
    colony = workshop("Desk", "Totem", at=PAIR, WoodLog=30)
    set_skill(colony, "Cooking", 15)
    set_skill(colony, "Cooking", 0, "Bram")
    colony.order("Ada: teach cooking, then perform a blessing")
    ticks_until_done(colony)
    assert [task.job for task in colony.task_log.itertuples()] == ["Teach", "Ritual"]
    colony.order("set Bram's schedule to holiday")
    assert [colony.schedule(name)[12] for name in PAIR] == ["anything", "leisure"]
    colony.order("found a village at 82 13 called Far End")
    colony.order("move Bram to Far End")
    assert list(colony.districts.name)[1:] == ["Far End"]
    assert list(colony.people.district) == [0, 1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("make a stockpile here then cut the trees", "no tree stands there"),
        ("build a hut at 60 30 then build a hut at 62 30", "meets what this order plans"),
        ("make a stockpile at 9 9 and a field", "'field' does not go"),
        ("make a stockpile at 9 9 then make a field at 9 9", "share ground"),
        ("make a stockpile called A then make a pasture called a", "could name two zones"),
        ("make a field then make a pasture called Field 1", "could name two zones"),
        ("make a stockpile 5000 by 5", "larger than any map"),
        ("make a stockpile at 500 5", "500"),
        ("build a bed 3 by 7", "a size would be left unused"),
        ("build 2 floors", "a count would be left unused"),
        ("build a hut where you stand", "nobody in particular"),
        ("sow oaks", "no crop"),
        ("keep meals", "how many"),
        ("make a granite coat", "no recipe makes"),
        ("pick iron", "no plant gives iron"),
        ("everyone wear a coat", "for one person"),
        ("take down the hut", "no wooden hut stands"),
        ("remove the stockpile", "which stockpile"),
        ("perform a ritual", "which ritual"),
        ("found a district here", "too near"),
    ],
)
def test_an_order_that_cannot_be_carried_out_whole_changes_nothing(text, reason):
    refuse(meadow(), text, reason)


def test_an_order_that_would_pass_the_limit_of_zones_changes_nothing():
    colony = meadow()
    for zone in range(4095):
        column = (zone // 64, zone % 64)
        colony.submit("Zones.Area", min=column, max=column, name=f"z{zone}")
    refuse(colony, "make a stockpile at 70 20 then make a pasture at 80 50", "4096 zones at most")
    colony.order("make a stockpile at 70 20")


def test_an_order_that_would_pass_the_limit_of_bills_changes_nothing():
    colony = workshop("Campfire")
    for _ in range(4095):
        colony.submit("Bills.Add", recipe="Axe", until=1)
    refuse(colony, "cook 2 meals then keep 5 meals in stock", "4096 bills at most")
    colony.order("cook 2 meals")
