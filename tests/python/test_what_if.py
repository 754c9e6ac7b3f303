"""Interventions, and studies that branch from one state."""

import multiprocessing
import warnings
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from matplotlib import pyplot as plt

import thorp
from thorp.study import repeat

pytestmark = pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")

WARM = {"Social.HarmonyBias": 0.3}
FEUD = {"action": "Social.SetOpinion", "who": "Ada", "other": "Bram", "opinion": -90}
SMALL = {"people": 20, "days": 12, "seeds": 3}
COLONY = {"kind": "colony", "size": 48, "people": ["Ada", "Bram"], "days": 2, "seeds": 2}


def hash_of(result, arm, seed):
    return result.runs.set_index(["arm", "seed"]).state_hash[arm, seed]


def caveats_of(result, *arguments, **keywords):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result.compare(*arguments, **keywords)
    return " ".join(str(warning.message) for warning in caught)


def test_a_run_is_the_simulation_steered_by_hand(tmp_path):
    (tmp_path / "study.toml").write_text("""
        people = 20
        days = 12
        seeds = 2
        [[interventions]]
        day = 2
        every = 3
        until = 8
        action = "People.Join"
        traits = { Kindness = 1 }
        [arms.base]
        [[arms.warm.interventions]]
        Day = 5
        social.harmonybias = 0.3
    """)
    result = thorp.Study.from_file(tmp_path / "study.toml").run(out=tmp_path / "out")
    sim = thorp.Society(seed=2, people=20)
    for day in range(12):
        if day in (2, 5, 8):
            sim.submit("People.Join", traits={"Kindness": 1})
        sim = sim.fork(WARM if day == 5 else None).run(1)
    assert hash_of(result, "warm", 2) == sim.state_hash()
    loaded = thorp.load_result(tmp_path / "out")
    assert loaded.simulation("warm", seed=2).state_hash() == sim.state_hash()
    assert len(loaded.simulation("warm", seed=2, day=5).people) == 21
    assert repeat(tmp_path / "out" / "manifest.json") == result


def test_a_colony_is_steered_within_its_day_and_keeps_to_its_script():
    nap = {"day": 1, "time": "90s", "orders": "Ada, sleep", **WARM}
    settings = COLONY | {"orders": "at 1d 200s: Bram, sleep", "metrics": {"tick": lambda s: s.tick}}
    result = thorp.Study.what_if({"nap": nap}, **settings).run()
    sim = thorp.Colony(seed=2, size=48, people=["Ada", "Bram"]).run(seconds=1590).fork(WARM)
    sim.order("Ada, sleep")
    sim.run(seconds=110).order("Bram, sleep")
    assert hash_of(result, "nap", 2) == sim.run(seconds=1300).state_hash()
    assert result.metrics.tick.tolist() == [30_000, 60_000] * 4


@pytest.mark.parametrize("workers", [1, 3])
def test_shared_days_are_run_once_and_change_nothing(workers):
    calls = []

    def gloom(sim):
        calls.append(sim.day)
        return sim.view("people", "mood").min()

    changes = {"late": {"day": 9, **FEUD}, "warm": WARM, "both": [WARM, {"day": 7, **FEUD}]}
    settings = SMALL | {"metrics": {"gloom": gloom}}
    result = thorp.Study.what_if(changes, day=4, **settings).run(workers)
    assert len(calls) == 3 * (12 + 3 + 8 + 5)
    for name, change in changes.items():
        given = [{"day": 4, **one} for one in (change if name == "both" else [change])]
        alone = thorp.Study(arms={name: {"interventions": given}}, **settings).run()
        together = result.metrics[result.metrics.arm == name].reset_index(drop=True)
        assert together.equals(alone.metrics)
    assert (result.compare(days=4).n_different == 0).all()
    assert result.compare("average_opinion", days=5).n_different.tolist() == [0, 3, 3]


