"""Deffuant's and Hegselmann and Krause's models, against the papers and plain versions of them."""

import bisect
import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

import thorp
from thorp.bounded_confidence import HegselmannKrause, cluster_sizes, major_clusters

PEOPLE = 1000
SEEDS = range(1, 9)


def deffuant(seed, tolerance, people=PEOPLE, **settings):
    params = {"Social.Tolerance": tolerance, "Social.Persuasion": 0.5}
    return thorp.Society(seed, people=people, mods=["deffuant"], params=params, **settings)


def plain_deffuant(tolerance, runs, rounds=400):
    """Opinions from 0 to 1, and a random pairing in each round. Returns a row for each run."""
    random = np.random.default_rng(0)
    opinions = random.random((runs, PEOPLE))
    for _ in range(rounds):
        one, other = np.split(opinions[:, random.permutation(PEOPLE)], 2, axis=1)
        step = np.where(abs(other - one) < tolerance, (other - one) / 2, 0)
        opinions = np.hstack([one + step, other - step])
    return opinions


def test_the_mod_has_one_uniform_subject_that_only_talk_moves():
    sim = deffuant(1, tolerance=0)
    start = sim.stances
    assert list(start) == ["Belief"]
    assert stats.kstest(start.Belief, stats.uniform(-1, 2).cdf).pvalue > 0.01
    assert sim.run(days=5).stances.equals(start)


def test_everyone_meets_everyone_equally_often():
    met = np.zeros((30, 30))

    def count(talks):
        met[talks.who - 1, talks.other - 1] += 1
        return 0, 0

    deffuant(1, 0.2, people=30, rule=thorp.Rule(count, "count")).run(days=200)
    pairs = met[~np.eye(30, dtype=bool)]
    assert pairs.mean() == pytest.approx(200 * 8 / 29, rel=0.02)
    assert pairs.std() < 1.2 * pairs.mean() ** 0.5


@pytest.mark.parametrize("people", [1, 2, 3, 26, PEOPLE])
def test_a_wide_tolerance_ends_in_consensus_at_the_mean(people):
    sim = deffuant(1, 0.55 if people == PEOPLE else 1, people)
    mean = sim.stances.iloc[:, 0].mean()
    np.testing.assert_allclose(sim.run(days=200).stances.iloc[:, 0], mean, atol=1e-4)


@pytest.mark.parametrize(("tolerance", "published"), [(0.2, 2), (0.15, 3), (0.1, 4.3)])
def test_clusters_are_as_published_and_as_in_a_plain_model(tolerance, published):
    ends = [deffuant(seed, tolerance, threads=1).run(days=200) for seed in SEEDS]
    clusters = np.mean([major_clusters(sim) for sim in ends])
    assert clusters == pytest.approx(published, abs=0.5)

    plain = 2 * plain_deffuant(tolerance, runs=32) - 1
    plain_clusters = np.mean([(cluster_sizes(run) >= PEOPLE / 20).sum() for run in plain])
    assert clusters == pytest.approx(plain_clusters, abs=0.5)
    spread = np.mean([sim.metrics.stance_spread.iloc[-1] for sim in ends])
    assert spread == pytest.approx(plain.std(axis=1).mean(), abs=0.02)


def test_clusters_are_split_at_gaps():
    assert cluster_sizes([0.5, -1, 0.51, 0.52, -0.9]).tolist() == [1, 1, 3]
    assert cluster_sizes([]).tolist() == []


def exact_hegselmann_krause(agents):
    """Each later state of agents who are 1 apart, with a bound of 1, until nobody moves."""
    now = [Fraction(place) for place in range(agents)]
    while True:
        sums = [0, *itertools.accumulate(now)]
        heard = [(bisect.bisect_left(now, x - 1), bisect.bisect_right(now, x + 1)) for x in now]
        before, now = now, [(sums[end] - sums[first]) / (end - first) for first, end in heard]
        if now == before:
            return
        yield now


@pytest.mark.parametrize("agents", [*range(1, 38), 64, 101])
def test_a_chain_breaks_into_threes_and_a_remainder(agents):
    spacing = 1 / 64
    sim = thorp.Society(1, agents, {"Social.ChatsPerDay": 0}, "deffuant")
    sim.submit("Social.SetStances", subject="Belief", stances=np.arange(agents) * spacing - 1)
    sim.hooks = HegselmannKrause(bound=spacing)
    stances = sim.view("stances", "Belief")
    exact = [0]
    for exact in exact_hegselmann_krause(agents):
        sim.step()
        np.testing.assert_allclose((stances + 1.0) / spacing, np.array(exact, float), atol=1e-4)

    threes = [3] * (agents // 6)
    claimed = threes + ([agents % 6] if agents % 6 else []) + threes
    assert [len(list(same)) for _, same in itertools.groupby(exact)] == claimed
    sim.step(3)
    assert cluster_sizes(stances, gap=0).tolist() == claimed
