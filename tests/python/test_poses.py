"""The queries that a renderer asks, against the slower ones that say the same."""

import numpy as np
import pandas as pd
import pytest
from flatland import GROUND, colony_on, mine

import thorp


@pytest.fixture(scope="module")
def moments():
    colony = thorp.Colony(1, 64, 10, {"Social.ChatsPerDay": 100, "Needs.Company.DecayPerDay": 30})
    colony.submit("People.Leave", who=2)
    colony.submit("People.Possess", who=3)
    colony.order(f"{colony.people.name[1]}, dig 7 by 7 here 3 down")
    colony.submit("Tasks.DigPit", column=(20, 44))
    return [colony.fork(), *(colony.run(seconds=7.35).fork() for _ in range(12))]


def test_poses_say_where_people_are_and_what_they_do(moments):
    targets = partners = 0
    for colony in moments:
        poses, people = colony.query("poses").set_index("id"), colony.people
        same = ["motion", "activity", "stage"]
        pd.testing.assert_frame_equal(poses[same], people[same])
        offsets = np.pad(colony.view("bodies", "offset") + 0.5, ((0, 0), (0, 1)))
        positions = poses.filter(like="position").to_numpy()
        assert positions == pytest.approx(people[["x", "y", "z"]].to_numpy() + offsets)
        assert (poses.filter(like="heading") == colony.view("bodies", "heading")).all(axis=None)
        assert poses.index[poses.possessed == 1].tolist() == [3]
        taken = colony.jobs.query("worker > 0").set_index("worker")[["x", "y", "z"]]
        expected = taken.reindex(poses.index, fill_value=-1).to_numpy()
        assert (poses.filter(like="target").to_numpy() == expected).all()
        visits = poses.activity.isin(["Socialise", "Chat"]) & (poses.stage != "deciding")
        assert (poses.partner == colony.view("brains", "partner") * visits).all()
        targets, partners = targets + len(taken), partners + visits.sum()
    assert min(targets, partners) > 5


def test_poses_have_each_persons_latest_conversation(moments):
    for colony in moments:
        poses = colony.query("poses").set_index("id")
        chats = colony.query("memories").query("topic != ''")
        latest = chats.groupby("who")[["other", "second", "moodlet"]].last().reindex(poses.index)
        assert poses.talked_with.tolist() == latest.other.fillna(0).tolist()
        ago = (colony.tick / 20 - latest.second).fillna(np.inf)
        assert poses.talked_ago.tolist() == pytest.approx(ago.tolist())
        assert poses.talk_tone.tolist() == latest.moodlet.fillna(0).tolist()
    assert np.isinf(moments[0].query("poses").talked_ago).all()
    assert poses.talk_tone.any()


def test_routes_are_everyones_route(moments):
    walking = moments[-1].fork()
    walking.order("everyone, go to 55 8")
    moments = [*moments, walking.run(seconds=1)]
    for colony in moments:
        expected = [
            [who, *point]
            for who in colony.people.index
            for point in colony.query("route", who=who).to_numpy().tolist()
        ]
        assert colony.query("routes")[["who", "x", "y", "z"]].to_numpy().tolist() == expected
    assert sum(len(colony.query("routes")) for colony in moments) > 10


def assert_designations_sum_up_the_jobs(colony):
    jobs = colony.jobs.query("job == 'Mine'").assign(
        stuck=lambda jobs: jobs.state.isin(["set aside", "blocked"])
    )
    expected = jobs.groupby(["task", "x", "y"], as_index=False).agg(
        low=("z", "min"), high=("z", "max"), stuck=("stuck", "all")
    )
    expected = expected.join(colony.tasks[["forced", "paused"]], on="task")
    found = colony.query("designations").sort_values(["task", "x", "y"])
    assert (found.pop("job") == "Mine").all()
    assert found.to_numpy().tolist() == expected[found.columns].to_numpy(int).tolist()
    return found


def test_designations_sum_up_the_jobs_by_column(moments):
    found = pd.concat(map(assert_designations_sum_up_the_jobs, moments))
    assert set(found.forced) == {0, 1}
    assert (found.low < found.high).any()


def test_designations_tell_what_is_paused_or_stuck():
    colony = colony_on()
    assert colony.query("designations").empty
    colony.submit("Tasks.Pause", task=mine(colony, 30, 30))
    colony.submit("Tasks.Mine", min=(31, 31, 3), max=(33, 31, GROUND - 5))
    colony.order("Ada, go to 60 30")
    found = assert_designations_sum_up_the_jobs(colony)
    assert found[["paused", "stuck"]].to_numpy().tolist() == [[1, 0]] * 9 + [[0, 1]] * 3
