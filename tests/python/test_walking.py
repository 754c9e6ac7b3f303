"""How colonists walk, keep apart and fall."""

import contextlib

import numpy as np
import pytest
from flatland import (
    AIR,
    CONTENT,
    DEEP_WATER,
    GRANITE,
    GROUND,
    MUD,
    PALETTE,
    SOIL,
    STILL,
    cells,
    colony_on,
    plain,
    positions,
    row_of,
    send,
    ticks_until_done,
)
from scipy.spatial.distance import pdist

import thorp

VOXELS_A_TICK = 300 / 25 / 20


def trail(colony, max_ticks=2000):
    """Everyone's position after each tick, until the tasks are done."""
    seen = [positions(colony)]
    while not colony.run_until_done(0.05):
        seen.append(positions(colony))
        assert len(seen) < max_ticks
    return np.array([*seen, positions(colony)])


@pytest.mark.parametrize(("terrain", "ground_speed"), [(GRANITE, 1), (SOIL, 0.87), (MUD, 0.48)])
def test_people_walk_at_the_speed_of_the_ground(terrain, ground_speed):
    colony = colony_on(plain(terrain=terrain))
    assert row_of(colony, "Ada").move_speed == pytest.approx(12 * ground_speed)
    send(colony, "Ada", (80, 32))
    assert ticks_until_done(colony) == pytest.approx(60 / (VOXELS_A_TICK * ground_speed), abs=3)
    assert cells(colony).tolist() == [[80, 32, GROUND]]
    assert row_of(colony, "Ada").walked == pytest.approx(60)


def test_a_walk_is_a_straight_line_and_not_a_staircase_of_cells():
    colony = colony_on()
    send(colony, "Ada", (40, 39))
    way = trail(colony)[:, 0] - (20, 32)
    off_line = np.abs(way[:, 0] * 7 - way[:, 1] * 20) / np.hypot(20, 7)
    assert off_line.max() < 1e-3
    assert np.linalg.norm(np.diff(way, axis=0), axis=1).max() == pytest.approx(VOXELS_A_TICK, 1e-4)


def test_a_route_goes_round_mud_when_that_is_quicker():
    ids = plain()
    ids[30:70, 29:36, GROUND - 1] = MUD
    colony = colony_on(ids)
    send(colony, "Ada", (80, 32))
    assert ticks_until_done(colony) < 66 / VOXELS_A_TICK


def test_a_wall_built_across_a_route_is_noticed_within_a_second():
    colony = colony_on()
    send(colony, "Ada", (80, 32))
    colony.step(35)
    assert set(colony.query("route", who="Ada").y) == {32}
    colony.submit("World.SetTerrain", min=(60, 0, GROUND), max=(60, 50, 24), terrain="Granite")
    colony.step(21)
    assert colony.query("route", who="Ada").y.max() >= 52
    ticks_until_done(colony)
    assert cells(colony).tolist() == [[80, 32, GROUND]]


def test_a_goal_that_is_walled_off_on_the_way_is_given_up_and_logged():
    colony = colony_on()
    task = send(colony, "Ada", (80, 32))
    colony.step(5)
    colony.submit("World.SetTerrain", min=(60, 0, GROUND), max=(60, 63, 24), terrain="Granite")
    assert ticks_until_done(colony) < 60
    assert colony.task_log[["task", "outcome", "who"]].to_numpy().tolist() == [[task, "failed", 1]]


def test_people_and_places_may_be_cut_from_the_table_of_people():
    colony = colony_on(at={"Ada": (20, 32), "Bram": (40, 10), "Cass": (60, 50)})
    people = colony.people
    send(colony, people.name[people.x < 50], people.loc[3, ["x", "y", "z"]])
    assert colony.actions.arguments.iloc[-1] == {
        "who": ["Ada", "Bram"],
        "job": "Goto",
        "place": [60, 50, GROUND],
    }


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ((80, 32), "no route to 80 32"),
        ((55, 32), "no room to stand at 55 32, which lies under DeepWater"),
        ((96, 3), "x is 96"),
    ],
)
def test_a_goal_that_cannot_be_reached_is_refused(place, reason):
    ids = plain()
    ids[48:63, :, 4:GROUND] = DEEP_WATER
    colony = colony_on(ids)
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=reason):
        send(colony, "Ada", place)
    assert colony.state_hash() == before


def test_two_who_meet_head_on_step_round_each_other():
    def closest(params):
        colony = colony_on(at={"Ada": (20, 32), "Bram": (70, 32)}, params=STILL | params)
        send(colony, "Ada", (60, 32))
        send(colony, "Bram", (30, 32))
        way = trail(colony)
        return np.linalg.norm(way[:, 0] - way[:, 1], axis=1).min()

    assert closest({}) > 2
    assert closest({"Walking.Swerve": 0, "Walking.WalkingCost": 0}) < 1


