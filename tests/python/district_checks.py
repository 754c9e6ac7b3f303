"""What must hold in every generated world, checked on its arrays alone."""

import cc3d
import numpy as np


def where(world, voxels, column, value=True):
    """Returns a mask of the voxels whose terrain has this value in a column of its table."""
    return (world.terrains[column] == value).to_numpy()[voxels]


def named(world, voxels, *names):
    return world.terrains.Name.isin(names).to_numpy()[voxels]


def pairs(first, second, axis):
    """Marks where a voxel of `first` has one of `second` just before it along an axis."""
    return np.moveaxis(first, axis, 0)[1:] & np.moveaxis(second, axis, 0)[:-1]


def seen_from_above(world):
    """Returns the name of each column's highest terrain."""
    voxels = world.voxels()[:, :, ::-1]
    highest = np.take_along_axis(voxels, (voxels != 0).argmax(axis=2)[..., None], 2)[..., 0]
    return world.terrains.Name.to_numpy(str)[highest]


def cave_share(world):
    return 1 - where(world, world.voxels(), "bSolid").sum() / world.surface().sum()


def check_support(world, voxels):
    assert named(world, voxels[:, :, 0], "Mantle").all()
    assert cc3d.connected_components(where(world, voxels, "bSolid"), 6, return_N=True)[1] == 1


def check_fluids(world, voxels):
    water, lava = (where(world, voxels, "Category", kind) for kind in ("Water", "Lava"))
    fluid, air = water | lava, voxels == 0
    for axis in range(3):
        assert not pairs(fluid, air, axis).any()
        assert axis == 2 or not pairs(air, fluid, axis).any()
        assert not (pairs(water, lava, axis) | pairs(lava, water, axis)).any()


def check_depth_classes(world, voxels):
    water = where(world, voxels, "Category", "Water")
    edges = np.flatnonzero(np.diff(water.ravel()))
    depths = edges[1::2] - edges[::2]
    deep = named(world, voxels[water], "DeepWater", "DeepOcean")
    assert np.array_equal(deep, np.repeat(depths > world.rules["WorldGen.ShallowDepth"], depths))


def check_plants(world, voxels):
    plants, claims = world.plants, np.zeros(world.shape[:2], int)
    x, y, z = (plants[axis].to_numpy() for axis in "xyz")
    needs = world.rules.table("Plants").MinFertility[plants.plant].to_numpy()
    assert (world.terrains.Fertility.to_numpy()[voxels[x, y, z - 1]] >= needs).all()
    for dx, dy in np.ndindex(3, 3):
        part = (plants.footprint == 3).to_numpy() | (dx == dy == 1)
        columns = x[part] + dx - 1, y[part] + dy - 1
        assert (np.array(columns) >= 0).all()
        assert (world.surface()[columns] == z[part]).all()
        assert (voxels[(*columns, z[part])] == 0).all()
        assert not named(world, voxels[(*columns, z[part] - 1)], "RockCore").any()
        np.add.at(claims, columns, 1)
    assert claims.max() <= 1


def check_spawn(world, voxels):
    x, y, z = world.spawn
    around = np.s_[max(x - 1, 0) : x + 2, max(y - 1, 0) : y + 2]
    assert (world.surface()[around] == z).all()
    assert (voxels[around][:, :, z:] == 0).all()
    assert world.shape[2] - z >= 7
    plants, rocks = world.plants, world.rocks
    for things in (plants[plants.blocks], rocks[rocks.placement == "Surface"]):
        assert (np.hypot(things.x - x, things.y - y) > world.rules["WorldGen.SpawnClearance"]).all()


def check_district(world):
    voxels = world.voxels()
    for check in (check_support, check_fluids, check_depth_classes, check_plants, check_spawn):
        check(world, voxels)
