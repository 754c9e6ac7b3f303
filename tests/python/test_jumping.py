"""A possessed person's jump."""

import pickle
import random

import numpy as np
import pytest
from flatland import AIR, DEEP_WATER, GRANITE, GROUND, STILL, cells, colony_on, plain, row_of
from plain_walking import Ground

import thorp

# In voxels and ticks, from 350 cm a second, 980 cm a second squared and 300 cm a second.
LAUNCH, GRAVITY, PACE = 0.7, 0.098, 0.6


def possessed(ids=None, at=(20, 32), **options):
    colony = colony_on(ids, {"Ada": at}, **options)
    colony.submit("People.Possess", who="Ada")
    return colony


def steer(colony, x, y=0):
    colony.submit("People.Steer", who="Ada", x=x, y=y)


def jump(colony):
    colony.submit("People.Jump", who="Ada")


def pose(colony):
    columns = {column.name: column for column in colony._query("poses")}
    motion = columns["motion"]
    return columns["position"].values[0], motion.labels[motion.values[0]]


def flight(colony):
    """The positions after each tick, up to the one on which she lands."""
    positions = []
    while pose(colony)[1] in ("jumping", "falling"):
        assert len(positions) < 100
        colony.step()
        positions.append(pose(colony)[0])
    return np.array(positions)


def test_a_jump_follows_a_parabola():
    colony = possessed()
    jump(colony)
    assert row_of(colony, "Ada").motion == "jumping"
    positions = flight(colony)
    ticks = np.arange(1, 16)
    heights = np.maximum(LAUNCH * ticks - GRAVITY * ticks**2 / 2, 0)
    assert positions[:, 2] - GROUND == pytest.approx(heights, abs=1e-4)
    assert heights.max() == pytest.approx(2.5, abs=0.01)
    assert (positions[:, :2] == (20.5, 32.5)).all()
    assert pose(colony)[1] == "standing"


def test_a_running_jump_keeps_its_pace_and_runs_on():
    colony, runner = possessed(), possessed()
    for each in (colony, runner):
        steer(each, 0.6, 0.8)
    jump(colony)
    for each in (colony, runner):
        each.step(30)
    assert pose(colony)[0] == pytest.approx(pose(runner)[0], abs=1e-3)
    assert pose(colony)[1] == "steered"


def test_steering_in_the_air_closes_a_share_of_the_gap_each_tick():
    colony = possessed()
    jump(colony)
    steer(colony, 1)
    pace = PACE * row_of(colony, "Ada").move_speed / 12
    moves = np.diff([20.5, *flight(colony)[:, 0]])
    assert moves == pytest.approx(pace * (1 - 0.65 ** np.arange(1, 16)), abs=1e-4)
    assert pose(colony)[1] == "steered"


@pytest.mark.parametrize(("height", "jumps", "climbs"), [(2, 0, 0), (2, 1, 1), (3, 1, 0)])
def test_a_jump_climbs_a_ledge_of_two_and_no_more(height, jumps, climbs):
    ids = plain()
    ids[30:, :, GROUND : GROUND + height] = GRANITE
    for run_up in (6, 9, 12, 30):
        colony = possessed(ids)
        steer(colony, 1)
        colony.step(run_up)
        if jumps:
            jump(colony)
        colony.step(40)
        x, _, z = cells(colony)[0]
        assert (x > 30, z) == (climbs, GROUND + height * climbs)
        assert pose(colony)[1] == "steered"


@pytest.mark.parametrize("filling", [AIR, DEEP_WATER])
def test_a_jump_clears_a_gap_that_stops_a_walker(filling):
    ids = plain()
    ids[30:35, :, 2:GROUND] = filling
    colony = possessed(ids)
    steer(colony, 1)
    colony.step(40)
    assert cells(colony)[0, 0] == 29
    jump(colony)
    assert flight(colony)[-1, 0] > 35
    assert cells(colony)[0, 2] == GROUND


