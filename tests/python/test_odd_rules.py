"""Societies under a studio's own files, and under rules at the ends of their ranges."""

import csv
import pickle
import random

import numpy as np
import pytest

import thorp

PARAMS = thorp.Rules().params.loc[
    lambda table: ["society" in thorp.Rules().readers(name) for name in table.index]
]
NUMBERS = PARAMS[[type(value) in (int, float) for value in PARAMS.value]]


@pytest.fixture(scope="module")
def free_numbers(checkout):
    """Those that no other parameter bounds, by the schemas' AtLeast or as life stages do."""
    paired = {("LifeStages", "EndsAtYears")}
    for path in checkout.glob("data/schema/*.csv"):
        for row in csv.DictReader(path.read_text().splitlines()):
            if row["AtLeast"]:
                paired |= {(path.stem, row["Name"]), (path.stem, row["AtLeast"])}
    parts = NUMBERS.index.str.split(".")
    return NUMBERS[[(name[0], name[-1]) not in paired for name in parts]]


def table(header, row, count):
    return "\n".join([header, *(row.format(i=i, next=(i + 1) % count) for i in range(count))])


def replacing(make_mod, **files):
    return make_mod({f"Data/{name}.csv": text for name, text in files.items()}, list(files))


def run_soundly(rules, people=37, days=4):
    """Runs on every vector path, and checks that they agree on a state that makes sense."""
    sims = [thorp.Society(2, people, rules=rules, lanes=lanes) for lanes in (4, 8, 16)]
    for sim in sims:
        for first in sim.run(days=days).people.index[:1]:
            sim.submit("People.Leave", who=first)
        sim.submit("People.Join")
        sim.step()
    sim = pickle.loads(pickle.dumps(sims[0]))
    assert {twin.state_hash() for twin in sims} == {sim.state_hash()}
    assert all(np.isfinite(values).all() for values in sim.metric_arrays().values())
    assert (abs(sim.table("convictions").to_numpy()) <= 1).all()
    assert (abs(np.hstack([sim.stances, sim.affiliations])) <= 1 + 1e-6).all()
    opinions = sim.relations.opinion
    if len(opinions):
        today = sim.metrics.iloc[-1]
        assert today.average_opinion == pytest.approx(opinions.mean())
        assert today.opinion_spread == pytest.approx(opinions.std(ddof=0), abs=0.2)
    return sim


def test_a_studio_replaces_the_traits(make_mod):
    mod = replacing(make_mod, Traits="Id,Chattiness,Warmth\nBravado,1,0\nGreed,0,-0.5\n")
    sim = run_soundly(thorp.Rules([mod]), people=100, days=60)
    assert list(sim.correlations().index) == ["Bravado", "Greed"]
    assert list(sim.stances.filter(like="Character")) == ["Character.Bravado", "Character.Greed"]
    assert sim.correlations().loc["Greed", "foes"] > 0.3


def test_a_studio_replaces_the_topics(make_mod):
    sim = run_soundly(thorp.Rules([replacing(make_mod, Topics="Id\nRain\nTaxes\n")]))
    assert list(sim.stances) == ["Rain", "Taxes"]
    assert list(sim.metrics.filter(like="influence")) == ["influence_rain", "influence_taxes"]
    assert set(sim.memories.topic) <= {"Rain", "Taxes", ""}
    assert sim.groups.empty
    with pytest.raises(thorp.ActionError, match="no groups"):
        sim.submit("Social.SetAffiliation", who=2, group="Seekers", affiliation=1)


def test_tables_may_be_empty(make_mod):
    names = ("Traits", "Groups", "SocialInteractions", "SocialEvents")
    sim = run_soundly(thorp.Rules([replacing(make_mod, **dict.fromkeys(names, "Id\n"))]))
    assert set(sim.memories.kind) == {"Talk"}
    assert sim.people.group.isna().all()
    assert sim.correlations().empty


