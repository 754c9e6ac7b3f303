"""Plants grow, seed and die, and regions replenish. Lives are cut to a tenth where that will do."""

import io

import numpy as np
import pytest
from flatland import CONTENT, GRANITE, GROUND, SOIL, STILL, colony_on, plain
from PIL import Image

import thorp

KINDS = thorp.Rules().table("Plants")
YEAR = 120
UNGRAZED = {"Animals.HerdsPerHectare": 0}
HURRIED = {"Flora.BatchSeconds": 25} | {
    f"Plants.{name}.{column}": KINDS[column][name] / 10
    for name in KINDS.index
    for column in ("GrowDays", "LifeDays")
}
# A birch that fills all the room that it can within a day or two.
WEED = {
    "Plants.Birch.WildDensity": 1,
    "Plants.Birch.GrowDays": 0,
    "Plants.Birch.LifeDays": 1000,
    "Plants.Birch.SeedRange": 64,
    "Flora.Vigour": 1000,
    "Flora.BatchSeconds": 25,
}


def trees(plants):
    return plants[(KINDS.Category[plants.plant] == "Tree").to_numpy()]


def within(plants, low, high):
    return plants[plants.x.between(low, high) & plants.y.between(low, high)]


def wilderness(world, seed=1):
    return thorp.Colony(seed, world=world, people=0, params=UNGRAZED, threads=1)


def overrun(ids, at, parent, params=None):
    world = thorp.World.from_array(
        ids, palette=["Air", "Granite", "Soil"], rules=thorp.Rules(params=WEED)
    )
    colony = thorp.Colony(world=world, people=list(at), params=STILL | CONTENT | (params or {}))
    for name, column in at.items():
        colony.submit("People.Place", who=name, at=column)
    colony.submit("World.PlacePlant", plant="Birch", column=parent)
    return colony


def assert_much_the_same(before, after):
    assert 0.7 < len(after) / len(before) < 1.4
    assert 0.6 < (len(trees(after)) / len(after)) / (len(trees(before)) / len(before)) < 1.6
    assert len(set(before.plant) & set(after.plant)) > 0.75 * before.plant.nunique()
    assert (after.growth == 1).mean() > 0.8


def test_a_land_left_alone_for_ten_years_stays_much_the_same_and_heals():
    colony = wilderness(thorp.World.generate(1, 96, 64))
    before = colony.plants
    assert 0.85 < (before.growth == 1).mean() < 1
    colony.submit("World.RemovePlants", min=(0, 48), max=(95, 95))
    after = colony.run(days=10 * YEAR, progress=False).plants
    assert_much_the_same(before, after)
    cleared, regrown = (plants[plants.y >= 48] for plants in (before, after))
    assert len(regrown) > 0.7 * len(cleared)
    assert len(trees(regrown)) > 0.5 * len(trees(cleared)) > 5
    assert len(before.merge(after, on=["plant", "x", "y"])) < 0.1 * len(before)
    assert colony.metrics[["plants", "trees"]].iloc[-1].tolist() == [len(after), len(trees(after))]
    assert len(colony.world.table("plants")) < 1.05 * len(after)


@pytest.fixture(scope="module")
def planet():
    return thorp.Planet.generate(1337, rules=thorp.Rules(params=HURRIED | {"Planet.Frequency": 12}))


@pytest.mark.parametrize(("seed", "biome"), [(1, "Rainforest"), (2, "Taiga"), (3, "Savanna")])
def test_each_climate_keeps_its_own_plants(planet, seed, biome):
    tile = planet.tiles[planet.tiles.biome == biome].iloc[0]
    colony = wilderness(planet.district(int(tile.name), size=128), seed)
    before = colony.plants
    after = colony.run(days=YEAR / 2, progress=False).plants
    assert_much_the_same(before, after)
    kinds = KINDS.loc[after.plant]
    assert ((kinds.MinTemp <= tile.temperature) & (tile.temperature <= kinds.MaxTemp)).all()
    assert (colony.layer("fertility")[after.x, after.y] >= kinds.MinFertility - 1e-6).all()
    world = colony.world
    assert (world.surface()[after.x, after.y] == after.z).all()
    assert not world.voxels()[after.x, after.y, after.z].any()


