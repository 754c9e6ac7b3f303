"""Taming animals and keeping them."""

import pytest
from flatland import CONTENT, GRANITE, GROUND, SOIL, STILL, colony_on, plain

import thorp

TAME = STILL | CONTENT | {"Animals.HerdsPerHectare": 0, "Animals.NewcomersPerYear": 0}
PEN = {"min": (66, 20), "max": (85, 39)}


def ranch(params=None, ids=None, seed=1):
    ids = plain(terrain=SOIL) if ids is None else ids
    return colony_on(ids, params=TAME | (params or {}), seed=seed)


def booked(colony, item, cause):
    ledger = colony.table("ledger")
    return ledger[(ledger["item"] == item) & (ledger.cause == cause)].change.sum()


def is_in_pen(animals):
    return animals.x.between(66, 85) & animals.y.between(20, 39)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_skittish_animal_is_tamed_with_bait_and_then_stays_near(seed):
    colony = ranch({"Husbandry.SkittishChance": 1}, seed=seed)
    first = colony.submit("Animals.Spawn", kind="Nibbler", at=(75, 32), count=3)
    colony.submit("Items.Spawn", item="Potato", count=20, column=(14, 32))
    colony.submit("Tasks.Tame", animal=first)
    assert colony.run_until_done(300)
    assert colony.animals.tame.tolist() == [True, False, False]
    assert booked(colony, "Potato", "fed") == -3
    assert colony.run(seconds=1).items["count"].sum() == 17
    for _ in range(20):
        x, y = colony.animals.loc[first, ["x", "y"]]
        colony.submit("People.Place", who="Ada", at=(x, y))
        assert colony.run(seconds=2).animals.state[first] != "fleeing"


def test_each_try_uses_bait_and_none_is_made_without():
    colony = ranch({"Husbandry.DocileChance": 0})
    beast = colony.submit("Animals.Spawn", kind="Bearer", at=(40, 32))
    colony.submit("Tasks.Tame", animal=beast)
    colony.run(seconds=60)
    colony.submit("Items.Spawn", item="Potato", count=7, column=(14, 32))
    colony.run(seconds=400)
    assert booked(colony, "Potato", "fed") == -6
    assert not colony.animals.tame.any()


def test_bad_requests_are_refused():
    colony = ranch()
    giant = colony.submit("Animals.Spawn", kind="Giant", at=(60, 32))
    pet = colony.submit("Animals.Spawn", kind="Grazer", at=(40, 32), tame=True)
    for action, animal, reason in [
        ("Tasks.Tame", giant, "Giant cannot be tamed"),
        ("Tasks.Tame", pet, "tame already"),
        ("Tasks.Tame", 7, "no animal has the id 7"),
        ("Animals.Release", giant, "no tame animal"),
    ]:
        with pytest.raises(thorp.ThorpError, match=reason):
            colony.submit(action, animal=animal)


def test_a_herd_walks_round_a_wall_to_its_pasture_and_stays():
    ids = plain(terrain=SOIL)
    ids[50:52, :54, GROUND : GROUND + 8] = GRANITE
    colony = ranch(ids=ids)
    colony.submit("Animals.Spawn", kind="Grazer", at=(30, 20), count=3, tame=True)
    pasture = colony.submit("Zones.Pasture", **PEN)
    colony.run(seconds=300)
    places = set()
    for _ in range(60):
        animals = colony.run(seconds=17).animals
        assert is_in_pen(animals).all()
        places |= set(zip(animals.x, animals.y, strict=True))
    assert len(places) > 10
    assert set(animals.pasture) == {pasture}


def stocked(hay, params=None):
    colony = ranch({"Animals.StarveDays": 2} | (params or {}))
    colony.submit("Animals.Spawn", kind="Grazer", at=(75, 30), count=2, tame=True)
    colony.submit("Zones.Pasture", **PEN)
    colony.submit("Furniture.Place", kind="Trough", at=(70, 24))
    if hay:
        colony.submit("Items.Spawn", item="Hay", count=hay, column=(40, 32))
    return colony


def test_a_trough_keeps_a_herd_on_bare_ground_alive_and_in_milk():
    assert stocked(hay=0).run(days=4).animals.empty
    colony = stocked(hay=200).run(days=4.2)
    assert len(colony.animals) == 2
    # Two appetites of 0.8 a day, in hay that is worth 0.1.
    assert -booked(colony, "Hay", "fed") == pytest.approx(2 * 0.8 * 4.2 / 0.1, rel=0.1)
    assert booked(colony, "Milk", "herded") == 2 * 2 * 8


def test_a_roomy_pasture_breeds_tame_young():
    params = {"AnimalSizes.Medium.BirthsPerYear": 50, "Animals.BreedingStarts": 0}
    animals = stocked(hay=600, params=params | {"Animals.StarveDays": 25}).run(days=4).animals
    assert len(animals) > 2
    assert animals.tame.all()
    assert is_in_pen(animals).all()


def test_release_and_slaughter():
    colony = ranch({"Combat.SureMiss": 20})
    first = colony.submit("Animals.Spawn", kind="Grazer", at=(40, 32), count=2, tame=True)
    with pytest.raises(thorp.ThorpError, match="no such animal"):
        colony.submit("Tasks.Hunt", column=(40, 32))
    colony.submit("Tasks.Hunt", animal=first)
    assert colony.run_until_done(200)
    assert booked(colony, "GrazerMeat", "hunted") == 50
    colony.submit("Animals.Release", animal=first + 1)
    assert colony.animals.tame.tolist() == [False]


@pytest.mark.parametrize("seconds", [4, 15, 125])
def test_it_saves_and_forks_midway(tmp_path, seconds):
    colony = stocked(hay=200)
    colony.submit("Items.Spawn", item="Potato", count=40, column=(14, 32))
    colony.submit("Tasks.Tame", animal=colony.submit("Animals.Spawn", kind="Bearer", at=(30, 50)))
    colony.run(seconds=seconds).save(tmp_path / "ranch.thorp")
    twins = [colony.fork(), thorp.load(tmp_path / "ranch.thorp")]
    assert colony.run(days=1).animals.tame.all()
    assert {twin.run(days=1).state_hash() for twin in twins} == {colony.state_hash()}
