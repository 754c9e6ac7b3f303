"""Stacks merge, spill, follow the map, rot and wear, and the ledger sums to them."""

import numpy as np
import pytest
from flatland import CONTENT, DEEP_WATER, GROUND, SOIL, STILL, colony_on, plain
from houses import fill, hold_weather, house

import thorp

SHELTERED = {"Decay.WeatheringFactor": 0}


def empty_colony(ids=None, params=None):
    return colony_on(ids, at={}, params=STILL | CONTENT | (params or {}))


def spawn(colony, item, count=1, at=(20, 20), **how):
    place = {"column" if len(at) == 2 else "cell": at}
    colony.submit("Items.Spawn", item=item, count=count, **place, **how)


def places(colony):
    return [tuple(cell) for cell in colony.items[["x", "y", "z"]].to_numpy().tolist()]


def change(colony, cause):
    ledger = colony.ledger
    return ledger.change[ledger.cause == cause].sum()


def assert_balanced(colony):
    sums = colony.ledger.groupby("item", observed=True).change.sum()
    there = colony.items.groupby("item", observed=True)["count"].sum()
    assert sums[sums != 0].to_dict() == there.to_dict()


def test_like_stacks_merge_and_others_lie_beside_them():
    colony = empty_colony()
    spawn(colony, "WoodLog", 25)
    (stack,) = colony.items.itertuples()
    assert (stack.description, stack.value, stack.mass) == ("Wood log x25", 50, 37.5)
    assert (stack.x, stack.y, stack.z, stack.keeping) == (20, 20, GROUND, "ground")
    assert colony.items.holder.isna().all()
    spawn(colony, "WoodLog", 60)
    spawn(colony, "Longsword", material="Steel", quality="Good")
    spawn(colony, "WoodLog", 5)
    described = ["Wood log x75", "Wood log x15", "Steel longsword (good)"]
    assert colony.items.description.tolist() == described
    assert_balanced(colony)


def test_a_spill_takes_the_nearest_cells():
    colony = empty_colony()
    spawn(colony, "Axe", 49)
    within_four = {(x, y) for x in range(-4, 5) for y in range(-4, 5) if x * x + y * y <= 16}
    assert {(x - 20, y - 20) for x, y, _ in places(colony)} == within_four


def test_a_spill_fills_a_house_before_it_leaves_by_the_door():
    colony = empty_colony()
    house(colony, x=30, y=24, size=(9, 9))
    spawn(colony, "Axe", 49, at=(37, 25))
    floor = {(x, y, GROUND) for x in range(31, 38) for y in range(25, 32)}
    assert set(places(colony)) == floor
    spawn(colony, "Hoe", at=(37, 25))
    assert places(colony)[-1] == (29, 29, GROUND)


def test_nothing_is_lost_in_a_sealed_hole_or_at_sea():
    colony = empty_colony()
    fill(colony, (20, 20, 4), (21, 20, 5), "Air")
    spawn(colony, "Axe", 3, at=(20, 20, 5))
    assert places(colony)[:2] == [(20, 20, 4), (21, 20, 4)]
    assert places(colony)[2][2] == GROUND

    ids = plain((16, 16))
    ids[:, :, GROUND : GROUND + 3] = DEEP_WATER
    sea = empty_colony(ids)
    spawn(sea, "Axe", 30, at=(8, 8))
    assert len(set(places(sea))) == 30


def test_what_falls_in_a_pond_ends_on_its_nearest_shore():
    ids = plain()
    ids[18:30, 10:30, GROUND - 4 : GROUND] = DEEP_WATER
    colony = empty_colony(ids)
    spawn(colony, "Axe", 3)
    assert set(places(colony)) == {(17, y, GROUND) for y in (19, 20, 21)}


def test_a_stack_falls_and_keeps_its_id():
    colony = empty_colony()
    spawn(colony, "WoodLog", 10)
    fill(colony, (19, 19, GROUND - 6), (21, 21, GROUND - 1), "Air")
    assert places(colony) == [(20, 20, GROUND - 6)]
    assert colony.items.index.tolist() == [1]


@pytest.mark.parametrize("terrain", ["StoneWall", "Granite", "Door", "DeepWater"])
def test_a_stack_is_pushed_aside(terrain):
    colony = empty_colony()
    spawn(colony, "WoodLog", 10)
    fill(colony, (20, 20, GROUND), (20, 20, GROUND), terrain)
    assert places(colony) == [(19, 20, GROUND)]
    assert_balanced(colony)


