import pickle
import re

import numpy as np
import plain_nets
import pytest
import trimesh
from matplotlib.colors import to_rgba
from scipy import ndimage

import thorp
from thorp import World

PALETTE = ["Air", "Soil", "Granite", "Sand", "RockCore", "ShallowWater", "FlowingWater3", "Lava"]
AIR, SOIL, GRANITE, SAND, CORE, WATER, FLOW, LAVA = range(8)
ARRAYS = ("vertices", "normals", "colors", "triangles", "uvs", "layers")
SHAPES = [(1, 1, 1), (16, 16, 46), (17, 33, 47), (35, 18, 64), (3, 19, 256), (32, 2, 111)]


def make(ids, **options):
    return World.from_array(np.asarray(ids, np.uint8), PALETTE, **options)


def scatter(shape, seed=0):
    return np.random.default_rng(seed).choice(8, shape, p=[0.3] + [0.1] * 7)


def hills(shape=(50, 37, 120), seed=0):
    """Steep ground with caves, and water low down."""
    random = np.random.default_rng(seed)
    relief = ndimage.gaussian_filter(random.normal(size=shape[:2]), 7)
    ground = shape[2] * (0.6 + 0.12 * relief / relief.std())
    z = np.arange(shape[2])
    ids = np.where(z < ground[..., None], np.where(z < ground[..., None] - 3, GRANITE, SOIL), AIR)
    ids[(ids == AIR) & (z < 0.55 * shape[2])] = WATER
    ids[(ids == GRANITE) & (ndimage.gaussian_filter(random.normal(size=shape), 2) > 0.04)] = AIR
    return ids


def as_trimesh(mesh):
    return trimesh.Trimesh(mesh.vertices, mesh.triangles, process=False)


def soup(*meshes):
    """Every triangle with all that its corners carry, in a fixed order."""
    rows = []
    for mesh in meshes:
        corners = np.hstack([mesh.vertices, mesh.normals, mesh.colors, mesh.uvs, mesh.layers])
        rows.extend(triangle.tobytes() for triangle in corners[mesh.triangles])
    return sorted(rows)


def assert_same(first, second):
    for ours, theirs in [(first, second), (first.water, second.water)]:
        for name in ARRAYS:
            assert getattr(ours, name).tobytes() == getattr(theirs, name).tobytes(), name


def colour(world, terrain, column="TopColor"):
    text = world.rules.table("Terrains").loc[terrain, column]
    return 255 * np.array(re.findall(r"=([\d.]+)", text) or to_rgba(text), float)


@pytest.mark.parametrize("shape", SHAPES)
def test_land_agrees_with_plain_surface_nets(shape):
    ids = scatter(shape)
    ids[0, 0, 0] = SOIL
    solid = np.isin(ids, [SOIL, GRANITE, SAND])
    world = make(ids)
    mesh = world.mesh(visible_only=False)
    lattice = np.rint(mesh.vertices).astype(int)
    order = np.lexsort(lattice.T[::-1])
    points = plain_nets.surface_points(solid)
    positions, normals = plain_nets.positions_and_normals(solid, points)
    np.testing.assert_array_equal(lattice[order], points)
    np.testing.assert_allclose(mesh.vertices[order], positions, atol=2e-5)
    np.testing.assert_allclose(mesh.normals[order], normals, atol=1e-4)
    np.testing.assert_allclose(mesh.uvs, mesh.vertices[:, :2] / 16)

    table = world.rules.table("Terrains").loc[PALETTE]
    looks = [[colour(world, name, f"{side}Color") for name in PALETTE] for side in ("Top", "Side")]
    expected = plain_nets.blend(ids, solid, points, normals, *np.array(looks))
    np.testing.assert_allclose(mesh.colors[order], expected, atol=1.2)
    layers = [np.eye(8)[table[f"{side}Layer"].to_numpy(int)] for side in ("Top", "Side")]
    expected = plain_nets.blend(ids, solid, points, normals, *layers)
    np.testing.assert_allclose(mesh.layers[order], expected, atol=3e-4)

    corners = lattice[mesh.triangles]
    outwards = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    halves = np.hstack([corners.min(axis=1) + corners.max(axis=1), outwards])
    assert sorted(map(tuple, halves.tolist())) == sorted(2 * plain_nets.faces(solid))


def test_the_own_weight_is_a_parameter():
    solid = scatter((6, 6, 6)) > 3
    mesh = make(solid, params={"Mesh.OwnWeight": 0.9}).mesh(visible_only=False)
    expected, _ = plain_nets.positions_and_normals(solid, np.rint(mesh.vertices).astype(int), 0.9)
    np.testing.assert_allclose(mesh.vertices, expected, atol=1e-5)


