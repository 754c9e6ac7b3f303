"""Planned pits: their sizes, their ramps and their refusals."""

import re

import numpy as np
import pytest
from diggings import DEEP_GROUND, crew_on, deep_plain, everyone_walks_out, walks_away
from flatland import AIR, DEEP_WATER, GRANITE
from plain_walking import Ground

import thorp

MIDDLE = (32, 32)


def dig(colony, column=MIDDLE, **size):
    """Gives how far each column has been lowered."""
    before = colony.world.surface()
    colony.submit("Tasks.DigPit", column=column, **size)
    assert colony.run_until_done(), colony.jobs
    return before - colony.world.surface()


def sides_of(lowered):
    return tuple(int(np.ptp(along)) + 1 for along in np.nonzero(lowered))


def refusal(colony, column=MIDDLE, **size):
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError) as refused:
        colony.submit("Tasks.DigPit", column=column, **size)
    assert colony.state_hash() == before
    return str(refused.value)


@pytest.mark.parametrize(
    ("width", "length", "depth"),
    [(9, 9, 4), (7, 5, 3), (7, 7, 4), (9, 9, 15), (5, 5, 5), (6, 12, 7), (3, 2, 1), (1, 1, 1)],
)
def test_a_pit_has_its_size_and_a_way_up_from_its_floor(width, length, depth):
    colony = crew_on(deep_plain())
    lowered = dig(colony, width=width, length=length, depth=depth)
    assert sides_of(lowered) == (width, length)
    assert np.count_nonzero(lowered) == width * length
    assert lowered[MIDDLE] == lowered.max() == depth
    assert everyone_walks_out(colony, MIDDLE)
    floor = [(x, y, DEEP_GROUND - depth) for x, y in np.argwhere(lowered == depth).tolist()]
    ground = Ground(colony.world)
    standable = [cell for cell in floor if ground.speed_at(thorp.Walker(), *cell)]
    assert standable
    assert all(walks_away(ground, cell, MIDDLE, 16) for cell in standable)


@pytest.mark.parametrize(
    ("size", "sides"),
    [
        ({}, (5, 5)),
        ({"depth": 3}, (5, 5)),
        ({"depth": 15}, (9, 9)),
        ({"width": 5, "depth": 15}, (5, 11)),
    ],
)
def test_sides_that_are_not_stated_grow_to_fit_the_ramp(size, sides):
    colony = crew_on(deep_plain(), people=1)
    lowered = dig(colony, **size)
    assert sides_of(lowered) == sides
    assert lowered[MIDDLE] == size.get("depth", 1)
    assert everyone_walks_out(colony, MIDDLE)


@pytest.mark.parametrize(
    ("width", "length", "depth"), [(3, 3, 2), (4, 9, 2), (5, 5, 15), (6, 6, 20)]
)
def test_sides_that_are_too_small_are_refused_with_some_that_do(width, length, depth):
    colony = crew_on(deep_plain())
    message = refusal(colony, width=width, length=length, depth=depth)
    assert f"{width} by {length} is too small" in message
    width, length = map(int, re.search(r"(\d+) by (\d+) would do", message).groups())
    assert dig(colony, width=width, length=length, depth=depth)[MIDDLE] == depth


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"width": 65}, "65 across is too large; the most is 64"),
        ({"depth": 65}, "65 deep is too deep; the most is 64"),
        ({"width": 30, "length": 30, "depth": 10}, "more than 8000 voxels"),
        ({"depth": 24}, "mantle, which is indestructible; the most there is 23 deep"),
        ({"column": (13, 32)}, "reaches x = 11, and nobody may dig within 12 columns"),
        ({"column": (32, 50)}, "keep y from 12 to 51"),
        ({"column": (64, 32)}, "outside the map"),
    ],
)
def test_the_limits_hold(request_, reason):
    assert reason in refusal(crew_on(deep_plain()), **request_)


def test_a_pit_at_the_limits_is_taken():
    colony = crew_on(deep_plain((96, 96)))
    colony.submit("Tasks.DigPit", column=(48, 48), width=64, length=62, depth=2)
    assert 7900 < len(colony.jobs) <= 8000


def test_places_that_will_not_do_are_refused_with_the_reason():
    ids = deep_plain((96, 64))
    ids[14:24, 14:24, DEEP_GROUND - 3 : DEEP_GROUND] = DEEP_WATER
    ids[64:82, 14:32, : DEEP_GROUND + 6] = GRANITE
    ids[14, 44, : DEEP_GROUND + 25] = ids[14:21, 44, DEEP_GROUND + 24] = GRANITE
    colony = crew_on(ids)
    assert "lies under DeepWater" in refusal(colony, (18, 18))
    assert "no route to its rim" in refusal(colony, (72, 22))
    assert "nobody could get within reach of 16 44 48" in refusal(
        colony, (19, 43), width=7, length=7
    )


