"""Conversation rules of the user's own."""

import copy
import gc
import pickle

import numpy as np
import pytest

import thorp
from thorp.bounded_confidence import Deffuant

F = np.float32
TALKATIVE = {"Social.ChatsPerDay": 300}


def use_everything(talks):
    stances = talks.stances
    gaps = stances[::-1] - stances
    liking = talks.moods / 50 - 1 + talks.trait("Kindness")[::-1] - abs(gaps) + talks.draws[1:3]
    sway = talks.opinions / 200 + talks.reputations[::-1] / 100
    return 5 * liking + talks.topic, gaps * sway + talks.subject / 1000


RICH = thorp.Rule(use_everything, "rich", 3)
NOTHING = thorp.Rule(lambda _: (0, 0), "nothing")


def small_colony(**settings):
    return thorp.Colony(seed=1, size=64, people=5, params=TALKATIVE, **settings)


def restate_the_built_in_rule(talks):
    """docs/social-model.md, steps 4 to 6, for the settings of the test below."""
    stances = talks.stances
    gaps = stances[::-1] - stances
    agreement = np.maximum(1 - abs(gaps) * F(1 / (2 * 0.245)), -1) + (2 * talks.draws[0] - 1) / 2
    openness = 1 + talks.trait("Curiosity") * F(0.6)
    listens = (abs(gaps) <= F(0.4)) & (talks.opinions >= -10)
    return agreement * 10, np.where(listens, np.minimum(openness / 2, 1) * gaps, 0)


@pytest.mark.parametrize("kind", ["society", "colony"])
def test_a_numpy_rule_can_restate_the_built_in_one_bit_for_bit(kind):
    traits = thorp.Rules().table("Traits").index
    params = {f"Traits.{t}.{effect}": 0 for t in traits for effect in ("Charm", "Warmth", "Temper")}
    params |= {"Topics.Belief.Stakes": 1, "Social.AvoidBelow": -10, "Social.MaxAcquaintances": 16}
    rules = thorp.Rules("deffuant", params | {"Traits.Curiosity.Openness": 0.6})

    def run(rule):
        if kind == "society":
            return thorp.Society(3, 60, rules=rules, rule=rule).run(days=10)
        return small_colony(rules=rules, rule=rule).run(seconds=300)

    built_in = run(None)
    assert built_in.relations.opinion.min() < -10 < 10 < built_in.relations.opinion.max()
    assert run(thorp.Rule(restate_the_built_in_rule, "same")).state_hash() == built_in.state_hash()


def test_built_in_numpy_and_numba_agree_and_a_cfunc_pickles(checkout, monkeypatch):
    numba = pytest.importorskip("numba")
    monkeypatch.syspath_prepend(checkout / "tests/benchmarks")
    from deffuant_cfunc import deffuant

    compiled = pickle.loads(pickle.dumps(thorp.Rule(deffuant, "deffuant")))
    ends = [
        thorp.Society(2, 300, mods="deffuant", rule=rule).run(days=5).state_hash()
        for rule in (None, thorp.Rule(Deffuant(0.4), "deffuant"), compiled)
    ]
    assert len(set(ends)) == 1
    with pytest.raises(thorp.ArgumentError, match="another signature"):
        thorp.Rule(numba.cfunc("int32()")(lambda: 1), "wrong")


def test_a_cffi_function_pointer_is_a_rule():
    @thorp.ffi.callback("thorp_rule_function")
    def kindly(_context, count, talks, traits, changes):
        for i in range(count):
            changes[i].opinion[0] = traits[talks[i].first_trait[1] + 1]
        return thorp.lib.THORP_RULE_DONE

    in_numpy = thorp.Rule(lambda talks: (talks.trait("Kindness")[::-1] * [[1], [0]], 0), "kindly")
    rules = (thorp.Rule(kindly, "kindly"), in_numpy)
    ours, theirs = (thorp.Society(people=9, rule=rule).run(days=3) for rule in rules)
    assert ours.state_hash() == theirs.state_hash()
    with pytest.raises(thorp.ArgumentError, match="cannot go to another process"):
        pickle.dumps(ours)