@pytest.mark.parametrize(("ring", "euler"), [(0, 2), (15, 0)])
def test_a_ball_and_a_ring_are_closed_and_welded(ring, euler):
    x, y, z = np.indices((50, 50, 24)) + 0.5 - np.reshape((24.3, 25.1, 12.2), (3, 1, 1, 1))
    radius = 6 if ring else 10
    mesh = make(np.hypot(np.hypot(x, y) - ring, z) < radius).mesh(visible_only=False)
    body = as_trimesh(mesh)
    assert body.is_watertight
    assert body.is_winding_consistent
    assert body.euler_number == euler
    volume = 2 * np.pi**2 * ring * radius**2 if ring else 4 / 3 * np.pi * radius**3
    assert body.volume == pytest.approx(volume, rel=0.03)
    assert (np.sum(mesh.normals * body.vertex_normals, axis=1) > 0.9).all()


@pytest.mark.parametrize("height", [1, 16, 47, 256])
def test_flat_ground_lies_exactly_on_its_voxels(height):
    ids = np.zeros((40, 33, 256), np.uint8)
    ids[:, :, :height] = SOIL
    world = make(ids)
    mesh = world.mesh()
    inland = ((mesh.vertices[:, :2] > 1.5) & (mesh.vertices[:, :2] < (38.5, 31.5))).all(axis=1)
    top = inland & (mesh.normals[:, 2] > 0)
    assert top.sum() == 37 * 30
    assert (mesh.normals[top] == (0, 0, 1)).all()
    assert (mesh.colors[top] == np.rint(colour(world, "Soil"))).all()
    assert (mesh.vertices[top, 2] == height).all()
    assert as_trimesh(world.mesh(visible_only=False)).is_watertight


def test_a_single_voxel_and_a_thin_wall_survive():
    ids = np.zeros((40, 20, 12), np.uint8)
    ids[3, 3, 3] = ids[16, 2:18, 2:10] = GRANITE
    lump, wall = sorted(as_trimesh(make(ids).mesh()).split(), key=lambda body: body.volume)
    assert len(lump.vertices) == 8
    assert lump.volume > 0
    np.testing.assert_allclose(lump.center_mass, 3.5, atol=1e-5)
    assert 0.5 < wall.extents[0] <= 1


@pytest.mark.parametrize("terrain", [AIR, CORE])
def test_nothing_to_draw_gives_empty_arrays(terrain):
    mesh = make(np.full((20, 20, 5), terrain)).mesh()
    for surface in (mesh, mesh.water):
        shapes = [getattr(surface, name).shape for name in ARRAYS]
        assert shapes == [(0, 3), (0, 3), (0, 4), (0, 3), (0, 2), (0, 8)]


OPTIONS = [{"visible_only": False}, {}, {"sides": True}, {"cutaway": 53}]


@pytest.mark.parametrize("options", OPTIONS)
def test_chunks_add_up_to_the_world(options):
    world = make(hills())
    whole = world.mesh(**options)
    chunks = [world.mesh(chunk=chunk, **options) for chunk in np.ndindex(4, 3)]
    assert soup(*chunks) == soup(whole)
    assert soup(*(chunk.water for chunk in chunks)) == soup(whole.water)
    for mesh in [whole, *chunks]:
        assert np.array_equal(np.unique(mesh.triangles), np.arange(len(mesh.vertices)))
    assert len(np.unique(whole.vertices, axis=0)) == len(whole.vertices)


def test_visible_only_keeps_all_from_below_the_lowest_ground():
    world = make(hills(), params={"Mesh.VisibleDepth": 5})
    for x, y in np.ndindex(4, 3):
        near = world.surface()[max(16 * x - 2, 0) : 16 * x + 18, max(16 * y - 2, 0) : 16 * y + 18]
        whole, visible = (world.mesh(only, chunk=(x, y)) for only in (False, True))
        kept = np.rint(whole.vertices[whole.triangles, 2]).max(axis=1) > near.min() - 5
        assert not kept.all()
        whole.triangles = whole.triangles[kept]
        assert soup(visible) == soup(whole)


@pytest.mark.parametrize("height", [0, 1, 48, 53, 500])
def test_a_cutaway_is_the_world_with_its_top_removed(height):
    ids = hills()
    cut = make(ids).mesh(visible_only=False, cutaway=height)
    ids[:, :, height:] = AIR
    expected = make(ids).mesh(visible_only=False)
    assert np.array_equal(cut.vertices[cut.triangles], expected.vertices[expected.triangles])
    assert soup(cut.water) == soup(expected.water)


def test_no_grass_grows_on_a_cutaway():
    world = make(np.full((9, 9, 9), SOIL))
    mesh = world.mesh(cutaway=4)
    assert (mesh.colors == np.rint(colour(world, "Soil", "SideColor"))).all()


@pytest.mark.parametrize("options", OPTIONS[:2])
def test_threads_and_lanes_change_no_byte(options):
    world = make(np.concatenate([hills(), scatter((9, 37, 120))]))
    first = world.mesh(threads=1, lanes=4, **options)
    for threads, lanes in [(1, 8), (3, 16), (7, None)]:
        assert_same(world.mesh(threads=threads, lanes=lanes, **options), first)


