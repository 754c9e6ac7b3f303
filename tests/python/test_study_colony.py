"""Studies of colonies, with orders, and of both kinds."""

import copy
import json
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from scipy import stats

import thorp
from thorp.study import StudyError, repeat

pytestmark = pytest.mark.filterwarnings("ignore:Only a few seeds", "ignore:Still trending")

PEOPLE = ["Ada", "Bram", "Cass"]
SMALL = {"size": 96, "people": PEOPLE, "days": 2, "seeds": [1, 2]}
DIG = "Ada and Bram, dig 7 by 7 1 down"
FAR_DIG = "Ada, dig 7 by 7 at 20 20 1 down"


def alone(seed, **options):
    return thorp.Colony(seed, **({"size": 96, "people": PEOPLE} | options))


def with_only(result, *metrics):
    """A report takes a chart for each metric."""
    brief = copy.copy(result)
    brief.metrics = result.metrics[["arm", "seed", "day", *metrics]]
    return brief


@pytest.fixture(scope="module")
def digging():
    arms = {
        "base": {},
        "idle": {"orders": []},
        "same": {"Social.BubbleHeight": 8},
        "bare": {"WorldGen.WildDensityScale": 0, "size": [96, 80], "orders": "Cass, sleep"},
    }
    return thorp.Study("colony", **SMALL, orders=[DIG, "at 1600s: Cass, sleep"], arms=arms).run()


@pytest.fixture(scope="module")
def refusing_seeds():
    def refuses(seed):
        try:
            alone(seed).order(FAR_DIG)
        except thorp.OrderError:
            return True
        return False

    seeds = [seed for seed in range(1, 9) if refuses(seed)]
    assert 0 < len(seeds) < 8
    return seeds


@pytest.fixture(scope="module")
def both():
    return thorp.Study.from_file("kinds", people=8, size=96, days=4, seeds=8).run()


def test_a_run_is_the_colony_made_alone_and_given_its_orders(digging):
    colony = alone(2)
    colony.order(DIG)
    colony.run(seconds=1600).order("Cass, sleep")
    colony.run(seconds=1400)
    rebuilt = digging.simulation("base", seed=2)
    assert isinstance(rebuilt, thorp.Colony)
    assert rebuilt.state_hash() == colony.state_hash()
    rows = digging.metrics.query("arm == 'base' and seed == 2").drop(columns=["arm", "seed"])
    assert rows.reset_index(drop=True).equals(colony.metrics)
    assert len(digging.simulation("base", seed=2, day=1).actions) == 1


def test_an_arm_may_have_its_own_orders_size_and_world(digging):
    bare = alone(1, size=(96, 80), params={"WorldGen.WildDensityScale": 0})
    bare.order("Cass, sleep")
    assert digging.simulation("bare", 1).state_hash() == bare.run(days=2).state_hash()
    table = digging.compare("jobs_done", days=(1, 2)).set_index("arm")
    assert table.difference["idle"] == -table.baseline["idle"] < 0
    assert (digging.compare().query("arm == 'same'").difference == 0).all()
    assert digging.refusals.empty


def test_a_saved_colony_study_loads_repeats_and_says_what_differs(digging, tmp_path):
    brief = with_only(digging, "jobs_done", "distance_walked")
    brief.save(tmp_path)
    assert thorp.load_result(tmp_path) == brief
    with ProcessPoolExecutor(1) as executor:
        assert repeat(tmp_path / "manifest.json", executor=executor) == digging
    assert json.loads((tmp_path / "manifest.json").read_text())["kind"] == "colony"
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    for text in (DIG, "96 by 80", "metric-jobs_done", "Voxels walked in a day"):
        assert text in page
    assert "3 people in a colony, 2 days" in digging.summary()


def test_a_file_may_hold_orders_as_one_text(digging, tmp_path):
    path = tmp_path / "dig.toml"
    path.write_text(
        f'Kind = "Colony"\nsize = 96\npeople = {json.dumps(PEOPLE)}\ndays = 2\nseeds = 2\n'
        f'orders = """\n  {DIG}\n\n  at 1600s: Cass, sleep  # after a day\n"""\n'
        "[arms.base]\n[arms.idle]\norders = []\n"
    )
    assert thorp.Study.from_file(path).run().runs.equals(digging.runs[:4])


def test_own_metrics_see_the_colony_between_its_orders():
    given = {"given": lambda colony: len(colony.actions)}
    orders = ["Ada, sleep", "at day 1: Bram, sleep"]
    result = thorp.Study("colony", **SMALL, orders=orders, metrics=given).run()
    assert list(result.metrics.given) == [1, 2, 1, 2]
    with pytest.raises(StudyError, match="changed the simulation"):
        thorp.Study("colony", **SMALL, metrics={"hasty": lambda colony: colony.step() or 0}).run()


def test_an_order_refused_on_one_seed_ends_the_study(refusing_seeds):
    settings = SMALL | {"seeds": refusing_seeds[:1]}
    study = thorp.Study("colony", **settings, arms={"far": {"orders": ["Bram, sleep", FAR_DIG]}})
    place = f"arm 'far', seed {refusing_seeds[0]}: orders, line 2: "
    with pytest.raises(thorp.OrderError, match=place + ".*20 20.*skip_refused_orders"):
        study.run()


