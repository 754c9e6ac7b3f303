"""The board, and the ladder by which colonists choose."""

import numpy as np
import pytest
from flatland import (
    CONTENT,
    DEEP_WATER,
    GROUND,
    SOIL,
    STILL,
    cells,
    colony_on,
    mine,
    plain,
    row_of,
    send,
    ticks_until_done,
)

import thorp

PAIR = {"Ada": (20, 32), "Bram": (20, 40)}

WITH_RATIONS = STILL | CONTENT | {"Gear.bSupplied": True}


def doing(colony, name="Ada"):
    row = row_of(colony, name)
    return row.activity, row.rung


def set_need(colony, need, level):
    colony.submit("People.SetNeed", who="Ada", need=need, level=level)


def finishing_order(colony):
    ticks_until_done(colony)
    return list(colony.task_log.task)


def test_a_job_takes_its_work_amount():
    colony = colony_on(plain(terrain=SOIL), params=STILL | {"Jobs.Mine.WorkAmount": 3})
    mine(colony, 22, 32, side=1)
    assert ticks_until_done(colony) == 60


def test_tasks_are_done_in_order_of_priority_and_not_of_distance():
    colony = colony_on()
    far, near, middle = mine(colony, 70, 30), mine(colony, 24, 30), mine(colony, 50, 30)
    moved = colony.fork()
    moved.submit("Tasks.Move", task=middle, priority=0)
    moved.submit("Tasks.Move", task=far, priority=99)
    assert list(moved.tasks.index) == [middle, near, far]
    assert finishing_order(colony) == [far, near, middle]
    assert finishing_order(moved) == [middle, near, far]


def test_the_top_layer_comes_first_and_in_it_the_nearest_job():
    colony = colony_on(at={"Ada": (45, 32)})
    colony.submit("World.SetTerrain", min=(60, 30, GROUND), max=(60, 34, GROUND), terrain="Soil")
    colony.submit("Tasks.Mine", min=(24, 30, GROUND - 1), max=(60, 34, GROUND))
    colony.step()
    jobs = colony.jobs
    assert jobs[jobs.worker == 1][["x", "y", "z"]].to_numpy().tolist() == [[60, 32, GROUND]]
    assert set(jobs.why[(jobs.z < GROUND) & (jobs.x < 60)]) == {"the layer above comes first"}


def test_no_cell_gets_two_jobs_and_no_job_two_workers():
    colony = colony_on(at={f"P{i}": (30, 32) for i in range(6)})
    assert mine(colony, 30, 30, side=10, workers=6) == 1
    assert mine(colony, 32, 32) is None
    assert mine(colony, 35, 35, side=10, workers=6) == 2
    assert len(colony.jobs) == 175 == len(colony.jobs.groupby(["x", "y", "z"]))
    while not colony.run_until_done(1):
        workers = colony.jobs.query("worker > 0").worker
        assert workers.is_unique
    assert colony.people.jobs_done.sum() == 175


def test_a_task_takes_no_more_than_its_workers():
    colony = colony_on(at={f"P{i}": (30, 32) for i in range(6)})
    task = mine(colony, 30, 30, side=12, workers=4)
    colony.run(seconds=2)
    assert (colony.people.task == task).sum() == colony.tasks.workers[task] == 4
    colony.submit("Tasks.SetWorkers", task=task, workers=1)
    colony.run(seconds=2)
    assert (colony.people.task == task).sum() == 1
    assert set(colony.jobs.query("worker == 0").why) == {"its task has all the workers it takes"}


def test_jobs_are_found_by_id_task_work_type_district_and_target():
    colony = thorp.Colony(world=colony_on(plain((200, 200))).world, people=50)
    homes = colony.view("homes", "cell")
    tasks = [mine(colony, x, y) for x, y, _ in homes]
    jobs = colony.jobs
    assert list(colony.tasks.district) == [0, 1]
    for filters, expected in [
        ({"id": 12}, jobs.loc[[12]]),
        ({"task": tasks[0]}, jobs[jobs.task == tasks[0]]),
        ({"work_type": "Mining"}, jobs),
        ({"district": 1}, jobs[jobs.task == tasks[1]]),
        ({"target": jobs.loc[5, ["x", "y", "z"]].tolist()}, jobs.loc[[5]]),
        ({"target": (0, 0, 0)}, jobs[:0]),
    ]:
        assert list(colony.query("jobs", **filters).id) == list(expected.index)

    colony.step()
    people = colony.people.query("task > 0")
    assert len(people) == 4
    assert (people.task == np.array(tasks)[people.district]).all()


