"""How many seeds it takes to see an effect, judged from a pilot's noise."""

import bisect
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import chdtri, stdtrit

from thorp._arguments import real_number
from thorp.study.checks import StudyError, check_flag
from thorp.study.comparison import Days, check_days
from thorp.study.statistics import CONFIDENCE, SIGNIFICANCE, Floats, describe
from thorp.study.tables import Series

_MOST_SEEDS = 10**9


@dataclass(frozen=True)
class SeedsNeeded:
    """The seeds an arm that give a comparison the chance `power` of showing `effect`.

    Attributes:
        seeds: The answer if the pilot's noise is the true noise.
        low: With 95% confidence, the true answer is from this to `high`.
        high: A count that allows for the pilot's having been lucky.
        spread: The pilot's standard deviation: of paired differences, or else within an arm.
    """

    metric: str
    effect: float
    power: float
    paired: bool
    seeds: int
    low: int
    high: int
    spread: float
    pilot_seeds: int

    def __str__(self) -> str:
        return (
            f"{self.seeds:,} {'paired' if self.paired else 'unpaired'} seeds an arm would show a "
            f"difference of {self.effect:g} in {self.metric} {100 * self.power:g}% of the time. "
            f"As the pilot had {self.pilot_seeds:,} seeds, the true number may be anywhere from "
            f"{self.low:,} to {self.high:,}."
        )


class _Noise(NamedTuple):
    spread: float
    freedom: float
    seeds: int


def from_pilot(
    series: Series, effect: object, power: object, arm: object, days: Days, paired: object
) -> SeedsNeeded:
    """For the one metric of `series`, and `arm` or else the noisiest one."""
    design, (metric,) = series.design, series.metrics
    has_pairs = design.paired and bool(design.contenders)
    in_pairs = has_pairs if paired is None else check_flag("paired", paired)
    if in_pairs and not has_pairs:
        raise StudyError("what pairing saves shows only in a paired pilot of two or more arms")
    values = series.means(*check_days(days, design.days))[:, :, 0]
    arms = design.contenders if arm is None else [design.contender(arm)]
    places = [design.place_of[one.name] for one in arms]
    pilots = [[values[design.baseline_places[place]], values[place]] for place in places]
    noisiest = max(
        pilots or [[values[0]]], key=lambda pilot: _noise(metric, pilot, in_pairs).spread
    )
    return seeds_needed(metric, noisiest, effect, power, in_pairs)


def seeds_needed(
    metric: str, pilot: list[Floats], effect: object, power: object, paired: bool
) -> SeedsNeeded:
    """`pilot` has each seed's value in the baseline and, if there is one, in another arm."""
    size, chance = abs(real_number(effect, "effect")), real_number(power, "power")
    if size == 0:
        raise StudyError("effect is 0; give the smallest difference that would matter to you")
    if not SIGNIFICANCE < chance < 1:
        raise StudyError(f"power is {power}; give a chance above 0.05 and below 1, such as 0.8")
    spread, freedom, pilot_seeds = _noise(metric, pilot, paired)
    if spread == 0:
        raise StudyError(
            f"the pilot shows no noise in {metric} to judge by; use a pilot with more seeds, or "
            "whose arms differ as those of the real study will"
        )
    tails = chdtri(freedom, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    spreads = spread, *(spread * np.sqrt(freedom / tails))
    seeds, low, high = (fewest_seeds(size / each, chance, paired) for each in spreads)
    if high > _MOST_SEEDS:
        raise StudyError(
            f"an effect of {size:g} is lost in noise of {spread:.3g}; give a larger one"
        )
    return SeedsNeeded(metric, size, chance, paired, seeds, low, high, spread, pilot_seeds)


def fewest_seeds(effect_in_spreads: float, power: float, paired: bool) -> int:
    """The least count an arm at which the two-sided t-test has that power."""
    from scipy.stats import nct

    arms = 1 if paired else 2

    def enough(seeds: int) -> bool:
        freedom = arms * (seeds - 1)
        shift = effect_in_spreads * math.sqrt(seeds / arms)
        critical = stdtrit(freedom, 1 - SIGNIFICANCE / 2)
        # Far out in a tail, SciPy gives NaN for what is as good as 0 or 1.
        beyond = nct.sf(critical, freedom, [shift, -shift])
        return bool(np.where(np.isnan(beyond), [1, 0], beyond).sum() >= power)

    return bisect.bisect_left(range(_MOST_SEEDS + 1), True, lo=2, key=enough)


def _noise(metric: str, pilot: list[Floats], paired: bool) -> _Noise:
    if paired:
        sample = describe((pilot[1] - pilot[0])[:, None], size=np.fmax.reduce(np.abs(pilot[0])))
    else:
        sample = describe(np.column_stack(pilot))
    if sample.count.min() < 2:
        raise StudyError(f"the pilot has fewer than two seeds with a value of {metric}; run 8")
    freedom = np.sum(sample.count - 1)
    spread = math.sqrt(np.sum((sample.count - 1) * sample.variance) / freedom)
    return _Noise(spread, freedom, int(sample.count.min()))
