"""Performances, their audiences, and the ambience of a place."""

import numpy as np
import pytest
from flatland import CONTENT, DEEP_WATER, GRANITE, GROUND, STILL, cells, colony_on, plain

import thorp

NEAR = {name: (50 + 4 * i, 20 + 5 * i) for i, name in enumerate(["Bram", "Cass", "Dov", "Eli"])}


def show(params=None):
    people = {"Ada": (36, 30), **NEAR, "Far": (90, 60)}
    quiet = STILL | CONTENT | {"Social.ChatsPerDay": 0}
    colony = colony_on(at=people, params=quiet | (params or {}))
    for name in people:
        colony.submit("People.SetNeed", who=name, need="Recreation", level=0.4)
    assert colony.order("Ada, please sing a song").read_as == "Ada: perform"
    return colony


def test_those_nearby_watch_from_an_arc_and_leave_the_better_for_it():
    colony = show()
    before, opinions = colony.people, colony.opinions()
    (performance,) = colony.run(seconds=20).performances.itertuples()
    assert (performance.Index, performance.audience, performance.watchers) == (1, 4, [2, 3, 4, 5])
    assert performance.seconds_left == 10
    seats = (cells(colony)[1:5] - cells(colony)[0])[:, :2]
    assert np.hypot(*seats.T) == pytest.approx(11, abs=1)
    assert (seats[:, 0] > 0).all()
    assert colony.ambience((36, 30)).audience == pytest.approx(
        4 * (1 - 11**2 / 32**2) / 12, rel=0.02
    )

    assert colony.run_until_done()
    after = colony.run(seconds=3).people
    assert colony.performances.empty
    assert set(after.activity) == {"Idle"}
    assert (after.Recreation > 0.5).tolist() == [False, True, True, True, True, False]
    assert (after.mood > before.mood + 3).tolist()[1:5] == [True] * 4
    assert (colony.opinions() - opinions)[1:, 0] == pytest.approx([1.5] * 4 + [0], abs=0.1)
    assert colony.events.query("event == 'Performance'").witnesses.tolist() == [4]


def test_the_busy_the_sleeping_and_foes_stay_away():
    colony = show()
    colony.order("Bram, dig 9 by 9 at 60 20 3 down")
    colony.order("Cass, sleep")
    colony.submit("Social.SetOpinion", who="Dov", other="Ada", opinion=-90)
    assert colony.run(seconds=18).performances.watchers[1] == [5]


def test_an_audience_leaves_a_show_that_is_broken_off():
    colony = show().run(seconds=15)
    colony.order("Ada, stop")
    assert set(colony.run(seconds=2).people.activity) == {"Idle"}
    assert "Performance" not in set(colony.events.event)


def test_watching_can_be_ordered_while_there_is_a_show():
    colony = show({"Performances.DrawChance": 0}).run(seconds=1)
    colony.order("Cass, watch the show")
    assert colony.run(seconds=15).performances.watchers[1] == [3]
    assert colony.run_until_done(20)
    colony.order("Cass, watch")
    assert colony.run_until_done(20)
    assert colony.task_log.outcome.tolist() == ["done", "done", "failed"]


def test_a_save_in_the_middle_of_a_show_goes_on_identically(tmp_path):
    colony = show().run(seconds=3)
    colony.save(tmp_path / "save")
    loaded = thorp.load(tmp_path / "save")
    assert loaded.run(seconds=40).state_hash() == colony.run(seconds=40).state_hash()


def test_the_outgoing_perform_on_a_whim():
    colony = thorp.Colony(1, 96, 30, {"Life.BaseMood": 75, "Whims.Perform.Weight": 0.5}).run(days=1)
    shows = colony.events.query("event == 'Performance'")
    extroversion = colony.people.Extroversion
    assert len(shows) > 10
    assert extroversion[shows.who].mean() > extroversion.mean()


def test_ambience_follows_what_is_near():
    ids = plain((128, 64))
    ids[:20, :, GROUND - 3 : GROUND] = DEEP_WATER
    ids[60:66, 30:36, GROUND + 9] = GRANITE
    ids[60, 30, GROUND : GROUND + 9] = GRANITE
    colony = colony_on(ids, {})
    for x in range(100, 124, 4):
        for y in range(20, 44, 4):
            colony.submit("World.PlacePlant", plant="Birch", column=(x, y))
    colony.submit("World.SetTerrain", cell=(70, 5, GROUND - 1), terrain="Lava")
    shore, field, wood = (colony.ambience((x, 32)) for x in (21, 50, 110))
    assert 1 >= shore.water > colony.ambience((35, 32)).water > field.water == 0
    assert (field.forest, wood.forest, wood.water, wood.fire, wood.audience) == (0, 1, 0, 0, 0)
    assert [colony.ambience((63, 33, z)).roofed for z in (GROUND, GROUND + 10)] == [1, 0]
    assert colony.ambience((70, 15)).fire == pytest.approx((1 - 101 / 400) / 10)
    assert all(0 <= value <= 1 for value in field)
    with pytest.raises(thorp.ArgumentError, match="outside the map"):
        colony.ambience((128, 0))
