"""Generated districts: what holds in all of them, and what their rules and features change."""

import pickle

import numpy as np
import pytest
from district_checks import cave_share, check_district, named, pairs, seen_from_above, where
from scipy import ndimage

import thorp
from thorp import World
from thorp.errors import ArgumentError, LimitError, RulesError

LAVA = ["LavaCaves", "LavaFlow", "LavaLake"]
FEATURES = ["Caves", "Coast", "Island", "Lake", "River", "Ruins", *LAVA]


def tuned(**values):
    return {f"WorldGen.{name}": value for name, value in values.items()}


def is_water(names):
    return (np.char.find(names, "Water") >= 0) | (np.char.find(names, "Ocean") >= 0)


def underground(world):
    return np.arange(world.shape[2]) < world.surface()[..., None]


@pytest.fixture(scope="module")
def default():
    return World.generate()


def test_the_default_district_holds_everything(default):
    check_district(default)
    assert (default.shape, default.seed) == ((256, 256, 192), 1337)
    present = set(default.terrains.Name[np.flatnonzero(np.bincount(default.voxels().ravel()))])
    assert {"Soil", "RichSoil", "Sand", "Mud", "Slate", "ShallowWater", "DeepWater"} <= present
    assert not {"Lava", "RuinWall", "ShallowOcean", "MovingWater"} & present
    assert default.rocks.placement.nunique() == 5


@pytest.mark.parametrize("seed", range(30))
def test_any_size_with_any_features_is_sound(seed):
    luck = np.random.default_rng(seed)
    features = [name for name in FEATURES if luck.random() < 0.4]
    size, height = luck.integers(1, 140, 2), luck.integers(16, 257)
    params = tuned(LavaSpawnDistance=10)
    check_district(World.generate(seed, size, height, features=features, params=params))


@pytest.mark.parametrize(
    "shape", [(1, 1, 16), (1, 300, 64), (300, 1, 65), (17, 15, 128), (2, 2, 256), (40, 40, 17)]
)
def test_extreme_sizes_are_sound(shape):
    world = World.generate(3, shape[:2], shape[2], features=FEATURES)
    assert world.shape == shape
    check_district(world)


@pytest.mark.parametrize(
    "values",
    [
        {"CavernThreshold": 1, "PillarThreshold": 1, "AquiferSize": 16, "AquiferHeight": 16},
        {"CavernThreshold": 0.2, "CavernRoof": 1, "CaveFloor": 0, "ShallowFloodChance": 1},
        {"OverhangHeight": 100, "OverhangRise": 1, "OverhangSize": 8, "EntranceShare": 1},
        {"HillHeight": 200, "HillSize": 10, "GroundLevel": 0.9, "MantleThickness": 64},
        {"WaterTableOffset": 256},
        {"WaterTableOffset": -256, "GroundLevel": 0.1},
        {"RockDensityScale": 100, "WildDensityScale": 100, "CaveLavaChance": 1},
    ],
)
def test_extreme_rules_are_sound(values):
    params = tuned(LavaSpawnDistance=0, **values)
    check_district(World.generate(5, (90, 75), 140, params=params, features=[*LAVA, "River"]))


def test_caves_are_27_percent_of_the_underground():
    shares = [cave_share(World.generate(seed)) for seed in range(10)]
    assert 0.25 < np.mean(shares) < 0.29
    assert 0.22 < min(shares) <= max(shares) < 0.32


@pytest.mark.parametrize("height", [64, 96, 128])
def test_low_worlds_keep_most_of_their_caves(height):
    shares = [cave_share(World.generate(seed, 192, height)) for seed in range(6)]
    assert 0.2 < np.mean(shares) < 0.3


def test_caves_keep_their_floor_and_reach_the_sky(default):
    voxels = default.voxels()
    assert where(default, voxels[:, :, :9], "bSolid").all()
    assert named(default, voxels, "Mantle").sum() == 3 * 256 * 256
    pieces, _ = ndimage.label(voxels == 0)
    assert (pieces[:, :, :80] == pieces[0, 0, -1]).any()


def test_only_crags_overhang_when_there_are_no_caves():
    for crags in (0, 13):
        params = tuned(CavernThreshold=-1, TunnelWidth=0, HillHeight=50, OverhangHeight=crags)
        params |= tuned(RockDensityScale=0)
        assert (cave_share(World.generate(params=params)) > 0) == (crags > 0)


def test_deep_caves_flood_more_often(default):
    voxels = default.voxels()
    caves = underground(default) & ~where(default, voxels, "bSolid")
    deep, shallow = (np.mean(voxels[..., z][caves[..., z]] != 0) for z in np.s_[:30, 60:90])
    assert deep > shallow > 0


def test_threads_and_lanes_do_not_matter():
    worlds = [
        World.generate(9, (203, 171), 150, threads, lanes=lanes, features=FEATURES)
        for threads, lanes in [(1, 4), (1, 8), (1, 16), (2, None), (7, 4)]
    ]
    assert len({world.state_hash() for world in worlds}) == 1
    assert np.array_equal(worlds[0].voxels(), worlds[-1].voxels())
    assert World.generate(10, (203, 171), 150, features=FEATURES).state_hash() != (
        worlds[0].state_hash()
    )


def test_a_copy_keeps_plants_rocks_and_spawn():
    world = World.generate(size=48)
    for twin in (world.fork(), pickle.loads(pickle.dumps(world))):
        assert twin.plants.equals(world.plants)
        assert twin.rocks.equals(world.rocks)
        assert twin.spawn == world.spawn