@pytest.mark.parametrize("rows", [7, 8, 9, 15, 16, 17, 31, 32, 33, 60])
def test_tables_may_be_longer_than_a_vector(make_mod, rows):
    mod = replacing(
        make_mod,
        Traits=table("Id,Charm,Favours", "T{i},0.1,G{i}", rows),
        Groups=table("Id,Appeal,Rival", "G{i},0.{i},G{next}", rows),
        Topics=table("Id,Kind,Weight,Stakes", "S{i},Idea,1,1.{i}", rows - 3)
        + "\nSides,Group,9,1\nWork,Profession,1,1\nTattle,Person,1,1",
        Professions=table("Id", "P{i}", 4 * rows),
        SocialInteractions=table(
            "Id,Weight,OpinionOfInitiator,RecipientMood", "I{i},1,{i},.{i}", rows
        ),
        SocialEvents=table("Id,ChancePerDay,WitnessMood", "E{i},0.02,-0.{i}", rows),
    )
    memories = run_soundly(thorp.Rules([mod], {"Social.LoyaltyLimit": 100}), people=150).memories
    assert {f"I{i}" for i in range(rows)} <= set(memories.kind)
    assert memories.query("topic != ''").topic.nunique() == rows


@pytest.mark.parametrize("seed", range(40))
def test_parameters_at_the_ends_of_their_ranges(free_numbers, seed):
    chance = random.Random(seed)
    ends = {name: chance.choice(pair) for name, *pair in free_numbers[["min", "max"]].itertuples()}
    params = {name: end for name, end in ends.items() if chance.random() < (seed + 1) / 40}
    params |= {"Topics.Home.Weight": 1, "Professions.Farmer.Weight": 1}
    params |= {"Xenotypes.Human.Weight": 1}
    run_soundly(thorp.Rules(params=params), days=2)


def test_sums_hold_when_everyone_adores_everyone():
    knobs = {"MaxAcquaintances": 4096, "DistrictSize": 10**6, "HomeSpacing": 1, "ChatsPerDay": 0}
    theft = {"ChancePerDay": 1, "WarmthBias": 0, "Radius": 4096, "WitnessOpinion": 100}
    params = {"Social": knobs | {"OpinionDecayPerDay": 0}, "SocialEvents": {"Theft": theft}}
    today = thorp.Society(people=700, params=params, lanes=4).run(days=1).metrics.iloc[-1]
    assert (today.average_opinion, today.average_friends, today.opinion_spread) == (100, 699, 0)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"Topics": "Id,Kind\nTattle,Person\n"}, "nothing to hold a stance on"),
        ({"Topics": "Id,Weight\nRain,0\n"}, "no topic can come up"),
        ({"Topics": "Id,Kind\nSides,Group\nTeams,Group\n"}, "both of kind Group"),
        ({"Traits": "Id\n", "Groups": "Id,Rival\nRed,Red\n"}, "its own Rival"),
        ({"Traits": "Id\nmood\n"}, "two columns called 'mood'"),
        ({"Professions": "Id,Weight\nIdler,0\n"}, "every Weight is 0"),
        ({"ColonistNames": "Name,LastName\nA,Smith\n"}, "no FirstName"),
    ],
)
def test_rules_that_no_society_can_run_on_are_refused(make_mod, files, message):
    with pytest.raises(thorp.RulesError, match=message):
        thorp.Society(mods=[replacing(make_mod, **files)])


def test_a_few_names_go_round_without_repeating(make_mod):
    mod = replacing(make_mod, ColonistNames="Name,FirstName,LastName\n1,Jo,Ash\n2,JO,Elm\n3,Al,\n")
    assert thorp.Society(people=50, mods=[mod]).people.name.str.lower().is_unique
    assert thorp.Society(people=20_000).table("people").name.is_unique


def test_traits_may_share_a_name_with_an_outcome(make_mod):
    sim = run_soundly(thorp.Rules([replacing(make_mod, Traits="Id\nfriends\ngroup\n")]))
    assert {"friends", "friends_trait", "group", "group_trait"} <= set(sim.people)
    assert sim.correlations().shape == (2, 5)
