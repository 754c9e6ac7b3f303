"""Calibration: what it finds, and what it admits."""

import tomllib

import pytest
from matplotlib import pyplot as plt

import thorp
from thorp.study import StudyError, repeat
from thorp.study.sweeps.targets import read_target
from thorp.study.workers import hire

HARMONY, CHATS = "Social.HarmonyBias", "Social.ChatsPerDay"
SMALL = {"people": 20, "days": 5, "seeds": 4, "fresh_seeds": 16, "points": 36}


def calibration(factors, targets, **settings):
    return thorp.Calibration(factors=factors, targets=targets, **SMALL | settings)


def test_planted_parameters_are_recovered():
    planted = {HARMONY: 0.17, CHATS: 11.5}
    world = thorp.Study(people=60, days=5, seeds=range(1000, 1200), params=planted).run()
    seen = world.metrics.query("day == 5")[["average_opinion", "interactions"]].mean()
    factors = {HARMONY: (-0.5, 0.5), CHATS: {"low": 1, "high": 50, "log": True}}
    result = calibration(
        factors, seen.to_dict(), people=60, seeds=16, fresh_seeds=128, points=168
    ).run()
    # Three standard errors of what 16 seeds can tell.
    assert result.params[HARMONY] == pytest.approx(0.17, abs=0.03)
    assert result.params[CHATS] == pytest.approx(11.5, rel=0.03)
    assert result.met
    assert result.doubts() == []


def test_the_check_is_of_the_params_on_seeds_that_the_search_never_saw():
    targets = {"isolated_villagers": "under 50%"}
    result = calibration({HARMONY: (0, 1)}, targets, days=15).run()
    assert list(result.runs.seed) == list(range(5, 21))
    alone = [thorp.Society(seed, 20, params=result.params).run(days=15) for seed in range(5, 21)]
    isolated = sum(society.metrics.isolated_villagers.iloc[-1] for society in alone)
    assert result.targets["mean"].item() == pytest.approx(100 * isolated / (20 * 16))
    assert result.met
    assert "do not pin the answer down" in result.doubts()[0]


def test_a_target_out_of_reach_is_said_to_be_missed():
    result = calibration({CHATS: (1, 4)}, {"interactions": "about 200"}).run()
    assert not result.met
    assert list(result.targets.verdict) == ["missed"]
    assert f"The best point is at an end of the range of {CHATS}" in result.doubts()[0]


def test_targets_at_odds_are_said_to_be():
    twice = {"twice": lambda sim: 2 * sim.metric_arrays()["interactions"][-1]}
    targets = {"interactions": "about 100", "twice": "about 400"}
    result = calibration({CHATS: (1, 20)}, targets, metrics=twice).run()
    assert not result.met
    assert "never all at once" in result.doubts()[0]


def test_a_repeat_without_a_targets_function_does_not_call_it_met(tmp_path):
    own = {"size": lambda sim: len(sim.people)}
    assert calibration({"people": (2, 30)}, {"size": 20}, metrics=own, days=1).run(out=tmp_path).met
    with pytest.warns(thorp.ThorpWarning, match="lacks size"):
        again = repeat(tmp_path / "manifest.json")
    assert not again.met
    assert "no value" in again.summary()
    assert again.doubts()[0] == "The fresh seeds have no value of size to judge."
    assert "give more seeds" not in " ".join(again.doubts())


def test_a_search_hires_its_workers_once(monkeypatch):
    hired = []
    monkeypatch.setattr("thorp.study.conduct.hire", lambda *how: hired.append(how) or hire(*how))
    calibration({"people": (2, 30)}, {"population": 20}, days=1).run(workers=1)
    assert hired == [(1, None, None)]


def test_a_target_finer_than_the_noise_is_not_called_met():
    result = calibration({HARMONY: (0, 0.5)}, {"average_opinion": "5 ± 0.001"}).run()
    assert not result.met
    assert result.doubts()


def test_one_target_does_not_pin_two_factors_down():
    factors = {CHATS: (2, 20), "people": (8, 40)}
    result = calibration(factors, {"interactions": 100}, points=96).run()
    assert result.tried.fits.any()
    assert set(result.point) - set(result.params) == {"people"}
    assert "pin" in result.doubts()[-1]


def test_a_file_gives_a_saved_result_whose_params_can_be_pasted(tmp_path):
    path = tmp_path / "c.toml"
    text = (
        "people = 20\ndays = 5\nseeds = 4\n[calibration]\npoints = 24\nfresh_seeds = 8\n"
        f"factors.{CHATS} = {{low = 1, high = 20}}\ntargets.interactions = 'between 50 and 70'\n"
    )
    path.write_text(text)
    result = thorp.Calibration.from_file(path).run(out=tmp_path / "out")
    loaded = thorp.load_result(tmp_path / "out")
    assert loaded.tried.equals(result.tried)
    assert loaded.summary() == result.summary()
    pasted = tomllib.loads("[params]" + result.summary().split("[params]")[1].split("\n\n")[0])
    assert thorp.Rules(params=pasted["params"]) == thorp.Rules(params=result.params)
    assert len(result.plot_search().axes) == 1
    plt.close("all")

    assert thorp.Calibration.from_file(path).run(workers=1, out=tmp_path / "out") == result
    with pytest.raises(StudyError, match="overwrite"):
        thorp.Calibration.from_file(path, points=36).run(out=tmp_path / "out")


@pytest.mark.parametrize(
    ("wanted", "low", "high", "per_cent"),
    [
        (4, 3.6, 4.4, False),
        ("About  -10", -11, -9, False),
        ("4 ± 0.5", 3.5, 4.5, False),
        ("about 4+-1", 3, 5, False),
        ("under 5%", None, 5, True),
        ("<= 5 % of the population", None, 5, True),
        ("at least 2.5", 2.5, None, False),
        ("between 3 and 5%", 3, 5, True),
        ("-3 to -1", -3, -1, False),
    ],
)
def test_targets_are_read_from_words(wanted, low, high, per_cent):
    target = read_target("isolated_villagers", wanted)
    assert (target.low, target.high) == pytest.approx((low, high))
    assert target.per_cent == per_cent


@pytest.mark.parametrize(
    ("targets", "settings", "message"),
    [
        ({}, {}, "no targets"),
        ({"average_frends": 4}, {}, "did you mean 'average_friends'"),
        ({"average_friends": "lots"}, {}, "target average_friends: cannot read 'lots'"),
        ({"average_friends": "4,5"}, {}, "cannot read"),
        ({"average_friends": "between 5 and 3"}, {}, "no room"),
        ({"average_friends": 0}, {}, "no room"),
        ({"average_friends": "4 ± 5%"}, {}, "does not say of what"),
        ({"isolated_villagers": "4 ± 5%"}, {}, "two ways"),
        ({"average_friends": 4}, {"paired": False}, "same seeds"),
        ({"average_friends": 4}, {"points": 5}, "too few"),
        ({"average_friends": 4}, {"fresh_seeds": 1}, "2 or more"),
    ],
)
def test_a_bad_calibration_is_refused(targets, settings, message):
    with pytest.raises(StudyError, match=message):
        calibration({HARMONY: (0, 1)}, targets, **settings)