def test_a_rule_is_told_the_state_of_the_two_people():
    batches = []

    def note(talks):
        batches.append((talks, talks.trait("Piety")))
        return [[10], [-20]], [[0.25], [-5]]

    sim = thorp.Society(people=40, params={"Social.GossipShare": 0}).run(days=5)
    sim = sim.fork(rule=thorp.Rule(note, "note"))
    people, opinions, pair = sim.people, sim.opinions(), [3, 30]
    stances = sim.stances.join(sim.affiliations.add_prefix("Allegiance.")).loc[pair]
    sim.submit("Social.Talk", who=3, other=30)

    ((talks, piety),) = batches
    subject = talks.names.subjects[talks.subject[0]]
    assert subject.startswith(talks.names.topics[talks.topic[0]])
    assert [*talks.who, *talks.other] == pair
    told = piety, talks.moods, talks.reputations, talks.districts, talks.stances
    true = *people.loc[pair, ["Piety", "mood", "reputation", "district"]].T.values, stances[subject]
    np.testing.assert_array_equal(np.hstack(told).T, true)
    before = np.array([opinions[2, 29], opinions[29, 2]])
    np.testing.assert_allclose(talks.opinions[:, 0], before, atol=1e-4)

    after = sim.opinions()[[2, 29], [29, 2]]
    np.testing.assert_allclose(after, before * [0.9, 0.8] + [10, -20], atol=1e-3)
    moved = sim.stances.join(sim.affiliations.add_prefix("Allegiance.")).loc[pair, subject]
    assert list(moved) == [min(stances[subject][3] + F(0.25), 1), -1]
    with pytest.raises(thorp.ArgumentError, match="only while the rule runs"):
        talks.trait("Piety")


def test_batches_are_whole_rounds_with_nobody_twice_and_fair_draws():
    batches = []
    rule = thorp.Rule(lambda talks: batches.append(talks) or (0, 0), "note")
    sim = thorp.Society(people=1000, rule=rule).run(days=1)
    assert sum(map(len, batches)) == sim.metrics.interactions[0]
    assert len(batches) < 30
    assert all(np.unique(talks.ids).size == 2 * len(talks) for talks in batches)
    draws = np.hstack([talks.draws for talks in batches])
    assert 0 <= draws.min() < draws.max() < 1
    np.testing.assert_allclose(np.cov(draws), np.eye(4) / 12, atol=0.004)


def test_gossip_has_no_stance_to_change():
    rule = thorp.Rule(lambda talks: (0, np.where(talks.stances == 0, 1, np.nan)), "push")
    params = {"Social.GossipShare": 1}
    pushed, still = (thorp.Society(1, 20, params, rule=r).run(days=2) for r in (rule, NOTHING))
    assert pushed.state_hash() == still.state_hash()


def test_threads_and_lanes_change_nothing():
    engines = [{"threads": 1, "lanes": 4}, {"threads": 3, "lanes": 8}, {"threads": 2}]
    ends = {thorp.Society(5, 2000, rule=RICH, **e).run(days=2).state_hash() for e in engines}
    assert len(ends) == 1


@pytest.mark.parametrize("people", [0, 1, 2, 3])
def test_a_rule_follows_people_who_come_and_go(people):
    sim = thorp.Society(people=people, rule=RICH).run(days=2)
    for _ in range(40):
        newcomer = sim.submit("People.Join")
    sim.submit("People.Leave", who=newcomer - 5)
    twin = pickle.loads(pickle.dumps(sim))
    assert sim.run(days=2).state_hash() == twin.run(days=2).state_hash()


def test_the_name_and_version_are_in_the_fingerprint():
    rules = [None, RICH, thorp.Rule(use_everything, "rich", 4), thorp.Rule(use_everything, "é", 3)]
    assert len({thorp.Society(people=2, rule=rule).rules.fingerprint for rule in rules}) == 4
    with pytest.raises(thorp.RulesError, match="needs the conversation rule 'rich', version '3'"):
        thorp.Society(rules=thorp.Society(people=2, rule=RICH).rules)


def test_forks_and_copies_keep_the_rule_unless_given_another():
    sim = thorp.Society(people=20, rule=RICH).run(days=2)
    twins = [sim.fork(), sim.fork(rules=thorp.Rules()), copy.copy(sim), copy.deepcopy(sim)]
    plain, other = sim.fork(rule=None), sim.fork(rule=NOTHING)
    end = sim.run(days=2).state_hash()
    assert [twin.run(days=2).state_hash() for twin in twins] == [end] * 4
    assert len({end, plain.run(days=2).state_hash(), other.run(days=2).state_hash()}) == 3
    assert (plain.rule, plain.rules) == (None, thorp.Rules())
    with pytest.raises(thorp.RulesError, match=r"needs .* 'nothing', version '1', not 'rich'"):
        sim.fork(rules=other.rules)


def test_a_handle_keeps_the_rule_alive():
    handle = thorp.Society(people=20, rule=RICH).handle
    gc.collect()
    assert thorp.lib.thorp_sim_step(handle, 2, thorp.ffi.NULL) == thorp.lib.THORP_OK


def test_a_save_opens_only_with_its_rule(tmp_path):
    path = tmp_path / "save"
    sim = thorp.Society(people=20, rule=RICH).run(days=2)
    sim.save(path)
    for wrong in (None, thorp.Rule(use_everything, "rich", 4)):
        with pytest.raises(thorp.SaveError, match=r"save needs .* 'rich', version '3'"):
            thorp.load(path, rule=wrong)
    assert thorp.load(path, rule=RICH).run(days=2).state_hash() == sim.run(days=2).state_hash()
    thorp.Society(people=2).save(path)
    with pytest.raises(thorp.SaveError, match="has the built-in conversation rule"):
        thorp.load(path, rule=RICH)


