"""A shard: one job's share of a study's runs."""

import re
from typing import NamedTuple

from thorp._arguments import whole_number
from thorp.study.checks import StudyError, as_list

# Shards take turns at stripes of runs, so that each has a like share of slow arms and quick ones.
_LEAST_STRIPES = 8
_WIDEST_STRIPE = 64


class Shard(NamedTuple):
    """The `number`th of `total` shares, from 1."""

    number: int
    total: int

    @classmethod
    def of(cls, given: object) -> "Shard":
        """Reads "2/8" or (2, 8). Shard 0 is the last, so a job array may count from 0 or 1."""
        spelt = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", str(given))
        numbers = [int(part) for part in spelt.groups()] if spelt else as_list(given)
        if len(numbers) == 2:
            number, total = (whole_number(part, "shard") for part in numbers)
            if total > 0 and 0 <= number <= total:
                return cls(number or total, total)
        raise StudyError(f"shard is {given!r}; give I/N with I from 1 to N, as in 2/8")

    @classmethod
    def holding(cls, place: int, runs: int, total: int) -> "Shard":
        """The one of `total` shards that makes the run at a place."""
        stripe = max(1, min(_WIDEST_STRIPE, runs // (_LEAST_STRIPES * total)))
        return cls(place // stripe % total + 1, total)

    def __str__(self) -> str:
        return f"{self.number}/{self.total}"

    def places(self, runs: int) -> list[int]:
        """Its share of that many runs."""
        return [place for place in range(runs) if self.holding(place, runs, self.total) == self]
