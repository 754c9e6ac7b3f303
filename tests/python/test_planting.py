"""Placing and removing a colony's plants, and newcomers who arrive at a place."""

import pickle

import numpy as np
import pytest
from flatland import DEEP_WATER, GRANITE, GROUND, cells, colony_on, plain, send

import thorp


def place(colony, plant, x, y):
    colony.submit("World.PlacePlant", plant=plant, column=(x, y))


def standing(colony):
    return colony.world.plants[["plant", "x", "y", "z"]].to_numpy().tolist()


def test_plants_stay_in_order_and_a_cleared_column_takes_another():
    colony = colony_on()
    for plant, x, y in [("Oak", 50, 9), ("TallGrass", 8, 40), ("Oak", 50, 5), ("Maple", 70, 1)]:
        place(colony, plant, x, y)
    colony.submit("World.RemovePlants", min=(70, 9), max=(50, 6))
    assert [row[1:3] for row in standing(colony)] == [[8, 40], [50, 5], [70, 1]]
    colony.submit("World.SetTerrain", cell=(50, 9, GROUND), terrain="Soil")
    place(colony, "TallGrass", 50, 9)
    assert standing(colony)[1:3] == [["Oak", 50, 5, GROUND], ["TallGrass", 50, 9, GROUND + 1]]
    assert len(colony.world.table("plants")) == 4


@pytest.mark.parametrize(
    ("column", "reason"),
    [
        ((39, 10), "not level, since the ground at 40 10 is 13 high, not 12"),
        ((60, 12), "the Oak at 59 11 12 is in the way"),
        ((70, 10), "the DeepWater at 70 10 12 is in the way"),
        ((0, 10), "cross the map's edge"),
        ((80, 10), "above the top of the map"),
        ((21, 33), "its trunk would stand in Ada"),
        ((96, 10), "outside the map"),
    ],
)
def test_a_site_is_refused_with_the_reason(column, reason):
    ids = plain()
    ids[40, 10, GROUND], ids[70, 10, GROUND], ids[79:82, 9:12, :28] = GRANITE, DEEP_WATER, GRANITE
    colony = colony_on(ids)
    place(colony, "Oak", 60, 10)
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=reason):
        place(colony, "Oak", *column)
    assert colony.state_hash() == before


def test_grass_may_grow_underfoot_and_a_trunk_just_clear_of_a_body():
    colony = colony_on()
    speed = colony.people.move_speed[1]
    place(colony, "TallGrass", 20, 32)
    place(colony, "Oak", 22, 32)
    assert cells(colony).tolist() == [[20, 32, GROUND]]
    assert colony.people.move_speed[1] == pytest.approx(
        speed * colony.rules["Plants.TallGrass.MoveSpeed"]
    )


def test_a_row_of_trees_bars_the_way_until_it_is_felled():
    colony = colony_on(plain((96, 63)))
    for y in range(1, 63, 3):
        place(colony, "Oak", 40, y)
    with pytest.raises(thorp.ActionError, match="no route"):
        colony.submit("People.Move", who="Ada", to=(60, 32))
    colony.submit("World.RemovePlants", min=(40, 50), max=(40, 55))
    send(colony, "Ada", (60, 32))
    assert colony.run_until_done(60)
    assert cells(colony).tolist() == [[60, 32, GROUND]]


def test_a_replanted_colony_saves_and_replays(tmp_path):
    colony, luck = thorp.Colony(size=64, people=6), np.random.default_rng(1)
    placed = 0
    for x, y in luck.integers(2, 58, (40, 2)):
        colony.submit("World.RemovePlants", min=(x - 1, y - 1), max=(x + 2, y + 2))
        try:
            place(colony, luck.choice(["Oak", "Bramble"]), x, y)
            placed += 1
        except thorp.ActionError:
            pass
        colony.step(15)
    assert placed > 10
    colony.save_replay(tmp_path / "replay")
    copies = pickle.loads(pickle.dumps(colony)), thorp.replay(tmp_path / "replay")
    colony.run(seconds=30)
    assert {twin.run(seconds=30).state_hash() for twin in copies} == {colony.state_hash()}


def test_an_empty_colony_takes_newcomers_at_home_or_at_a_place():
    colony = thorp.Colony(world=colony_on().world, people=0, rules=thorp.Rules()).run(seconds=1)
    for at in ((70, 10), (70, 10, GROUND)):
        colony.submit("People.Join", at=at)
    colony.submit("People.Join")
    first, second, third = cells(colony)
    assert first.tolist() == [70, 10, GROUND]
    assert abs(second - first).max() == 3
    assert third.tolist() == colony.view("homes", "cell")[0].tolist()
    assert colony.run(seconds=120).people.walked.min() > 0


def test_a_newcomer_needs_a_place_on_a_map():
    colony = colony_on()
    with pytest.raises(thorp.ActionError, match=r"People\.Join: at lies outside the map"):
        colony.submit("People.Join", at=(96, 0))
    assert len(colony.people) == 1
    with pytest.raises(thorp.ActionError, match="at needs a map"):
        thorp.Society(people=2).submit("People.Join", at=(1, 1))
