"""Keeping a copy of a colony's map up to date, as a renderer does."""

import numpy as np
import pytest
from flatland import GROUND, colony_on, plain
from random_actions import RandomActions, refusal_of

import thorp
from thorp._library import call, lib

THINGS = ("plants", "rocks", "decorations", "nodes")


def refresh(colony, copy):
    """Returns the chunks that it made dirty."""
    version = copy.version
    call(lib.thorp_colony_refresh_world, colony.handle, 0, copy.handle)
    return dirty(copy, version)


def dirty(world, version):
    return set(world.dirty_chunks(version)[["x", "y"]].itertuples(index=False, name=None))


def standing(world, table):
    rows = world.table(table)
    return set(rows[rows.standing == 1].itertuples(index=False))


def chunks_that_differ(old, new):
    columns = np.argwhere((old.voxels() != new.voxels()).any(axis=2))
    last = np.array(old.shape[:2]) - 1
    corners = [np.clip(np.add(columns, (dx, dy)), 0, last) for dx in (-2, 2) for dy in (-2, 2)]
    chunks = set(map(tuple, (np.concatenate(corners) // 16).tolist()))
    for table in THINGS:
        chunks |= {(it.x // 16, it.y // 16) for it in standing(old, table) ^ standing(new, table)}
    return chunks


def assert_follows(colony, copy):
    """Returns whether anything had changed."""
    old, fresh = copy.fork(), colony.world
    assert refresh(colony, copy) == chunks_that_differ(old, fresh)
    assert copy.state_hash() == fresh.state_hash()
    assert (copy.surface() == fresh.surface()).all()
    changed = old.state_hash() != fresh.state_hash()
    assert copy.version == old.version + changed
    return changed


@pytest.mark.parametrize("cell", [(20, 20), (30, 20), (33, 17), (29, 45)])
def test_a_dig_dirties_what_the_same_edit_of_a_world_does(cell):
    colony = colony_on()
    copy, ordinary = colony.world, colony.world
    assert refresh(colony, copy) == set()
    colony.submit("World.Dig", cell=(*cell, GROUND - 1))
    ordinary.set_terrain((*cell, GROUND - 1), "Air")
    assert refresh(colony, copy) == dirty(ordinary, 1)
    assert refresh(colony, copy) == set()


def edit_at_random(colony, luck):
    x, y = luck.integers(2, np.array(colony.world.shape[:2]) - 6)
    z = colony.world.surface()[x, y]
    terrain = luck.choice(["Air", "Granite"])
    actions = [
        ("World.SetTerrain", {"min": (x, y, z - 2), "max": (x + 4, y + 3, z), "terrain": terrain}),
        ("World.RemovePlants", {"min": (x, y), "max": (x + 5, y + 5)}),
        ("World.PlacePlant", {"plant": luck.choice(["Oak", "TallGrass"]), "column": (x, y)}),
    ]
    refusal_of(colony, *actions[luck.integers(len(actions))])


@pytest.mark.parametrize("painted", [False, True])
def test_a_copy_follows_edits_and_moves_between_forks_and_moments(checkout, painted):
    world = thorp.World.from_image(checkout / "data/maps/valley.png", 1) if painted else None
    colony = thorp.Colony(world=world, size=None if painted else (70, 50))
    copy, luck, moments, changes = colony.world, np.random.default_rng(2), [colony.fork()], 0
    for turn in range(24):
        for _ in range(luck.integers(4)):
            edit_at_random(colony, luck)
        changes += assert_follows(colony, copy)
        moments.append(colony.fork())
        if turn % 4 == 3:
            colony = moments[luck.integers(len(moments))].fork(seed=turn)
    assert changes > 12


def test_the_copys_routes_and_meshes_are_those_of_a_fresh_one():
    colony, actions, luck = thorp.Colony(size=64), RandomActions(5), np.random.default_rng(5)
    copy, start = colony.world, colony.fork()
    mesher, home = copy.mesher(), colony.view("homes", "cell")[0].tolist()
    for turn in range(30):
        refusal_of(colony, *actions.draw(colony))
        edit_at_random(colony, luck)
        shown = start if turn % 7 == 6 else colony.run(seconds=3)
        refresh(shown, copy)
        mesher.update()
        fresh = shown.world
        for x, y in luck.integers(64, size=(8, 2)):
            goal = (x, y, fresh.surface()[x, y])
            found, expected = (each.find_path(home, goal) for each in (copy, fresh))
            assert (found and found.cost) == (expected and pytest.approx(expected.cost))
    for chunk, mesh in mesher.items():
        assert np.array_equal(mesh.vertices, fresh.mesh(chunk=chunk).vertices)


def test_changes_to_the_copy_itself_are_undone(checkout):
    colony = thorp.Colony(world=thorp.World.from_image(checkout / "data/maps/valley.png", 1))
    copy = colony.world
    for change in (lambda: copy.set_terrain((3, 3, 1), "Air"), lambda: copy.harvest(0)):
        assert not assert_follows(colony, copy)
        change()
        assert assert_follows(colony, copy)


def test_any_world_of_the_same_size_and_rules_will_do_and_no_other():
    colony = thorp.Colony(size=(40, 24))
    assert assert_follows(colony, thorp.World.generate(9, (40, 24)))
    assert not assert_follows(colony.fork({"Social.HarmonyBias": 0.1}), colony.world)
    with pytest.raises(
        thorp.ArgumentError, match=r"copy is 40 x 25 x 32 voxels and the map 40 x 24"
    ):
        refresh(colony, colony_on(plain((40, 25)), {}).world)
    with pytest.raises(thorp.ArgumentError, match=r"differ in the rules of Terrains\.csv"):
        refresh(colony.fork({"Terrains.Mud.MoveSpeed": 0.9}), colony.world)
