"""Growing older: ages, life stages, cryosleep and histories."""

import numpy as np
import pandas as pd
import pytest
from flatland import BARE, STILL, colony_on, mine, row_of

import thorp

YEAR = 120
RULES = thorp.Rules()
DEATHLESS = {"Aging.MortalityFactor": 0}
PLAIN = {"Life.GeneVariety": 0}


def aged(*ages, params=None, kind=thorp.Society, **options):
    """All of one sex, so that nobody is born."""
    cast = pd.DataFrame({"age": ages, "sex": "male", "xenotype": "Human"})
    return kind(people=cast, params=PLAIN | (params or {}), **options)


@pytest.mark.parametrize("lifespan", [80, 3])
def test_founders_are_adults_and_mostly_young(lifespan):
    cast = pd.DataFrame({"xenotype": ["Human"] * 4000})
    people = thorp.Society(people=cast, params=PLAIN | {"Life.HumanLifespan": lifespan}).people
    scaled = people.age * 80 / lifespan
    assert 18 <= scaled.min() < 18.1
    assert 54 < scaled.max() <= 55
    assert scaled.median() == pytest.approx(18 + 37 / 4, abs=1)
    assert set(people.life_stage) == {"Adult"}


def test_a_few_founders_have_slept_for_long():
    people = thorp.Society(people=4000).people
    slept = people.chronological_age - people.age
    sleepers = slept[slept > 1e-6]
    assert len(sleepers) == pytest.approx(120, abs=4 * 120**0.5)
    assert 10 <= sleepers.min() < 500 < 4500 < sleepers.max() <= 5000
    assert slept.min() > -1e-6


@pytest.mark.parametrize("speed", [0, 0.5, 3])
def test_the_body_ages_at_its_speed_and_the_calendar_at_its_own(speed):
    society = aged(20, 30, params=DEATHLESS | {"Life.AgingSpeed": speed}).run(days=YEAR + 15)
    assert list(society.people.age) == pytest.approx([20 + 1.125 * speed, 30 + 1.125 * speed])
    assert list(society.people.chronological_age) == pytest.approx([21.125, 31.125])
    assert society.metrics.average_age.iloc[-1] == pytest.approx(25 + 1.125 * speed)


def test_an_effect_changes_the_rate_of_aging():
    society = aged(15, 30, params={"LifeStages.Teen.Effects": "AgingRate=0.5"}).run(days=YEAR)
    assert list(society.people.age) == pytest.approx([15.5, 31])


@pytest.mark.parametrize("lifespan", [80, 4, 400])
def test_stages_end_where_the_rules_say_scaled_to_the_lifespan(lifespan):
    ends = RULES.table("LifeStages").EndsAtYears
    ages = [end * lifespan / 80 + step for end in ends for step in (-1e-6, 1e-6)]
    society = aged(*ages, params={"Life.HumanLifespan": lifespan})
    expected = [stage for stage in ends.index for _ in range(2)]
    assert list(society.people.life_stage) == [*expected[1:], "Elder"]


def test_a_life_passes_through_every_stage_and_takes_its_effects():
    society = aged(0.01, params=DEATHLESS | {"Aging.ReckoningDays": 1, "Life.AgingSpeed": 120})
    stages, speeds = [], []
    for _ in range(70):
        stages.append(society.step() or society.people.life_stage[1])
        speeds.append(society.stats.WorkSpeed[1])
    spans = {"Baby": 3, "Child": 10, "Teen": 5, "Adult": 42, "Elder": 10}
    assert stages == [stage for stage, years in spans.items() for _ in range(years)]
    assert speeds == pytest.approx([0] * 13 + [0.7] * 5 + [1] * 42 + [0.85] * 10)


def test_a_mod_adds_a_stage_between_two_others(make_mod):
    mods = [make_mod({"Data/LifeStages.csv": "Id,EndsAtYears\nYouth,25\n"})]
    assert list(aged(17, 20, 30, 90, mods=mods).people.life_stage) == [
        *("Teen", "Youth", "Adult", "Elder")
    ]


@pytest.mark.parametrize(
    ("params", "message"),
    [
        (
            {"LifeStages.Teen.EndsAtYears": 16},
            "Adult begins before 18, so nobody in it is an adult",
        ),
        ({"LifeStages.Elder.Effects": "Lifespan=2"}, "Elder.Effects.*use AgingRate"),
    ],
)
def test_stages_that_make_no_sense_are_refused(params, message):
    with pytest.raises(thorp.RulesError, match=message):
        thorp.Society(params=params)


def test_either_age_can_be_set():
    society = aged(20, 30)
    society.submit("People.SetAge", who=1, biological=70)
    society.submit("People.SetAge", who=2, chronological=2316)
    people = society.people
    assert list(people.age) == [70, 30]
    assert list(people.chronological_age) == pytest.approx([20, 2316])
    assert list(people.life_stage) == ["Elder", "Adult"]
    with pytest.raises(thorp.ActionError, match="give biological, chronological or both"):
        society.submit("People.SetAge", who=1)


