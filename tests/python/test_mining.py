"""Designations, and the care with which any of them is dug."""

import numpy as np
import pytest
from diggings import DEEP_GROUND, crew_on, deep_plain, everyone_walks_out, reasons, solid_voxels
from flatland import (
    AIR,
    CONTENT,
    DEEP_WATER,
    GRANITE,
    GROUND,
    SOIL,
    STILL,
    cells,
    colony_on,
    mine,
    plain,
    ticks_until_done,
)

import thorp

TOP = GROUND - 1
WAY_HOME = "it would cut off somebody's way home"


def targets(colony):
    return set(map(tuple, colony.jobs[["x", "y", "z"]].to_numpy().tolist()))


def test_a_box_designates_what_can_be_dug_and_nothing_twice():
    ids = plain()
    ids[31, 30, TOP] = DEEP_WATER
    ids[32, 30, TOP - 1] = AIR
    colony = colony_on(ids)
    colony.submit("World.SetTerrain", cell=(30, 31, TOP - 1), terrain="Mantle")
    box = {"min": (32, 30, GROUND + 3), "max": (30, 31, TOP - 1)}
    assert colony.submit("Tasks.Mine", **box) == 1
    solid = {(x, y, z) for x in (30, 31, 32) for y in (30, 31) for z in (TOP - 1, TOP)}
    assert targets(colony) == solid - {(31, 30, TOP), (32, 30, TOP - 1), (30, 31, TOP - 1)}
    assert not colony.submit("Tasks.Mine", **box)
    assert len(colony.tasks) == 1


