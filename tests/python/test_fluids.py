"""Water and lava: the basin checks, a plain model, and what else must hold of any flood."""

import itertools

import numpy as np
import pytest
from floods import ANYWHERE, IDS, NAMES, after, colony_in, fill, granite, put, settle, terrains
from plain_fluids import LAVA, WATER, Flood
from plain_walking import Ground

import thorp

FLOOR = 8
MIDDLE = (8, 8, FLOOR)


def basin(params=None):
    """It is 15 by 15 inside its walls, and its floor is a slab over a hollow."""
    ids = granite((17, 17, 24), FLOOR + 2)
    ids[1:16, 1:16, FLOOR:] = ids[1:16, 1:16, 2 : FLOOR - 1] = IDS["Air"]
    return colony_in(ids, params=params)


def counts(named, fluid):
    return {
        str(name): int(count)
        for name, count in zip(*np.unique(named, return_counts=True), strict=True)
        if fluid in name
    }


def plant(colony, name, column):
    colony.submit("World.PlacePlant", plant=name, column=column)


def first_plant(query):
    return thorp.Rules().table("Plants").query(query).index[0]


def test_a_source_spreads_in_a_diamond():
    colony = basin()
    put(colony, "ShallowWater", MIDDLE)
    named = settle(colony)
    rings = {7: 4, 6: 8, 5: 12, 4: 16, 3: 20, 2: 24, 1: 28}
    assert counts(named, "Water") == {"ShallowWater": 1} | {
        f"FlowingWater{amount}": cells for amount, cells in rings.items()
    }
    assert named[8 + 3, 8 - 2, FLOOR] == "FlowingWater3"


def test_without_its_source_a_flow_dries_up():
    colony = basin()
    put(colony, "ShallowWater", MIDDLE)
    settle(colony)
    put(colony, "Air", MIDDLE)
    assert counts(settle(colony), "Water") == {}


def test_a_gap_between_two_sources_becomes_a_source():
    colony = basin()
    put(colony, "ShallowWater", (7, 8, FLOOR), (9, 8, FLOOR))
    named = settle(colony)
    assert named[MIDDLE] == "ShallowWater"
    assert counts(named, "Water")["ShallowWater"] == 3


def test_water_washes_away_a_small_wild_plant_but_no_tree_or_crop():
    colony = basin()
    crop = first_plant("Category == 'Crop' and Footprint == 1")
    plant(colony, first_plant("Category == 'Wild' and not bBlocksMovement"), (10, 8))
    plant(colony, crop, (8, 10))
    plant(colony, "Oak", (5, 8))
    put(colony, "ShallowWater", MIDDLE)
    assert settle(colony)[5, 8, FLOOR] == "FlowingWater5"
    assert set(colony.world.plants.plant) == {crop, "Oak"}


def test_water_falls_through_a_hole():
    colony = basin()
    put(colony, "Air", (11, 8, FLOOR - 1))
    put(colony, "ShallowWater", MIDDLE)
    named = settle(colony)
    assert (named[11, 8, 2:FLOOR] == "FallingWater").all()
    assert named[12, 8, 2] == "FlowingWater7"


@pytest.mark.parametrize(("hole", "wet"), [(11, 4), (12, 5)])
def test_water_heads_for_the_hole(hole, wet):
    colony = basin()
    put(colony, "Air", (hole, 8, FLOOR - 1))
    put(colony, "ShallowWater", MIDDLE)
    xs, ys = np.nonzero(settle(colony)[1:16, 1:16, FLOOR] != "Air")
    assert (xs + 1).tolist() == list(range(8, 8 + wet))
    assert set(ys + 1) == {8}


def test_a_hole_beyond_the_slope_distance_goes_unnoticed():
    colony = basin()
    put(colony, "Air", (13, 8, FLOOR - 1))
    put(colony, "ShallowWater", MIDDLE)
    assert settle(colony)[1, 8, FLOOR] == "FlowingWater1"


def test_lava_spreads_three_cells_and_burns_a_tree():
    colony = basin()
    plant(colony, "Oak", (11, 8))
    put(colony, "Lava", MIDDLE)
    rings = {"Lava": 1, "FlowingLava6": 4, "FlowingLava4": 8, "FlowingLava2": 12}
    assert counts(settle(colony), "Lava") == rings
    assert colony.world.plants.empty