def test_a_replay_plays_only_with_its_rule(tmp_path):
    colony = small_colony(rule=RICH).run(seconds=60)
    colony.save_replay(tmp_path / "run")
    assert colony.society().run(days=1).rule is RICH
    with pytest.raises(thorp.SaveError, match=r"needs .* 'rich', version '3'"):
        thorp.replay(tmp_path / "run")
    assert thorp.replay(tmp_path / "run", rule=RICH).state_hash() == colony.state_hash()
    with pytest.raises(thorp.ReplayError):
        thorp.replay(tmp_path / "run", rule=thorp.Rule(lambda _: (0, 0), "rich", 3))


class Faulty:
    """The rich rule, but for one call."""

    def __init__(self, call, fault):
        self.calls_left, self.fault = call, fault

    def __call__(self, talks):
        self.calls_left -= 1
        return self.fault(talks) if self.calls_left == 0 else use_everything(talks)


def interrupt(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("fault", "error", "message"),
    [
        (lambda _: (np.nan, 0), thorp.CallbackError, "NaN as the change of opinion of person"),
        (lambda _: (0, -np.inf), thorp.CallbackError, "infinity as the change of stance"),
        (lambda talks: (talks.topic, 0), thorp.CallbackError, r"give numbers of shape \(2, "),
        (lambda talks: (0, talks.stances > 0), thorp.CallbackError, "are bool"),
        (lambda talks: talks.stances, thorp.CallbackError, "return two things"),
        (lambda _: None, thorp.CallbackError, "return two things"),
        (lambda talks: talks.trait("Wit"), thorp.ArgumentError, "no trait 'Wit'"),
        (lambda _: 1 / 0, ZeroDivisionError, "division"),
        (interrupt, KeyboardInterrupt, "'rich' failed on day 3"),
    ],
)
def test_a_society_goes_back_to_the_start_of_the_day_on_which_its_rule_fails(fault, error, message):
    sound = thorp.Society(1, 50, {"Social.MaxAcquaintances": 8}, rule=RICH).run(days=2)
    sim = sound.fork(rule=thorp.Rule(Faulty(15, fault), "rich", 3))
    with pytest.raises(error, match=message):
        sim.run(days=5)
    assert (sim.day, sim.state_hash()) == (2, sound.state_hash())
    assert sim.run(days=2).state_hash() == sound.run(days=2).state_hash()


def test_an_arranged_talk_whose_rule_fails_changes_nothing():
    sim = thorp.Society(people=3, rule=thorp.Rule(lambda _: sim.state_hash(), "nosy"))
    with pytest.raises(thorp.BusyError):
        sim.submit("Social.Talk", who=1, other=2)
    assert sim.state_hash() == thorp.Society(people=3).state_hash()
    assert sim.actions.empty


def test_a_colony_finishes_the_tick_without_the_conversation_that_fails():
    colony = small_colony(rule=thorp.Rule(Faulty(4, lambda _: (np.nan, 0)), "rich", 3))
    with pytest.raises(thorp.CallbackError, match="finished without that conversation"):
        colony.run(seconds=100)
    sound = small_colony(rule=RICH)
    sound.step(colony.tick)
    held = [sim.view("today", "interactions")[0] for sim in (colony, sound)]
    assert 3 <= held[0] <= held[1]
    assert colony.state_hash() != sound.state_hash()
    assert pickle.loads(pickle.dumps(colony.fork(rule=RICH))).run(seconds=5).tick > colony.tick


def test_ctrl_c_within_a_colonys_rule_loses_no_conversation():
    colony = small_colony(rule=thorp.Rule(Faulty(4, interrupt), "rich", 3))
    with pytest.raises(KeyboardInterrupt):
        colony.run(seconds=100)
    assert colony.tick < 2000
    colony.step(2000 - colony.tick)
    assert colony.state_hash() == small_colony(rule=RICH).run(seconds=100).state_hash()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: thorp.Society(rule=use_everything), r"give thorp.Rule\(function, name\)"),
        (lambda: thorp.Society(rule=thorp.Rules()), "use rules="),
        (lambda: thorp.Rule(1234, "a"), "give a Python function"),
        (lambda: thorp.Rule(thorp.lib.thorp_free, "a"), "give a thorp_rule_function"),
        (lambda: thorp.Rule(use_everything, " "), "name is ' '"),
        (lambda: thorp.Rule(use_everything, "a", 1.10), "version is 1.1"),
    ],
)
def test_what_is_not_a_rule_is_refused(make, message):
    with pytest.raises(thorp.ArgumentError, match=message):
        make()
