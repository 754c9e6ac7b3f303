"""Where plants and rocks stand in a generated world, and what edits do to them."""

import numpy as np
import pytest
from district_checks import named, where

from thorp import World


@pytest.fixture(scope="module")
def original():
    return World.generate(4, 128)


@pytest.fixture
def world(original):
    return original.fork()


def inside(rock, x, y, z):
    """Whether points are within a rock's hull, by the geometry that the manual gives."""
    across = np.hypot(x - rock.x - 0.5, y - rock.y - 0.5) / rock.radius
    up = (rock.z + 1 - z if rock.placement == "CaveCeiling" else z - rock.z) / rock.height
    if rock.shape == "Cone":
        return (up >= 0) & (across + up <= 1)
    return np.hypot(across, 2 * (up - (0.5 if rock.placement == "Buried" else 0.25))) <= 1


def cells_around(rock, shape):
    cells = np.mgrid[-4:5, -4:5, -7:8].reshape(3, -1).T + np.array([rock.x, rock.y, rock.z])
    return cells[((cells >= 0) & (cells < shape)).all(axis=1)]


def core_of(rock, shape):
    cells = cells_around(rock, shape)
    corners = [inside(rock, *(cells + corner).T) for corner in np.ndindex(2, 2, 2)]
    return cells[np.all(corners, axis=0)]


def test_cores_are_the_voxels_wholly_inside_a_rock(original):
    expected = np.zeros(original.shape, bool)
    for rock in original.rocks.query("placement != 'Pebble'").itertuples():
        expected[tuple(core_of(rock, original.shape).T)] = True
    assert expected.sum() > 100
    assert np.array_equal(named(original, original.voxels(), "RockCore"), expected)


def test_a_rock_blocks_the_cells_whose_centres_it_holds(original):
    for rock in original.rocks.groupby("rock").head(2).itertuples():
        cells = cells_around(rock, original.shape)
        expected = inside(rock, *(cells + 0.5).T) & (rock.placement != "Pebble")
        assert [original.rock_at(cell) == rock.Index for cell in cells] == expected.tolist()


def test_rocks_rest_hang_or_lie_buried(original):
    voxels, surface = original.voxels(), original.surface()
    solid = where(original, voxels, "bSolid")
    open_or_core = named(original, voxels, "Air", "RockCore")
    for rock in original.rocks.itertuples():
        assert solid[rock.x, rock.y, rock.z + (1 if rock.placement == "CaveCeiling" else -1)]
        if rock.placement == "Buried":
            cells = cells_around(rock, original.shape)
            assert solid[tuple(cells[inside(rock, *(cells + 0.5).T)].T)].all()
        else:
            assert open_or_core[rock.x, rock.y, rock.z]
            in_the_open = open_or_core[rock.x, rock.y, rock.z :].all()
            assert in_the_open == (rock.placement in ("Surface", "Pebble"))
    assert all(original.rock_at(cell) is None for cell in original.plants[["x", "y", "z"]].values)
    assert (surface[original.plants.x, original.plants.y] == original.plants.z).all()


def test_plants_follow_their_density_and_climate(make_mod):
    plants = "Name,WildDensity,MinFertility,MinTemp\nA,0.2,0,\nB,0.1,0,\nHot,0.5,0,30\n"
    files = {"Data/Plants.csv": plants, "Data/PlantYields.csv": "Plant\n"}
    files |= {
        "Data/Planters.csv": "Id\nBare\n",
        "Data/Outskirts.csv": "Key,Value\nCrops,\nGrass,\n",
    }
    mod = make_mod(files, replace=["Plants.csv", "PlantYields.csv", "Planters.csv"])
    params = {"WorldGen.WaterTableOffset": -60, "WorldGen.MoistureSize": 10}
    counts = World.generate(mods=mod, params=params, height=96).plants.plant.value_counts()
    assert (counts / 256**2).to_dict() == pytest.approx({"A": 0.1, "B": 0.05}, rel=0.15)


def test_trees_gather_in_groves():
    def unevenness(contrast):
        params = {"WorldGen.GroveContrast": contrast, "WorldGen.WaterTableOffset": -60}
        trees = World.generate(params=params, height=96).plants.query("category == 'Tree'")
        counts = np.histogram2d(trees.x, trees.y, 10)[0]
        return counts.var() / counts.mean()

    assert unevenness(0.9) > 2 * unevenness(0)


@pytest.mark.parametrize(
    ("offset", "terrain", "lost"),
    [
        ((0, 0, -1), "Air", True),
        ((1, -1, -1), "Air", True),
        ((-1, 1, 0), "Granite", True),
        ((0, 0, 3), "Granite", True),
        ((0, 0, 0), "ShallowWater", True),
        ((0, 0, -1), "Sand", False),
        ((0, 0, -2), "Air", False),
        ((0, 0, 0), "Air", False),
        ((1, 0, 3), "Granite", False),
        ((2, 0, -1), "Air", False),
    ],
)
def test_a_tree_is_lost_when_dug_out_or_buried(original, world, offset, terrain, lost):
    tree = next(world.plants.query("footprint == 3 and 5 < x and 5 < y").itertuples())
    world.set_terrain(np.add((tree.x, tree.y, tree.z), offset), terrain)
    assert (tree.Index not in world.plants.index) == lost
    assert len(original.plants) - len(world.plants) <= 1
    assert tree.Index in original.plants.index


def test_clearing_a_box_removes_what_stood_in_it(original, world):
    world.set_terrain(((20, 30, 0), (70, 60, 191)), "Air")
    reach = original.plants.footprint // 2
    x, y = original.plants.x, original.plants.y
    hit = (x + reach >= 20) & (x - reach <= 70) & (y + reach >= 30) & (y - reach <= 60)
    assert world.plants.equals(original.plants[~hit])
    assert world.rocks.query("20 <= x <= 70 and 30 <= y <= 60").empty
    far = "not (16 <= x <= 74 and 26 <= y <= 64)"
    assert world.rocks.query(far).equals(original.rocks.query(far))


def test_digging_a_core_takes_the_whole_rock(original, world):
    rock = next(world.rocks.sort_values("radius", ascending=False).itertuples())
    core = core_of(rock, world.shape)
    world.set_terrain(core[-1], "Air")
    assert set(original.rocks.index) - set(world.rocks.index) == {rock.Index}
    assert np.array_equal(np.argwhere(world.voxels() != original.voxels()), core)
    assert not world.voxels()[tuple(core.T)].any()
    assert world.rock_at(core[0]) is None


@pytest.mark.parametrize(
    ("placement", "dz", "terrain"),
    [("Pebble", -1, "Air"), ("Pebble", 0, "Soil"), ("CaveCeiling", 1, "Air"), ("Buried", 0, "Air")],
)
def test_a_rock_is_lost_with_its_support_or_when_buried(original, world, placement, dz, terrain):
    rock = next(world.rocks[world.rocks.placement == placement].itertuples())
    world.set_terrain((rock.x, rock.y, rock.z + dz), terrain)
    assert set(original.rocks.index) - set(world.rocks.index) == {rock.Index}
