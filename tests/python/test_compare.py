"""Result.compare, its warnings and the assertions."""

import warnings

import numpy as np
import pytest
from scipy import stats

import thorp
from thorp.study import StudyError

pytestmark = pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")

SEEDS, DAYS = 24, 40
WARM = {"Social.HarmonyBias": 0.3}


def run(arms, **settings):
    return thorp.Study(arms=arms, **{"people": 20, "days": DAYS, "seeds": SEEDS, **settings}).run()


@pytest.fixture
def result():
    return run({"base": {}, "warm": WARM})


def plant(result, baseline, arm):
    """Adds the metric "planted", from two things that broadcast to [seed, day]."""
    sides = [np.broadcast_to(side, (SEEDS, DAYS)).ravel() for side in (baseline, arm)]
    result.metrics["planted"] = np.concatenate(sides)


def by_seed(result, arm, metric, first=DAYS, last=DAYS):
    rows = result.metrics[(result.metrics.arm == arm) & result.metrics.day.between(first, last)]
    return rows.groupby("seed")[metric].mean()


def warnings_of(result, *arguments, **keywords):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result.compare(*arguments, **keywords)
    assert all(warning.category is thorp.ThorpWarning for warning in caught)
    assert all(warning.filename == __file__ for warning in caught)
    return " ".join(str(warning.message) for warning in caught)


def test_a_row_for_each_other_arm_and_metric():
    result = run({"base": {}, "warm": WARM, "again": {}})
    table = result.compare()
    assert " ".join(table.columns) == (
        "arm metric baseline difference ci_low ci_high p_value p_adjusted effect_size "
        "variance_ratio n n_different"
    )
    metrics = list(result.metrics.columns[3:])
    assert list(table.metric) == metrics * 2
    assert list(table.arm) == ["warm"] * len(metrics) + ["again"] * len(metrics)


def test_identical_arms_differ_by_exactly_zero():
    table = run({"base": {}, "twin": {}}).compare()
    assert (table[["difference", "ci_low", "ci_high", "n_different"]] == 0).all(axis=None)
    assert (table[["p_value", "p_adjusted"]] == 1).all(axis=None)


@pytest.mark.parametrize(("days", "span"), [(None, (40, 40)), (7, (7, 7)), ((11, 30), (11, 30))])
def test_figures_match_scipy(result, days, span):
    base, warm = (by_seed(result, arm, "average_opinion", *span) for arm in result.arms)
    expected = stats.ttest_rel(warm, base)
    row = result.compare("average_opinion", days).iloc[0]
    assert row.baseline == pytest.approx(base.mean())
    assert row.difference == pytest.approx(warm.mean() - base.mean())
    assert (row.ci_low, row.ci_high) == pytest.approx(expected.confidence_interval())
    assert row.p_value == row.p_adjusted == pytest.approx(expected.pvalue, rel=1e-6, abs=0)


def test_unpaired_arms_get_their_own_seeds_and_welch():
    result = run({"base": {}, "twin": {}}, paired=False)
    base, twin = (by_seed(result, arm, "average_opinion") for arm in result.arms)
    assert list(twin.index) == list(range(SEEDS + 1, 2 * SEEDS + 1))
    expected = stats.ttest_ind(twin, base, equal_var=False).pvalue
    assert result.compare("average_opinion").p_value.item() == pytest.approx(expected)


def test_holm_counts_the_rows_returned(result):
    table = result.compare(["average_opinion", "population"])
    assert list(table.p_adjusted) == [2 * table.p_value[0], 1]


def test_rows_are_paired_by_seed_and_not_by_place(result):
    expected = result.compare()
    result.metrics = result.metrics.sample(frac=1, random_state=1)
    assert result.compare().equals(expected)


def test_incomplete_pairs_are_refused_unless_dropped(result):
    base, warm = (by_seed(result, arm, "average_opinion").drop(3) for arm in result.arms)
    result.metrics = result.metrics.query("not (arm == 'warm' and seed == 3)")
    with pytest.raises(StudyError, match=r"seed 3 of 'warm'.*drop_incomplete"):
        result.compare()
    row = result.compare("average_opinion", drop_incomplete=True).iloc[0]
    assert row.n == SEEDS - 1
    assert (row.baseline, row.difference) == pytest.approx((base.mean(), (warm - base).mean()))


def test_a_gap_inside_the_days_makes_a_pair_incomplete(result):
    arm = np.ones((SEEDS, DAYS))
    arm[4, 9] = np.inf
    plant(result, 0, arm)
    assert result.compare("planted").n.item() == SEEDS
    with pytest.raises(StudyError, match="seed 5 of 'warm'"):
        result.compare("planted", days=(1, DAYS))


def test_one_seed_runs_but_does_not_compare():
    result = run({"base": {}, "warm": WARM}, seeds=[7])
    with pytest.raises(StudyError, match="at least two seeds"):
        result.compare()


def test_one_pair_left_does_not_compare(result):
    result.metrics = result.metrics.query("seed == 1")
    with pytest.raises(StudyError, match="at least two seeds"):
        result.compare(drop_incomplete=True)


@pytest.mark.parametrize("days", [0, 41, (30, 10), (1, 2, 3), "last", (1, 2.5)])
def test_days_outside_the_study_are_refused(result, days):
    with pytest.raises(thorp.ThorpError, match="day"):
        result.compare(days=days)