def test_a_route_keeps_clear_of_someone_who_stands_in_it():
    colony = colony_on(at={"Ada": (20, 32), "Bram": (28, 32)})
    send(colony, "Ada", (50, 32))
    way = trail(colony)
    assert np.abs(way[:, 0] - way[:, 1]).max(axis=1).min() > 2


def test_a_crowd_sent_to_one_spot_stands_apart_around_it():
    names = [f"P{i}" for i in range(20)]
    colony = colony_on(at=dict.fromkeys(names, (20, 32)))
    assert pdist(cells(colony), "chebyshev").min() >= 3
    send(colony, names, (70, 32))
    ticks_until_done(colony)
    assert pdist(cells(colony), "chebyshev").min() >= 3
    assert np.abs(cells(colony)[:, :2] - (70, 32)).max() <= 10


def test_two_crowds_pass_each_other_in_a_corridor_one_body_wide():
    ids = plain()
    ids[35:60, :31, GROUND:] = ids[35:60, 34:, GROUND:] = GRANITE
    east, west = [f"E{i}" for i in range(6)], [f"W{i}" for i in range(6)]
    colony = colony_on(ids, dict.fromkeys(east, (20, 32)) | dict.fromkeys(west, (75, 32)))
    send(colony, east, (80, 32))
    send(colony, west, (14, 32))
    assert ticks_until_done(colony) < 200
    assert list(colony.task_log.outcome) == ["done", "done"]


def test_someone_whose_ground_goes_falls_a_voxel_a_tick():
    colony = colony_on()
    colony.submit("World.SetTerrain", min=(15, 27, 4), max=(25, 37, GROUND), terrain="Air")
    assert row_of(colony, "Ada").motion == "falling"
    heights = [colony.step() or cells(colony)[0, 2] for _ in range(10)]
    assert heights == [11, 10, 9, 8, 7, 6, 5, 4, 4, 4]
    assert row_of(colony, "Ada").motion == "standing"


@pytest.mark.parametrize(
    "edit",
    [
        {"min": (20, 32, 2), "max": (20, 32, GROUND), "terrain": "Air"},
        {"min": (15, 27, GROUND), "max": (25, 37, 31), "terrain": "Granite"},
        {"min": (15, 27, 4), "max": (25, 37, GROUND - 1), "terrain": "DeepWater"},
    ],
    ids=["a shaft too narrow to fall into", "buried", "flooded"],
)
def test_someone_who_cannot_stay_scrambles_to_the_nearest_footing(edit):
    colony = colony_on()
    colony.submit("World.SetTerrain", **edit)
    colony.run(seconds=3 if edit["terrain"] == "DeepWater" else 1)  # it is a swim
    x, y, z = cells(colony)[0]
    voxels, names = colony.world.voxels(), colony.world.terrains.Name
    assert z == GROUND
    assert names[voxels[x, y, z - 1]] == "Granite"
    assert (voxels[x - 1 : x + 2, y - 1 : y + 2, z : z + 7] == AIR).all()


def test_a_world_with_no_footing_is_refused_unless_nobody_is_to_live_in_it():
    world = thorp.World.from_array(np.ones((9, 9, 9), int), palette=["Air", "DeepWater"])
    with pytest.raises(thorp.ArgumentError, match="nobody can stand"):
        thorp.Colony(world=world, people=1)
    assert thorp.Colony(world=world, people=0).run(seconds=5).people.empty


@pytest.mark.parametrize("seed", range(4))
def test_on_rough_ground_people_reach_far_goals_and_never_stand_in_rock(seed):
    colony = thorp.Colony(seed, size=160, people=8, params=STILL | CONTENT)
    solid = colony.world.terrains.bSolid.to_numpy()[colony.world.voxels()]
    sent = 0
    for column in np.random.default_rng(seed).integers(5, 155, (12, 2)):
        try:
            send(colony, list(colony.people.index), column)
        except thorp.ActionError:
            continue
        sent += 1
        while not colony.run_until_done(0.5):
            x, y, z = cells(colony).T
            assert solid[x, y, z - 1].all()
            assert not solid[x, y, z].any()
    assert sent >= 4
    assert list(colony.task_log.outcome) == ["done"] * sent


@pytest.mark.parametrize(("radii", "detail"), [((0, 500), "coarse"), ((0, 0), "dormant")])
def test_every_detail_gives_the_same_totals(radii, detail):
    keys = ["Walking.FullDetailRadius", "Walking.CoarseDetailRadius"]
    ids = plain()
    ids[40:60, :, GROUND - 1] = MUD
    full = colony_on(ids, params=STILL | dict(zip(keys, radii, strict=True)))
    far = full.fork()
    far.submit("Detail.SetFocus", column=(0, 0))
    assert [row_of(colony, "Ada").detail for colony in (full, far)] == ["full", detail]
    moves = []
    for colony in (full, far):
        send(colony, "Ada", (90, 50))
        colony.submit("Tasks.Mine", min=(60, 20, GROUND - 1), max=(69, 29, GROUND - 1))
        way = [colony.step() or positions(colony)[0] for _ in range(100)]
        moves.append(len(np.unique(way, axis=0)))
        colony.run(seconds=120)

    assert moves[1] == pytest.approx(moves[0] / {"coarse": 4, "dormant": 20}[detail], abs=2)
    ours, theirs = (row_of(colony, "Ada") for colony in (full, far))
    assert ours.jobs_done == theirs.jobs_done > 50
    assert ours.walked == pytest.approx(theirs.walked, rel=1e-4)
    assert (ours.Food, ours.Rest) == (theirs.Food, theirs.Rest)


