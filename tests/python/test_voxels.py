"""The voxel store against a plain NumPy array."""

import copy
import threading

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import thorp

PALETTE = ["Air", "Granite", "ShallowWater", "Soil"]
TERRAINS = thorp.Rules().table("Terrains")
IDS = np.array([TERRAINS.index.get_loc(name) for name in PALETTE], np.uint8)


def world_of(cells):
    return thorp.World.from_array(cells, palette=PALETTE)


def surface_of(cells):
    solid = TERRAINS.bSolid.to_numpy()[IDS[cells]]
    return (solid * np.arange(1, cells.shape[2] + 1)).max(axis=2)


def boxes(shape):
    corner = st.tuples(*(st.integers(0, side - 1) for side in shape))
    return st.tuples(corner, corner) | st.just(((0, 0, 0), tuple(side - 1 for side in shape)))


def slices(box):
    return tuple(slice(min(ends), max(ends) + 1) for ends in zip(*box, strict=True))


@settings(max_examples=60)
@given(st.tuples(*[st.sampled_from([1, 5, 16, 17, 33, 40])] * 3), st.booleans(), st.data())
def test_edits_match_an_array_and_leave_forks_alone(shape, noisy, data):
    cells = np.random.default_rng(1).integers(0, 4 if noisy else 1, shape)
    world = world_of(cells)
    history = []
    for _ in range(data.draw(st.integers(1, 6))):
        history.append((world.fork(), cells.copy(), world.state_hash()))
        box, terrain = data.draw(boxes(shape)), data.draw(st.integers(0, 3))
        world.set_terrain(box, PALETTE[terrain])
        cells[slices(box)] = terrain

        window = data.draw(boxes(shape))
        assert np.array_equal(world.voxels(), IDS[cells])
        assert np.array_equal(world.voxels(window), IDS[cells[slices(window)]])
        assert np.array_equal(world.surface(), surface_of(cells))
        assert world.state_hash() == world_of(cells).state_hash()
    for fork, then, its_hash in history:
        assert np.array_equal(fork.voxels(), IDS[then])
        assert fork.state_hash() == its_hash
        assert (its_hash == world.state_hash()) == np.array_equal(then, cells)


@pytest.mark.parametrize(
    ("cell", "chunks"),
    [
        ((8, 8, 3), [(0, 0)]),
        ((13, 18, 0), [(0, 1)]),
        ((14, 18, 0), [(0, 1), (1, 1)]),
        ((17, 33, 7), [(0, 1), (0, 2), (1, 1), (1, 2)]),
        ((39, 39, 7), [(2, 2)]),
    ],
)
def test_an_edit_dirties_the_chunks_within_two_voxels(cell, chunks):
    world = world_of(np.zeros((40, 40, 8), int))
    assert len(world.dirty_chunks(since=0)) == 9
    before = world.version
    world.set_terrain(cell, "granite")
    dirty = world.dirty_chunks(since=before)
    assert list(zip(dirty.x, dirty.y, strict=True)) == chunks
    assert set(dirty.version) == {world.version} == {before + 1}
    assert world.dirty_chunks(since=world.version).empty


def test_arrays_are_snapshots_and_copies_are_independent():
    world = world_of(np.ones((3, 4, 5), int))
    cells, heights, twin = world.voxels(), world.surface(), copy.deepcopy(world)
    world.set_terrain(np.array([1, 2, 4]), "Air")
    assert (cells == IDS[1]).all()
    assert (heights == 5).all()
    assert np.array_equal(twin.voxels(), cells)
    assert world.surface()[1, 2] == 4


@pytest.mark.parametrize(
    ("place", "terrain", "message"),
    [
        ((3, 0, 0), "Air", r"outside the world, which is \(0, 0, 0\) to \(2, 3, 4\)"),
        ((0, -1, 0), "Air", "outside the world"),
        ((0, 0), "Air", "not a cell"),
        ((0, 0, 0.5), "Air", "z is 0.5"),
        ((0, 0, 0), "Granit", "did you mean 'Granite'"),
    ],
)
def test_a_refused_edit_changes_nothing(place, terrain, message):
    world = world_of(np.ones((3, 4, 5), int))
    before = world.state_hash(), world.version
    with pytest.raises(thorp.ThorpError, match=message):
        world.set_terrain(place, terrain)
    assert (world.state_hash(), world.version) == before


def test_a_reader_never_sees_half_an_edit():
    world = world_of(np.ones((64, 64, 64), int))
    box = ((1, 1, 1), (62, 62, 62))
    seen = []

    def patiently(call):
        while True:
            try:
                return call()
            except thorp.BusyError:
                continue

    def read():
        for _ in range(100):
            cells = patiently(lambda: world.voxels(box))
            seen.append(cells.min() == cells.max())

    readers = [threading.Thread(target=read) for _ in range(2)]
    for reader in readers:
        reader.start()
    for turn in range(100):
        patiently(lambda turn=turn: world.set_terrain(box, PALETTE[turn % 4]))
    for reader in readers:
        reader.join()
    assert seen == [True] * 200


def test_terrains_are_indexed_by_the_value_of_a_voxel():
    world = world_of(np.array([[[1, 0]]]))
    ground, sky = (world.terrains.loc[value] for value in world.voxels()[0, 0])
    assert (ground.Name, ground.bSolid, ground.MoveSpeed) == ("Granite", True, 1)
    assert (sky.Name, sky.bSolid) == ("Air", False)


def test_slices_for_a_box_and_a_number_for_a_terrain_are_refused_with_the_remedy():
    world = world_of(np.ones((4, 4, 4), int))
    with pytest.raises(thorp.ArgumentError, match="give two corners"):
        world.voxels(np.s_[:2, :2, :2])
    with pytest.raises(thorp.ArgumentError, match=r"the terrain is 3; give text$"):
        world.set_terrain((0, 0, 0), 3)
