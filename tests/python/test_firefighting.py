"""Colonists who put out fires."""

import numpy as np
import pytest
from fires import GROUND, burn_out, burning, field, ignite, lit, scene
from flatland import cells, send
from floods import IDS, after, fill, terrains

import thorp

CREW = {"Ada": (20, 30), "Bram": (24, 36), "Cato": (18, 40)}
STEADY = {"Fire.SpreadChance": 0, "Terrains.Soil.Fuel": 1000}


def meadow(size=(96, 64), at=CREW, params=STEADY, **options):
    return scene(field(size), at, params, **options)


def fire_tasks(colony):
    return colony.tasks[colony.tasks.job == "Douse"]


def events(colony):
    log = colony.table("event_log")
    return log.event[log.event.str.startswith("Fire")].tolist()


def test_a_crew_stops_a_fire_that_would_have_run():
    saved = 0
    for seed in range(8):
        fought, left = (
            ignite(meadow(at=at, params={}, seed=seed, wind=8), (50, 32), 2) for at in (CREW, None)
        )
        saved += not burning(fought.run(seconds=40)) and 3 * lit(fought) < lit(burn_out(left))
    assert saved >= 7


@pytest.mark.parametrize("seed", range(3))
def test_nobody_steps_into_flames(seed):
    colony = meadow(params={"Jobs.Douse.WorkAmount": 4}, seed=seed, wind=5)
    send(ignite(colony, (46, 32), 7), "Ada", (80, 32))
    steps = 0
    for _ in range(600):
        before, flames = cells(colony), colony.view("flames", "cell").copy()
        struggling = colony.view("bodies", "motion") != 2
        now = cells(after(colony, 1))
        for feet in now[(now != before).any(axis=1) & ~struggling]:
            assert not (np.abs(flames - feet)[:, :2].max(axis=1) <= 1).any()
            steps += 1
    assert steps > 60


def test_it_interrupts_mining_and_is_witnessed():
    colony = meadow(params=STEADY | {"Jobs.Mine.WorkAmount": 500, "Planet.DistrictEdgeNoBuild": 0})
    colony.submit("Tasks.Mine", min=(18, 20, GROUND - 1), max=(26, 22, GROUND - 1), workers=3)
    assert set(colony.run(seconds=4).people.activity) == {"Mine"}
    ignite(colony, (44, 32), 5).run(seconds=2)
    assert colony.tasks.job.tolist() == ["Douse", "Mine"]
    assert set(colony.people.activity) == {"Douse"}
    assert set(burn_out(colony, 30).run(seconds=4).people.activity) == {"Mine"}
    assert colony.tasks.job.tolist() == ["Mine"]
    assert events(colony) == ["FireAlarm", "FirePutOut"]
    assert colony.harm.Burn.sum() == 0


def test_one_bounded_task_follows_a_moving_front(tmp_path):
    params = {"Jobs.Douse.WorkAmount": 1000, "Firefighting.MaxJobs": 6, "Escape.FlameDamage": 0}
    colony = ignite(meadow(params=params, wind=10), (40, 32), 4)
    seen = []
    for _ in range(40):
        (task,) = colony.run(seconds=1).query("tasks").to_dict("records")
        assert task["left"] <= 12
        assert len(colony.view("jobs", "id")) <= 36
        seen.append((task["id"], task["max.x"]))
    assert len({task for task, _ in seen}) == 1
    assert seen[-1][1] > seen[0][1]
    colony.save(tmp_path / "front.thorp")
    assert thorp.load(tmp_path / "front.thorp").state_hash() == colony.state_hash()
    assert colony.run_until_done(0.05)


def test_a_far_fire_is_left_alone_until_somebody_comes_near():
    colony = meadow((256, 64), {"Ada": (128, 32)})
    assert fire_tasks(ignite(colony, (240, 32), 1).run(seconds=5)).empty
    send(colony, "Ada", (225, 32))
    burn_out(colony, 30)


def test_a_cancelled_task_stays_away_for_a_time():
    colony = ignite(meadow(params=STEADY | {"Firefighting.RespiteSeconds": 30}), (60, 32), 3)
    colony.submit("Tasks.Cancel", task=fire_tasks(after(colony, 2)).index[0])
    assert fire_tasks(colony.run(seconds=29)).empty
    assert burning(colony) == 49
    burn_out(colony, 30)


def test_a_paused_task_waits_and_no_other_comes():
    colony = ignite(meadow(), (60, 32), 3)
    (task,) = fire_tasks(after(colony, 2)).index
    colony.submit("Tasks.Pause", task=task, paused=True)
    ignite(colony, (60, 10)).run(seconds=20)
    assert (fire_tasks(colony).index.tolist(), burning(colony)) == ([task], 50)
    colony.submit("Tasks.Pause", task=task, paused=False)
    burn_out(colony, 30)


def test_a_fire_out_of_reach_keeps_nobody_busy_and_hides_no_other():
    colony = meadow(params=STEADY | {"Firefighting.MaxJobs": 1})
    fill(colony, "Granite", (36, 20, GROUND), (60, 44, GROUND + 5))
    fill(colony, "Air", (37, 21, GROUND), (59, 43, GROUND + 5))
    ignite(colony, (48, 32)).run(seconds=5)
    ignite(colony, (80, 50)).run(seconds=25)
    assert colony.flames[["x", "y"]].values.tolist() == [[48, 32]]
    walked = colony.view("bodies", "walked").sum()
    assert colony.run(seconds=70).view("bodies", "walked").sum() == walked


def test_flames_at_several_heights_are_fought_at_once():
    ids = field((96, 64), height=24)
    ids[40:44, 14:18, GROUND : GROUND + 9] = IDS["Granite"]
    ids[40:44, 14:18, GROUND + 9] = IDS["WoodFloor"]
    colony = ignite(ignite(scene(ids, CREW, STEADY), (41, 15)), (40, 44))
    assert colony.run(seconds=1.5).people.activity.tolist().count("Douse") == 2
    assert (terrains(burn_out(colony, 10)) == "WoodFloor").sum() == 16


@pytest.mark.parametrize("words", ["put out the fire", "douse the flames", "please fight the fire"])
@pytest.mark.parametrize("place", [(150, 32), (240, 32)])
def test_an_order_sends_even_someone_who_takes_no_work(words, place):
    colony = meadow((256, 64), {"Ada": (128, 32)})
    colony.submit("People.SetWorkList", who="Ada", work_list="Leisure")
    with pytest.raises(thorp.OrderError, match="nothing is burning"):
        colony.order(f"Ada, {words}")
    ignite(colony, place, 3).run(seconds=2).order(f"Ada, {words} then go to 128 32")
    assert colony.run_until_done(90)
    assert (burning(colony), cells(colony)[0].tolist()) == (0, [128, 32, GROUND])
    assert colony.task_log.outcome.tolist() == ["done", "done"]


@pytest.mark.parametrize("door", [False, True])
def test_a_fire_behind_a_wall_is_fought_by_way_of_the_door(door):
    ids = field((96, 64))
    ids[40:61, 20:41, GROUND : GROUND + 9] = IDS["Granite"]
    ids[41:60, 21:40, GROUND : GROUND + 8] = IDS["Air"]
    ids[60, 29:32, GROUND : GROUND + 7] = IDS["Door" if door else "Granite"]
    colony = scene(ids, {"Ada": (37, 30)}, STEADY)
    fill(colony, "Fire", (43, 30, GROUND), (43, 30, GROUND))
    for _ in range(60):
        if not burning(colony.run(seconds=1)):
            break
    assert (burning(colony), colony.room_at(cells(colony)[0]) is not None) == (not door, door)
