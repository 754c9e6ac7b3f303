"""The society as a whole: its pace, its long run and its parameters."""

import contextlib
import re

import numpy as np
import pandas as pd
import pytest

import thorp

PARAMS = thorp.Rules().params.loc[
    lambda table: ["society" in thorp.Rules().readers(name) for name in table.index]
]
NUMBERS = PARAMS[[type(value) in (int, float) for value in PARAMS.value]]
FILES = NUMBERS.index.str.partition(".").get_level_values(0)
FILES_OF_LIVES = ["Aging", "Backstories", "Calendar", "Genes", "LifeStages", "Mortality"]
# These need generations, or show in looks and stats, which are no part of the state's hash.
FILES_LEFT_OUT = ["Families", "Stats", "Xenotypes", "Ancestries", "Voices"]
FILES_LEFT_OUT += ["Appearance", "AppearanceOptions", "AppearanceSliders"]
EVENTS = list(thorp.Rules().table("SocialEvents").index)

# The knobs of a social study. Each one's description must promise a direction.
KNOBS = [
    "HarmonyBias",
    "ChatsPerDay",
    "ExtroversionScaling",
    "DistrictSize",
    "CrossDistrictShare",
    "GossipShare",
    "GossipStrength",
    "FriendAbove",
    "AvoidBelow",
    "AffiliationErosion",
    "OpinionDecayPerDay",
    "Tolerance",
    "Persuasion",
]
PROMISES = [
    (name, metric, 1 if verb == "raises" else -1)
    for name, description in PARAMS.description.items()
    for verb, rest in re.findall(r"[Hh]igher\b.*?\b(raises|lowers) ([^.]*)", description)
    for metric in rest.split(" and ")
]


def histories(metric, params=None, seeds=8, days=40, people=100):
    """A row a seed and a column a day."""
    rules = thorp.Rules(params=params)
    runs = (thorp.Society(seed, people, rules=rules).run(days=days) for seed in range(seeds))
    return np.array([run.metric_arrays()[metric] for run in runs])


def nudged(name, step):
    value = NUMBERS.value[name]
    step = max(round(step), 1) if isinstance(value, int) else step
    return value + step if value + step <= NUMBERS["max"][name] else value - step


@pytest.mark.parametrize("people", [2, 3, 7, 25, 26, 27, 37, 64, 101, 113, 1001])
@pytest.mark.parametrize(("chats", "cross"), [(8, 0.15), (0.3, 0), (2.5, 1)])
def test_each_person_starts_chats_per_day_conversations(people, chats, cross):
    knobs = {"ChatsPerDay": chats, "CrossDistrictShare": cross, "ExtroversionScaling": 0}
    days = int(40_000 / (chats * people))
    params = {"Social": knobs, "Life.AgingSpeed": 0}
    held = histories("interactions", params, seeds=1, days=days, people=people)
    assert held.mean() == pytest.approx(chats * people, rel=0.025)


def test_chattiness_shares_the_conversations_out_and_keeps_their_number():
    held = histories("interactions", {"Social.ExtroversionScaling": 1}, days=5, people=2000)
    assert held.mean() == pytest.approx(PARAMS.value["Social.ChatsPerDay"] * 2000, rel=0.015)


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_the_default_society_is_alive_at_day_200_and_day_2000(seed):
    sim = thorp.Society(seed)
    for day in (200, 2000):
        today = sim.run(days=day - sim.day).metrics.iloc[-1]
        strength, groups = sim.relations.opinion.abs(), sim.groups
        assert 2 < today.average_friends < 20
        assert 1 < today.average_foes < 20
        assert 1 <= today.isolated_villagers <= 20
        assert (strength > 10).mean() > 0.2
        assert (strength > 90).mean() < 0.02
        assert (groups[["positive_members", "negative_members"]] >= 3).all(axis=None)
        for group, rival in groups.rival.items():
            assert sim.affiliations[group].corr(sim.affiliations[rival]) < 0


