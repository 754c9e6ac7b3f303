"""Hooks and conversation rules in studies."""

import functools
import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

import thorp
from thorp.bounded_confidence import Deffuant, HegselmannKrause
from thorp.study import StudyError, merge, repeat

NARROW = thorp.Rule(Deffuant(0.2), "narrow")
WIDE = thorp.Rule(Deffuant(1.0), "wide", 2)
AVERAGE = HegselmannKrause(0.3, "Home")
SMALL = {"people": 12, "days": 4, "seeds": 2}


class JoinOnThirdCall:
    def __init__(self):
        self.calls = 0

    def __call__(self, sim):
        self.calls += 1
        if self.calls == 3:
            sim.submit("People.Join")


def study(**settings):
    arms = {"base": {}, "wide": {"rule": WIDE}, "plain": {"rule": None}, "hk": {"hooks": AVERAGE}}
    shared = {"rule": NARROW, "hooks": JoinOnThirdCall(), "arms": arms}
    return thorp.Study(**SMALL | shared | settings)


def hashes(folder):
    arms = json.loads((folder / "manifest.json").read_text())["arms"]
    return {arm["name"]: arm["state_hashes"] for arm in arms}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own_code") / "out"
    study().run(workers=2, out=folder)
    return folder


def test_each_arm_runs_as_a_society_with_its_rule_and_fresh_hooks(saved):
    arms = {"base": NARROW, "wide": WIDE, "plain": None, "hk": NARROW}
    for arm, rule in arms.items():
        for seed in (1, 2):
            hooks = [JoinOnThirdCall(), *[AVERAGE] * (arm == "hk")]
            alone = thorp.Society(seed, 12, rule=rule, hooks=hooks).run(days=4)
            assert hashes(saved)[arm][str(seed)] == alone.state_hash()


def test_processes_give_the_same(saved):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert study().run(executor=pool).metrics.equals(thorp.load_result(saved).metrics)


def test_the_summary_names_the_rule_and_the_hooks_that_differ(saved):
    summary = " ".join(str(thorp.load_result(saved).summary()).split())
    assert "Simulation.ConversationRule narrow -> wide" in summary
    assert "HegselmannKrause(bound=0.3, subject='Home')" in summary


def test_a_repeat_needs_every_rule_and_hook(saved):
    manifest, hooks = saved / "manifest.json", [AVERAGE, JoinOnThirdCall()]
    with pytest.raises(StudyError, match="needs the conversation rule 'wide', version '2'"):
        repeat(manifest, rule=NARROW, hooks=hooks)
    with pytest.raises(StudyError, match="needs the hook JoinOnThirdCall"):
        repeat(manifest, rule=[NARROW, WIDE])
    with pytest.raises(StudyError, match="needs the conversation rule 'narrow'"):
        thorp.load_result(saved).simulation("base", 1)
    again = repeat(manifest, rule=[NARROW, WIDE], hooks=hooks)
    assert again.metrics.equals(thorp.load_result(saved).metrics)


def test_a_loaded_result_equals_its_own_and_rebuilds_a_run_given_the_code(saved):
    assert thorp.load_result(saved) == study().run()
    assert thorp.load_result(saved) != study(title="Another").run()
    code = {"rule": [NARROW, WIDE], "hooks": [AVERAGE, JoinOnThirdCall()]}
    rebuilt = thorp.load_result(saved, **code).simulation("hk", 2)
    assert rebuilt.state_hash() == hashes(saved)["hk"]["2"]
    assert repeat(saved, **code) == thorp.load_result(saved)


def test_shards_are_not_merged_if_the_first_of_two_hooks_of_one_name_differs(tmp_path):
    def setting(stance):
        return lambda sim: sim.submit("Social.SetStance", who=1, subject="Home", stance=stance)

    for number in (1, 2):
        hooks = [setting(1 / number), setting(0)]
        thorp.Study(**SMALL, hooks=hooks).run(out=tmp_path / str(number), shard=(number, 2))
    with pytest.raises(StudyError, match="the code of hook <lambda> of arm 'base' has changed"):
        merge([tmp_path / "1", tmp_path / "2"], tmp_path / "merged")


def test_a_folder_is_not_taken_up_with_another_hook(tmp_path):
    def set_home(stance, sim):
        sim.submit("Social.SetStance", who=1, subject="Home", stance=stance)

    thorp.Study(**SMALL, hooks=functools.partial(set_home, 1)).run(out=tmp_path)
    with pytest.raises(StudyError, match=r"set_home\(1\).*set_home\(0\)"):
        thorp.Study(**SMALL, hooks=functools.partial(set_home, 0)).run(out=tmp_path)


def test_branches_and_changes_of_parameters_keep_the_rule_and_a_hooks_state():
    change = {"warm": {"Social.ChatsPerDay": 20}}
    result = thorp.Study.what_if(change, day=2, **SMALL, rule=NARROW, hooks=JoinOnThirdCall()).run()
    alone = thorp.Society(1, 12, rule=NARROW, hooks=JoinOnThirdCall()).run(days=2)
    expected = alone.fork(change["warm"]).run(days=2).metrics
    found = result.metrics.query("arm == 'warm' and seed == 1")
    assert list(found.population) == [12, 12, 12, 13]
    assert list(found.stance_spread) == list(expected.stance_spread)


def test_a_start_brings_its_rule_and_hooks(tmp_path):
    start = thorp.Society(5, 12, rule=NARROW, hooks=AVERAGE).run(days=2)
    arms = {"base": {}, "wide": {"rule": WIDE}}
    thorp.Study(start=start, days=2, seeds=2, arms=arms).run(out=tmp_path)
    assert hashes(tmp_path)["base"]["1"] == start.fork(seed=1).run(days=2).state_hash()
    assert hashes(tmp_path)["wide"]["2"] == start.fork(seed=2, rule=WIDE).run(days=2).state_hash()
    repeat(tmp_path / "manifest.json", rule=[NARROW, WIDE], hooks=AVERAGE)
    with pytest.raises(thorp.RulesError, match="needs the conversation rule 'narrow'"):
        thorp.Study(start=thorp.Society(people=3), rules=start.rules)


def test_a_colony_study_takes_both():
    settings = {"size": 64, "people": 3, "rule": NARROW, "hooks": AVERAGE}
    found = thorp.Study("colony", days=1, seeds=1, **settings).run().simulation("base", 1)
    assert found.state_hash() == thorp.Colony(1, **settings).run(days=1).state_hash()


def test_a_c_function_is_refused_by_processes_with_its_name():
    pointer = thorp.ffi.callback("thorp_rule_function", lambda *_: 1)
    native = thorp.Study(**SMALL, rule=thorp.Rule(pointer, "native"))
    assert len(native.run().metrics) == 8
    with (
        ProcessPoolExecutor(1) as pool,
        pytest.raises(StudyError, match="'native' is a C function"),
    ):
        native.run(executor=pool)
