"""Sensitivity indices, against functions whose indices are known."""

import math
import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot as plt

import thorp
from thorp.study import StudyError

X = [f"SocialEvents.{event}.WarmthBias" for event in ("Brawl", "Theft", "GoodDeed")]
HARMONY, CHATS = "Social.HarmonyBias", "Social.ChatsPerDay"
INERT = "SocialEvents.NewColonist.ActorMood"  # Nobody arrives in these runs.


def of_function(function, span, **settings):
    def metric(sim):
        rules = sim.rules
        return function(sim, *(rules[name] for name in X))

    factors = dict.fromkeys(X, span)
    settings = {"people": 2, "days": 1, "seeds": 2, **settings}
    return thorp.Sensitivity(factors=factors, metrics={"y": metric}, **settings).run(workers=1)


def ishigami(_, a, b, c):
    return math.sin(a) + 7 * math.sin(b) ** 2 + 0.1 * c**4 * math.sin(a)


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_sobol_indices_of_the_ishigami_function():
    table = of_function(ishigami, (-math.pi, math.pi), samples=512).indices().set_index("factor")
    first, second = (1 + 0.1 * math.pi**4 / 5) ** 2 / 2, 49 / 8
    joint = 0.01 * math.pi**8 * (1 / 18 - 1 / 50)
    exact = {"first_order": [first, second, 0], "total": [first + joint, second, joint]}
    assert list(table.index) == X
    for index, variances in exact.items():
        shares = np.array(variances) / (first + second + joint)
        errors = (table[f"{index}_high"] - table[index]) / 1.96
        assert (errors < 0.06).all()
        assert (abs(table[index] - shares) < 3 * errors).all()
    assert (table.noise == 0).all()


def test_morris_finds_the_slopes_of_a_plane():
    table = of_function(lambda _, a, b, __: a - 3 * b, (0, 2), method="morris").indices()
    assert list(table.factor) == [X[1], X[0], X[2]]
    assert table.mu.to_numpy() == pytest.approx([-6, 2, 0], abs=1e-3)
    assert table.mu_star.to_numpy() == pytest.approx([6, 2, 0], abs=1e-3)
    assert list(table.verdict) == ["matters", "matters", "no effect"]


@pytest.mark.parametrize(("method", "index"), [("sobol", "total"), ("morris", "mu_star")])
def test_a_factor_that_only_stirs_the_luck_is_not_said_to_matter(method, index):
    def stirred(sim, *values):
        luck = np.random.default_rng([sim.seed, *(int(1e6 * value) for value in values)])
        return values[0] + luck.normal(0, 0.4)

    result = of_function(stirred, (0, 1), method=method, samples=64, seeds=4)
    with pytest.warns(thorp.ThorpWarning, match="run more seeds"):
        table = result.indices().set_index("factor")
    assert list(table.verdict[X]) == ["matters", "unclear", "unclear"]
    assert table.noise[X[1:]].mean() == pytest.approx(table[index][X[1:]].mean(), rel=0.3)


def test_a_small_sample_does_not_rank_equals():
    result = of_function(lambda _, a, b, c: a + b + c, (0, 1), samples=16)
    with pytest.warns(thorp.ThorpWarning, match="too small to rank"):
        result.indices()
    assert "too small to rank" in " ".join(result.summary().split())


@pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")
def test_a_real_society_from_a_file(tmp_path):
    (tmp_path / "s.toml").write_text(
        'people = 12\ndays = 5\nseeds = 2\nmetrics = ["average_opinion"]\n'
        "[sensitivity]\nsamples = 32\n[sensitivity.factors]\n"
        f"{INERT} = {{low = 0, high = 9}}\n{HARMONY} = {{low = -0.3, high = 0.3}}\n"
    )
    result = thorp.Sensitivity.from_file(tmp_path / "s.toml").run(out=tmp_path / "out")
    harmony, inert = result.indices().itertuples()
    assert (harmony.factor, harmony.verdict) == (HARMONY, "matters")
    assert (inert.total, inert.first_order, inert.verdict) == (0, 0, "no effect")
    assert (result.indices("population").total == 0).all()
    assert thorp.load_result(tmp_path / "out").indices().equals(result.indices())
    assert "average_mood" in set(pd.read_csv(tmp_path / "out" / "indices.csv").metric)
    labels = result.plot_indices().axes[0].get_yticklabels()
    assert [label.get_text() for label in labels] == [HARMONY, INERT]
    plt.close("all")


def test_a_metric_with_gaps_is_refused_and_the_summary_says_so():
    result = of_function(lambda _, a, *__: a if a < 0.5 else math.nan, (0, 1), samples=4)
    with pytest.raises(StudyError, match="no value of y"):
        result.indices()
    assert "no value of y" in result.summary()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"samples": 100}, "64 or 128"),
        ({"seeds": 1}, "at least two seeds"),
        ({"method": "moris"}, "did you mean 'morris'"),
        ({"factors": {HARMONY: (0, 1)}}, "at least two factors"),
    ],
)
def test_a_bad_analysis_is_refused(settings, message):
    with pytest.raises(StudyError, match=message):
        thorp.Sensitivity(**{"factors": {HARMONY: (0, 1), CHATS: (1, 9)}, **settings})


def test_without_salib_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "SALib.sample.sobol", None)
    with pytest.raises(ImportError, match=r"thorp\[sensitivity\]"):
        thorp.Sensitivity(factors={HARMONY: (0, 1), CHATS: (1, 9)})