def test_each_study_knob_promises_a_direction():
    assert {f"Social.{knob}" for knob in KNOBS} <= {name for name, _, _ in PROMISES}


@pytest.mark.parametrize(("name", "metric", "sign"), PROMISES)
def test_a_parameter_moves_its_metric_as_its_description_says(name, metric, sign):
    higher = nudged(name, abs(NUMBERS.value[name]) / 2 or 0.1)
    before, after = (histories(metric, params, seeds=32) for params in (None, {name: higher}))
    change = sign * (after - before)[:, -10:].mean(axis=1)
    assert change.mean() > 4 * change.std() / len(change) ** 0.5


@pytest.mark.parametrize(("name", "metric", "sign"), PROMISES)
def test_a_tiny_change_is_not_lost(name, metric, sign):
    higher = nudged(name, abs(NUMBERS.value[name]) / 1000 or 1e-5)
    before, after = (histories(metric, params, 2, 200) for params in (None, {name: higher}))
    assert (sign * (after - before) > 0).any()


def test_a_millionth_more_harmony_is_warmer():
    change = histories("average_opinion", {"Social.HarmonyBias": 1e-6}, days=1)
    assert (change - histories("average_opinion", days=1)).mean() > 0


def test_pairing_at_least_halves_the_variance():
    base, warm = (
        histories("average_opinion", {"Social.HarmonyBias": bias}, seeds=256, days=200)[:, -1]
        for bias in (0, 0.01)
    )
    assert np.var(warm - base) <= (np.var(warm) + np.var(base)) / 2


def outcome(rules):
    sim = thorp.Society(people=50, rules=rules).run(days=15)
    for event in EVENTS:
        sim.submit("Social.ReportEvent", event=event, who=1)
    remembered = sim.run(days=1).query("memories", who=1).kind.tolist()
    return sim.state_hash(), remembered


def rules_across_the_range_of(name, start):
    for value in np.linspace(NUMBERS["min"][name], min(NUMBERS["max"][name], 255), 21):
        # A value may be no whole number, or cross the other one of a pair of bounds.
        with contextlib.suppress(thorp.RulesError):
            yield thorp.Rules(params={name: value}, rules=start)


def outcome_of_lives(rules):
    """Two reckonings of people of every age, and of some whose ages are drawn."""
    people = pd.DataFrame({"age": [*np.linspace(0, 115, 60), *[None] * 140]})
    return thorp.Society(people=people, rules=rules, threads=1).run(days=3).state_hash()


def ignored_by(observe, start, names):
    def has_a_say(name):
        for rules in rules_across_the_range_of(name, start):
            # A value may not suit the other rows of its file.
            with contextlib.suppress(thorp.RulesError):
                if observe(rules) != usual:
                    return True
        return False

    usual = observe(start)
    return [name for name in names if not has_a_say(name)]


def test_every_numeric_parameter_changes_something():
    # Events that are common and moodlets that are short let every cell have its say.
    event = {"ChancePerDay": 0.03, "ActorMoodSeconds": 2000, "WitnessMoodSeconds": 2000}
    event["ActorMood"] = 3  # the dead have none
    events = {
        name: event if radius > 0 else event | {"Radius": 16, "WitnessMood": -2}  # else unseen
        for name, radius in thorp.Rules().table("SocialEvents").Radius.items()
    }
    lively = thorp.Rules(params={"SocialEvents": events, "Social.MaxMemories": 64})
    social = NUMBERS.index[~FILES.isin(FILES_OF_LIVES + FILES_LEFT_OUT)]
    assert ignored_by(outcome, lively, social) == []


def test_so_does_every_number_in_the_course_of_a_life():
    params = {"Life.AgingSpeed": 200, "Aging.ReckoningDays": 1, "Aging.CryoChance": 0.2}
    names = NUMBERS.index[FILES.isin(FILES_OF_LIVES)]
    assert ignored_by(outcome_of_lives, thorp.Rules(params=params), names) == []