def test_a_stack_comes_up_through_a_floor_that_is_laid_over_it():
    colony = empty_colony()
    spawn(colony, "WoodLog", 10)
    fill(colony, (15, 15, GROUND), (25, 25, GROUND), "WoodFloor")
    assert places(colony) == [(20, 20, GROUND + 1)]


def test_a_trunk_moves_a_stack_and_clover_does_not():
    colony = empty_colony(plain(terrain=SOIL))
    for x, plant in ((20, "Birch"), (40, "Clover")):
        spawn(colony, "WoodLog", at=(x, 20))
        colony.submit("World.PlacePlant", plant=plant, column=(x, 20))
    assert places(colony) == [(19, 20, GROUND), (40, 20, GROUND)]


def test_fire_takes_what_burns_and_lava_takes_all():
    colony = empty_colony(params=SHELTERED)
    hold_weather(colony, 20)
    fill(colony, (20, 20, GROUND - 1), (22, 20, GROUND - 1), "WoodFloor")
    spawn(colony, "Hay", 200)
    spawn(colony, "Steel", 50, at=(21, 20))
    colony.submit("Fire.Ignite", place=(21, 20), radius=1)
    colony.run(seconds=3)
    assert colony.stock["Hay"] == pytest.approx(200 * 0.75**3, abs=2)
    assert colony.stock["Steel"] == 50
    fill(colony, (21, 20, GROUND), (21, 20, GROUND), "Lava")
    assert colony.stock["Steel"] == 0
    assert change(colony, "burned") == colony.stock["Hay"] - 250
    assert_balanced(colony)


@pytest.mark.parametrize(("degrees", "pace"), [(30, 1), (15, 1), (6, 0.4), (-2, 0)])
def test_cold_slows_rot(degrees, pace):
    colony = empty_colony(params=SHELTERED)
    hold_weather(colony, degrees)
    spawn(colony, "Berries", 10)
    spawn(colony, "Ration", 10)
    assert colony.run(days=2).items.rot.tolist() == pytest.approx([pace * 2 / 7, 0], abs=1e-3)


def test_a_stack_rots_away_whole_and_the_metrics_tell():
    colony = empty_colony(params=SHELTERED)
    hold_weather(colony, 20)
    spawn(colony, "GrazerMeat", 10)
    spawn(colony, "Hay", 10)
    spawn(colony, "Ration", 2)
    colony.run(days=2)
    spawn(colony, "GrazerMeat", 10)
    assert colony.items.rot.iloc[0] == pytest.approx(1 / 3)
    metrics = colony.run(days=3).metrics
    assert metrics.food_in_store.tolist()[:3] == pytest.approx([2.3, 2.3, 2.8])
    assert metrics.food_rotted.sum() == pytest.approx(1)
    assert metrics.iloc[-1][["stacks", "wealth"]].tolist() == pytest.approx([2, 10 * 0.4 + 2 * 18])
    assert change(colony, "rotted") == -20


def test_a_hearth_rots_what_the_frost_would_keep():
    colony = empty_colony()
    hold_weather(colony, -3)
    inside = house(colony)
    fill(colony, (40, 30, GROUND), (40, 30, GROUND), "Hearth")
    spawn(colony, "Berries", 5, at=inside)
    spawn(colony, "Berries", 5)
    indoors, outdoors = colony.run(days=1).items.rot
    assert indoors > 0.02
    assert outdoors == 0


def test_weather_wears_only_what_is_outside():
    colony = empty_colony(params={"Items.Cloth.DeteriorationRate": 10})
    for at in (house(colony), (10, 10)):
        spawn(colony, "Cloth", 6, at=at)
    items = colony.run(days=2).items
    # Six lose 80 hit points in 14 sweeps, with 4 over; five then lose 5 in each of the other 6.
    assert items["count"].tolist() == [6, 5]
    assert items.condition.tolist() == pytest.approx([1, 1 - 34 / 80], abs=1e-4)
    assert change(colony, "worn out") == -1


def test_removing_and_listing_by_filters():
    colony = empty_colony()
    spawn(colony, "WoodLog", 100)
    spawn(colony, "Potato", 30, at=(40, 20))
    spawn(colony, "Berries", 30, at=(60, 20))
    assert colony.query("Items.List", item="raw food").id.tolist() == [3, 4]
    assert colony.query("Items.List", min=(99, 99), max=(50, -5)).id.tolist() == [4]
    colony.submit("Items.Remove", item="Wood", count=80)
    colony.submit("Items.Remove", stack=3, count=1)
    colony.submit("Items.Remove", min=(60, 20, GROUND))
    assert colony.items.description.tolist() == ["Wood log x20", "Potato x29"]
    assert_balanced(colony)


