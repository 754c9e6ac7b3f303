"""Who dies of their years, and what a society is left with."""

import numpy as np
import pandas as pd
import pytest
from flatland import STILL
from test_ages import PLAIN, RULES, YEAR, aged

import thorp

QUIET = {"Social.ChatsPerDay": 0, "Social.MaxAcquaintances": 1}
# A year a day, and a tenth of them die in each.
BRIEF = {"Life.AgingSpeed": YEAR, "Aging.ReckoningDays": 2, "Aging.FlatDeathsPerYear": 0.1}


def survival(years):
    table = RULES.table("Mortality")
    widths = np.diff([*table.FromYears, np.inf])
    lived = np.clip(years - table.FromYears, 0, widths)
    return np.exp(-(lived * table.DeathsPerYear).sum())


def assert_binomial(count, trials, chance):
    assert abs(count - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5 + 0.5


@pytest.mark.parametrize(("lifespan", "period"), [(80, 1), (80, 10), (20, 5)])
def test_a_cohort_dies_off_as_the_life_table_says(lifespan, period):
    params = {"Life.HumanLifespan": lifespan, "Life.AgingSpeed": YEAR * lifespan / 80}
    society = aged(*[0] * 5000, params=QUIET | params | {"Aging.ReckoningDays": period})
    alive = society.run(days=121).metrics.population
    for years in range(10, 121, 10):
        assert_binomial(alive[years], 5000, survival(years))
    deaths = society.deaths
    assert sorted(deaths.id) == list(range(1, 5001))
    np.testing.assert_allclose(deaths.age, (deaths.day - 1) * lifespan / 80)
    assert set(deaths.cause[deaths.day < 60]) == {"Illness"}
    assert set(deaths.cause[deaths.day > 61]) == {"OldAge"}
    assert list(deaths.groupby("day").size()) == [n for n in society.metrics.deaths if n]


def test_the_life_table_gives_a_life_of_about_the_lifespan():
    assert sum(survival(year + 0.5) for year in range(130)) == pytest.approx(80, abs=3)


def test_a_flat_rate_takes_young_and_old_alike():
    society = aged(*[5, 90] * 2000, params=QUIET | BRIEF).run(days=11)
    for count in (society.people.age < 50).value_counts():
        assert_binomial(count, 2000, np.exp(-1))


@pytest.mark.parametrize("params", [{"Life.AgingSpeed": 0}, {"Aging.MortalityFactor": 0}])
def test_mortality_can_be_switched_off(params):
    assert aged(*[115] * 50, params=params).run(days=YEAR).deaths.empty


def test_the_frozen_do_not_die():
    society = aged(115, 115, params=BRIEF | {"Aging.FlatDeathsPerYear": 10})
    society.submit("People.Cryosleep", who=2)
    assert list(society.run(days=20).people.index) == [2]


def test_a_batch_leaves_what_leaving_one_by_one_does():
    """Nothing talks or happens after the reckoning, so the two can be compared."""
    society = aged(*[30] * 300, params={"Social.MaxAcquaintances": 40}).run(days=10)
    still = {f"SocialEvents.{event}.ChancePerDay": 0 for event in RULES.table("SocialEvents").index}
    still |= {"Social.ChatsPerDay": 0, "Aging.ReckoningDays": 1}
    batch = society.fork(still | {"Aging.FlatDeathsPerYear": 5}).run(days=1)
    assert 50 < len(batch.deaths) < 150
    singly = society.fork(still | {"Aging.MortalityFactor": 0})
    for who in batch.deaths.id:
        singly.submit("People.Leave", who=who)
    singly.run(days=1)
    ours, theirs = (
        sim.relations.sort_values(["who", "other"], ignore_index=True) for sim in (batch, singly)
    )
    pd.testing.assert_frame_equal(ours, theirs)
    kept = ["name", "district", "profession", "age"]
    pd.testing.assert_frame_equal(batch.people[kept], singly.people[kept])
    pd.testing.assert_frame_equal(batch.stances, singly.stances)


def test_the_dead_are_named_nowhere_and_the_metrics_are_of_the_living(tmp_path):
    society = aged(*[30] * 400, params=BRIEF, metrics=["clustering"])
    for _ in range(6):
        last = society.run(days=3).metrics.iloc[-1]
        living = set(society.people.index)
        assert {*society.relations.who, *society.relations.other} <= living
        assert {*society.memories.who, *society.memories.other.dropna()} <= {0, *living}
        assert len(living) == last.population == 400 - len(society.deaths)
        assert society.relations.opinion.mean() == pytest.approx(last.average_opinion, abs=1e-5)
        society.save(tmp_path / "society.save")  # Loading checks every seat and memory.
        assert thorp.load(tmp_path / "society.save").state_hash() == society.state_hash()


def test_copies_threads_and_lanes_see_the_same_lives(tmp_path):
    def found(**options):
        return thorp.Society(3, 700, params={"Life.AgingSpeed": 60}, **options)

    society = found(threads=1).run(days=45)
    society.save(tmp_path / "society.save")
    others = [society.fork(), thorp.load(tmp_path / "society.save")]
    others += [found(threads=3).run(days=45), found(lanes=4).run(days=45)]
    assert len({sim.run(days=50).state_hash() for sim in (society, *others)}) == 1
    assert len(society.deaths) > 100


def test_the_same_people_die_in_both_arms_of_a_pair():
    base = aged(*[30] * 300, params=BRIEF).run(days=9)
    warm = aged(*[30] * 301, params=BRIEF | {"Social.HarmonyBias": 0.3}).run(days=9)
    pd.testing.assert_frame_equal(base.deaths, warm.deaths.query("id <= 300"))


def test_a_colony_loses_its_old_but_never_its_young_and_replays_it(tmp_path):
    params = STILL | PLAIN | {"Aging.MortalityFactor": 1000}
    colony = aged(115, 20, 115, 40, kind=thorp.Colony, size=32, params=params)
    colony.run(days=1).run(seconds=1)
    deaths = colony.deaths
    assert list(deaths.id) == [1, 3]
    assert set(zip(deaths.cause, deaths.day, strict=True)) == {("OldAge", 2)}
    assert list(deaths.age) == pytest.approx([115 + 1 / YEAR] * 2)
    colony.save_replay(tmp_path / "lives.replay")
    assert thorp.replay(tmp_path / "lives.replay").state_hash() == colony.state_hash()
    assert list(colony.society().run(days=1).deaths.id) == [1, 3]


def test_a_rule_that_fails_after_a_reckoning_does_not_cause_another():
    failures = []

    def rule(_):
        if failures:
            raise failures.pop()
        return 1, 0

    def found():
        return aged(*[30] * 50, params=BRIEF, rule=thorp.Rule(rule, "mute")).run(days=2)

    society = found()
    failures.append(KeyError("once"))
    with pytest.raises(KeyError):
        society.step()
    assert society.run(days=3).state_hash() == found().run(days=3).state_hash()
    assert len(society.deaths) > 5
