"""What lies along a ray, in a cell and in a chunk."""

import itertools
import math

import numpy as np
import pandas as pd
import pytest
from flatland import GROUND, colony_on
from plain_walking import Ground

import thorp
from thorp._frames import fetch, to_dataframe


@pytest.fixture(scope="module")
def world():
    world = thorp.World.generate(3, (70, 50))
    top = int(world.surface().max())
    world.set_terrain(((5, 5, top - 30), (20, 20, top - 10)), "Air")
    world.set_terrain(((5, 5, top - 30), (20, 20, top - 20)), "DeepWater")
    return world


def march(stops, origin, direction, length):
    """Sorts the ray's crossings of all the grid's planes, and looks in between each two."""
    way = direction / np.linalg.norm(direction)
    crossings = [(0.0, -1)]
    for axis in np.flatnonzero(way):
        distances = (np.arange(stops.shape[axis] + 1) - origin[axis]) / way[axis]
        crossings += [(distance, axis) for distance in distances[distances > 0]]
    for (enters, axis), (leaves, _) in itertools.pairwise(sorted(crossings)):
        cell = tuple(np.floor(origin + way * (enters + leaves) / 2).astype(int))
        inside = min(cell) >= 0 and all(np.less(cell, stops.shape))
        if enters <= length and inside and stops[cell]:
            return cell, tuple(-np.sign(way) * (np.arange(3) == axis)), enters
    return None


def test_rays_stop_where_a_march_over_the_grid_does(world):
    ground, luck, voxels = Ground(world), np.random.default_rng(1), world.voxels()
    rocks = world.rocks[["x", "y", "z"]].to_numpy()
    top, seen = int(world.surface().max()), set()
    for number in range(500):
        origin = luck.uniform((-30, -30, top - 40), (100, 80, 300)).astype(np.float32)
        aim = luck.uniform((0, 0, top - 30), (70, 50, top + 20))
        if number % 2:
            aim = luck.choice(rocks) + luck.uniform(0, 1, 3)
            origin = (aim + luck.uniform(-6, 6, 3)).astype(np.float32)
        direction = ((aim - origin) * (luck.random(3) < 0.85)).astype(np.float32)
        direction[2] = direction[2] or -1
        length = luck.choice([1000, luck.uniform(0, 150)])
        cutaway, fluids = luck.choice([256, 256, top - 15]), number % 3 == 0
        stops = (ground.wall | (ground.fluid & fluids))[:, :, :cutaway]
        expected = march(stops, origin.astype(float), direction.astype(float), length)
        hit = world.cast_ray(origin, direction, length, cutaway=cutaway, fluids=fluids)
        if expected is None:
            assert hit is None
            seen.add("nothing")
            continue
        assert (hit.cell, hit.normal, hit.terrain) == (*expected[:2], voxels[expected[0]])
        assert hit.distance == pytest.approx(expected[2], rel=1e-6)
        kind = "solid" if ground.solid[hit.cell] else "fluid" if ground.fluid[hit.cell] else "rock"
        seen |= {kind, hit.normal}
    assert len(seen) == 4 + 7


def test_rays_along_the_grids_own_lines_hit():
    flat = colony_on().world
    assert flat.cast_ray((3, 4, 32), (0, 0, -9))[:3] == ((3, 4, GROUND - 1), (0, 0, 1), 20)
    assert flat.cast_ray((96, 4, 5), (-1, 0, 0))[:3] == ((95, 4, 5), (1, 0, 0), 0)
    assert flat.cast_ray((0, 0, 32), (1, 1, -1)).distance == pytest.approx(20 * math.sqrt(3))
    assert flat.cast_ray((3, 4, GROUND), (1, 0, 0)) is None
    assert flat.cast_ray((96, 4, 32), (0, 0, -1)) is None
    assert flat.cast_ray((3, 4, 32), (0, 0, -1), cutaway=-5) is None
    assert flat.cast_ray((3.5, 4.5, 1e30), (1e-40, 0, -1e38)).cell == (3, 4, GROUND - 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (((1, 2), (0, 0, 1)), r"origin is \(1, 2\); give \(x, y, z\)"),
        (((1, 2, math.nan), (0, 0, 1)), "origin's z is nan"),
        (((1, 2, 3), (1e300, 0, 1)), "the x of the ray's direction is not finite"),
        (((1, 2, 3), (0, 0, 0)), r"direction is \(0, 0, 0\)"),
        (((1, 2, 3), (0, 0, 1), -1), "length is -1; give 0 or more"),
    ],
)
def test_a_ray_that_makes_no_sense_is_refused(world, arguments, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        world.cast_ray(*arguments)


def test_a_plant_is_found_in_its_footprint_and_its_stem(world):
    kinds, claims = world.rules.table("Plants"), np.full(world.shape, -1)
    for plant in world.table("plants").query("standing == 1").itertuples():
        reach, height = kinds.Footprint[plant.plant] // 2, kinds.Height[plant.plant]
        sides = (slice(at - reach, at + reach + 1) for at in (plant.x, plant.y))
        claims[*sides, plant.z] = claims[plant.x, plant.y, plant.z : plant.z + height] = plant.Index
    surface, rows = world.surface(), set()
    for x, y, above in itertools.product(range(0, 70, 2), range(50), (-1, 0, 1, 7)):
        cell = (x, y, int(surface[x, y]) + above)
        rows.add(row := world.plant_at(cell))
        assert claims[cell] == (-1 if row is None else row)
    assert len(rows) > 50


def in_chunk(world, table, x, y):
    things = thorp.lib.thorp_world_things_in_chunk
    return to_dataframe(fetch(things, world.handle, table.encode(), x, y))


@pytest.mark.parametrize("table", ["plants", "rocks", "decorations", "nodes"])
def test_the_chunks_things_are_the_tables_standing_rows(world, checkout, table):
    if table in ("decorations", "nodes"):
        assert in_chunk(world, table, 1, 1).empty
        world = thorp.World.from_image(checkout / "data/maps/valley.png", 3)
    world, first = world.fork(), world.table(table).iloc[0]
    world.set_terrain(((first.x, first.y, first.z - 1), (first.x, first.y, first.z)), "Air")
    whole = world.table(table).assign(row=lambda rows: rows.index)
    standing = whole[whole.standing == 1]
    assert 0 < len(standing) < len(whole)
    last_x, last_y = ((side - 1) // 16 for side in world.shape[:2])
    for x, y in {(0, 0), (last_x, last_y), *map(tuple, whole[["x", "y"]].to_numpy()[::37] // 16)}:
        expected = standing[(standing.x // 16 == x) & (standing.y // 16 == y)]
        pd.testing.assert_frame_equal(in_chunk(world, table, x, y), expected.reset_index(drop=True))


def test_only_real_chunks_and_tables_of_things_are_listed(world):
    with pytest.raises(thorp.ArgumentError, match=r"no chunk \(5, 0\).* to \(4, 3\)"):
        in_chunk(world, "plants", 5, 0)
    with pytest.raises(thorp.ArgumentError, match="'spawn' is no table of things"):
        in_chunk(world, "spawn", 0, 0)