def test_each_seed_is_a_future_of_the_start(tmp_path):
    village = thorp.Society(seed=7, people=20).run(30)
    village.submit("People.Leave", who=5)
    before = village.state_hash()
    study = village.what_if({"warm": WARM}, days=6, seeds=3)
    result = study.run(out=tmp_path / "out")
    assert village.state_hash() == before
    future = village.fork(WARM, seed=3).run(6)
    assert hash_of(result, "warm", 3) == future.state_hash()
    rows = result.metrics.query("arm == 'warm' and seed == 3")
    assert rows.day.tolist() == [1, 2, 3, 4, 5, 6]
    assert rows.average_opinion.tolist() == future.metrics.average_opinion[30:].tolist()
    assert repeat(tmp_path / "out" / "manifest.json") == result


def test_a_start_a_cast_and_a_lambda_travel_to_another_process():
    metrics = {"grudge": lambda sim: sim.opinions()[0, 1]}
    cast = thorp.Cast(["Ada", "Bram"], [[0, -50], [0, 0]])
    settings = {"days": 3, "seeds": 2, "metrics": metrics}
    studies = [
        thorp.Study.what_if({"feud": FEUD}, day=1, people=cast, **settings),
        thorp.Society(people=cast).run(2).what_if({"feud": FEUD}, **settings),
    ]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for study in studies:
            assert study.run(executor=pool) == study.run(1)


def test_a_file_starts_from_a_colony_saved_within_a_day(tmp_path):
    colony = thorp.Colony(size=48, people=["Ada", "Bram"]).run(seconds=2000)
    colony.save(tmp_path / "village.thorp")
    (tmp_path / "study.toml").write_text("""
        start = "village.thorp"
        days = 1
        seeds = 2
        [arms.base]
        [arms.nap]
        interventions = [{ day = 0, orders = "Ada, sleep" }]
    """)
    result = thorp.Study.from_file(tmp_path / "study.toml").run()
    future = colony.fork(seed=2)
    future.order("Ada, sleep")
    assert hash_of(result, "nap", 2) == future.run(seconds=1000).state_hash()
    with pytest.raises(thorp.StudyError, match=r"already at day 0 \+ 500s"):
        colony.what_if({"late": {"time": "90s", **WARM}})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"day": 12, **WARM}, "arm 'a': the intervention on day 12: a run is over after 12 days"),
        ({"day": -1, **WARM}, "intervention 1: day is -1"),
        ({"Social.HarmonyBais": 1}, "Social.HarmonyBias"),
        ({"Social.MaxAcquaintances": 20}, "MaxAcquaintances"),
        ({"Jobs.Mine.WorkAmount": 3}, "a society never reads it"),
        ({"action": "People.Jion"}, "did you mean 'People.Join'"),
        ({"action": "People.Join", "nmae": "Zed"}, "did you mean 'name'"),
        ({"action": "People.Join", "evry": 2}, "did you mean 'every'"),
        ({"action": "People.Leave", "who": "Ada", "every": 2}, "day 5: .*nobody has that name"),
        ({**FEUD, "opinion": 200}, "from -100 to 100"),
        ({"action": "World.Dig", "cell": [1, 1, 1]}, "needs a map"),
        ({"orders": "Ada, sleep"}, "a society has no map"),
        ({"time": "90s", **WARM}, "whole days"),
        ({"until": 9, **WARM}, "undoes nothing"),
        ({"every": 0, **WARM}, "every is 0"),
        (0.3, "give each change a name"),
    ],
)
def test_mistakes_are_refused_before_any_run(change, message):
    with pytest.raises(thorp.ThorpError, match=message):
        thorp.Study.what_if({"a": change}, day=3, **SMALL)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"action": "World.SetTerrain", "cell": [1, 1, 1], "terrain": "Stnoe"}, "did you mean"),
        ({"action": "Tasks.DigPit", "colum": [9, 9]}, "did you mean 'column'"),
        ({"orders": "Ada, frobnicate"}, "frobnicate"),
        ({"orders": "at 5s: Ada, sleep"}, "given at once"),
    ],
)
def test_a_colonys_mistakes_are_refused_before_any_run(change, message):
    with pytest.raises(thorp.ThorpError, match=message):
        thorp.Study.what_if({"a": change}, **COLONY)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"people": 5}, "the start has its own people"),
        ({"kind": "colony"}, "the start is a society"),
        ({"metrics": "clustering"}, "the start does not measure clustering"),
        ({"params": {"Social.MaxAcquaintances": 20}}, "MaxAcquaintances"),
    ],
)
def test_what_a_start_has_settled_is_refused(settings, message):
    with pytest.raises(thorp.ThorpError, match=message):
        thorp.Study(start=thorp.Society(people=4), **settings)