def test_routes_past_the_budget_wait_their_turn():
    names = [f"P{i}" for i in range(10)]
    colony = colony_on(at=dict.fromkeys(names, (20, 32)), params=STILL | {"Walking.RouteBudget": 1})
    send(colony, names, (80, 32))
    walking = [colony.step() or (colony.people.motion == "walking").sum() for _ in range(12)]
    assert walking == [*range(11), 10]


def test_founders_stand_apart_and_each_district_around_its_own_home():
    colony = thorp.Colony(seed=5, size=256, people=150)
    homes = colony.view("homes", "cell")
    assert pdist(cells(colony), "chebyshev").min() >= 3
    assert pdist(homes[:, :2], "chebyshev").min() > 30
    assert np.abs(cells(colony) - homes[colony.people.district]).max() < 30


def test_hasty_routes_are_a_little_longer_than_the_cheapest():
    exact = thorp.Colony(seed=1, size=192, people=1, params=STILL | CONTENT)
    hasty = exact.fork({"Walking.ExactPeople": 0})
    for column in np.random.default_rng(1).integers(5, 187, (20, 2)):
        for colony in (exact, hasty):
            with contextlib.suppress(thorp.ActionError):
                send(colony, 1, column)
            ticks_until_done(colony)
    assert set(hasty.task_log.outcome) == {"done"}
    assert 1 < hasty.tick / exact.tick < 1.15


@pytest.mark.parametrize(
    ("strip", "radius", "straight"),
    [(SOIL, 60, True), (SOIL, 59, False), (MUD, 60, False)],
)
def test_in_haste_a_near_goal_is_walked_to_straight_unless_the_ground_is_slow(
    strip, radius, straight
):
    ids = plain()
    ids[22:78, 32, GROUND - 1] = strip
    params = {"Walking.ExactPeople": 0, "Walking.HastyDirectRadius": radius}
    colony = colony_on(ids).fork(params)
    send(colony, "Ada", (80, 32))
    colony.step(5)
    points = colony.query("route", who="Ada")
    assert (points.x.tolist() == [80]) == straight
    ticks_until_done(colony)
    assert cells(colony).tolist() == [[80, 32, GROUND]]


def test_in_haste_a_spoilt_route_is_mended_and_the_rest_of_it_is_kept():
    ids = plain((240, 64))
    ids[100, :40, GROUND:24] = ids[160, 24:, GROUND:24] = GRANITE
    colony = colony_on(ids).fork({"Walking.ExactPeople": 0})
    send(colony, "Ada", (220, 32))
    colony.step(5)
    far = colony.query("route", who="Ada").query("x > 110").to_numpy().tolist()
    colony.submit("World.SetTerrain", min=(35, 20, GROUND), max=(35, 63, 24), terrain="Granite")
    colony.submit("World.SetTerrain", min=(160, 24, GROUND), max=(160, 63, 24), terrain="Air")
    colony.step(21)
    route = colony.query("route", who="Ada")
    assert route.query("x < 60").y.min() < 20
    assert route.query("x > 110").to_numpy().tolist() == far
    twin = colony.fork()
    assert ticks_until_done(colony) == ticks_until_done(twin)
    assert cells(colony).tolist() == [[220, 32, GROUND]]
    assert colony.state_hash() == twin.state_hash()


def test_nobody_goes_a_long_way_round_for_pleasure():
    ids = plain((200, 80))
    ids[:190, 39:42, 4:GROUND] = DEEP_WATER

    def crosses(params):
        colony = colony_on(
            ids, {"Ada": (30, 36)}, CONTENT | params | {"Taskmaster.HomeRadius": 999}
        )
        return any(cells(colony.run(seconds=2))[0, 1] > 40 for _ in range(100))

    assert not crosses({})
    assert crosses({"Taskmaster.LeisureDetour": 1000})


def test_a_colony_is_founded_under_the_sky_if_it_can_be():
    ids = plain()
    ids[:80, :, 22:] = GRANITE
    ids[:80, :, 31] = DEEP_WATER
    for world, least_x in [(ids, 80), (ids[:80], 0)]:
        colony = thorp.Colony(world=thorp.World.from_array(world, palette=PALETTE), people=1)
        assert cells(colony)[0, 0] >= least_x
        assert cells(colony)[0, 2] == GROUND
