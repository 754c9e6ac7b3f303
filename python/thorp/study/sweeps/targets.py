"""What a calibration aims for, read from words such as "about 4" or "under 5%"."""

import math
import numbers
import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from thorp._arguments import real_number
from thorp.study.checks import StudyError
from thorp.study.statistics import Floats, describe

_ABOUT = 0.1  # The share of a value by which "about" may miss it.
_COUNTS_OF_PEOPLE = ("isolated_villagers",)
# A search aims this many standard errors inside a bound, so that new seeds are likely to keep it.
_MARGIN = 2

_NUMBER = r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?) ?(%?)"
_FORMS = {
    "about": rf"(?:about |around )?{_NUMBER}",
    "within": rf"(?:about |around )?{_NUMBER} ?(?:±|\+-|\+/-) ?{_NUMBER}",
    "at most": rf"(?:at most|under|below|<=?) ?{_NUMBER}",
    "at least": rf"(?:at least|over|above|>=?) ?{_NUMBER}",
    "between": rf"(?:between |from )?{_NUMBER} (?:and|to) {_NUMBER}",
}
_OF_PEOPLE = r" of (?:the )?(?:people|population)$"
_EXAMPLES = '"about 4", "4 ± 0.2", "at most 5%", "at least 2" or "between 3 and 5"'


@dataclass(frozen=True)
class Target:
    """Bounds on a metric's mean over seeds. With `per_cent`, on it as a percentage of people."""

    metric: str
    wanted: str
    low: float | None
    high: float | None
    per_cent: bool

    @property
    def label(self) -> str:
        """The name of what is bounded."""
        return f"{self.metric} (% of people)" if self.per_cent else self.metric

    @property
    def bounds(self) -> tuple[float, float]:
        """With an infinity for an open end."""
        low, high = self.low, self.high
        return -math.inf if low is None else low, math.inf if high is None else high

    def measure(self, values: Mapping[str, Floats]) -> Floats:
        """What is bounded, given each metric as an array [seed, point]."""
        if not self.per_cent:
            return values[self.metric]
        people = values["population"]
        return 100 * values[self.metric] / np.where(people > 0, people, np.nan)

    def holds(self, value: Floats) -> NDArray[np.bool_]:
        """Whether each value is within the bounds."""
        low, high = self.bounds
        return (low <= value) & (value <= high)

    def miss(self, runs: Floats) -> Floats:
        """How far each point is from the aim, where 1 is about the edge of what would do."""
        sample = describe(runs)
        low, high = self.bounds
        if math.isfinite(high - low):
            return np.abs(sample.mean - (low + high) / 2) / ((high - low) / 2)
        margin = _MARGIN * np.sqrt(sample.variance_of_mean)
        beyond: Floats = np.maximum(low - sample.mean, sample.mean - high) + margin
        bound = low if self.high is None else high
        return np.where(beyond < 0, 0.0, beyond) / (_ABOUT * (abs(bound) or 1))

    def verdict(self, low: float, high: float) -> str:
        """Whether an interval lies within the bounds, outside them, or neither."""
        least, most = self.bounds
        if least <= low and high <= most:
            return "met"
        return "missed" if high < least or low > most else "unclear"


def read_target(metric: str, wanted: object) -> Target:
    """A number alone is read as "about" it."""
    if isinstance(wanted, numbers.Real):
        wanted = f"about {real_number(wanted, 'it')!r}".removesuffix(".0")
    given = " ".join(wanted.split()) if isinstance(wanted, str) else ""
    words, of_people = re.subn(_OF_PEOPLE, "", given.casefold().replace("−", "-"))
    matches = ((form, re.fullmatch(pattern, words)) for form, pattern in _FORMS.items())
    form, match = next(((form, match) for form, match in matches if match), ("", None))
    if match is None or (of_people and "%" not in words):
        raise StudyError(f"cannot read {wanted!r}; write it as in {_EXAMPLES}")
    signs = match.groups()[1::2]
    per_cent = any(signs)
    if per_cent and not (of_people or metric in _COUNTS_OF_PEOPLE):
        raise StudyError(
            f'{given!r} does not say of what; give a plain number, or add "of people" if '
            f"{metric} is a count of them"
        )
    if form == "within" and signs[0] != signs[1]:
        raise StudyError(f"{given!r} could be read in two ways; give % on both numbers or neither")
    values = [real_number(float(number), "a bound") for number in match.groups()[::2]]
    return Target(metric, given, *_bounds(form, values), per_cent)


def _bounds(form: str, values: list[float]) -> tuple[float | None, float | None]:
    first, last = values[0], values[-1]
    if form == "at most":
        return None, first
    if form == "at least":
        return first, None
    reach = last if form == "within" else _ABOUT * abs(first)
    low, high = (first, last) if form == "between" else (first - reach, first + reach)
    if low >= high:
        raise StudyError(f'it leaves no room; say how near will do, as in "{first:g} ± 0.5"')
    return low, high