@pytest.mark.parametrize(
    ("action", "arguments", "reason"),
    [
        (
            "Tasks.Mine",
            {"min": (20, 20, 5), "max": (20, 64, 5)},
            "max lies outside the map: y is 64",
        ),
        ("Tasks.Mine", {"min": (11, 20, 5), "max": (20, 20, 5)}, "reaches x = 11.*from 12 to 83"),
        ("Tasks.Mine", {"min": (20, 20, 5), "max": (20, 52, 5)}, "reaches y = 52.*from 12 to 51"),
        ("Tasks.Mine", {"min": (20, 20, 12), "max": (22, 22, 14)}, "nothing to dig.*z = 11"),
        ("Tasks.Mine", {"min": (20, 20, 0), "max": (22, 22, 0)}, "nothing to dig"),
        (
            "Tasks.Mine",
            {"min": (20, 20, 1), "max": (40, 40, 11)},
            "4851 cells, and the most is 4000",
        ),
        ("Tasks.Unmine", {"min": (-1, 20, 5), "max": (20, 20, 5)}, "min lies outside the map"),
        ("World.Dig", {"cell": (84, 20, TOP)}, "within 12 columns"),
        ("World.Dig", {"cell": (20, 20, GROUND)}, "Air at 20 20 12 is not solid"),
        ("World.Dig", {"cell": (20, 20, 0)}, "indestructible"),
        ("World.SetTerrain", {"terrain": "Air"}, "either cell, or both min and max"),
        ("World.SetTerrain", {"terrain": "Air", "min": (1, 1, 1)}, "either cell"),
        ("World.SetTerrain", {"terrain": "Grannite", "cell": (1, 1, 1)}, "Granite"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(action, arguments, reason):
    colony = colony_on(params={"Mining.MaxBoxVoxels": 4000})
    before = colony.state_hash()
    with pytest.raises(thorp.ActionError, match=reason):
        colony.submit(action, **arguments)
    assert colony.state_hash() == before


def test_the_edge_rule_is_a_parameter_and_does_not_bind_an_author():
    colony_on().submit("World.SetTerrain", cell=(0, 0, TOP), terrain="Air")
    colony = colony_on(params={"Planet.DistrictEdgeNoBuild": 0})
    mine(colony, 0, 0)
    assert colony.run_until_done()
    assert (colony.world.surface()[:3, :3] == TOP).all()


def test_the_mantle_cannot_be_dug_or_replaced():
    colony = thorp.Colony(size=48)
    for action, more in [("World.Dig", {}), ("World.SetTerrain", {"terrain": "Air"})]:
        with pytest.raises(thorp.ActionError, match="Mantle at 24 24 1 is indestructible"):
            colony.submit(action, cell=(24, 24, 1), **more)


def test_designations_are_cancelled_by_the_box():
    colony = colony_on()
    mine(colony, 22, 30, side=4)
    colony.step(5)
    colony.submit("Tasks.Unmine", min=(22, 30, 0), max=(23, 40, 20))
    assert colony.run_until_done()
    assert np.argwhere(colony.world.surface() < GROUND).tolist() == [
        [x, y] for x in (24, 25) for y in range(30, 34)
    ]
    mine(colony, 40, 30)
    colony.submit("Tasks.Unmine", min=(0, 0, 0), max=(95, 63, 31))
    assert list(colony.task_log.outcome) == ["done", "cancelled"]


def test_the_board_follows_edits():
    colony = colony_on()
    colony.submit("Tasks.Mine", min=(30, 30, TOP - 1), max=(31, 30, TOP - 1))
    assert reasons(colony) == {"it is buried"}
    colony.submit("World.Dig", cell=(30, 30, TOP))
    assert list(colony.jobs.state) == ["open", "blocked"]
    colony.submit("World.SetTerrain", min=(0, 0, TOP - 1), max=(30, 63, TOP), terrain="Air")
    assert targets(colony) == {(31, 30, TOP - 1)}
    assert list(colony.jobs.state) == ["open"]


@pytest.mark.parametrize(("terrain", "effort"), [(SOIL, 1), (GRANITE, 1 + 0.25 * 3.5)])
def test_harder_ground_takes_longer(terrain, effort):
    colony = colony_on(plain(terrain=terrain))
    mine(colony, 21, 32, side=1)
    assert ticks_until_done(colony) == round(20 * effort)


def test_a_tunnel_is_driven_into_a_hill():
    ids = plain()
    ids[40:80, 14:50, : GROUND + 12] = GRANITE
    colony = colony_on(ids, at={"Ada": (20, 32), "Bram": (20, 36)})
    colony.submit("Tasks.Mine", min=(40, 31, GROUND), max=(63, 33, GROUND + 6))
    assert colony.run_until_done(), colony.jobs
    ids[40:64, 31:34, GROUND : GROUND + 7] = AIR
    assert np.array_equal(solid_voxels(colony), ids != AIR)
    assert everyone_walks_out(colony, (63, 32), 30)


@pytest.mark.parametrize("steepness", [1, 2, 9])
def test_a_mound_is_levelled(steepness):
    ids = plain()
    for layer in range(9):
        inset = layer // steepness
        ids[30 + inset : 49 - inset, 22 + inset : 41 - inset, GROUND + layer] = SOIL
    colony = colony_on(ids, at={f"P{i}": (20, 24 + 4 * i) for i in range(4)})
    colony.submit("Tasks.Mine", min=(30, 22, GROUND), max=(48, 40, GROUND + 9))
    assert colony.run_until_done(), colony.jobs
    assert (colony.world.surface() == GROUND).all()


@pytest.mark.parametrize("people", [1, 3, 6])
def test_people_work_their_way_out_of_a_box_without_a_ramp(people):
    colony = crew_on(deep_plain(), people)
    colony.submit("Tasks.Mine", min=(28, 28, DEEP_GROUND - 4), max=(36, 36, DEEP_GROUND - 1))
    assert colony.run_until_done(), colony.jobs
    assert (colony.world.surface()[28:37, 28:37] == DEEP_GROUND - 4).all()
    assert everyone_walks_out(colony, (32, 32))


def test_a_box_that_is_too_deep_keeps_a_stair_and_says_why():
    colony = crew_on(deep_plain())
    colony.submit("Tasks.Mine", min=(27, 27, DEEP_GROUND - 12), max=(37, 37, DEEP_GROUND - 1))
    assert not colony.run_until_done()
    assert len(colony.jobs) < 11 * 11 * 12 / 4
    assert not {"", "everyone who may do it is busy"} & reasons(colony)
    assert everyone_walks_out(colony, (32, 32))


def test_the_last_step_stays_while_somebody_is_below():
    colony = colony_on(at={"Ada": (20, 32), "Bram": (34, 32)})
    colony.submit("People.Possess", who="Bram")
    colony.submit("Tasks.Mine", min=(30, 28, GROUND - 3), max=(38, 36, TOP))
    assert not colony.run_until_done(1200)
    assert reasons(colony) == {WAY_HOME}
    assert everyone_walks_out(colony, (34, 32))
    walked = colony.people.walked.sum()
    assert colony.run(seconds=300).people.walked.sum() == walked

    colony.submit("People.Place", who="Bram", at=(20, 20))
    assert colony.run_until_done()


def chasm(span):
    """Home is to the west of it. A bridge crosses it at y = 32, as thick as `span`."""
    ids = plain((128, 64))
    ids[80:90, :, 1:GROUND] = AIR
    ids[80:90, 32, GROUND - span : GROUND] = GRANITE
    return ids


def test_a_digger_crosses_a_bridge_before_cutting_it():
    colony = colony_on(chasm(span=11), at={"Ada": (87, 32)})
    colony.submit("Tasks.Mine", min=(85, 32, GROUND - 4), max=(85, 32, TOP))
    assert colony.run_until_done(), colony.jobs
    assert cells(colony)[0, 0] < 85


def test_a_bridge_is_not_cut_behind_somebody_else():
    colony = colony_on(chasm(span=11), at={"Ada": (70, 32), "Bram": (110, 32)})
    colony.submit("Tasks.Mine", min=(85, 32, GROUND - 4), max=(85, 32, TOP), who="Ada")
    assert not colony.run_until_done(200)
    assert WAY_HOME in reasons(colony)
    assert colony.world.reaches((110, 32, GROUND), (64, 32, GROUND))


def test_a_ledge_is_not_brought_down_under_somebody():
    ids = chasm(span=0)
    bracket = (80, 34, TOP - 3)
    ids[81:88, 32, TOP] = ids[80, 32, TOP - 1] = GRANITE
    ids[bracket] = ids[81, 34, TOP - 3 : GROUND] = ids[81, 33, TOP] = GRANITE
    colony = colony_on(ids, at={"Ada": (70, 32), "Bram": (86, 32)})
    colony.submit("Tasks.Mine", min=bracket, max=bracket, who="Ada")
    assert not colony.run_until_done(400)
    assert cells(colony)[1].tolist() == [86, 32, GROUND]
    assert colony.jobs[["state", "why"]].to_numpy().tolist() == [["blocked", WAY_HOME]]


def test_a_moat_leaves_a_way_to_a_small_home():
    colony = crew_on(deep_plain(), params=STILL | CONTENT)
    for low, high in [
        ((25, 25), (39, 26)),
        ((25, 38), (39, 39)),
        ((25, 27), (26, 37)),
        ((38, 27), (39, 37)),
    ]:
        colony.submit("Tasks.Mine", min=(*low, DEEP_GROUND - 3), max=(*high, DEEP_GROUND - 1))
    assert not colony.run_until_done(900)
    assert 0 < len(colony.jobs) < 12
    assert colony.world.reaches((32, 32, DEEP_GROUND), (5, 5, DEEP_GROUND))
    assert everyone_walks_out(colony, (32, 32))


def test_what_falls_into_a_designation_is_dug_too():
    ids = plain()
    ids[30, 32, GROUND : GROUND + 19] = SOIL
    colony = colony_on(ids, params=STILL | CONTENT | {"Mining.Stretch": 0})
    colony.submit("Tasks.Mine", min=(30, 32, GROUND), max=(30, 32, GROUND + 18))
    assert colony.run_until_done(), colony.jobs
    assert (colony.world.surface() == GROUND).all()


@pytest.mark.parametrize("seed", range(6))
def test_no_designation_traps_anybody(seed):
    random = np.random.default_rng(seed)
    ids = deep_plain()
    for terrain, low in [(GRANITE, DEEP_GROUND), (AIR, DEEP_GROUND - 11)] * 3:
        x, y = random.integers(14, 44, 2)
        ids[x : x + 8, y : y + 8, low : low + random.integers(1, 10)] = terrain
    ids[28:38, 28:38, DEEP_GROUND:] = AIR
    colony = crew_on(ids, people=5, seed=seed)
    for _ in range(5):
        low = np.array([*random.integers(20, 36, 2), DEEP_GROUND - random.integers(1, 9)])
        high = [*(low[:2] + random.integers(0, 10, 2)), DEEP_GROUND + 6]
        colony.submit("Tasks.Mine", min=low.tolist(), max=np.array(high).tolist())
    for _ in range(3):
        colony.run(seconds=250)
        assert everyone_walks_out(colony, (32, 32), 26)