def test_a_skipped_order_is_reported_everywhere(refusing_seeds, tmp_path):
    arms = {"base": {}, "far": {"orders": [FAR_DIG, "Bram, sleep"]}}
    settings = SMALL | {"seeds": 8, "days": 1}
    warning = "Arm 'far' went on without a refused order"
    with pytest.warns(thorp.ThorpWarning, match=warning):
        ran = thorp.Study("colony", **settings, arms=arms, skip_refused_orders=True).run()
    with_only(ran, "jobs_done").save(tmp_path)
    result = thorp.load_result(tmp_path)
    assert result.refusals[["arm", "seed"]].values.tolist() == [["far", s] for s in refusing_seeds]
    assert warning in result.summary()
    assert "went on without a refused order" in (tmp_path / "report.html").read_text("utf-8")
    with pytest.warns(thorp.ThorpWarning, match=warning):
        result.compare()
    assert len(result.simulation("far", refusing_seeds[0]).actions) == 1


def test_an_order_that_never_comes_due_is_not_passed_over():
    study = thorp.Study("colony", **SMALL, orders=["wait 3 days", "Ada, sleep"])
    with pytest.raises(thorp.OrderError, match="line 2: the run ended before 'Ada, sleep'"):
        study.run()


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        ("colony", {"orders": ["Zed, sleep"], "skip_refused_orders": True}, "line 1: .*Zed"),
        ("colony", {"orders": ["at day 2: Ada, sleep"]}, "line 1: a run is over by 2d"),
        ("colony", {"orders": [3]}, "an order must be text"),
        ("colony", {"size": [64, 64, 64]}, "size is"),
        ("colony", {"size": 100_000}, "100000"),
        ("colony", {"skip_refused_orders": "no"}, "true or false"),
        ("colony", {"params": {"Social.CrossDistrictShare": 1}}, "a colony never reads it"),
        ("society", {}, "a society has no map, and so no size"),
        ("both", {"paired": False}, "seed by seed"),
        ("both", {"arms": {"a": {}, "b": {"Social.BubbleRadius": 4}}}, "society never reads it"),
        ("both", {"arms": {"a": {}, "b": {"orders": DIG}}}, "arm 'b': a society has no map"),
        ("both", {"params": {"Planet.Frequency": 8}}, "never reads it"),
    ],
)
def test_what_no_run_could_do_is_refused_at_once(kind, settings, message):
    with pytest.raises(thorp.ThorpError, match=message):
        thorp.Study(kind, **(SMALL | settings))


def test_a_colony_study_has_its_own_default_scale():
    assert "25 people in a colony, 10 days, 32 seeds" in repr(thorp.Study("colony"))


def test_each_of_both_kinds_is_the_study_of_that_kind_alone():
    arms = {"base": {}, "warm": {"Social.HarmonyBias": 0.2}}
    shared = {"people": PEOPLE, "days": 1, "seeds": 2, "arms": arms}
    on_map = {"size": 96, "orders": DIG}
    of_society, of_colony = {"Social.HomeSpacing": 2}, {"Social.BubbleRadius": 90}
    result = thorp.Study("both", **shared, **on_map, params=of_society | of_colony).run()
    society = thorp.Study("society", **shared, params=of_society).run()
    colony = thorp.Study("colony", **shared, **on_map, params=of_colony).run()
    assert result.arms == ["base (society)", "warm (society)", "base (colony)", "warm (colony)"]
    assert list(result.runs.state_hash) == [*society.runs.state_hash, *colony.runs.state_hash]
    differences = [*society.compare().difference, *colony.compare().difference]
    assert list(result.compare().difference) == differences
    with pytest.raises(StudyError, match="ran only as a colony"):
        colony.agreement()


def test_agreement_has_the_intervals_of_t_tests(both):
    last = both.metrics.query("day == 4").pivot_table("average_opinion", "seed", "arm")
    society, colony = (last[f"warm ({k})"] - last[f"base ({k})"] for k in ("society", "colony"))
    (row,) = both.agreement("average_opinion").itertuples()
    assert (row.arm, row.n) == ("warm", 8)
    assert (row.society, row.colony) == pytest.approx((society.mean(), colony.mean()))
    assert (row.colony_low, row.colony_high) == pytest.approx(
        stats.ttest_1samp(colony, 0).confidence_interval()
    )
    assert (row.ci_low, row.ci_high) == pytest.approx(
        stats.ttest_rel(colony, society).confidence_interval()
    )
    assert row.ratio_low < row.ratio == pytest.approx(colony.mean() / society.mean())
    for end in (row.ratio_low, row.ratio_high):
        assert stats.ttest_rel(colony, end * society).pvalue == pytest.approx(0.05)


def test_the_preset_finds_harmony_warming_both_kinds(both, tmp_path):
    both.assert_increases("average_opinion")
    table = both.agreement().set_index("metric")
    assert 0.4 < table.ratio["average_opinion"] < 1.1
    assert "distance_walked" not in table.index
    assert np.isnan(table.ratio_low["interactions"])
    brief = with_only(both, "average_opinion", "distance_walked")
    brief.save(tmp_path)
    assert thorp.load_result(tmp_path) == brief
    for text in (both.summary(), (tmp_path / "report.html").read_text("utf-8")):
        assert "How far the kinds agree on warm" in text
        assert f"{table.ratio['average_opinion']:.2f} (" in text


@pytest.mark.parametrize(
    ("in_society", "in_colony", "verdict"),
    [
        (5, 5, "alike"),
        (5, 2, "weaker"),
        (-2, -5, "stronger"),
        (5, -5, "opposite"),
        (0, 0, "unclear"),
    ],
)
def test_the_verdict_follows_the_effects(both, monkeypatch, in_society, in_colony, verdict):
    metrics = both.metrics
    noise = (-1.0) ** metrics.seed / 10
    effects = np.select(
        [metrics.arm == "warm (society)", metrics.arm == "warm (colony)"],
        [in_society + noise, in_colony - noise],
    )
    monkeypatch.setattr(both, "metrics", metrics.assign(made_up=effects))
    assert list(both.agreement("made_up").verdict) == [verdict]
