"""The table of each arm against the baseline."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import compress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp._arguments import whole_number
from thorp.errors import ThorpWarning
from thorp.study import caveats
from thorp.study.checks import StudyError, as_list, listing
from thorp.study.digest import Digest, by_seed
from thorp.study.statistics import Floats, holm
from thorp.study.tables import Series

COLUMNS = (
    "arm",
    "metric",
    "baseline",
    "difference",
    "ci_low",
    "ci_high",
    "p_value",
    "p_adjusted",
    "effect_size",
    "variance_ratio",
    "n",
    "n_different",
)

Days = int | tuple[int, int] | None


class Incomplete(Enum):
    """What to do with a metric for which some run has no value."""

    REFUSE = auto()
    DROP_SEEDS = auto()
    SKIP_METRIC = auto()


@dataclass(frozen=True)
class Comparison:
    """The table for `arms` against the baseline, and the reasons to doubt it."""

    series: Series
    arms: list[str]
    digest: Digest
    table: pd.DataFrame
    caveats: list[str]

    @cached_property
    def means(self) -> dict[str, Floats]:
        """Each arm's [seed, metric] over the days compared."""
        return dict(zip(self.series.design.place_of, self.digest.means, strict=True))

    def measures(self, arm: str, metric: str) -> bool:
        """Whether the arm has any value of the metric."""
        series = self.series
        return bool(self.digest.measured[series.design.place_of[arm], series.metrics.index(metric)])

    def warn(self, stacklevel: int) -> None:
        """Raises each caveat as a warning."""
        for caveat in self.caveats:
            warnings.warn(caveat, ThorpWarning, stacklevel=stacklevel + 1)


def compare(
    series: Series, days: Days, incomplete: Incomplete, arms: Sequence[str] | None = None
) -> Comparison:
    """Compares `arms`, or all but the baseline, on the metrics that both sides measure."""
    design = series.design
    design.require_comparable()
    first, last = check_days(days, design.days)
    compared = [arm.name for arm in design.contenders] if arms is None else list(arms)
    places = [design.place_of[arm] for arm in compared]
    under = [design.baseline_places[place] for place in places]
    trend_days = caveats.trend_days((design.arms[place] for place in {*places, *under}), last)
    digest = Digest.of(series, first, last, trend_days)
    usable = digest.measured[places] & digest.measured[under]
    lopsided = digest.measured[places] != digest.measured[under]
    lacking = np.isnan(digest.means.sum(axis=1))
    gappy = usable & (lacking[places] | lacking[under])
    notes: list[str] = []
    for row in np.flatnonzero((lopsided | gappy).any(axis=1)):
        sides = places[row], under[row]
        notes += _one_sided(series, digest, sides)
        notes += _gaps(series, digest, sides, gappy[row], incomplete)
    if incomplete is Incomplete.SKIP_METRIC:
        usable &= ~gappy
    table = _table(series, compared, digest.means[under], digest.means[places], usable)
    _require_two_seeds(table)
    notes += caveats.find(series, digest, table, first, last)
    return Comparison(series, compared, digest, table, notes)


def check_days(days: object, length: int) -> tuple[int, int]:
    """The first and last day that `days=` asks for, in a run of `length` days."""
    given = [whole_number(day, "a day") for day in as_list(length if days is None else days)]
    if len(given) not in (1, 2) or not 1 <= given[0] <= given[-1] <= length:
        raise StudyError(f"days must be one day or (first, last) from 1 to {length}, not {days!r}")
    return given[0], given[-1]


def _require_two_seeds(table: pd.DataFrame) -> None:
    for row in table[table["n"] < 2][:1].to_dict("records"):
        raise StudyError(
            f"comparing takes at least two seeds, and {row['metric']} in arm {row['arm']!r} "
            f"has {row['n']} left; name other metrics or days"
        )


def _one_sided(series: Series, digest: Digest, sides: tuple[int, int]) -> Iterator[str]:
    """Notes on the metrics that only one of an arm and its baseline measures."""
    for has, lacks in (sides, sides[::-1]):
        alone = list(compress(series.metrics, digest.measured[has] > digest.measured[lacks]))
        if alone:
            one, other = (series.design.arms[side].name for side in (has, lacks))
            yield f"Not compared, as {one!r} has values and {other!r} none: {listing(alone)}."


def _gaps(
    series: Series,
    digest: Digest,
    sides: tuple[int, int],
    gappy: NDArray[np.bool_],
    incomplete: Incomplete,
) -> Iterator[str]:
    """Notes on the metrics that some run of an arm or its baseline lacks, or a refusal."""
    if incomplete is Incomplete.DROP_SEEDS:
        return
    design = series.design
    by_gaps: dict[str, list[str]] = {}
    for column in np.flatnonzero(gappy):
        runs = (
            f"seed {design.arm_seeds[arm][row]} of {arm!r}"
            for arm in (design.arms[side].name for side in reversed(sides))
            for row in np.flatnonzero(np.isnan(digest.means[design.place_of[arm], :, column]))
        )
        by_gaps.setdefault(listing(runs, most=3), []).append(series.metrics[column])
    for gaps, metrics in by_gaps.items():
        problem = f"{listing(metrics, 3)} {'have' if metrics[1:] else 'has'} no value for {gaps}"
        if incomplete is Incomplete.REFUSE:
            raise StudyError(
                f"{problem}, which leaves incomplete pairs; pass drop_incomplete=True to compare "
                "the other seeds, or name the metrics that you want"
            )
        yield f"Not compared, as pairs are incomplete: {problem}."


def _table(
    series: Series, arms: list[str], baselines: Floats, means: Floats, usable: NDArray[np.bool_]
) -> pd.DataFrame:
    """A row for each arm and metric that is `usable`. The means are [arm, seed, metric]."""
    rows, columns = np.nonzero(usable)
    found = series.difference(*(by_seed(side)[:, usable.ravel()] for side in (baselines, means)))
    figures = (
        pd.Index(arms, dtype=str)[rows],
        pd.Index(series.metrics)[columns],
        found.baseline,
        found.estimate.value,
        found.estimate.low,
        found.estimate.high,
        found.estimate.p_value,
        holm(found.estimate.p_value),
        found.effect_size,
        found.variance_ratio,
        found.n.astype(np.int64),
        found.n_different,
    )
    return pd.DataFrame(dict(zip(COLUMNS, figures, strict=True)), copy=False)