def test_a_slope_is_levelled_from_the_surface_at_the_middle():
    ids = deep_plain()
    for x in range(24, 44):
        ids[x:, :, DEEP_GROUND + (x - 24) // 2] = GRANITE
    colony = crew_on(ids)
    floor = colony.world.surface()[MIDDLE] - 5
    dig(colony, width=11, length=11, depth=5)
    assert (colony.world.surface()[30:38, 30:35] == floor).all()
    assert everyone_walks_out(colony, MIDDLE)


def test_a_ramp_keeps_clear_of_a_cave():
    ids = deep_plain()
    ids[20:32, 20:44, DEEP_GROUND - 12 : DEEP_GROUND - 2] = AIR
    colony = crew_on(ids)
    lowered = dig(colony, (33, 32), width=13, length=13, depth=6)
    assert lowered[33, 32] == 6
    assert (lowered[27:30, 29:36] > 6).all()
    assert everyone_walks_out(colony, MIDDLE)


@pytest.mark.parametrize("second", [(32, 23), (25, 32), (36, 36), (26, 28), (32, 32)])
def test_a_second_pit_may_be_planned_before_the_first_is_dug(second):
    colony = crew_on(deep_plain())
    colony.order(
        f"everyone, dig 9 by 9 at 32 32 4 down, then dig 7 by 7 6 down at {second[0]} {second[1]}"
    )
    assert colony.run_until_done(), colony.jobs
    surface = colony.world.surface()
    assert surface[MIDDLE] <= DEEP_GROUND - 4
    assert surface[second] == DEEP_GROUND - 6
    assert everyone_walks_out(colony, MIDDLE, 20)


ORDERS = {
    "dig 9 by 9 here 4 down": 4,
    "dig 7 by 5 here 3 down": 3,
    "dig out a 9x9 pit fifteen deep": 15,
    "mine an area 15 squares deep": 15,
}


@pytest.mark.parametrize("seed", range(1, 9))
def test_an_order_given_where_people_arrive_is_carried_out(seed):
    order, depth = list(ORDERS.items())[seed % len(ORDERS)]
    colony = thorp.Colony(seed, size=72, people=["Ada", "Bram", "Cass"])
    here = tuple(colony.view("bodies", "cell")[0, :2].tolist())
    floor = colony.world.surface()[here] - depth
    colony.order(f"Ada: {order}")
    assert colony.run_until_done(), colony.jobs
    assert colony.world.surface()[here] == floor
    assert everyone_walks_out(colony, here, 10)


ROUGH = {
    "WorldGen.KnollHeight": 10,
    "WorldGen.WildDensityScale": 1.5,
    "Rocks.Boulder.Density": 0.006,
    "Rocks.GreatBoulder.Density": 0.002,
}


@pytest.mark.parametrize("seed", range(1, 5))
def test_on_rough_ground_every_pit_that_is_taken_gets_dug(seed):
    random = np.random.default_rng(seed)
    colony = thorp.Colony(seed, size=96, params=ROUGH)
    dug = 0
    for _ in range(12):
        column, depth = tuple(random.integers(20, 76, 2).tolist()), int(random.integers(1, 10))
        floor = colony.world.surface()[column] - depth
        try:
            colony.submit("Tasks.DigPit", column=column, depth=depth)
        except thorp.ActionError:
            continue
        assert colony.run_until_done(), colony.jobs
        assert colony.world.surface()[column] <= floor
        dug += 1
        last = column
    assert dug >= 4
    assert everyone_walks_out(colony, last)


def test_a_pit_across_a_pass_has_its_ramp_on_the_side_of_home():
    ids = deep_plain((128, 64))
    ids[74:90, :, : DEEP_GROUND + 8] = GRANITE
    ids[74:90, 30:35, DEEP_GROUND:] = AIR
    colony = crew_on(ids, people=1)
    colony.submit("People.Place", who=1, at=(110, 32))
    assert dig(colony, (92, 32), width=5, length=9, depth=4, who=1)[92, 32] == 4
    assert colony.world.reaches(colony.view("bodies", "cell")[0].tolist(), (64, 32, DEEP_GROUND))
    assert (colony.world.surface()[90, 31:34] == DEEP_GROUND - 1).any()
