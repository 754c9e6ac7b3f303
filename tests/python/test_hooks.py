"""Daily hooks, and the actions that take arrays."""

import base64
import copy
import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import thorp

SECONDS_PER_DAY = 1500


def shrink_home(sim):
    sim.submit("Social.SetStances", subject="Home", stances=sim.view("stances", "Home") / 3)


class Diary:
    def __init__(self):
        self.days = []

    def __call__(self, sim):
        self.days.append(sim.day)


def small_colony(**settings):
    return thorp.Colony(seed=1, size=64, people=["Ada", "Bram"], **settings)


def test_hooks_are_called_in_order_after_each_day_however_the_run_is_cut():
    seen = []
    hooks = [lambda sim: seen.append(len(sim.metrics)), lambda sim: seen.append(-sim.day)]
    sim = thorp.Society(people=10, hooks=hooks)
    sim.step()
    sim.run(days=2)
    assert seen == [1, -1, 2, -2, 3, -3]
    assert sim.state_hash() == thorp.Society(people=10).run(days=3).state_hash()
    sim.hooks = None
    assert len(sim.run(days=1).metrics) == 4
    assert len(seen) == 6


def test_the_log_repeats_the_run_without_the_hook():
    sim = thorp.Society(people=30, hooks=shrink_home).run(days=5)
    again = thorp.Society(people=30)
    for tick, action, arguments in sim.actions.to_numpy():
        again.step(tick - again.tick)
        again.submit(action, **arguments)
    assert again.state_hash() == sim.state_hash()
    assert sim.state_hash() != thorp.Society(people=30).run(days=5).state_hash()


def test_a_colony_calls_its_hooks_as_each_day_ends_and_replays_without_them(tmp_path):
    ticks = []
    colony = small_colony(hooks=[shrink_home, lambda sim: ticks.append(sim.tick)]).run(days=1.1)
    assert ticks == [20 * SECONDS_PER_DAY] == list(colony.actions.tick)
    assert colony.society().hooks == ()
    colony.save_replay(tmp_path / "run")
    assert thorp.replay(tmp_path / "run").state_hash() == colony.state_hash()


def test_working_off_tasks_calls_hooks_too():
    diary = Diary()
    colony = small_colony(hooks=diary).run(seconds=SECONDS_PER_DAY - 1)
    colony.order("Ada, dig 3 by 3 at 32 32")
    colony.run_until_done(max_seconds=5)
    assert diary.days == [1]


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt])
def test_an_exception_reaches_the_caller_and_the_day_stands(kind):
    def fail_on_day_two(sim):
        shrink_home(sim)
        if sim.day == 2:
            raise kind("mine")

    sim = thorp.Society(people=10, hooks=fail_on_day_two)
    with pytest.raises(kind, match="mine") as caught:
        sim.run(days=5)
    assert caught.traceback[-1].name == "fail_on_day_two"
    assert caught.value.__notes__ == ["the hook ended the run after day 2"]
    untroubled = thorp.Society(people=10, hooks=shrink_home).run(days=5)
    assert sim.run(days=3).state_hash() == untroubled.state_hash()


def test_a_hook_cannot_step_but_can_look_ahead_with_a_fork():
    sim = thorp.Society(people=10, hooks=lambda sim: sim.step())
    with pytest.raises(thorp.BusyError, match="step a fork"):
        sim.run(days=3)
    assert sim.day == 1

    foreseen = []
    sim.hooks = [shrink_home, lambda sim: foreseen.append(sim.fork().run(days=1).state_hash())]
    assert sim.run(days=2).state_hash() == foreseen[0]


def test_other_threads_find_the_simulation_busy_during_a_hook():
    with ThreadPoolExecutor(1) as pool:
        sim = thorp.Society(people=5, hooks=lambda sim: pool.submit(sim.state_hash).result())
        with pytest.raises(thorp.BusyError, match="in use by another call"):
            sim.step()


def test_a_hook_can_remove_itself():
    def once(sim):
        sim.submit("People.Join")
        sim.hooks = ()

    assert len(thorp.Society(people=5, hooks=once).run(days=3).people) == 6


def test_forks_and_copies_share_hooks_and_deep_copies_and_pickles_have_their_own():
    diary = Diary()
    sim = thorp.Society(people=5, hooks=diary).run(days=1)
    for twin in (sim.fork(), copy.copy(sim), sim.fork(hooks=())):
        twin.step()
    assert diary.days == [1, 2, 2]
    for twin in (copy.deepcopy(sim), pickle.loads(pickle.dumps(sim))):
        assert twin.run(days=2).hooks[0].days == [1, 2, 2, 2, 3]
    assert diary.days == [1, 2, 2]