def test_a_longer_lifespan_makes_the_same_years_a_younger_stage():
    society = aged(19)
    society.submit("People.SetGene", who=1, gene="Longevity", copies=2)
    assert society.people.life_stage[1] == "Teen"


def test_babies_and_the_frozen_are_silent_until_they_are_neither():
    society = aged(
        1, 20, 8, *[30] * 20, params=DEATHLESS | {"SocialEvents.Brawl.ChancePerDay": 0.5}
    )
    society.submit("People.Cryosleep", who=2)
    society.run(days=20)
    assert set(society.relations.who) == set(society.relations.other) == set(range(3, 24))
    assert not {1, 2} & {*society.events.who, *society.memories.who}
    assert society.people.age[2] == 20
    assert society.people.chronological_age[2] == pytest.approx(20 + 20 / YEAR)

    society.submit("People.SetAge", who=1, biological=5)
    society.submit("People.Cryosleep", who=2, on=False)
    assert {1, 2} <= set(society.run(days=5).relations.who)


def test_a_frozen_colonist_needs_nothing_and_does_nothing(tmp_path):
    colony = colony_on(at={"Ada": (20, 32), "Bram": (24, 32)}, params=STILL | BARE)
    colony.submit("People.Cryosleep", who="Ada")
    before = row_of(colony, "Ada")
    colony.run(seconds=600).save(tmp_path / "frozen.save")
    colony = thorp.load(tmp_path / "frozen.save").run(seconds=1000)
    kept = ["age", "x", "y", "Food", "Rest"]
    assert list(row_of(colony, "Ada")[kept]) == list(before[kept])
    assert colony.relations.empty
    assert row_of(colony, "Ada").activity == "Cryosleep"

    colony.submit("People.Cryosleep", who="Ada", on=False)
    assert row_of(colony.run(seconds=60), "Ada").Food < before.Food


def test_an_infant_is_held_however_they_came_until_they_can_walk():
    colony = aged(2.999, 30, kind=thorp.Colony, size=32, params=STILL)
    colony.submit("People.Join", name="Cade", age=1)
    colony.submit("People.SetAge", who=2, biological=0)
    assert list(colony.run(seconds=5).people.activity) == ["Infant"] * 3
    people = colony.run(days=1).people
    assert list(people.life_stage) == ["Child", "Baby", "Baby"]
    assert list(people.activity == "Infant") == [False, True, True]


def test_a_child_takes_no_work():
    colony = colony_on()
    colony.submit("People.SetAge", who="Ada", biological=8)
    mine(colony, 24, 30)
    assert not colony.run_until_done(60)
    colony.submit("People.SetAge", who="Ada", biological=15)
    assert colony.run_until_done(600)


def test_histories_fit_age_and_profession_and_follow_their_weights():
    society = thorp.Society(people=pd.DataFrame({"xenotype": ["Human"] * 3000}), params=PLAIN)
    stories = RULES.table("Backstories")
    people = society.people.join(society.histories)
    for adulthood, group in people.groupby("adulthood", observed=True):
        story = stories.loc[adulthood]
        assert group.age.min() >= story.LeastYears
        assert not story.Professions or set(group.profession) <= set(story.Professions.split(";"))
    assert list(people.adulthood.isna()) == list(people.age < 20)

    weights = stories.Weight[stories.Period == "Childhood"]
    expected = len(people) * weights / weights.sum()
    counts = people.childhood.value_counts()[weights.index]
    assert ((counts - expected) ** 2 / expected).sum() < 27.9  # chi-square, 9 degrees, p = 0.001

    person = people.dropna().iloc[0]
    told = [f"{person['name']} {stories.Story[key]}." for key in person[["childhood", "adulthood"]]]
    assert person.story == " ".join(told)
    assert aged(2).histories.story[1] == ""


def test_a_history_and_youth_bear_on_starting_skills():
    even = {f"Skills.{skill}.StartSpread": 0 for skill in RULES.table("Skills").index}
    even |= {f"Professions.{key}.Skills": "" for key in RULES.table("Professions").index}
    colony = aged(*[40] * 12, 9, 0, kind=thorp.Colony, size=32, params=even)
    expected = pd.DataFrame(
        [RULES.table("Skills").StartLevel] * 14, colony.people.index, dtype=float
    )
    for (who, _), key in colony.histories[["childhood", "adulthood"]].stack().dropna().items():
        for effect in RULES[f"Backstories.{key}.Skills"].split(";"):
            skill, levels = effect.split("=")
            expected.loc[who, skill] += float(levels)
    expected = expected.clip(lower=0).mul([1] * 12 + [0.5, 0], axis=0)
    np.testing.assert_allclose(colony.table("skills"), expected)