def test_a_paused_task_is_dropped_and_keeps_its_progress():
    colony = colony_on(plain(terrain=SOIL), params=STILL | {"Jobs.Mine.WorkAmount": 10})
    task = mine(colony, 22, 32, side=1)
    colony.run(seconds=4).submit("Tasks.Pause", task=task)
    assert not colony.run_until_done(30)
    assert colony.jobs[["progress", "why"]].to_numpy().tolist() == [[0.4, "its task is paused"]]
    assert doing(colony) == ("Idle", "idle")
    colony.submit("Tasks.Pause", task=task, paused=False)
    assert 120 <= ticks_until_done(colony) <= 120 + 60


def test_an_assigned_task_is_left_to_its_people():
    colony = colony_on(at=PAIR)
    colony.submit("Tasks.Assign", task=mine(colony, 22, 30), who="Bram")
    assert list(colony.tasks.who) == ["Bram"]
    ticks_until_done(colony)
    assert list(colony.people.jobs_done) == [0, 9]


def test_work_off_a_persons_list_is_done_only_when_forced():
    colony = colony_on()
    colony.submit("People.SetWorkList", who="Ada", work_list="Leisure")
    task = mine(colony, 22, 30)
    assert not colony.run_until_done(20)
    assert list(colony.tasks.why) == ["nobody may do it"]
    with pytest.raises(thorp.ActionError, match="is for anyone"):
        colony.submit("Tasks.Force", task=task)
    colony.submit("Tasks.Assign", task=task, who="Ada")
    colony.submit("Tasks.Force", task=task)
    colony.step()
    assert doing(colony) == ("Mine", "order")
    ticks_until_done(colony)


def test_a_cancelled_task_goes_with_its_jobs_and_its_id_is_not_used_again():
    colony = colony_on()
    task = mine(colony, 22, 30)
    colony.run(seconds=1).submit("Tasks.Cancel", task=task)
    assert colony.jobs.empty
    assert list(colony.task_log.outcome) == ["cancelled"]
    with pytest.raises(thorp.ActionError, match="no longer has task 1"):
        colony.submit("Tasks.Pause", task=task)
    assert mine(colony, 22, 30) == task + 1


def test_the_ladder_is_climbed_in_order():
    colony = colony_on(params=WITH_RATIONS)
    mine(colony, 24, 30, side=20)

    def after_a_second():
        return doing(colony.run(seconds=1))

    assert after_a_second() == ("Mine", "work")
    set_need(colony, "Recreation", 0.2)
    assert doing(colony.run(seconds=2)) == ("Relax", "need")
    set_need(colony, "Rest", 0.1)
    assert after_a_second() == ("Sleep", "urgent need")
    colony.submit("Tasks.Errand", who="Ada", job="Stargaze")
    assert after_a_second() == ("Stargaze", "order")
    set_need(colony, "Food", 0.1)
    assert after_a_second() == ("Stargaze", "order")
    set_need(colony, "Food", 0.01)
    assert after_a_second() == ("Eat", "dire need")
    assert doing(colony.run(seconds=21)) == ("Stargaze", "order")


def test_a_mild_need_waits_for_the_job_and_an_urgent_one_leaves_it_to_another():
    colony = colony_on(plain(terrain=SOIL), PAIR, STILL | CONTENT | {"Jobs.Mine.WorkAmount": 20})
    mine(colony, 22, 32, side=1)
    colony.step()
    set_need(colony, "Rest", 0.2)
    assert doing(colony.run(seconds=14)) == ("Mine", "work")
    set_need(colony, "Rest", 0.1)
    assert ticks_until_done(colony) < 20 * 11
    assert list(colony.people.jobs_done) == [0, 1]


