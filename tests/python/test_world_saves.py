"""Saving, loading and pickling worlds."""

import pickle

import numpy as np
import pytest

import thorp
from thorp._library import call

PALETTE = ["Air", "Granite", "Soil", "ShallowWater"]


def edited_world(shape, **options):
    ids = np.random.default_rng(1).integers(len(PALETTE), size=shape)
    ids[:, :, 16:] = 0
    world = thorp.World.from_array(ids, PALETTE, seed=2**64 - 1, **options)
    world.set_terrain((0, 0, shape[2] - 1), "Marble")
    return world


def assert_same(twin, world):
    assert type(twin) is thorp.World
    assert (twin.state_hash(), twin.rules) == (world.state_hash(), world.rules)
    assert (twin.shape, twin.seed, twin.version) == (world.shape, world.seed, 1)
    np.testing.assert_array_equal(twin.voxels(), world.voxels())
    np.testing.assert_array_equal(twin.surface(), world.surface())


@pytest.mark.parametrize("shape", [(1, 1, 1), (16, 16, 16), (37, 18, 49), (3, 70, 256)])
def test_a_world_comes_back_whole(shape, tmp_path):
    world = edited_world(shape)
    world.save(tmp_path / "world.thorp")
    assert_same(thorp.load(tmp_path / "world.thorp"), world)
    assert_same(pickle.loads(pickle.dumps(world)), world)


def test_a_save_holds_its_own_terrains(make_mod, tmp_path):
    mod = make_mod({"Data/Terrains.csv": "Name,TopColor\nRedSand,#A04C2E\n"})
    world = edited_world((4, 4, 4), mods=mod)
    world.set_terrain((1, 2, 3), "RedSand")
    world.save(tmp_path / "world.thorp")
    twin = thorp.load(tmp_path / "world.thorp")
    assert twin.terrains.Name[twin.voxels()[1, 2, 3]] == "RedSand"


def test_the_wrong_kind_is_named(tmp_path):
    path = tmp_path / "some.thorp"
    edited_world((2, 2, 2)).save(path)
    with pytest.raises(thorp.SaveError, match=r"some\.thorp holds a world, not a society"):
        call(thorp.lib.thorp_sim_load, bytes(path), thorp.ffi.NULL, thorp.ffi.new("thorp_sim **"))
    thorp.Society(people=3).save(path)
    assert type(thorp.load(path)) is thorp.Society
    with pytest.raises(thorp.SaveError, match="holds a society, not a world"):
        call(thorp.lib.thorp_world_load, bytes(path), thorp.ffi.new("thorp_world **"))