def test_a_gap_between_two_lava_sources_stays_flowing():
    colony = basin()
    put(colony, "Lava", (7, 8, FLOOR), (9, 8, FLOOR))
    assert settle(colony)[MIDDLE] == "FlowingLava6"


def test_water_makes_obsidian_of_a_source_and_cobblestone_of_a_flow():
    colony = basin()
    put(colony, "Lava", MIDDLE)
    settle(colony)
    put(colony, "ShallowWater", (9, 8, FLOOR))
    named = settle(colony)
    assert named[MIDDLE] == "Obsidian"
    assert named[10, 8, FLOOR] == named[9, 9, FLOOR] == named[9, 7, FLOOR] == "Cobblestone"
    made = colony.query("hardenings")
    assert made.terrain.value_counts()[["Obsidian", "Cobblestone"]].tolist() == [1, 3]


def test_lava_that_falls_onto_water_makes_stone():
    colony = basin()
    fill(colony, "ShallowWater", (1, 1, 2), (15, 15, 2))
    put(colony, "Air", (8, 8, FLOOR - 1))
    put(colony, "Lava", (8, 8, FLOOR - 1))
    assert settle(colony)[8, 8, 2] == "Stone"


def test_a_door_holds_water_back():
    colony = basin()
    fill(colony, "Door", (10, 1, FLOOR), (10, 15, FLOOR))
    put(colony, "ShallowWater", MIDDLE)
    assert settle(colony)[9:12, 8, FLOOR].tolist() == ["FlowingWater7", "Door", "Air"]


def test_water_moves_a_cell_in_each_quarter_of_a_second():
    colony = basin()
    put(colony, "ShallowWater", MIDDLE)
    assert terrains(after(colony, 14))[9:13, 8, FLOOR].tolist().count("Air") == 2
    assert terrains(after(colony, 1))[9:13, 8, FLOOR].tolist().count("Air") == 1
    assert colony.run(days=1).metrics.cells_flooded.tolist() == [112]


def test_the_layers_give_depths():
    colony = basin()
    put(colony, "ShallowWater", (2, 2, FLOOR))
    put(colony, "Lava", (13, 13, FLOOR))
    settle(colony)
    water, lava = colony.layer("water"), colony.layer("lava")
    assert water[2:5, 2].tolist() == [1, 7 / 8, 6 / 8]
    assert lava[13, 12] == 6 / 8
    assert np.isnan([water[13, 13], lava[2, 2]]).all()


def hills(random, size=(14, 14, 12)):
    """Every voxel rests on another, so nothing collapses."""
    ids = np.zeros(size, np.uint8)
    heights = np.kron(random.integers(2, 7, (5, 5)), np.ones((3, 3), int))[: size[0], : size[1]]
    heights += random.random(heights.shape) < 0.15
    ids[np.arange(size[2]) < heights[..., None]] = IDS["Granite"]
    return ids


TUNINGS = [
    {},
    {"SlopeDistance": 2, "DropOff": 2},
    {"InfiniteSources": False, "SlopeDistance": 0},
    {"MaxUpdatesPerTick": 12},
]
FIELDS = {
    "SlopeDistance": "slope_distance",
    "DropOff": "drop_off",
    "InfiniteSources": "makes_sources",
    "MaxUpdatesPerTick": "budget",
}


@pytest.mark.parametrize("seed", range(12))
def test_a_plain_model_agrees_on_random_terrain(seed):
    random = np.random.default_rng(seed)
    ids, tuning = hills(random), TUNINGS[seed % len(TUNINGS)]
    params = {f"Water.{key}": value for key, value in tuning.items()}
    colony = colony_in(ids, params=params | {"Mining.MaxCollapseVoxels": 0, "Fire.LavaReach": 0})
    water = WATER._replace(**{FIELDS[key]: value for key, value in tuning.items()})
    model = Flood({cell: str(NAMES[ids[cell]]) for cell in np.ndindex(ids.shape)}, (water, LAVA))
    placed = []
    for _ in range(24):
        x, y = random.integers(0, 14, 2).tolist()
        cell = (x, y, int((ids[x, y] > 0).sum() + random.integers(-1, 2)))
        terrain = str(random.choice(["ShallowWater", "DeepWater", "Lava", "Lava", "Air", "Soil"]))
        if placed and random.random() < 0.4:
            cell = placed[random.integers(len(placed))]
            cell = cell if terrain == "Air" else (min(cell[0] + 2, 13), *cell[1:])
        placed.append(cell)
        put(colony, terrain, cell)
        model.set(cell, terrain)
        ticks = int(random.integers(1, 50))
        model.step(ticks)
        assert terrains(after(colony, ticks)).ravel().tolist() == list(model.cells.values())