def test_only_seeds_from_beyond_the_map_settle_a_bare_one():
    colony = wilderness(thorp.World.generate(2, 64, 64, rules=thorp.Rules(params=HURRIED)))
    before = len(colony.plants)
    colony.submit("World.RemovePlants", min=(0, 0), max=(63, 63))
    assert colony.fork({"Flora.SeedRain": 0}).run(days=10).plants.empty
    assert len(colony.run(days=30).plants) > 0.6 * before
    assert colony_on(plain(terrain=SOIL), {}, HURRIED).run(days=10).plants.empty


def test_growth_follows_the_clock_and_the_ground():
    ids = plain(terrain=SOIL)
    ids[48:, :, :GROUND] = GRANITE
    colony = colony_on(ids, {}, UNGRAZED | {"Flora.Vigour": 0})
    for x in (10, 60):
        colony.submit("World.PlacePlant", plant="Oak", column=(x, 10), growth=0.25)
    colony.submit("World.PlacePlant", plant="Oak", column=(80, 10))
    assert colony.plants.growth.tolist() == pytest.approx([0.25, 0.25, 1])
    days = colony.run(days=6).table("growth_clocks").days[0]
    assert 1 < days < 18
    gain, effect = days / KINDS.GrowDays["Oak"], colony.rules["Flora.FertilityEffect"]
    expected = [0.25 + gain, 0.25 + gain * (1 - effect), 1]
    assert colony.plants.growth.tolist() == pytest.approx(expected, rel=1e-4)
    assert colony.layer("plant_growth")[9:12, 9:12] == pytest.approx(expected[0], rel=1e-4)
    assert np.isfinite(colony.layer("plant_growth")).sum() == 3 * 9
    assert colony.layer("plant_cover").sum() == pytest.approx(9 * sum(expected), rel=1e-4)


def test_a_new_colony_on_an_old_map_finds_its_plants_as_grown():
    old = wilderness(thorp.World.generate(1, 64, 64)).run(days=30)
    assert wilderness(old.world).plants.growth.tolist() == pytest.approx(
        old.plants.growth.tolist(), abs=0.2
    )


def test_stumps_rot_and_hedges_last():
    colony = colony_on(plain(terrain=SOIL), {}, HURRIED)
    for x in range(10, 30):
        colony.submit("World.PlacePlant", plant="CutStump", column=(x, 10))
    colony.submit("World.PlacePlant", plant="BoxHedge", column=(10, 20))
    assert len(colony.run(days=1).plants) == 21
    assert colony.run(days=60).plants.plant.tolist() == ["BoxHedge"]


def test_trunks_keep_clear_of_people_homes_tasks_and_floors():
    colony = overrun(plain((96, 96), SOIL), {"Ada": (20, 70)}, (70, 70))
    colony.submit("People.Possess", who="Ada")
    colony.submit("Tasks.Mine", min=(20, 20, GROUND - 1), max=(29, 29, GROUND - 1))
    colony.submit(
        "World.SetTerrain", min=(70, 10, GROUND - 1), max=(90, 30, GROUND - 1), terrain="WoodFloor"
    )
    plants = colony.run(days=3).plants
    assert len(plants) > 300
    home = colony.view("homes", "cell")[0]
    assert np.maximum(abs(plants.x - home[0]), abs(plants.y - home[1])).min() == 13
    assert np.maximum(abs(plants.x - 20), abs(plants.y - 70)).min() >= 3
    assert within(plants, 16, 33).empty
    assert not (plants.x.between(70, 90) & plants.y.between(10, 30)).any()


