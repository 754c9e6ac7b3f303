"""A study's 95% intervals hold the truth about 95 times in 100, on real societies."""

import numpy as np
import pytest
from scipy.stats import binom

import thorp
from thorp.study.statistics import paired_difference, welch_difference

pytestmark = pytest.mark.filterwarnings("ignore::thorp.ThorpWarning")

STUDIES = 1000
SEEDS = 5
SMALL = {"people": 12, "days": 4}
WARM = {"Social.HarmonyBias": 0.05}
# A true rate of 95% lies within these, 931 and 967, in 99 of 100 sets of studies.
FEWEST, MOST = binom.interval(0.99, STUDIES, 0.95)


def count_covering(truth, change, paired):
    """One study makes all the runs, and its seeds are dealt out to 1,000 small ones."""
    arms = {"base": {}, "other": change}
    table = thorp.Study(seeds=STUDIES * SEEDS, arms=arms, paired=paired, **SMALL).run(1).metrics
    ends = table.loc[table.day == SMALL["days"], "average_opinion"].to_numpy()
    base, other = ends.reshape(2, STUDIES, SEEDS).transpose(0, 2, 1)
    if not paired:
        other = np.roll(other, -1, axis=1)
    found = (paired_difference if paired else welch_difference)(base, other).estimate

    # The last of them, whose unpaired arm starts at the same seed, is also made alone.
    seeds = range((STUDIES - 1) * SEEDS + 1, STUDIES * SEEDS + 1)
    alone = thorp.Study(seeds=seeds, arms=arms, paired=paired, **SMALL).run()
    row = alone.compare("average_opinion").iloc[0]
    assert (row.ci_low, row.ci_high) == pytest.approx((found.low[-1], found.high[-1]))
    assert (found.low < found.high).all()
    return np.sum((found.low <= truth) & (truth <= found.high))


def reference_difference(seeds, people, days):
    """Made without a study, on seeds that none of them has."""

    def opinion(seed, rules):
        society = thorp.Society(seed, people, rules=rules, threads=1).run(days=days)
        return society.metric_arrays()["average_opinion"][-1]

    base, warm = thorp.Rules(), thorp.Rules(params=WARM)
    return np.mean([opinion(-seed, warm) - opinion(-seed, base) for seed in range(1, seeds + 1)])


def test_unpaired_intervals_cover_no_effect():
    assert FEWEST <= count_covering(0, {}, paired=False) <= MOST


def test_paired_intervals_cover_a_many_seed_difference():
    truth = reference_difference(5000, **SMALL)
    assert truth > 0
    assert FEWEST <= count_covering(truth, WARM, paired=True) <= MOST
