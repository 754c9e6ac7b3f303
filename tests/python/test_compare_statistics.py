"""The statistics of a comparison, against SciPy's own tests and answers worked by hand."""

import numpy as np
import pytest
from scipy import stats

from thorp.study.statistics import holm, paired_difference, welch_difference


def column(*values):
    return np.array(values, dtype=float)[:, None]


def test_paired_matches_scipy():
    random = np.random.default_rng(1)
    baseline = random.normal(50, 5, (12, 6))
    arm = baseline + random.normal(0.5, 1, (12, 6))
    found = paired_difference(baseline, arm).estimate
    expected = stats.ttest_rel(arm, baseline)
    np.testing.assert_allclose(found.p_value, expected.pvalue, rtol=1e-10)
    np.testing.assert_allclose((found.low, found.high), expected.confidence_interval(), rtol=1e-10)


def test_welch_matches_scipy_with_unequal_spreads_and_counts():
    random = np.random.default_rng(2)
    baseline, arm = random.normal(0, 1, (15, 6)), random.normal(1, 4, (15, 6))
    arm[9:] = np.nan
    found = welch_difference(baseline, arm)
    expected = stats.ttest_ind(arm[:9], baseline, equal_var=False)
    np.testing.assert_allclose(found.estimate.p_value, expected.pvalue, rtol=1e-10)
    interval = found.estimate.low, found.estimate.high
    np.testing.assert_allclose(interval, expected.confidence_interval(), rtol=1e-10)
    assert list(found.n) == [9] * 6
    assert np.isnan(found.variance_ratio).all()


def test_a_pair_of_samples_worked_by_hand():
    # Variances: 4 in the baseline, 13 in the arm and 3 in the differences 0, 3, 3.
    found = paired_difference(column(1, 3, 5), column(1, 6, 8))
    assert found.baseline == 3
    assert found.estimate.value == 2
    assert found.estimate.high == pytest.approx(2 + 4.302653)
    assert found.effect_size == pytest.approx(2 / np.sqrt(8.5))
    assert found.variance_ratio == pytest.approx(3 / 17)
    assert (found.n, found.n_different) == (3, 2)


def test_no_difference_is_exactly_zero_with_p_of_one():
    values = np.column_stack([np.linspace(0.1, 0.7, 8), np.full(8, 100.0)])
    found = paired_difference(values, values.copy())
    estimate = found.estimate
    for zeros in (estimate.value, estimate.low, estimate.high, found.effect_size):
        assert list(zeros) == [0, 0]
    assert list(estimate.p_value) == [1, 1]
    assert list(found.n_different) == [0, 0]


@pytest.mark.parametrize("seeds", [2, 5, 32])
@pytest.mark.parametrize("shift", [2, -0.1])
def test_a_constant_difference_gets_a_sign_test(seeds, shift):
    baseline = np.random.default_rng(3).uniform(0, 1000, (seeds, 1))
    found = paired_difference(baseline, baseline + shift).estimate
    assert found.p_value == pytest.approx(stats.binomtest(seeds, seeds).pvalue, rel=1e-12, abs=0)
    assert found.low == found.high == pytest.approx(shift)


def test_a_tiny_real_difference_is_not_taken_for_rounding():
    random = np.random.default_rng(4)
    baseline = random.normal(50, 5, (16, 1))
    arm = baseline + random.normal(0, 1e-10, (16, 1))
    expected = stats.ttest_rel(arm, baseline).pvalue
    assert paired_difference(baseline, arm).estimate.p_value == pytest.approx(expected)


def test_constant_unpaired_samples():
    assert welch_difference(column(3, 3, 3), column(3, 3, 3)).estimate.p_value == 1
    assert welch_difference(column(3, 3, 3), column(4, 4, 4)).estimate.p_value == 0.25


def test_an_incomplete_pair_is_left_out_of_every_figure():
    whole = paired_difference(column(1, 3, 5), column(1, 6, 8))
    gappy = paired_difference(column(1, 90, 3, np.nan, 5), column(1, np.nan, 6, 70, 8))
    assert gappy == whole


def test_holm_worked_by_hand():
    # In order: 5 * 0.005, 4 * 0.01, 3 * 0.03, then 2 * 0.04 raised to the one before, 1 * 0.9.
    adjusted = holm(np.array([0.01, 0.04, 0.03, 0.9, 0.005]))
    np.testing.assert_allclose(adjusted, [0.04, 0.09, 0.09, 0.9, 0.025])
    assert list(holm(np.array([0.6, 0.7]))) == [1, 1]


@pytest.mark.parametrize("difference", [paired_difference, welch_difference])
def test_intervals_cover_the_truth_95_times_in_100(difference):
    random = np.random.default_rng(5)
    shape = (8, 20_000)
    baseline = random.normal(0, 2, shape)
    shared = baseline if difference is paired_difference else random.normal(0, 3, shape)
    found = difference(baseline, shared + random.normal(0.7, 1, shape)).estimate
    assert np.mean((found.low < 0.7) & (found.high > 0.7)) == pytest.approx(0.95, abs=0.006)