def test_an_action_that_a_run_refuses_names_arm_seed_and_day():
    study = thorp.Study.what_if({"a": {"action": "Tasks.Cancel", "task": 999}}, day=1, **COLONY)
    with pytest.warns(thorp.ThorpWarning, match="failed"):
        failures = study.run(1).failures
    assert failures[["arm", "seed"]].to_numpy().tolist() == [["a", 1], ["a", 2]]
    assert failures.reason.str.startswith("the intervention on day 1: Tasks.Cancel").all()


def test_warnings_know_of_interventions():
    changes = {"strict": {"Social.FriendAbove": 60}}
    result = thorp.Study.what_if(changes, day=11, **SMALL).run()
    assert "differ in Social.FriendAbove" in caveats_of(result)
    assert "too early to tell" in caveats_of(result)
    assert "first show" not in caveats_of(result)
    assert "dilutes their effect" in caveats_of(result, days=(5, 12))
    earlier = caveats_of(result, days=11)
    assert "none of the days compared" in earlier
    assert "FriendAbove" not in earlier


def test_a_step_is_not_taken_for_a_trend():
    result = thorp.Study.what_if(
        {"more": {"action": "People.Join"}}, day=18, **SMALL | {"days": 20}
    )
    assert "trending" not in caveats_of(result.run(), "population")


def test_plots_and_the_report_mark_interventions(tmp_path):
    result = thorp.Study.what_if({"feud": {"every": 3, **FEUD}}, day=4, **SMALL).run()
    figure = result.plot("average_foes")
    marks = figure.axes[0].collections[-2:]
    days = [[np.asarray(line)[0, 0] for line in mark.get_segments()] for mark in marks]
    plt.close(figure)
    assert days == [[4], [7, 10]]
    assert "day 4, then every 3d: Social.SetOpinion(who='Ada'" in result.summary()
    result.metrics = result.metrics[["arm", "seed", "day", "average_foes"]]
    assert "<td>day 4, then every 3d</td>" in result.report(tmp_path / "report.html").read_text()


def test_a_skipped_order_is_listed_for_each_arm_that_shared_its_day():
    hopeless = {"day": 0, "orders": "Ada, go to 4000 4000"}
    settings = COLONY | {"interventions": hopeless, "skip_refused_orders": True}
    result = thorp.Study.what_if({"warm": WARM}, day=1, **settings).run(1)
    assert result.refusals.arm.tolist() == ["untouched", "untouched", "warm", "warm"]
    assert result.refusals.reason.str.startswith("the intervention on day 0: ").all()


def test_in_both_kinds_a_society_leaves_out_the_orders():
    settings = COLONY | {"kind": "both", "interventions": {"day": 0, "orders": "Ada, sleep"}}
    result = thorp.Study.what_if({"feud": FEUD}, day=1, **settings).run()
    society = thorp.Society(seed=1, people=["Ada", "Bram"]).run(1)
    society.submit("Social.SetOpinion", who="Ada", other="Bram", opinion=-90)
    assert hash_of(result, "feud (society)", 1) == society.run(1).state_hash()
    assert len(result.simulation("feud (colony)", seed=1).order_log) == 1