def test_a_world_that_was_not_generated_has_none():
    world = World.from_array(np.zeros((2, 2, 2), int), ["Granite"])
    assert (world.spawn, len(world.plants), len(world.rocks)) == (None, 0, 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_river_crosses_the_map(seed):
    params = tuned(WaterTableOffset=-20)
    names = seen_from_above(World.generate(seed, 128, features="river", params=params))
    pieces, _ = ndimage.label(names == "MovingWater")
    ends = [set(pieces.take(0, axis)) & set(pieces.take(-1, axis)) - {0} for axis in (0, 1)]
    assert any(ends)


@pytest.mark.parametrize("seed", range(4))
def test_the_sea_surrounds_an_island(seed):
    sea = np.char.find(seen_from_above(World.generate(seed, 128, features="Island")), "Ocean") >= 0
    assert sea[[0, -1]].all()
    assert sea[:, [0, -1]].all()
    assert 0.35 < sea.mean() < 0.75


def test_features_leave_their_marks(default):
    plain = seen_from_above(default)
    assert is_water(seen_from_above(World.generate(features="Lake"))).sum() > is_water(plain).sum()
    assert 0.1 < np.mean(seen_from_above(World.generate(features="Coast")) == "DeepOcean") < 0.4
    assert {"RuinWall", "RuinTile"} <= set(seen_from_above(World.generate(features="Ruins")).flat)
    assert cave_share(World.generate(features="Caves")) > cave_share(default) + 0.04


@pytest.mark.parametrize("seed", range(3))
def test_surface_lava_is_a_pool_and_some_sources_far_from_the_spawn(seed):
    world = World.generate(seed, features=["LavaLake", "LavaFlow"], height=96)
    lava = seen_from_above(world) == "Lava"
    widths = sorted(
        box[0].stop - box[0].start for box in ndimage.find_objects(ndimage.label(lava)[0])
    )
    assert 6 <= widths[-1] <= 9
    assert widths[:-1] in ([1], [1, 1], [1, 1, 1])
    assert np.linalg.norm(np.argwhere(lava) - world.spawn[:2], axis=1).min() >= 64
    assert named(world, world.voxels(), "Lava").sum(axis=2).max() == 3


def test_lava_caves_are_deep():
    world = World.generate(features="LavaCaves")
    x, y, z = np.nonzero(named(world, world.voxels(), "Lava"))
    assert len(z) > 10_000
    assert np.median(world.surface()[x, y] - z) > 24


def test_cliffs_are_bare_and_soil_is_four_deep():
    world = World.generate(2, 128, params=tuned(HillHeight=60, RockDensityScale=0))
    voxels, surface = world.voxels(), world.surface()
    cross = ndimage.generate_binary_structure(2, 1)
    cliff = surface - ndimage.minimum_filter(surface, footprint=cross, mode="nearest") >= 3
    covered = where(world, voxels, "Category", "Natural").sum(axis=2)
    assert cliff.any()
    assert not covered[cliff].any()
    assert covered.max() == np.median(covered) == 4


@pytest.mark.filterwarnings("error")
def test_a_mods_rows_put_new_terrains_into_the_world():
    world = World.generate(size=128, mods="red_desert")
    check_district(world)
    assert 0.15 < np.mean(seen_from_above(world) == "RedSand") < 0.7
    voxels = world.voxels()
    assert pairs(named(world, voxels, "RedSand"), named(world, voxels, "RedRock"), 2).any()
    assert "EmberThorn" in set(world.plants.plant)


def test_the_highest_priority_wins_then_the_later_row(make_mod):
    rows = "Id,Terrain,Priority,MinTemp\nA,Ice,200,\nB,Carpet,200,\nC,Bridge,199,\nD,Mud,300,30\n"
    world = World.generate(size=32, mods=make_mod({"Data/SurfaceRules.csv": rows}))
    present = set(world.terrains.Name[np.unique(world.voxels())])
    assert present & {"Ice", "Carpet", "Bridge", "Mud", "Soil"} == {"Carpet"}


def test_progress_rises_to_one_and_can_cancel():
    shares = []
    World.generate(size=32, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    with pytest.raises(ZeroDivisionError):
        World.generate(size=32, progress=lambda done: 1 / (done < 0.5))


@pytest.mark.parametrize(
    ("arguments", "refusal", "message"),
    [
        ({"size": 1, "height": 1}, LimitError, "at least 16"),
        ({"size": 0}, LimitError, "1 to 4096"),
        ({"size": 4096}, LimitError, "2\\^31"),
        ({"size": 10**30}, LimitError, "limit"),
        ({"height": 257}, LimitError, "256 high"),
        ({"size": (8, 8, 8)}, ArgumentError, "height apart"),
        ({"size": 8.5}, ArgumentError, "whole number"),
        ({"features": ["LavaLak"]}, ArgumentError, "did you mean 'LavaLake'"),
        ({"features": [3]}, ArgumentError, "give text"),
        ({"tile": 3}, ArgumentError, "no planet"),
        ({"planet": 3}, ArgumentError, "thorp.Planet"),
        ({"params": {"Social.HarmonyBias": 0}}, RulesError, "never reads"),
        ({"params": tuned(MantleTerrain="Air")}, RulesError, "that is solid"),
        ({"params": tuned(LavaTerrain="DeepWater")}, RulesError, "that is lava"),
        ({"params": {"SurfaceRules.Plain.Terrain": "Marsh"}}, RulesError, "that is solid"),
        ({"params": {"Bedrock.Slate.Terrain": ""}}, RulesError, "that is solid"),
        ({"params": {"Plants.Oak.Footprint": 2}}, RulesError, "1 or 3"),
    ],
)
def test_refusals_name_the_cause(arguments, refusal, message):
    with pytest.raises(refusal, match=message):
        thorp.World.generate(**{"size": 8, **arguments})
