"""Setting up and running a study."""

import multiprocessing
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import thorp
from thorp.study import StudyError

ARMS = {"base": {}, "warm": {"Social.HarmonyBias": 0.2}}


def study(**settings):
    return thorp.Study(
        "society", **{"people": 20, "days": 10, "seeds": 3, "arms": ARMS, **settings}
    )


def rows_of(result, arm, seed):
    rows = result.metrics[(result.metrics.arm == arm) & (result.metrics.seed == seed)]
    return rows.drop(columns=["arm", "seed"]).reset_index(drop=True)


def test_rows_come_in_the_order_given():
    metrics = study(seeds=[9, 2], days=2, arms={"z": {}, "a": {}}).run().metrics
    assert list(metrics.columns[:5]) == ["arm", "seed", "day", "interactions", "average_opinion"]
    expected = [(arm, seed, day) for arm in "za" for seed in (9, 2) for day in (1, 2)]
    assert list(metrics[["arm", "seed", "day"]].itertuples(index=False, name=None)) == expected


@pytest.mark.parametrize("paired", [True, False])
def test_a_run_equals_the_same_simulation_made_alone(paired):
    result = study(seeds=[5, 2**64 - 1], paired=paired, metrics=["clustering"]).run()
    for arm, seed, state_hash in result.runs.itertuples(index=False):
        alone = thorp.Society(seed=seed, people=20, params=ARMS[arm], metrics=["clustering"])
        alone.step(10)
        pd.testing.assert_frame_equal(
            rows_of(result, arm, seed), alone.metrics, check_dtype=False, check_exact=True
        )
        assert state_hash == alone.state_hash() == result.simulation(arm, seed=seed).state_hash()
    assert result.runs.seed.nunique() == (2 if paired else 4)


def test_how_the_work_is_spread_changes_nothing():
    expected = study().run(workers=1)
    assert study().run(workers=5) == expected
    with ThreadPoolExecutor(2) as threads:
        assert study().run(executor=threads) == expected
        assert threads.submit(abs, -1).result() == 1
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as processes:
        assert study().run(executor=processes) == expected
    assert study(seeds=[1, 2, 4]).run() != expected


def test_layers_apply_in_order(tmp_path):
    keys = ["HarmonyBias", "GossipShare", "GossipStrength", "Tolerance", "Persuasion"]

    def params(first, value):
        return {f"Social.{key}": value for key in keys[first:]}

    def mod(first, value):
        data = tmp_path / str(first) / "Data"
        data.mkdir(parents=True)
        rows = "".join(f"{key},{value}\n" for key in keys[first:])
        (data / "Social.csv").write_text(f"Key,Value\n{rows}")
        return data.parent

    layered = study(
        rules=thorp.Rules(params=params(0, 0.11)),
        mods=[mod(1, 0.22)],
        params=params(2, 0.33),
        arms={"base": {}, "top": {**params(4, 0.55), "mods": [mod(3, 0.44)]}},
    )
    values = {arm: [rules[name] for name in params(0, 0)] for arm, rules in layered.rules.items()}
    assert values == {"base": [0.11, 0.22, 0.33, 0.33, 0.33], "top": [0.11, 0.22, 0.33, 0.44, 0.55]}


def test_people_keep_their_traits_in_a_larger_arm():
    result = study(
        arms={"base": {}, "large": {"people": 30}, "cast": {"people": ["Ada", "Bram"]}}
    ).run()
    base, large, cast = (result.simulation(arm, seed=2).people for arm in result.arms)
    traits = list(result.simulation("base", seed=2).correlations().index)
    assert len(large) == 30
    assert list(cast.name) == ["Ada", "Bram"]
    pd.testing.assert_frame_equal(large[traits].head(20), base[traits])


def test_own_metrics_are_measured_after_each_day():
    own = {"today": lambda sim: sim.day, "gloomiest": lambda sim: sim.people.mood.min()}
    result = study(metrics=["Modularity", own]).run()
    assert list(result.metrics.columns[-3:]) == ["modularity", "today", "gloomiest"]
    assert (result.metrics.today == result.metrics.day).all()
    on_day_4 = result.simulation("warm", seed=3, day=4)
    assert rows_of(result, "warm", 3).gloomiest[3] == on_day_4.people.mood.min()
    assert result.runs.equals(study(metrics="modularity").run().runs)


def test_a_failing_metric_names_its_run():
    with pytest.raises(ZeroDivisionError) as caught:
        study(metrics={"ratio": lambda sim: 1 / (sim.day - 4)}).run(workers=1)
    assert caught.value.__notes__ == ["in metric 'ratio' of arm 'base', seed 1, day 4"]
    with pytest.raises(StudyError, match="gave a Series"):
        study(metrics={"moods": lambda sim: sim.people.mood}).run()


@pytest.mark.parametrize("meddle", [lambda sim: sim.step(), lambda sim: sim.submit("People.Join")])
def test_a_metric_may_change_only_a_fork(meddle):
    with pytest.raises(StudyError, match=r"'mine' changed the simulation in .*seed 1, day 1;"):
        study(metrics={"mine": lambda sim: meddle(sim) or 0}).run(workers=1)
    result = study(metrics={"mine": lambda sim: meddle(sim.fork()) or 0}).run()
    assert result.runs.equals(study().run().runs)