def test_jobs_out_of_reach_are_set_aside_without_a_walk_and_done_once_there_is_a_way():
    ids = plain()
    ids[48:56, :, 4:GROUND] = DEEP_WATER
    colony = colony_on(ids)
    cut_off, near = mine(colony, 70, 30), mine(colony, 20, 31, side=2)
    assert not colony.run_until_done(200)
    assert list(colony.task_log.task) == [near]
    assert set(colony.jobs.why) == {colony.tasks.why[cut_off]} == {"there is no route to it"}
    assert row_of(colony, "Ada").walked < 5
    colony.submit("World.SetTerrain", min=(48, 30, 4), max=(55, 36, GROUND - 1), terrain="Soil")
    assert colony.run_until_done(60)


def test_someone_stranded_does_not_keep_the_others_from_a_task():
    ids = plain()
    ids[8:12, :, 4:GROUND] = DEEP_WATER
    colony = colony_on(ids, {"Ada": (3, 32), "Bram": (30, 32)})
    mine(colony, 32, 31, side=2)
    assert ticks_until_done(colony) < 20 * 12


def moated():
    ids = plain()
    ids[64:68, :, 4:GROUND] = DEEP_WATER
    return ids


def test_those_with_no_route_do_not_keep_someone_stranded_from_a_task():
    def ticks_beside(others):
        colony = colony_on(moated(), {"Ada": (76, 30)} | dict.fromkeys(others, (30, 32)))
        mine(colony, 72, 24, side=8)
        colony.step()
        return ticks_until_done(colony)

    assert ticks_beside(["Bram", "Cass", "Dov", "Eli", "Fay"]) == ticks_beside([])


@pytest.mark.parametrize(("at", "x"), [((20, 32), 76), ((76, 32), 20)])
def test_a_job_with_no_route_says_so_at_every_tick(at, x):
    colony = colony_on(moated(), {"Ada": at}, STILL | {"Taskmaster.RetrySeconds": 1})
    mine(colony, x, 30, side=2)
    for _ in range(70):
        colony.step()
        assert {*colony.jobs.why, *colony.tasks.why} == {"there is no route to it"}


def test_an_errand_that_is_left_to_someone_possessed_is_nobodys():
    colony = colony_on(at=PAIR)
    colony.submit("People.Possess", who="Ada")
    send(colony, ["Ada", "Bram"], (30, 40))
    assert not colony.run_until_done(10)
    assert list(colony.tasks.why) == ["nobody may do it"]


def test_work_is_not_done_until_whoever_dug_their_own_ground_has_landed():
    colony = colony_on()
    mine(colony, 20, 32, side=1)
    ticks_until_done(colony)
    assert cells(colony).tolist() == [[20, 32, GROUND - 1]]


def test_a_chain_of_orders_is_kept_in_step():
    colony = colony_on(at={"Ada": (20, 32), "Bram": (90, 60)}, params={})
    pit = mine(colony, 22, 30, who=["Ada", "Bram"])
    colony.submit("Tasks.Force", task=pit)
    walk = send(colony, ["Ada", "Bram"], (40, 10))
    assert finishing_order(colony) == [pit, walk]
    assert np.abs(cells(colony)[:, :2] - (40, 10)).max() <= 4


def test_a_possessed_person_leaves_their_job_and_does_only_as_steered():
    colony = colony_on(params={})
    mine(colony, 22, 30)
    colony.step(5)
    colony.submit("People.Possess", who="Ada")
    assert not colony.jobs.worker.any()
    start = cells(colony)[0]
    assert not colony.run_until_done(1500)
    assert doing(colony) == ("Idle", "player")
    assert row_of(colony, "Ada").Food == 0
    assert (cells(colony)[0] == start).all()

    colony.submit("People.Steer", who="Ada", x=-1, y=0)
    assert cells(colony.run(seconds=1))[0, 0] == start[0] - 12
    assert cells(colony.run(seconds=5))[0, 0] <= 1
    colony.submit("People.Release", who="Ada")
    assert colony.run_until_done()
    with pytest.raises(thorp.ActionError, match="Ada is not possessed"):
        colony.submit("People.Steer", who="Ada", x=1, y=0)