def test_a_misspelt_metric_gets_the_nearest(result):
    with pytest.raises(StudyError, match="did you mean 'average_friends'"):
        result.compare("avrage_friends")


def test_a_metric_that_one_arm_lacks_is_named_and_not_compared():
    result = run({"base": {}, "festive": {"mods": ["festivals"]}})
    assert by_seed(result, "base", "power_revellers").isna().all()
    assert "power_revellers" not in set(result.compare().metric)
    assert "power_revellers" in warnings_of(result)
    with pytest.raises(StudyError, match="'base' has no power_revellers"):
        result.assert_increases("power_revellers")


def test_warns_when_few_seeds_differ(result):
    plant(result, 0, np.arange(SEEDS)[:, None] < 2)
    assert "Only a few seeds differ in planted of 'warm' (2 of 24)" in warnings_of(
        result, "planted"
    )
    plant(result, 0, np.arange(SEEDS)[:, None] < 20)
    assert warnings_of(result, "planted") == ""


@pytest.mark.parametrize(
    ("params", "defined", "other"),
    [
        ({"Social.FriendAbove": 3}, "isolated_villagers", "average_foes"),
        ({"Social.AvoidBelow": -3}, "average_foes", "average_friends"),
        ({"Social.MemberAbove": 0.11}, "negative_group_memberships", "average_opinion"),
    ],
)
def test_warns_when_arms_differ_in_a_defining_threshold(params, defined, other):
    result = run({"base": {}, "moved": params})
    assert next(iter(params)) in warnings_of(result, defined)
    assert "threshold" not in warnings_of(result, other)


def wandering(random, memory):
    """Settled but slowly changing noise, like a society's, about a level that varies by seed."""
    noise = random.normal(size=(SEEDS, DAYS))
    for day in range(1, DAYS):
        noise[:, day] = memory * noise[:, day - 1] + np.sqrt(1 - memory**2) * noise[:, day]
    return noise + random.normal(size=(SEEDS, 1))


def trend_warnings(result, course, memory, trials):
    random = np.random.default_rng(6)
    count = 0
    for _ in range(trials):
        plant(result, wandering(random, memory), wandering(random, memory) + course)
        count += "Still trending" in warnings_of(result, "planted")
    return count


@pytest.mark.parametrize("memory", [0, 0.95])
def test_a_settled_metric_is_not_called_trending(result, memory):
    settles_early = 20 * (1 - np.exp(-np.arange(DAYS) / 4))
    assert trend_warnings(result, 0, memory, trials=40) <= 2
    assert trend_warnings(result, settles_early, memory, trials=20) <= 1


def test_a_drifting_metric_is_called_trending(result):
    assert trend_warnings(result, np.linspace(0, -8, DAYS), memory=0.95, trials=20) == 20


def test_a_drift_that_only_pairing_reveals_is_called_trending(result):
    random = np.random.default_rng(7)
    shared_luck = 100 * wandering(random, 0.95)
    plant(result, shared_luck, shared_luck + wandering(random, 0.95) + np.linspace(0, 8, DAYS))
    assert "Still trending" in warnings_of(result, "planted")


def test_a_young_society_is_trending_and_an_old_one_is_not():
    quick = {"Social.OpinionDecayPerDay": 0.05, "Life.AgingSpeed": 0}
    result = run({"base": {}, "warm": WARM}, params=quick, days=1500)
    assert "Still trending at day 10" in warnings_of(result, "average_opinion", days=10)
    assert warnings_of(result, "average_opinion") == ""


def test_assertions_judge_the_whole_interval(result):
    # The differences are 0 and 2 by turns: a mean of 1, and an interval of 0.569 to 1.431.
    plant(result, 0, np.arange(SEEDS)[:, None] % 2 * 2)
    result.assert_increases("planted", arm="warm")
    result.assert_within("planted", arm="warm", margin=1.44)
    with pytest.raises(AssertionError, match=r"0\.5687 to 1\.431, is not wholly within 1\.4 of 0"):
        result.assert_within("planted", arm="warm", margin=1.4)
    with pytest.raises(AssertionError, match="below 0"):
        result.assert_decreases("planted", arm="warm")
    result.metrics["planted"] *= -1
    result.assert_decreases("planted")
    with pytest.raises(AssertionError, match="within"):
        result.assert_within("planted", margin=1.4)


def test_an_uncertain_rise_is_not_an_increase(result):
    plant(result, 0, np.arange(SEEDS)[:, None] % 2 * 20 - 9)
    with pytest.raises(AssertionError, match=r"by \+1,"):
        result.assert_increases("planted")


def test_an_assertion_without_an_arm_holds_for_all():
    result = run({"base": {}, "warm": WARM, "twin": {}})
    result.assert_increases("average_opinion", "warm")
    result.assert_within("average_opinion", "twin", margin=0)
    with pytest.raises(AssertionError, match="'twin'"):
        result.assert_increases("average_opinion")


def test_an_assertion_with_nothing_to_check_is_refused(result):
    with pytest.raises(StudyError, match="is the baseline"):
        result.assert_within("average_opinion", "base", margin=1)
    with pytest.raises(StudyError, match="one arm"):
        run({"base": {}}).assert_within("average_opinion", margin=1)