def test_a_jump_goes_off_a_cliff_no_faster_than_a_fall():
    ids = plain()
    ids[30:, :, 2:] = AIR
    colony = possessed(ids, at=(28, 32))
    steer(colony, 1)
    jump(colony)
    positions = flight(colony)
    assert positions[-1, 2] == 2
    assert np.diff(positions[:, 2]).min() == pytest.approx(-1)


@pytest.mark.parametrize("headroom", [0, 1, 2])
def test_a_ceiling_cuts_a_jump_short(headroom):
    ids = plain()
    ids[:, :, GROUND + 7 + headroom] = GRANITE
    colony = possessed(ids, at=(20, 32, GROUND))
    jump(colony)
    assert flight(colony)[:, 2].max() == GROUND + headroom


def test_only_the_possessed_jump_and_only_from_the_ground():
    with pytest.raises(thorp.ActionError, match=r"People\.Jump: Ada is not possessed"):
        jump(colony_on())
    colony = possessed()
    jump(colony)
    colony.step(4)
    before = colony.state_hash()
    jump(colony)
    assert colony.state_hash() == before


def test_someone_released_in_the_air_lands_and_lives_on():
    colony = possessed(params=STILL)
    steer(colony, 1)
    jump(colony)
    colony.step(3)
    colony.submit("People.Release", who="Ada")
    colony.order("Ada, go to 10 10")
    assert len(flight(colony)) == 12
    assert colony.run_until_done(60)
    assert cells(colony)[0].tolist() == [10, 10, GROUND]


def test_being_placed_or_buried_ends_a_jump():
    colony = possessed()
    jump(colony)
    colony.step(3)
    buried = colony.fork()
    colony.submit("People.Place", who="Ada", at=(40, 40))
    assert (pose(colony)[0].tolist(), pose(colony)[1]) == ([40.5, 40.5, GROUND], "standing")
    buried.submit("World.SetTerrain", min=(18, 30, GROUND), max=(22, 34, 20), terrain="Soil")
    flight(buried)
    assert buried.world.standable(cells(buried)[0])


def test_a_jump_is_saved_forked_and_replayed_at_any_tick(tmp_path):
    colony = possessed()
    steer(colony, 1, 0.3)
    jump(colony)
    end = colony.fork().run(seconds=1).state_hash()
    for _ in range(16):
        colony.save_replay(tmp_path / "replay")
        copies = (
            colony.fork(),
            pickle.loads(pickle.dumps(colony)),
            thorp.replay(tmp_path / "replay"),
        )
        for twin in copies:
            twin.step(20 - twin.tick)
            assert twin.state_hash() == end
        colony.step()


@pytest.mark.parametrize("seed", range(3))
def test_leaping_about_rough_ground_enters_no_rock_and_ends_on_a_footing(seed):
    luck, ids = np.random.default_rng(seed), plain((40, 40))
    for x, y, z, side, height in luck.integers((0, 0, 6, 2, 1), (38, 38, 24, 9, 5), (70, 5)):
        ids[x : x + side, y : y + side, z : z + height] = GRANITE if z >= GROUND - 1 else AIR
    colony = possessed(ids, at=(20, 20, GROUND))
    ground, walker, dice = Ground(colony.world), thorp.Walker(), random.Random(seed)
    for _ in range(40):
        steer(colony, dice.uniform(-1, 1), dice.uniform(-1, 1))
        jump(colony)
        while pose(colony)[1] == "jumping":
            (x, y, z), top = cells(colony)[0], int(np.ceil(pose(colony)[0][2])) + walker.height
            assert not ground.wall[x, y, z:top].any()
            assert not ground.wall[max(x - 1, 0) : x + 2, max(y - 1, 0) : y + 2, z + 1 : top].any()
            colony.step()
        flight(colony)
        assert ground.speed_at(walker, *cells(colony)[0]) > 0
    assert row_of(colony, "Ada").walked > 50