def test_an_arms_own_rules_lie_under_the_other_layers():
    own = thorp.Rules(mods="festivals", params={"Social.ChatsPerDay": 2, "Social.Tolerance": 0.1})
    arms = {"base": {}, "own": {"rules": own, "Social.Tolerance": 0.4}}
    shared = {"Social.ChatsPerDay": 5}
    warm = thorp.Rules(params={"Social.HarmonyBias": 0.3})
    rules = study(arms=arms, params=shared, rules=warm).rules
    assert rules["base"] == thorp.Rules(params={"Social.HarmonyBias": 0.3, **shared})
    assert rules["own"] == thorp.Rules(mods="festivals", params={"Social.Tolerance": 0.4, **shared})


def test_a_costly_metric_that_was_not_measured_says_how_to_get_it():
    with pytest.raises(StudyError, match=r"give the study metrics=\['clustering'\]"):
        study().run().compare("Clustering")


def test_a_margin_may_be_given_by_position():
    result = study(arms={"a": {}, "b": {}}, interventions=[]).run()
    result.assert_within("average_friends", "b", 0.5)
    with pytest.raises(StudyError, match="margin must be a number"):
        result.assert_within("average_friends", "b")


def test_ctrl_c_ends_the_runs_under_way():
    days_seen = []

    def interrupt(sim):
        days_seen.append(sim.day)
        if len(days_seen) == 5:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return 0

    threads_before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        study(days=200_000, metrics={"interrupt": interrupt}).run(workers=2, progress=False)
    assert max(days_seen) < 200_000
    assert threading.active_count() <= threads_before + 1  # tqdm keeps one of its own.


def test_the_progress_bar_waits_for_a_long_run(capsys, monkeypatch):
    monkeypatch.setattr("thorp._progress._SECONDS_BEFORE_SHOWING", 3600)
    study().run()
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("thorp._progress._SECONDS_BEFORE_SHOWING", 0)
    study().run(progress=False)
    assert capsys.readouterr().err == ""
    study().run()
    assert "/60 " in capsys.readouterr().err


def test_correlations_are_means_over_seeds():
    result = study(people=40).run()
    tables = [result.simulation("warm", seed).correlations() for seed in (1, 2, 3)]
    found = result.correlations().query("arm == 'warm'")
    means = found.pivot(index="trait", columns="outcome", values="correlation")
    expected = pd.concat(tables).groupby(level=0).mean().reindex_like(means)
    np.testing.assert_allclose(means, expected)
    assert not (found.ci_low > found.correlation).any()


def test_numpy_values_are_ordinary_values():
    arms = {"base": {}, "warm": {"social.harmonybias": np.float64(0.2)}}
    given = study(people=np.int32(20), days=np.int64(10), seeds=np.arange(1, 4), arms=arms)
    assert given.run() == study().run()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"days": 0}, "days is 0; give 1 or more"),
        ({"days": 2.5}, "days is .*whole number"),
        ({"days": float("inf")}, "days is .*whole number"),
        ({"days": "200"}, "days is .*whole number"),
        ({"seeds": True}, "seeds"),
        ({"seeds": []}, "seeds is empty"),
        ({"seeds": [1, 2, 1]}, "lists 1 twice"),
        ({"seeds": [1, 2**64]}, "seed"),
        ({"people": -1}, "people"),
        ({"people": ["Ada", "ada"]}, "two people are called"),
        ({"interventions": [{"day": 5}]}, "intervention 1: it does nothing"),
        ({"arms": {"a": {"rules": "festivals"}}}, "arm 'a'.*give a thorp.Rules"),
        ({"paired": "no"}, "true or false"),
        ({"arms": {}}, "at least one arm"),
        ({"arms": ["base"]}, "arms must be a table"),
        ({"arms": {0.1: {}}}, "name of an arm"),
        ({"arms": {"a": 0.2}}, "arm 'a': an arm must be a table"),
        ({"arms": {"a": {"Social.HarmonyBais": 1}}}, "arm 'a'.*Social.HarmonyBias"),
        ({"arms": {"a": {"Social.HarmonyBias": 7}}}, "arm 'a'.*HarmonyBias"),
        ({"arms": {"a": {"mod": "festivals"}}}, "did you mean 'mods'"),
        ({"arms": {"a": {"mods": ["nowhere"]}}}, "arm 'a'.*nowhere"),
        ({"arms": {"a": {"mods": [3]}}}, "3 is not a mod"),
        ({"arms": {"a": {"days": 3}}}, "days is the same for all arms"),
        ({"metrics": ["clusterin"]}, "did you mean 'clustering'"),
        ({"metrics": {"day": len}}, "already a column 'day'"),
        ({"metrics": {"mine": 3}}, "must be a function"),
        ({"metrics": [len]}, "needs a name"),
    ],
)
def test_mistakes_are_refused_before_any_run(settings, message):
    with pytest.raises(thorp.ThorpError, match=message):
        study(**settings)


def test_an_unknown_kind_names_the_kinds():
    with pytest.raises(StudyError, match="'planet'; choose from society"):
        thorp.Study("planet")


@pytest.mark.parametrize(
    "settings", [{"seeds": 10**12}, {"seeds": range(10**15)}, {"days": 10**9}, {"people": 10**7}]
)
def test_a_study_past_a_limit_is_refused(settings):
    with pytest.raises(thorp.LimitError):
        study(**settings)


def test_an_unknown_run_is_refused():
    result = study().run()
    with pytest.raises(StudyError, match="did you mean 'warm'"):
        result.simulation("wram", seed=1)
    with pytest.raises(StudyError, match="its seeds are 1 to 3"):
        result.simulation("warm", seed=4)