def breached_lake(**options):
    """Water and lava on a plateau, each with a gap in its bank, over people on the plain."""
    ids = granite((48, 40, 32), 6)
    for x in range(24):
        ids[x, :, : min(18, 30 - x)] = IDS["Granite"]
    ids[1:10, 2:24, 14:18] = IDS["DeepWater"]
    ids[1:10, 28:36, 16:18] = IDS["Lava"]
    at = {"Ada": (25, 12), "Bram": (22, 20), "Cass": (19, 30)}
    colony = colony_in(ids, at, params=None, **options)
    fill(colony, "Air", (10, 8, 14), (16, 24, 17))
    fill(colony, "Air", (10, 28, 16), (14, 32, 17))
    return colony


@pytest.mark.parametrize("ticks", [12, 43, 73])
def test_a_save_a_fork_and_a_replay_in_mid_flood_go_on_alike(ticks, tmp_path):
    colony = after(breached_lake(), ticks)
    assert colony.flowing
    colony.save(tmp_path / "flood.thorp")
    twins = [thorp.load(tmp_path / "flood.thorp"), colony.fork()]
    twins.append(after(breached_lake(threads=2), ticks))
    for _ in range(6):
        colony.step(100)
        assert {after(twin, 100).state_hash() for twin in twins} == {colony.state_hash()}
    colony.save_replay(tmp_path / "flood.replay")
    assert thorp.replay(tmp_path / "flood.replay").state_hash() == colony.state_hash()


@pytest.mark.parametrize("seconds", [3, 40])
def test_footing_and_reach_after_a_flood_equal_a_rebuild(seconds):
    colony = breached_lake().run(seconds=seconds)
    world, body = colony.world, thorp.Walker()
    ground, surface = Ground(world), world.surface()
    start = colony.view("bodies", "cell")[0].tolist()
    for x, y in itertools.product(range(0, 36, 2), range(1, 40, 3)):
        cell = (x, y, int(surface[x, y]))
        speed = colony.query("cell", at=cell).move_speed[0]
        assert (speed > 0) == (ground.speed_at(body, *cell) > 0), cell
        if speed > 0 and (x + y) % 5 == 0 and world.reaches(start, cell):
            trial = colony.fork()
            trial.submit("People.Move", who="Ada", to=cell)
            assert trial.view("brains", "place")[0].tolist() == list(cell)


def test_generated_water_sits_still_until_it_is_opened():
    colony = thorp.Colony(1, world=thorp.World.generate(3, 64, features=["Lake"]), params=ANYWHERE)
    before = terrains(colony)
    assert not colony.run(seconds=5).flowing
    wet = np.char.find(before, "Water") >= 0
    x, y, z = np.argwhere(wet[:-1] & ~wet[1:] & (before[1:] != "RockCore"))[-1].tolist()
    colony.submit("World.Dig", cell=(x + 1, y, z))
    assert "Water" in settle(colony)[x + 1, y, z]


def test_a_lava_flow_starts_pouring_with_the_colony():
    params = {"WorldGen.LavaSpawnDistance": 20}
    world = thorp.World.generate(2, 96, 96, features=["LavaFlow"], params=params)
    assert counts(NAMES[world.voxels()], "FlowingLava") == {}
    poured = counts(terrains(thorp.Colony(world=world).run(seconds=20)), "FlowingLava")
    assert sum(poured.values()) >= 3


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"Water.SourceTerrain": "Lava"}, "name a terrain that is water"),
        ({"Lava.HardFlowTerrain": "Air"}, "name a terrain that is solid"),
        ({"Water.FallingTerrain": "ShallowWater"}, "a terrain of its own"),
    ],
)
def test_terrains_that_cannot_play_their_part_are_refused(params, message):
    with pytest.raises(thorp.RulesError, match=message):
        basin(params)
