"""Levels, what they do to real work, and lessons."""

import math

import pytest
from flatland import ticks_until_done
from workshops import PAIR, ledger, set_skill, workshop

import thorp

CLASS = PAIR | {"Cora": (30, 44), "Dara": (34, 12)}
EVEN = {f"Skills.{skill}.StartSpread": 0 for skill in thorp.Rules().table("Skills").index}


def level_after(level, seconds, seconds_per_level):
    """Level n takes 1 + 2 + ... + n steps of practice in all."""
    steps = level * (level + 1) / 2 + seconds / seconds_per_level
    return (math.sqrt(1 + 8 * steps) - 1) / 2


def cook_once(level, params):
    colony = workshop("Campfire", params={"Recipes.SimpleMeal.Work": 60} | params, Potato=10)
    set_skill(colony, "Cooking", level)
    colony.submit("Bills.Add", recipe="SimpleMeal")
    return ticks_until_done(colony), colony.skills.Cooking["Ada"]


@pytest.mark.parametrize(("level", "speed"), [(0, 0.5), (10, 1.5), (20, 2.5)])
def test_level_sets_the_speed_of_work(level, speed):
    params = {"Skills.Cooking.SpeedPerLevel": 0.1}
    saved = cook_once(5, params)[0] - cook_once(level, params)[0]
    assert saved == pytest.approx(1200 - 1200 / speed, abs=1)


@pytest.mark.parametrize(("start", "end"), [(0, 3), (4, 5.18), (20, 20)])
def test_each_level_takes_longer_than_the_last(start, end):
    level = cook_once(start, {"Skills.Cooking.SecondsPerLevel": 10})[1]
    assert level == pytest.approx(min(level_after(start, 60, 10), 20), abs=0.01)
    assert level == pytest.approx(end, abs=0.01)


def test_a_profession_adds_to_the_starting_levels():
    pasts = thorp.Rules().table("Backstories").index
    colony = workshop(params=EVEN | {f"Backstories.{past}.Weight": 0 for past in pasts})
    colony.submit("People.Join", name="Mira", profession="Farmer")
    levels = colony.skills.loc["Mira"]
    assert levels[["Plants", "Animals"]].tolist() == [4 + 4, 4 + 3]
    assert set(levels.drop(["Plants", "Animals"])) == {4}


@pytest.mark.parametrize(("calling", "first"), [("Cooking", "SimpleMeal"), ("Crafting", "Plank")])
def test_people_turn_first_to_the_standing_work_of_their_profession(calling, first):
    professions = thorp.Rules().table("Professions").index
    params = {f"Professions.{name}.WorkTypes": calling for name in professions}
    colony = workshop("Campfire", "CraftingBench", params=params, Potato=75, WoodLog=40)
    colony.submit("Bills.Add", recipe="SimpleMeal", forever=True)
    colony.submit("Bills.Add", recipe="Plank", forever=True)
    assert set(ledger(colony.run(seconds=40), "crafted")) == {first}


def school(unasked):
    colony = workshop("Desk", at=CLASS, params={"Teaching.bUnasked": unasked})
    for name in CLASS:
        for skill in colony.skills.columns:
            set_skill(colony, skill, 5, name)
    for name, level in {"Ada": 12, "Bram": 2, "Cora": 8, "Dara": 9}.items():
        set_skill(colony, "Mining", level, name)
    return colony


def test_a_lesson_raises_those_who_are_well_below_the_teacher(tmp_path):
    colony = school(unasked=False)
    colony.submit("Tasks.Teach", who="Ada", forced=True)
    colony.run(seconds=30).save(tmp_path / "lesson")
    assert colony.query("lessons")[["skill", "pupils"]].to_numpy().tolist() == [["Mining", 2]]
    assert colony.query("audiences").empty
    copies = [thorp.load(tmp_path / "lesson"), colony.fork()]
    ticks_until_done(colony)
    levels = colony.skills.Mining
    for name, start in {"Bram": 2, "Cora": 8}.items():
        assert level_after(start, 4 * 50, 800) < levels[name] < level_after(start, 4 * 60, 800)
    assert levels[["Ada", "Dara"]].tolist() == [12, 9]
    assert {copy.run(seconds=(colony.tick - copy.tick) / 20).state_hash() for copy in copies} == {
        colony.state_hash()
    }
    assert 100 < colony.run(days=1).metrics.pupil_seconds.sum() < 120


def test_a_district_with_a_desk_and_a_gap_holds_lessons_and_rests_between_them():
    colony = school(unasked=True)
    assert colony.run(seconds=30).query("lessons").who.tolist() == [1]
    taught = colony.run(seconds=60).skills.Mining["Bram"]
    assert taught > 2
    assert colony.run(seconds=400).skills.Mining["Bram"] == taught
    assert colony.run(seconds=120).skills.Mining["Bram"] > taught


def test_a_lesson_needs_a_desk_and_a_pupil_and_ends_with_its_desk():
    colony = school(unasked=False)
    with pytest.raises(thorp.ActionError, match="nobody is 4 levels below the teacher in Magic"):
        colony.submit("Tasks.Teach", skill="Magic")
    colony.submit("Tasks.Teach")
    with pytest.raises(thorp.ActionError, match="no free desk"):
        colony.submit("Tasks.Teach")
    colony.run(seconds=20).submit("Furniture.Remove", piece=1)
    assert colony.tasks.empty
    assert "Attend" not in set(colony.run(seconds=3).table("brains").job)
