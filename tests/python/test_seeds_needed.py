"""How many seeds an effect needs."""

import numpy as np
import pytest
from scipy import stats

import thorp
from thorp.study import StudyError
from thorp.study.power import fewest_seeds, seeds_needed

ARMS = {"base": {}, "warm": {"Social.HarmonyBias": 0.05}}


@pytest.fixture(scope="module")
def pilot():
    return thorp.Study(people=20, days=10, seeds=12, arms=ARMS).run()


# The usual sample sizes for small, medium and large effects, two-sided at 5%.
@pytest.mark.parametrize(
    ("effect", "power", "pairs", "in_each_group"),
    [(0.2, 0.8, 199, 394), (0.5, 0.8, 34, 64), (0.8, 0.8, 15, 26), (0.5, 0.9, 44, 86)],
)
def test_counts_are_the_textbook_ones(effect, power, pairs, in_each_group):
    assert fewest_seeds(effect, power, paired=True) == pairs
    assert fewest_seeds(effect, power, paired=False) == in_each_group


def test_a_huge_effect_takes_two_seeds_and_a_tiny_one_follows_the_normal_formula():
    assert fewest_seeds(1000, 0.8, paired=True) == 2
    normal = ((stats.norm.ppf(0.975) + stats.norm.ppf(0.8)) / 0.001) ** 2
    assert fewest_seeds(0.001, 0.8, paired=True) == pytest.approx(normal, rel=1e-4)


def test_real_studies_of_that_size_have_that_power():
    result = thorp.Study(people=12, days=4, seeds=3000, arms=ARMS).run()
    last = result.metrics.query("day == 4").pivot(index="seed", columns="arm")["average_opinion"]
    differences = (last.warm - last.base).to_numpy()
    effect = differences.std() / 2
    seeds = result.seeds_needed("average_opinion", effect=effect, power=0.8).seeds
    shifted = differences - differences.mean() + effect
    studies = np.random.default_rng(1).choice(shifted, (4000, seeds))
    assert np.mean(stats.ttest_1samp(studies, 0, axis=1).pvalue < 0.05) == pytest.approx(0.8, 0.05)


def test_the_range_holds_the_true_count_for_most_small_pilots():
    draws = np.random.default_rng(2).normal(size=(60, 6))
    answers = [seeds_needed("x", [np.zeros(6), row], 0.5, 0.8, paired=True) for row in draws]
    assert sum(answer.low <= 34 <= answer.high for answer in answers) >= 53
    assert min(answer.seeds for answer in answers) < 20


def test_pairing_saves_seeds(pilot):
    paired = pilot.seeds_needed("average_opinion", effect=0.1)
    unpaired = pilot.seeds_needed("average_opinion", effect=-0.1, paired=False)
    assert paired.low < paired.seeds < paired.high < unpaired.seeds
    assert f"{paired.seeds} paired seeds an arm" in str(paired)


def test_a_pilot_of_one_arm_answers_for_unpaired_arms():
    alone = thorp.Study(people=20, days=10, seeds=12).run()
    answer = alone.seeds_needed("average_opinion", effect=0.5)
    assert not answer.paired
    assert answer.spread == pytest.approx(alone.metrics.query("day == 10").average_opinion.std())
    with pytest.raises(StudyError, match="paired pilot"):
        alone.seeds_needed("average_opinion", effect=0.5, paired=True)


@pytest.mark.parametrize(
    ("metric", "options", "message"),
    [
        ("average_opinion", {"effect": 0}, "smallest difference"),
        ("average_opinion", {"effect": 1, "power": 80}, "such as 0.8"),
        ("average_opinion", {"effect": 1e-12}, "lost in noise"),
        ("average_opinion", {"effect": 1, "arm": "base"}, "is the baseline"),
        ("population", {"effect": 1}, "no noise"),
    ],
)
def test_what_cannot_be_answered_is_refused(pilot, metric, options, message):
    with pytest.raises(StudyError, match=message):
        pilot.seeds_needed(metric, **options)