def test_a_chunk_has_a_signature_of_what_lies_in_it():
    def signatures(colony):
        return colony.query("Items.Chunks").set_index(["x", "y"]).signature

    colony = empty_colony()
    spawn(colony, "WoodLog", 10, at=(40, 20))
    before = signatures(colony)
    assert before[before != 0].index.tolist() == [(2, 1)]
    spawn(colony, "WoodLog", 1, at=(40, 20))
    assert signatures(colony)[2, 1] != before[2, 1]
    assert signatures(colony.fork()).equals(signatures(colony))
    assert colony.query("Items.OnGround", min=(32, 16), max=(47, 31))["count"].tolist() == [11]
    colony.submit("Items.Remove", stack=1, count=1)
    assert signatures(colony).equals(before)


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("Spawn", {"item": "Wodlog", "column": (1, 1)}, "WoodLog"),
        ("Spawn", {"item": "Meat", "column": (1, 1)}, "is a group; name one of its items"),
        ("Spawn", {"item": "Axe", "column": (1, 1), "material": "Hay"}, "cannot be made of Hay"),
        ("Spawn", {"item": "Axe"}, "needs one place"),
        ("Spawn", {"item": "Axe", "column": (96, 1)}, "x is 96; keep it from 0 to 95"),
        ("Spawn", {"item": "Axe", "column": (1, 1), "material": "Cloth"}, "cannot be made of"),
        ("Spawn", {"item": "Hay", "column": (1, 1), "material": "Iron"}, "takes no material"),
        ("Spawn", {"item": "Hay", "column": (1, 1), "quality": "Good"}, "has no quality"),
        ("Remove", {}, "needs to know what"),
        ("Remove", {"item": "Vegtables"}, "did you mean 'Vegetables'"),
        ("Remove", {"stack": 7}, "no stack 7"),
    ],
)
def test_refusals_change_nothing(action, arguments, message):
    colony = empty_colony()
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=message):
        colony.submit(f"Items.{action}", **arguments)
    assert colony.state_hash() == before


def test_too_many_are_refused_at_once():
    with pytest.raises(thorp.LimitError, match="spawn at most 6144"):
        spawn(empty_colony(), "Axe", 10**12)


def test_the_ledger_holds_through_upheavals_forks_saves_and_replays(tmp_path):
    random = np.random.default_rng(3)
    colony = empty_colony(plain((48, 48), SOIL), {"Decay.RotFactor": 300, "Decay.SweepSeconds": 5})
    twins = []
    for turn in range(60):
        x, y, z = *random.integers(15, 27, 2).tolist(), int(random.integers(GROUND - 3, GROUND + 1))
        item = str(random.choice(["WoodLog", "Berries", "Steel", "Hay"]))
        terrain = str(random.choice(["Air", "Air", "Granite", "DeepWater", "Fire", "Lava"]))
        for each in (colony, *twins):
            spawn(each, item, 30 + 5 * turn, at=(y, x))
            fill(each, (x, y, z), (x + 1, y + 1, z + 1), terrain)
            each.step(47)
        if turn == 30:
            colony.save(tmp_path / "midway.thorp")
            twins = [colony.fork(), thorp.load(tmp_path / "midway.thorp")]
        if turn % 10 == 9:
            assert_balanced(colony)
            x, y, z = np.transpose(places(colony))
            terrains, voxels = colony.world.terrains, colony.world.voxels()
            assert terrains.bSolid.to_numpy()[voxels[x, y, z - 1]].all()
            assert set(terrains.Name.to_numpy()[voxels[x, y, z]]) <= {"Air", "Fire"}
    assert {"burned", "rotted"} <= set(colony.ledger.cause)
    colony.save_replay(tmp_path / "all.replay")
    twins.append(thorp.replay(tmp_path / "all.replay"))
    assert {twin.state_hash() for twin in twins} == {colony.state_hash()}


def test_stacks_that_are_buried_amid_many_others_each_find_a_cell_at_the_edge():
    colony = empty_colony(params=SHELTERED)
    spawn(colony, "Club", 600, at=(40, 32), material="WoodLog")
    colony.submit("World.SetTerrain", min=(38, 30, GROUND), max=(42, 34, 20), terrain="Granite")
    x, y, z = np.array(places(colony)).T
    assert len(set(places(colony))) == 600
    assert not ((abs(x - 40) <= 2) & (abs(y - 32) <= 2) & (z <= 20)).any()
    assert np.hypot(x - 40, y - 32).max() < 20