def pond():
    ids = np.zeros((24, 24, 8), np.uint8)
    ids[:, :, :5] = SAND
    ids[10:20, 12:18, 3:5] = WATER
    return ids


def test_a_still_pond_is_level_and_reaches_under_its_banks():
    world = make(pond())
    water = world.mesh().water
    np.testing.assert_allclose(as_trimesh(water).bounds, [(9.5, 11.5, 4.8), (20.5, 18.5, 4.8)])
    assert as_trimesh(water).area == pytest.approx(11 * 7)
    np.testing.assert_allclose(as_trimesh(water).face_normals, [(0, 0, 1)] * 120)
    assert (water.normals == (0, 0, 1)).all()
    np.testing.assert_allclose(water.colors - colour(world, "ShallowWater"), 0, atol=0.51)
    np.testing.assert_allclose(world.mesh(cutaway=4).water.vertices[:, 2], 3.8)


def test_shallow_water_fades_into_deep_but_not_into_lava():
    world = make(pond())
    world.set_terrain(((15, 12, 3), (19, 17, 4)), "DeepWater")
    water = world.mesh().water
    opacity = [water.colors[water.vertices[:, 0] == x, 3].mean() / 255 for x in range(13, 18)]
    assert opacity == pytest.approx([0.7, 0.725, 0.8, 0.875, 0.9], abs=0.005)
    world.set_terrain(((15, 12, 3), (19, 17, 4)), "Lava")
    assert len(np.unique(world.mesh().water.colors, axis=0)) == 2


def test_a_flow_slopes_from_its_source_to_its_front():
    ids = np.zeros((6, 1, 3), np.uint8)
    ids[:, :, 0] = SAND
    ids[:3, 0, 1] = WATER, FLOW, FLOW
    water = make(ids, params={"Mesh.FluidInset": 0}).mesh().water
    levels = [water.vertices[water.vertices[:, 0] == x, 2].max() - 1 for x in range(4)]
    assert levels == pytest.approx([1, (10 + 3 / 8) / 11, 3 / 8, 3 / 16])
    assert (
        np.sum(water.normals[water.triangles[:, 0]] * as_trimesh(water).face_normals, 1) > 0.999
    ).all()


def test_a_block_of_water_in_the_air_is_closed():
    ids = np.zeros((20, 20, 70), np.uint8)
    ids[14:18, 15:17, 40:66] = WATER
    water = make(ids).mesh().water
    body = trimesh.Trimesh(water.vertices, water.triangles)
    assert body.is_watertight
    assert body.volume > 0.99 * 4 * 2 * 25


@pytest.mark.parametrize("options", OPTIONS)
def test_a_mesher_rebuilds_only_what_is_dirty_and_equals_fresh_meshes(options):
    world = make(hills())
    mesher = world.mesher(**options)
    assert mesher.update() == []
    random = np.random.default_rng(3)
    for terrain in ["Air", "Granite", "Air", "Lava", "RockCore", "Air"]:
        version = world.version
        x, y = random.integers((49, 36))
        world.set_terrain(((x, y, random.integers(60)), (x + 1, y, 110)), terrain)
        rebuilt = mesher.update()
        assert rebuilt == list(world.dirty_chunks(version)[["x", "y"]].itertuples(index=False))
        assert 1 <= len(rebuilt) <= 4
        for chunk, mesh in mesher.items():
            assert_same(mesh, world.mesh(chunk=chunk, **options))


def test_meshes_are_snapshots_even_where_they_are_built_on_request():
    world = make(pond())
    mesher = world.mesher()
    meshes = [world.mesh(chunk=(0, 0)), mesher[0, 0], pickle.loads(pickle.dumps(mesher[0, 0]))]
    whole = world.mesh()
    world.set_terrain(((0, 0, 0), (23, 23, 7)), "Air")
    mesher.update()
    assert len(mesher[0, 0].vertices) == 0
    assert (2, 0) not in mesher
    del world, mesher
    assert_same(whole, make(pond()).mesh())
    for mesh in meshes:
        assert_same(mesh, make(pond()).mesh(chunk=(0, 0)))


def test_progress_is_reported_and_can_cancel():
    world = make(pond())
    shares = []
    world.mesh(progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    with pytest.raises(ZeroDivisionError):
        world.mesh(progress=lambda done: 1 / (done < 1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"chunk": (2, 0)}, r"chunks are \(0, 0\) to \(1, 1\)"),
        ({"chunk": 3}, "not a chunk"),
        ({"cutaway": -1}, "0 or more"),
        ({"cutaway": 2.5}, "whole number"),
        ({"visible_only": "no"}, "True or False"),
        ({"threads": 0}, "at least 1"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        make(pond()).mesh(**options)
