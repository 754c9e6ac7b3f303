"""The statistics of a comparison, on arrays with a row a seed and NaN for a missing value.

Every function treats each column on its own, so one call serves all metrics or all days.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# scipy.stats would give the same figures, but takes longer to import than a study takes to run.
from scipy.special import stdtr, stdtrit

Floats = NDArray[np.float64]

CONFIDENCE = 0.95
SIGNIFICANCE = 0.05

# Values closer than this share of their size differ only by rounding.
_ROUNDING = 8 * np.finfo(np.float64).eps


@dataclass(frozen=True)
class Sample:
    """What is known of each column's values. The variance of fewer than two is NaN."""

    count: Floats
    mean: Floats
    variance: Floats

    @property
    def variance_of_mean(self) -> Floats:
        """The square of the standard error."""
        return self.variance / self.count


@dataclass(frozen=True)
class Estimate:
    """A value, its confidence interval, and the p-value of its being 0."""

    value: Floats
    low: Floats
    high: Floats
    p_value: Floats


@dataclass(frozen=True)
class Ratio:
    """One mean over another, and its confidence interval, which is NaN if it has no bounds."""

    value: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True)
class Difference:
    """An arm minus the baseline."""

    baseline: Floats
    estimate: Estimate
    effect_size: Floats
    variance_ratio: Floats
    n: Floats
    n_different: Floats


@np.errstate(divide="ignore", invalid="ignore")
def describe(values: Floats, size: Floats | None = None) -> Sample:
    """`size` is that of the numbers from which `values` were worked out, if any."""
    count = np.sum(~np.isnan(values), axis=0).astype(np.float64)
    mean = np.nansum(values, axis=0) / count
    variance = np.nansum((values - mean) ** 2, axis=0) / (count - 1)
    rounding = _ROUNDING * np.abs(mean if size is None else size)
    variance = np.where(np.sqrt(variance) <= rounding, 0.0, variance)
    return Sample(count, mean, np.where(count < 2, np.nan, variance))


@np.errstate(divide="ignore", invalid="ignore")
def estimate_mean(sample: Sample) -> Estimate:
    """The one-sample t interval and test."""
    return _t_estimate(sample.mean, sample.variance_of_mean, sample.count - 1, sample.count)


@np.errstate(divide="ignore", invalid="ignore")
def paired_difference(baseline: Floats, arm: Floats) -> Difference:
    """Row i of both arrays is one seed. A pair that lacks either value is left out."""
    differences = arm - baseline
    incomplete = np.isnan(differences)
    before = describe(np.where(incomplete, np.nan, baseline))
    after = describe(np.where(incomplete, np.nan, arm))
    change = describe(differences, size=np.fmax.reduce(np.abs(baseline) + np.abs(arm), axis=0))
    return Difference(
        baseline=before.mean,
        estimate=estimate_mean(change),
        effect_size=_ratio(change.mean, _pooled_spread(before, after)),
        variance_ratio=_ratio(change.variance, before.variance + after.variance),
        n=change.count,
        n_different=np.sum(np.abs(differences) > 0, axis=0),
    )


@np.errstate(divide="ignore", invalid="ignore")
def welch_difference(baseline: Floats, arm: Floats) -> Difference:
    """The rows of the two arrays are unrelated, so what describes pairs is NaN."""
    before, after = describe(baseline), describe(arm)
    change = after.mean - before.mean
    variance = before.variance_of_mean + after.variance_of_mean
    freedom = variance**2 / sum(
        side.variance_of_mean**2 / (side.count - 1) for side in (before, after)
    )
    count = np.minimum(before.count, after.count)
    return Difference(
        baseline=before.mean,
        estimate=_t_estimate(change, variance, freedom, count),
        effect_size=_ratio(change, _pooled_spread(before, after)),
        variance_ratio=np.full_like(change, np.nan),
        n=count,
        n_different=np.full_like(change, np.nan),
    )


@np.errstate(divide="ignore", invalid="ignore")
def paired_ratio(below: Floats, above: Floats) -> Ratio:
    """Fieller's interval: every r for which a t-test does not reject that above - r below is 0."""
    incomplete = np.isnan(above - below)
    under, over, both = (
        describe(np.where(incomplete, np.nan, values)) for values in (below, above, below + above)
    )
    covariance = (both.variance_of_mean - under.variance_of_mean - over.variance_of_mean) / 2
    t_squared = stdtrit(under.count - 1, (1 + CONFIDENCE) / 2) ** 2
    a = under.mean**2 - t_squared * under.variance_of_mean
    b = under.mean * over.mean - t_squared * covariance
    c = over.mean**2 - t_squared * over.variance_of_mean
    reach = np.where(a > 0, np.sqrt(np.maximum(b**2 - a * c, 0)), np.nan)
    value = np.where(under.mean == 0, np.nan, over.mean / under.mean)
    return Ratio(value, (b - reach) / a, (b + reach) / a)


def holm(p_values: Floats) -> Floats:
    """Holm's step-down adjustment, which bounds the chance of any false finding among them."""
    order = np.argsort(p_values)
    tests_left = np.arange(len(p_values), 0, -1)
    adjusted = np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(p_values[order] * tests_left)
    return np.minimum(adjusted, 1.0)


def _t_estimate(value: Floats, variance: Floats, freedom: Floats, count: Floats) -> Estimate:
    error = np.sqrt(variance)
    # Without spread there is no t statistic, and all that is known is that every seed agrees.
    constant = variance == 0
    sign_test = np.where(value == 0, 1.0, 2 * 0.5**count)
    p_value = np.where(constant, sign_test, 2 * stdtr(freedom, -np.abs(value) / error))
    reach = np.where(constant, 0.0, stdtrit(freedom, (1 + CONFIDENCE) / 2) * error)
    return Estimate(value, value - reach, value + reach, p_value)


def _pooled_spread(first: Sample, second: Sample) -> Floats:
    squares = (first.count - 1) * first.variance + (second.count - 1) * second.variance
    return np.sqrt(squares / (first.count + second.count - 2))


def _ratio(numerator: Floats, denominator: Floats) -> Floats:
    return np.where(numerator == 0, 0.0, numerator / denominator)