def test_a_save_holds_no_hooks_and_load_takes_them(tmp_path):
    sim = thorp.Society(people=5, hooks=shrink_home).run(days=2)
    sim.save(tmp_path / "save")
    assert thorp.load(tmp_path / "save").hooks == ()
    loaded = thorp.load(tmp_path / "save", hooks=shrink_home)
    assert loaded.run(days=2).state_hash() == sim.run(days=2).state_hash()


def test_hooks_do_not_keep_a_simulation_alive():
    sim = thorp.Society(people=5, hooks=shrink_home).run(days=1)
    watched, handle = weakref.ref(sim), sim.handle
    del sim
    gc.collect()
    assert watched() is None
    assert thorp.lib.thorp_sim_step(handle, 1, thorp.ffi.NULL) == thorp.lib.THORP_OK


@pytest.mark.parametrize("hooks", ["print", [print, 3], {print}, {"a": print}])
def test_what_is_not_a_list_of_functions_is_refused(hooks):
    with pytest.raises(thorp.ArgumentError, match="give a function of the simulation"):
        thorp.Society(hooks=hooks)


@pytest.mark.parametrize("people", [0, 1, 2, 3, 1000])
def test_stances_are_set_exactly_and_logged_briefly(people):
    stances = np.random.default_rng(people).uniform(-1, 1, people).astype(np.float32)
    stances[:2] = [1e-45, -1][:people]
    sim = thorp.Society(people=people)
    sim.submit("social.setstances", subject="Home", Stances=stances)
    assert sim.view("stances", "Home").tobytes() == stances.tobytes()
    assert sim.view("convictions", "Home").tobytes() == stances.tobytes()
    assert sim.actions.arguments[0]["Stances"] == stances.tolist()
    assert len(sim.table("actions").arguments[0]) < 5.4 * people + 50


def test_bulk_actions_do_what_single_ones_do():
    one, many = thorp.Society(people=6).run(days=2), thorp.Society(people=6).run(days=2)
    who, other, values = [5, 2, 5, 1], [1, 3, 1, 6], np.array([0.1, -0.7, 0.9, 0.3], np.float32)
    for a, b, value in zip(who, other, values, strict=True):
        one.submit("Social.SetAffiliation", who=a, group="Seekers", affiliation=value)
        one.submit("Social.SetOpinion", who=a, other=b, opinion=value * 64)
    ids = many.people.index[np.array(who) - 1]
    many.submit("Social.SetStances", subject="Allegiance.Seekers", who=ids, stances=values)
    many.submit("Social.SetOpinions", who=who, other=np.array(other), opinions=values * 64)
    assert many.run(days=2).state_hash() == one.run(days=2).state_hash()


def test_convictions_can_be_kept():
    sim = thorp.Society(people=2)
    before = sim.table("convictions")
    sim.submit("Social.SetStances", subject="Home", stances=[1, 0], keep_convictions=True)
    assert list(sim.stances.Home) == [1, 0]
    assert sim.table("convictions").equals(before)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"stances": [0, 0]}, "2 stances for 3 people"),
        ({"stances": [0, 0, 0], "who": [1]}, "3 stances for 1 people"),
        ({"stances": [0, 0, np.nan]}, "holds nan"),
        ({"stances": [0, 0, 1.5]}, "holds 1.5; give a number from -1 to 1"),
        ({"stances": np.zeros((3, 1))}, r"shape \(3, 1\)"),
        ({"stances": [0, [0], 0]}, "ragged"),
        ({"stances": ["0", "0", "0"]}, "one row of numbers"),
        ({"stances": 0.5}, "a list of numbers"),
        ({"stances": "AAAA AAAA"}, "base64"),
        ({"stances": base64.b64encode(bytes(13)).decode()}, "base64"),
        ({"stances": [0, 0], "who": [1, 9]}, "nobody here has that id"),
        ({"stances": [0, 0, 0], "subject": "Hom"}, "did you mean 'Home'"),
    ],
)
def test_bad_stances_are_refused_and_change_nothing(arguments, message):
    sim = thorp.Society(people=3)
    with pytest.raises(thorp.ActionError, match=message):
        sim.submit("Social.SetStances", **{"subject": "Home", **arguments})
    assert sim.state_hash() == thorp.Society(people=3).state_hash()
    assert sim.actions.empty


@pytest.mark.parametrize(("other", "message"), [([2], "as many of each"), ([2, 2], "two people")])
def test_bad_opinions_are_refused_and_change_nothing(other, message):
    sim = thorp.Society(people=3)
    with pytest.raises(thorp.ActionError, match=message):
        sim.submit("Social.SetOpinions", who=[1, 2], other=other, opinions=[5, 5])
    assert sim.relations.empty
