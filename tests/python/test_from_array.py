import numpy as np
import pytest

import thorp
from thorp import World

PALETTE = ["Air", "granite", "DeepWater", "Soil", "Granite"]


def expected_voxels(world, ids, palette=PALETTE):
    names = [name.lower() for name in world.terrains.Name]
    return np.array([names.index(name.lower()) for name in palette])[np.asarray(ids, np.int64)]


def layered_ids(shape, seed=0):
    """Return ids with runs of every length along z."""
    changes = np.random.default_rng(seed).random(shape) < np.linspace(0.02, 0.9, shape[2])
    return changes.cumsum(axis=2) % len(PALETTE)


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", ">i2", "i4", ">u4", "i8", "u8", ">i8", "?"])
def test_every_integer_type_order_and_stride(dtype):
    ids = layered_ids((35, 18, 70)).astype(dtype)
    views = [ids, np.asfortranarray(ids), ids[::-1, ::2, ::-1], ids.transpose(2, 0, 1)]
    for view in [*views, np.broadcast_to(ids[:1, :, 30:31], (3, 18, 40))]:
        world = World.from_array(view, PALETTE)
        assert world.shape == view.shape
        np.testing.assert_array_equal(world.voxels(), expected_voxels(world, view))


def test_a_world_goes_round_through_its_arrays_on_any_threads():
    world = World.from_array(layered_ids((40, 50, 256)), PALETTE, threads=1)
    again = World.from_array(world.voxels(), world.terrains.Name, threads=3)
    assert again.state_hash() == world.state_hash()


def test_a_palette_may_be_longer_than_the_terrains():
    world = World.from_array([[[999, 0]]], ["Air"] * 999 + ["Soil"])
    assert world.surface().tolist() == [[1]]


@pytest.mark.parametrize(
    ("dtype", "stray"), [("u1", 5), ("i1", -1), ("i4", 257), (">i2", -300), ("u8", 2**63)]
)
def test_the_first_index_outside_the_palette_is_named(dtype, stray):
    ids = np.zeros((40, 40, 30), dtype)
    ids[2, 33, 17] = ids[3, 0, 0] = stray
    with pytest.raises(thorp.ArgumentError, match=rf"ids\[2, 33, 17\] is {stray},.* 0 to 4"):
        World.from_array(ids, PALETTE)


@pytest.mark.parametrize(
    ("ids", "palette", "cause"),
    [
        (np.zeros((4, 4), int), PALETTE, r"shape \(4, 4\)"),
        (np.zeros((2, 2, 2)), PALETTE, "float64"),
        ([[[0], [0, 0]]], PALETTE, "different lengths"),
        (np.ma.masked_equal([[[0, 1]]], 1), PALETTE, "masked"),
        ([[[0]]], ["Air", "Granit"], "'Granit'; did you mean 'Granite'"),
        ([[[0]]], [], "palette is empty"),
        ([[[0]]], "Air", "list of terrains"),
        ([[[0]]], [3], "a name in the palette is 3"),
    ],
)
def test_refusals_name_the_cause(ids, palette, cause):
    with pytest.raises(thorp.ArgumentError, match=cause):
        World.from_array(ids, palette)


@pytest.mark.parametrize(
    "shape", [(4097, 1, 1), (1, 1, 257), (4096, 4096, 129), (10**6, 10**6, 10**3), (0, 4, 4)]
)
def test_limits_are_refused_before_any_copy(shape):
    with pytest.raises(thorp.LimitError, match="outside the limits"):
        World.from_array(np.broadcast_to(np.int64(0), shape), ["Air"])
