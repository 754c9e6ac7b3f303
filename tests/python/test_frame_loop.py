"""A host's frame loop: the clock, and what has changed since the last frame."""

import math
import random
from fractions import Fraction

import numpy as np
import pytest
from flatland import GROUND, colony_on

import thorp


@pytest.fixture(scope="module")
def start():
    colony = colony_on(at={"Ada": (20, 32), "Bram": (60, 20), "Cleo": (80, 50)}, threads=1)
    colony.order("Ada: go to 40 40")
    return colony


@pytest.fixture
def colony(start):
    return start.fork()


def test_any_frames_give_the_ticks_of_their_sum_and_the_same_state(start, colony):
    chance, clock, owed = random.Random(1), thorp.Clock(budget=None), Fraction(0)
    for _ in range(200):
        seconds, clock.speed = chance.randrange(40) / 1024, chance.choice([0, 0.5, 1, 6])
        earlier, owed = owed, owed + Fraction(seconds) * Fraction(clock.speed) * 20
        assert clock.advance(colony, seconds) == int(owed) - int(earlier)
        assert (colony.tick, clock.share, clock.dropped) == (int(owed), owed % 1, 0)
    stepped = start.fork()
    stepped.step(colony.tick)
    assert colony.tick > 100
    assert colony.state_hash() == stepped.state_hash()


def test_ticks_past_the_budget_are_dropped_and_not_owed(colony):
    clock = thorp.Clock(budget=0)
    assert (clock.advance(colony, 5), clock.dropped) == (1, 99)
    assert (clock.advance(colony, 0), clock.dropped) == (0, 0)
    clock.speed = 1e300
    assert clock.advance(colony, 1e300) == 1


def test_a_clock_stops_at_its_end_and_at_a_replays(colony, tmp_path):
    clock = thorp.Clock(budget=None, until=30)
    assert [clock.advance(colony, 1) for _ in range(3)] == [20, 10, 0]
    colony.save_replay(tmp_path / "run")
    replay, clock = thorp.Replay(tmp_path / "run", threads=1), thorp.Clock(budget=None)
    assert [clock.advance(replay, 1) for _ in range(3)] == [20, 10, 0]
    assert replay.colony().state_hash() == colony.state_hash()


def test_a_seek_is_spread_over_frames_but_not_going_back(colony, tmp_path):
    colony.run(seconds=1).save_replay(tmp_path / "run")
    replay, clock = thorp.Replay(tmp_path / "run", threads=1), thorp.Clock()._state
    clock.budget = 0

    def approach(tick):
        status = thorp.lib.thorp_replay_approach(replay._handle, clock, tick, thorp.ffi.NULL)
        return status, replay.tick

    assert [approach(3) for _ in range(4)] == [(0, 1), (0, 2), (0, 3), (0, 3)]
    assert approach(21) == (thorp.lib.THORP_ERR_ARGUMENT, 3)
    assert approach(0) == (0, 0)


@pytest.mark.parametrize(
    ("settings", "seconds", "named"),
    [
        ({}, -1, "seconds"),
        ({}, math.nan, "seconds"),
        ({"speed": -1}, 1, "speed"),
        ({"budget": -1}, 1, "budget"),
        ({"until": 0.5}, 1, "until"),
    ],
)
def test_bad_times_are_refused(colony, settings, seconds, named):
    with pytest.raises(thorp.ArgumentError, match=named):
        thorp.Clock(**settings).advance(colony, seconds)
    assert colony.tick == 0


def test_a_society_has_no_frames():
    clock = thorp.Clock()
    with pytest.raises(thorp.ArgumentError, match="Colony"):
        clock.advance(thorp.Society(people=2), 1)


def rows_of(frame):
    return {key: tuple(row) for key, *row in frame.itertuples()}


def test_changes_are_exactly_the_difference_between_two_looks(start, colony):
    tracker = thorp.Tracker("poses", columns=["position", "motion"])
    columns = ["position.x", "position.y", "position.z", "motion"]
    acts = [
        lambda: None,
        lambda: colony.step(20),
        lambda: colony.submit("People.Join", name="Dov"),
        lambda: (colony.submit("Health.Kill", who="Bram"), colony.step(2)),
        lambda: None,
    ]
    seen, counts = {}, []
    for act, looked_at in [*((act, colony) for act in acts), (lambda: None, start)]:
        act()
        now = rows_of(looked_at.query("poses").set_index("id")[columns])
        added, changed, removed = map(rows_of, tracker.update(looked_at))
        assert added == {key: now[key] for key in now.keys() - seen}
        assert changed == {key: now[key] for key in now.keys() & seen if now[key] != seen[key]}
        assert removed == {key: seen[key] for key in seen.keys() - now}
        seen = now
        counts.append((len(added), len(changed), len(removed)))
    assert counts == [(3, 0, 0), (0, 1, 0), (1, 0, 0), (0, 1, 1), (0, 0, 0), (1, 1, 1)]


def test_a_query_is_followed_with_its_arguments_and_all_columns(colony):
    box = {"min": (0, 0), "max": (30, 30)}
    tracker = thorp.Tracker("Items.OnGround", **box)
    assert tracker.update(colony).added.empty
    for column in [(10, 10), (70, 10)]:
        colony.submit("Items.Spawn", item="WoodLog", count=5, column=column)
    added = tracker.update(colony).added
    assert len(added) == 1
    assert added.equals(colony.query("Items.OnGround", **box).set_index("id"))


def test_text_is_compared_by_what_it_says():
    tracker = thorp.Tracker(table="people", columns=["name"])
    tracker.update(thorp.Society(people=["Ada", "Bram", "Cleo"]))
    changed = tracker.update(thorp.Society(people=["Ida", "Bram", "Cleo"])).changed
    assert changed.name.to_dict() == {1: "Ida"}


@pytest.mark.parametrize(
    ("query", "options", "message"),
    [
        (None, {}, "name one"),
        ("poses", {"table": "people"}, "name one"),
        (None, {"table": "people", "who": 1}, "no arguments"),
        ("pose", {}, "poses"),
        ("poses", {"columns": ["positon"]}, "did you mean 'position'"),
        ("poses", {"columns": "position"}, "list"),
        ("poses", {"key": "position"}, "cannot be a key"),
        ("poses", {"key": "possessed"}, "rows 0 and 1 have the same"),
    ],
)
def test_a_bad_tracker_is_refused(start, query, options, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        thorp.Tracker(query, **options).update(start)


def test_the_map_is_followed_chunk_by_chunk(start, colony):
    tracker = thorp.MapTracker(colony)
    assert tracker.update(colony) == []
    colony.submit("World.SetTerrain", cell=(72, 40, GROUND), terrain="Soil")
    assert tracker.update(colony) == [(4, 2)]
    assert np.array_equal(tracker.world.voxels(), colony.world.voxels())
    assert tracker.update(colony) == []
    assert tracker.update(start) == [(4, 2)]