def test_trunks_keep_clear_of_doors():
    colony = overrun(plain((96, 96), SOIL), {"Ada": (20, 70)}, (70, 70))
    colony.submit(
        "World.SetTerrain", min=(70, 20, GROUND), max=(70, 20, GROUND + 7), terrain="Door"
    )
    careless = colony.fork(params={"Flora.DoorClearance": 0})

    def nearest(plants):
        return np.maximum(abs(plants.x - 70), abs(plants.y - 20)).min()

    assert nearest(careless.run(days=3).plants) < 6
    assert nearest(colony.run(days=3).plants) > 8


def test_nothing_takes_root_in_furniture():
    colony = overrun(plain((96, 96), SOIL), {"Ada": (20, 70)}, (70, 70))
    bare = colony.fork()
    for x in range(71, 83, 3):
        colony.submit("Furniture.Place", kind="Bed", at=(x, 80))
    inside = "70 <= x <= 81 and 77 <= y <= 83"
    assert len(bare.run(days=3).plants.query(inside)) > 0
    assert colony.run(days=3).plants.query(inside).empty


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_trunks_cut_no_ground_off(width):
    ids = plain((64, 48), SOIL)
    ids[30:36, :, GROUND : GROUND + 10] = GRANITE
    ids[30:36, 20:26, GROUND:] = 0  # the one way through
    colony = overrun(ids, {}, (10, 10), {"Walking.AgentWidth": width, "Flora.HomeClearance": 1})
    world, walker = colony.run(days=3).world, thorp.Walker(width=width)
    assert len(colony.plants) > 100
    cells = [(x, y, GROUND) for x in range(64) for y in range(48)]
    first, *others = [cell for cell in cells if world.standable(cell, walker)]
    assert all(world.reaches(first, cell, walker) for cell in others)


def test_seasons_of_growth_save_fork_replay_and_keep_the_nav(tmp_path):
    colony = thorp.Colony(3, 64, 2, HURRIED, threads=1).run(days=12.3)
    colony.save(tmp_path / "save")
    rebuilt, twin = thorp.load(tmp_path / "save"), colony.fork()
    for x, y, z in colony.plants[["x", "y", "z"]].to_numpy()[::4]:
        at = {"at": (x, max(y - 1, 0), z)}
        assert colony._query("cell", **at)[3].values == rebuilt._query("cell", **at)[3].values
    before = colony.plants
    for each in (colony, rebuilt, twin):
        each.run(days=2)
    assert not before[["x", "y"]].equals(colony.plants[["x", "y"]])
    assert colony.state_hash() == rebuilt.state_hash() == twin.state_hash()
    colony.save_replay(tmp_path / "replay")
    assert thorp.replay(tmp_path / "replay").state_hash() == colony.state_hash()


def test_a_region_regrows_one_node_at_a_time(tmp_path):
    png = io.BytesIO()
    Image.new("RGB", (20, 20), "#00FF00").save(png, "PNG")
    world = thorp.World.from_image(png.getvalue(), params={"MapColors.Forest.RegrowSeconds": 10})
    colony = wilderness(world)
    full, version = len(world.nodes), colony.world.version
    assert colony.run(seconds=30).world.version == version
    for node in (0, 1):
        colony.submit("World.Harvest", node=node)
    with pytest.raises(thorp.ActionError, match="node 1 is gone"):
        colony.submit("World.Harvest", node=1)
    with pytest.raises(thorp.ActionError, match="there is no node 99"):
        colony.submit("World.Harvest", node=99)
    colony.run(seconds=4).save(tmp_path / "save")
    for each in (colony, thorp.load(tmp_path / "save")):
        missing = [full - len(each.run(seconds=wait).world.nodes) for wait in (5, 1, 9, 1, 30)]
        assert missing == [2, 1, 1, 0, 0]
    colony.save_replay(tmp_path / "replay")
    assert thorp.replay(tmp_path / "replay").state_hash() == colony.state_hash()
