"""Births in a colony, and how infants are kept alive."""

import pickle

import pytest
from flatland import BARE, CONTENT, STILL, cells, colony_on, plain, row_of, send
from households import ARRANGED, FATAL_AGE
from houses import house

HUNGRY = {"Needs.Food.DecayPerDay": 1.2}


def couple(params=None):
    params = STILL | CONTENT | ARRANGED | {"Life.AgingSpeed": 1} | (params or {})
    colony = colony_on(plain(), {}, params)
    for name, sex, at in (("Ada", "female", 20), ("Bram", "male", 50), ("Cleo", "female", 80)):
        colony.submit("People.Join", name=name, sex=sex, age=25, at=(at, 10))
    colony.submit("People.Rename", who="Ada", last_name="Lark")
    colony.submit("Family.Partner", who="Ada", other="Bram")
    return colony


@pytest.fixture(scope="module")
def newborn():
    colony = couple()
    colony.submit("Family.Conceive", who="Ada", progress=1)
    return colony.run(days=1).run(seconds=1)


def carrier(colony):
    return colony.people["name"].get(colony.view("bodies", "carrier")[-1])


def food(colony):
    return colony.people.Food


def test_a_newborn_is_in_the_mothers_arms_and_goes_where_she_goes(newborn):
    colony = newborn.fork()
    assert colony.family.loc[4, ["last_name", "mother", "father"]].tolist() == ["Lark", 1, 2]
    assert carrier(colony) == "Ada"
    send(colony, "Ada", (20, 50))
    assert colony.run_until_done(120)
    assert cells(colony.run(seconds=1))[-1, :2].tolist() == [20, 50]


def test_a_newborn_is_clothed_and_brings_nothing_else():
    colony = couple({"Gear.bSupplied": True})
    colony.submit("Family.Conceive", who="Ada", progress=1)
    assert set(colony.run(days=1).run(seconds=1).inventory(4).item) == {
        "Tunic",
        "Trousers",
        "Shoes",
    }


def test_nursing_costs_the_carrier_a_share_and_ends_when_she_starves(newborn):
    colony = newborn.fork()
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0.9)
    colony.submit("People.SetNeed", who=4, need="Food", level=0.2)
    assert food(colony.run(seconds=3))[[1, 4]].tolist() == pytest.approx([0.7, 1])
    colony.submit("People.SetNeed", who="Ada", need="Food", level=0)
    colony.submit("People.SetNeed", who=4, need="Food", level=0.2)
    assert food(colony.run(seconds=3))[4] == pytest.approx(0.2)


def test_an_orphan_is_fetched_by_the_father_and_then_by_anyone(newborn):
    colony = newborn.fork()
    colony.submit("People.Place", who="Cleo", at=(32, 10))
    for gone, heir in (("Ada", "Bram"), ("Bram", "Cleo")):
        colony.submit("People.Leave", who=gone)
        twin = pickle.loads(pickle.dumps(colony.run(seconds=3)))
        assert carrier(colony.run(seconds=30)) == heir
        assert twin.run(seconds=30).state_hash() == colony.state_hash()


def test_a_death_brings_grief_and_leaves_no_tie(newborn):
    colony = newborn.fork()
    colony.submit("People.SetAge", who="Ada", biological=FATAL_AGE)
    colony.run(days=1).run(seconds=30)
    assert "Bram lost a partner: Ada" in set(colony.memories.text)
    assert row_of(colony, "Bram")[["partner", "widowed"]].tolist() == [0, True]
    assert carrier(colony) == "Bram"
    assert colony.society().family[["name", "mother"]].equals(colony.family[["name", "mother"]])


def test_an_infant_thrives_for_days_with_a_mother_who_eats():
    colony = couple(HUNGRY | BARE)
    colony.submit("Items.Spawn", item="SimpleMeal", count=40, column=(40, 20))
    colony.submit("Family.Conceive", who="Ada", progress=1)
    infant = colony.run(days=4).people.loc[4]
    assert infant.Food > 0.95
    assert infant.malnutrition == 0


def test_partners_move_into_one_room():
    colony = couple({"Sleeping.LookSeconds": 1})
    for west in (10, 44):
        x, y, _ = house(colony, x=west, size=(24, 24))
        for step in (2, 11):
            colony.submit("Furniture.Place", kind="Bed", at=(x + step, y + 6))
    apart = colony.fork()
    apart.submit("Family.Part", who="Ada")
    for sim, rooms in ((colony, 1), (apart, 2)):
        sim.submit("People.Leave", who="Cleo")
        beds = sim.run(seconds=5).people.bed
        assert len({(bed - 1) // 2 for bed in beds}) == rooms
