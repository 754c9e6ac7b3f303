"""Replays of colonies, and where two colonies differ."""

import numpy as np
import pytest
from flatland import GROUND, colony_on, plain

import thorp


def found():
    return thorp.Colony(world=colony_on().world, people=["Ada", "Bram"])


@pytest.fixture
def colony():
    colony = found()
    colony.order("Ada, dig 5 by 5")
    return colony.run(seconds=21)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.replay"


def test_a_replay_ends_where_the_colony_is_and_can_go_on(colony, path):
    colony.order("Bram, sleep")
    colony.save_replay(path)
    again = thorp.replay(path)
    assert again.actions.equals(colony.actions)
    assert again.run(seconds=10).state_hash() == colony.run(seconds=10).state_hash()
    colony.save_replay(path)
    first = path.read_bytes()
    again.save_replay(path)
    assert path.read_bytes() == first


def test_a_replay_can_be_stopped_and_wound_back(path):
    colony, hashes = colony_on(), {}
    colony.order("Ada, go to 80 50")
    for tick in range(251):
        colony.hash_every_tick(120 <= tick < 130)
        hashes[tick] = colony.state_hash()
        colony.step(tick < 250)
    colony.save_replay(path)
    replay = thorp.Replay(path)
    for tick in (125, 126, 0, 250, 99, 99, 100):
        assert replay.seek(tick).colony().state_hash() == hashes[tick]
        replay.colony().submit("People.Join")
    with pytest.raises(thorp.ArgumentError, match="from 0 to 250"):
        replay.seek(251)


@pytest.mark.parametrize(
    ("copy", "starts_anew"),
    [
        (lambda colony: colony.fork(), False),
        (
            lambda colony: colony.fork(seed=colony.seed, rules=thorp.Rules(rules=colony.rules)),
            False,
        ),
        (lambda colony: colony.fork(seed=9), True),
        (lambda colony: colony.fork({"Social.HarmonyBias": 0.5}), True),
        (lambda colony: colony.save("save") or thorp.load("save"), True),
    ],
)
def test_a_replay_starts_where_the_log_stops_explaining(
    colony, path, monkeypatch, copy, starts_anew
):
    monkeypatch.chdir(path.parent)
    twin = copy(colony)
    twin.order("Bram, dig at 70 32")
    twin.run(seconds=10).save_replay(path)
    assert thorp.Replay(path).first_tick == (colony.tick if starts_anew else 0)
    assert thorp.replay(path).state_hash() == twin.state_hash()


def test_a_replay_loads_as_its_start_and_a_save_does_not_play(colony, path):
    colony.save_replay(path)
    with pytest.warns(thorp.ThorpWarning, match="this is its start"):
        start = thorp.load(path)
    assert start.state_hash() == found().state_hash()
    assert start.world.state_hash() == colony.start_world.state_hash()
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(thorp.SaveError, match="cut short"):
        thorp.replay(path)
    colony.save(path)
    with pytest.raises(thorp.SaveError, match="holds a colony, not a replay"):
        thorp.replay(path)


def test_a_diff_lists_every_voxel_and_plant_that_differs():
    colony = thorp.Colony(size=64)
    twin = colony.fork()
    assert thorp.diff(colony, twin).empty
    plant = colony.world.table("plants")[["x", "y", "z"]].iloc[50].to_numpy()
    twin.submit(
        "World.SetTerrain", min=plant - (0, 0, 20), max=np.add(plant, (17, 0, 0)), terrain="Air"
    )
    found = thorp.diff(colony, twin)
    left, right = colony.world, twin.world
    voxels = found[found.table == "world.voxels"].sort_values("row")
    rows = np.flatnonzero(left.voxels() != right.voxels())
    assert voxels.row.tolist() == rows.tolist() != []
    assert voxels.left.tolist() == left.terrains.Name[left.voxels().ravel()[rows]].tolist()
    fallen = np.flatnonzero(left.table("plants").standing != right.table("plants").standing)
    assert found[found.table == "world.plants"].row.tolist() == fallen.tolist() != []


def test_a_diff_names_the_cell_and_is_empty_once_that_is_undone():
    colony, twin = colony_on(), colony_on()
    cell = (70, 5, GROUND - 4)
    twin.submit("World.SetTerrain", cell=cell, terrain="Mud")
    found = thorp.diff(colony, twin)[["table", "column", "left", "right"]]
    assert found.to_numpy().tolist() == [["world.voxels", str(cell), "Granite", "Mud"]]
    twin.submit("World.SetTerrain", cell=cell, terrain="Granite")
    assert thorp.diff(colony, twin).empty
    assert twin.state_hash() == colony.state_hash()


def test_a_diff_tells_other_sizes_and_kinds():
    found = thorp.diff(colony_on(), colony_on(plain((96, 65)))).set_index("table")
    assert found.loc["world.voxels", "right"] == "96 x 65 x 32"
    assert "world.world" in set(thorp.diff(thorp.Society(people=1), colony_on()).table)
