"""Needs, whims and what they do to mood."""

import numpy as np
import pytest
from flatland import CONTENT, NEEDS, STILL, colony_on, mine, plain, row_of

import thorp

ALWAYS = CONTENT | {"Taskmaster.IdleWhimChance": 1}


def activities(colony, seconds):
    """Everyone's job, once a second."""
    names = colony.rules.table("Jobs").index.to_numpy()
    jobs = colony.view("brains", "job")
    return np.array([colony.step(20) or names[jobs] for _ in range(seconds)])


def with_trait(trait, params, each=8):
    """The first half lack the trait and the second have it in full."""
    colony = colony_on(plain((160, 160)), at={}, params=params)
    neutral = dict.fromkeys(colony.rules.table("Traits").index, 0)
    for value in [-1] * each + [1] * each:
        colony.submit("People.Join", traits=neutral | {trait: value})
    return colony


def test_needs_drain_by_the_day_as_shaped_by_personality():
    colony = with_trait("Extroversion", STILL | {"Social.ChatsPerDay": 0}, each=1)
    before = colony.people[NEEDS]
    drained = (before - colony.run(days=0.1).people[NEEDS]) * 10
    assert list(drained.Food) == pytest.approx([1.2, 1.2])
    assert list(drained.Company) == pytest.approx([0.4, 1.6])


def test_a_need_is_refilled_at_its_rate_until_it_is_full():
    colony = colony_on()
    colony.submit("People.SetNeed", who="Ada", need="Rest", level=0.25)
    colony.step(1)  # to lie down
    assert row_of(colony.run(seconds=100), "Ada").Rest == pytest.approx(0.5)
    assert colony.view("bodies", "asleep")[0] == 1
    assert row_of(colony.run(seconds=201), "Ada").Rest == 1
    assert colony.view("bodies", "asleep")[0] == 0


def test_the_lonely_seek_company_and_a_hermit_gets_on_with_work():
    pair = colony_on(at={"Ada": (20, 32), "Bram": (70, 32)})
    hermit = colony_on()
    for colony in (pair, hermit):
        colony.submit("People.SetNeed", who="Ada", need="Company", level=0)
    mine(hermit, 22, 30)
    assert hermit.run_until_done(30)
    ada = row_of(pair.run(seconds=60), "Ada")
    assert ada.Company == 1
    assert abs(ada.x - 70) <= 8


def test_left_alone_for_days_people_keep_their_needs_met():
    colony = thorp.Colony(seed=2, size=128, people=6)
    lowest = min(colony.run(seconds=100).table("needs").min().min() for _ in range(45))
    assert lowest > 0.05
    days = colony.metrics
    assert list(days.day) == [1, 2, 3]
    shares = days[["time_on_work", "time_on_needs", "time_on_whims", "time_idle"]]
    assert np.allclose(shares.sum(axis=1), 1)
    assert 0.2 < days.time_on_needs.mean() < 0.5
    assert days.distance_walked.sum() == pytest.approx(colony.people.walked.sum())


def test_mood_follows_needs():
    colony = colony_on(
        params=STILL | CONTENT | {"Social.ChatsPerDay": 0, "Harms.Starvation.Mood": 0}
    )
    colony.submit("People.Possess", who="Ada")
    moods = []
    for level in (0, 1):
        for need in NEEDS:
            colony.submit("People.SetNeed", who="Ada", need=need, level=level)
        moods.append(row_of(colony.run(seconds=2), "Ada").mood)
    assert moods[1] - moods[0] == pytest.approx(2 * colony.rules.table("Needs").MoodWeight.sum())


def test_a_whim_leaves_a_moodlet_that_fades_and_gives_of_a_need():
    others = {
        f"Whims.{whim}.Weight": 0 for whim in ["Chat", "Daydream", "Stroll", "Dance", "Brood"]
    }
    unmoved = {"Needs.Recreation.MoodWeight": 0, "Overlays.Filth.Mood": 0}
    colony = colony_on(params=ALWAYS | others | unmoved)
    colony.submit("People.SetNeed", who="Ada", need="Recreation", level=0.5)
    before = row_of(colony.run(seconds=10), "Ada")
    assert before.activity == "Stargaze"
    colony.run(seconds=10).submit("People.Possess", who="Ada")
    after = row_of(colony.run(seconds=200), "Ada")
    assert after.Recreation == pytest.approx(0.58)
    assert after.mood - before.mood == pytest.approx(1.5, abs=0.02)


@pytest.mark.parametrize(
    ("mood", "only", "never"), [(10, "Brood", "Dance"), (90, "Dance", "Brood")]
)
def test_whims_depend_on_mood(mood, only, never):
    seen = activities(colony_on(params=ALWAYS | {"Life.BaseMood": mood}).run(seconds=30), 900)
    assert only in seen
    assert never not in seen


def test_extroverts_drop_by_more_often():
    chatting = (activities(with_trait("Extroversion", ALWAYS), 300) == "Chat").mean(axis=0)
    assert chatting[8:].mean() > 2 * chatting[:8].mean() > 0


def test_the_diligent_follow_fewer_whims_at_work():
    colony = with_trait("Diligence", CONTENT | {"Taskmaster.WhimChance": 0.03})
    mine(colony, 30, 30, side=100)
    done = colony.run(seconds=400).people.jobs_done.to_numpy()
    assert done[8:].mean() > 1.15 * done[:8].mean()


def test_a_mod_adds_a_need_and_its_job(make_mod):
    mod = make_mod(
        {
            "Data/Needs.csv": "Id,DecayPerDay,Job,StartAbove\nPrayer,10,Pray,1\n",
            "Data/Jobs.csv": "Id,Effect,Need\nPray,RestoreNeed,Prayer\n",
        }
    )
    colony = colony_on(mods=[mod])
    assert row_of(colony.run(seconds=75), "Ada").Prayer == pytest.approx(0.5)
    assert "Pray" in activities(colony, 60)
    assert "need_prayer" in colony.metrics