def test_a_direct_move_heeds_nothing_until_it_ends():
    colony = colony_on(params=WITH_RATIONS)
    colony.submit("People.Move", who="Ada", to=(80, 32))
    set_need(colony, "Food", 0)
    assert doing(colony.run(seconds=4)) == ("Goto", "player")
    assert doing(colony.run(seconds=2)) == ("Eat", "dire need")
    assert cells(colony).tolist() == [[80, 32, GROUND]]


def test_those_who_leave_free_their_jobs_and_newcomers_take_them():
    colony = colony_on()
    task = mine(colony, 22, 30, who="Ada")
    send(colony, "Ada", (80, 32))
    colony.run(seconds=1).submit("People.Leave", who="Ada")
    assert colony.tasks[["who", "why"]].to_numpy().tolist() == [["", "nobody may do it"]]
    assert colony.submit("People.Join", name="Cass") == 2
    assert finishing_order(colony)[-1] == task


def test_explain_gives_the_scores_behind_a_choice():
    colony = colony_on(params=STILL | CONTENT | {"Needs.Food.Shaping": 0, "Needs.Rest.Shaping": 0})
    set_need(colony, "Food", 0.25)
    set_need(colony, "Rest", 0.2)
    set_need(colony, "Company", 0.09)
    expected = colony.explain("Ada")
    colony.step(30)
    why = colony.explain("Ada")
    assert why.equals(expected)
    assert why[["option", "rung", "verdict"]].to_numpy().tolist() == [
        ["Company", "urgent need", "cannot be done now"],
        ["Rest", "need", "chosen"],
        ["Food", "need", "passed over"],
    ]
    assert list(why.score[1:]) == pytest.approx([0.8**2, 0.75**2])


def test_explain_says_why_a_task_was_passed_over():
    colony = colony_on()
    colony.submit("Tasks.Pause", task=mine(colony, 22, 30))
    mine(colony, 40, 30)
    colony.step()
    why = colony.explain("Ada").query("rung == 'work'")
    assert why[["option", "verdict"]].to_numpy().tolist() == [
        ["Task 1", "paused"],
        ["Task 2", "chosen"],
    ]


def test_the_task_log_keeps_the_latest_and_counts_the_rest():
    colony = colony_on(params=STILL | {"Taskmaster.TaskLogSize": 3})
    for _ in range(5):
        colony.submit("Tasks.Cancel", task=mine(colony, 22, 30))
    assert list(colony.task_log.task) == [3, 4, 5]
    assert colony.task_log.attrs["dropped"] == 2


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"Jobs.Goto.Effect": "None"}, "needs a row Goto"),
        ({"Jobs.Sleep.Need": ""}, "Jobs.Sleep restores a need but names none"),
        ({"Needs.Food.Job": "Sleep"}, "does not refill it"),
        ({"Whims.Dance.Job": "Mine"}, "Whims.Dance.Job must name"),
        ({"Jobs.Dance.WorkType": "Mining"}, "has a WorkType if its Effect is work"),
    ],
)
def test_rules_that_do_not_fit_together_are_refused(params, reason):
    with pytest.raises(thorp.RulesError, match=reason):
        colony_on(params=params)


def test_a_society_refuses_what_needs_a_map():
    with pytest.raises(thorp.ActionError, match="needs a map"):
        thorp.Society(people=2).submit("People.Possess", who=1)


def test_a_queued_order_does_not_wake_someone_from_a_dire_sleep():
    colony = colony_on()
    set_need(colony, "Rest", 0)
    colony.run(seconds=40).order("also dance")
    assert doing(colony.run(seconds=2)) == ("Sleep", "dire need")
    colony.order("dance")
    assert doing(colony.run(seconds=2)) == ("Dance", "order")


@pytest.mark.parametrize("seed", [3, 15])
def test_idlers_on_a_small_map_stay_where_they_could_dig(seed):
    colony = thorp.Colony(seed, size=64, people=1)
    columns = np.array([cells(colony.run(seconds=30))[0, :2] for _ in range(20)])
    assert columns.min() >= 16
    assert columns.max() <= 47
