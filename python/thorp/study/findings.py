"""A comparison in the words and rounded figures that people read."""

import math
from dataclasses import dataclass
from typing import Any

from thorp.study.checks import listing
from thorp.study.comparison import Comparison
from thorp.study.design import Design
from thorp.study.statistics import SIGNIFICANCE

_MOST_IN_A_SENTENCE = 3
_MOST_DECIMALS = 12


@dataclass(frozen=True)
class Finding:
    """One row of a comparison."""

    metric: str
    featured: bool
    verdict: str  # higher, lower, unclear or same
    clause: str
    baseline: str
    value: str
    difference: str
    interval: str
    p_adjusted: str
    effect_size: str
    variance_ratio: str
    seeds_differing: str

    @property
    def clear(self) -> bool:
        """Whether the difference is beyond what chance would give."""
        return self.verdict in ("higher", "lower")

    @property
    def label(self) -> str:
        """The metric as it reads in a sentence."""
        return label(self.metric)


def label(metric: str) -> str:
    """A metric as it reads in a sentence."""
    return metric.replace("_", " ")


def counted(count: int, singular: str, plural: str = "") -> str:
    """Reads '1 day' or '2,000 days'."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def findings(comparison: Comparison, arm: str) -> list[Finding]:
    """The rows of one arm, with the featured metrics first."""
    featured = comparison.series.design.featured_metrics
    table = comparison.table
    rows = {row["metric"]: row for row in table[table["arm"] == arm].to_dict("records")}
    order = dict.fromkeys([*featured, *rows])
    return [_finding(rows[metric], metric in featured) for metric in order if metric in rows]


def answer(comparison: Comparison, arm: str) -> str:
    """What the arm does, in a few sentences."""
    design = comparison.series.design
    found = findings(comparison, arm)
    baseline = design.baseline_of(arm).name
    opening = f"After {counted(design.days, 'day')}, {arm!r}"
    if not found:
        return f"{arm!r} could not be compared with {baseline!r}; the warnings say why."
    if all(finding.verdict == "same" for finding in found):
        return f"{opening} is exactly the same as {baseline!r} on every metric."
    clear = [finding for finding in found if finding.clear]
    if not clear:
        return (
            f"{opening} does not differ clearly from {baseline!r} on any metric. "
            "The intervals show how large an effect could still be hidden."
        )
    named = clear[:_MOST_IN_A_SENTENCE]
    text = f"{opening} {listing(finding.clause for finding in named)}."
    if len(clear) > len(named):
        text += f" It clearly moves {counted(len(clear) - len(named), 'other metric')} too."
    unmoved = [finding.label for finding in found if finding.featured and not finding.clear]
    if unmoved:
        text += f" There is no clear change in {listing(unmoved, conjunction='or')}."
    return text


def scale(design: Design) -> str:
    """The size of a study, as in '100 people, 200 days, 32 paired seeds an arm'."""
    headcounts = sorted({arm.headcount for arm in design.arms})
    people = counted(headcounts[-1], "person", "people")
    if len(headcounts) > 1:
        people = f"{headcounts[0]:,} to {people}"
    where = {"colony": " in a colony", "both": " in a society and a colony"}
    people += where.get(design.kind, "")
    if any(arm.town for arm in design.arms):
        visitors = f" and {people.removesuffix(where['colony'])}" if headcounts[-1] else ""
        people = f"A town's residents{visitors}"
    days = counted(design.days, "day")
    if design.start is not None:
        days += f" on from day {design.start.day:,}"
    if not design.contenders:
        return f"{people}, {days}, {counted(len(design.seeds), 'seed')}"
    seeds = counted(len(design.seeds), "paired seed" if design.paired else "unpaired seed")
    return f"{people}, {days}, {seeds} an arm"


def _clause(row: dict[Any, Any]) -> str:
    baseline, difference = row["baseline"], row["difference"]
    places = decimal_places(abs(difference))
    verb = "raises" if difference > 0 else "lowers"
    levels = f"from {baseline:z,.{places}f} to {baseline + difference:z,.{places}f}"
    return f"{verb} {label(row['metric'])} {levels}"


def _finding(row: dict[Any, Any], featured: bool) -> Finding:
    baseline, difference = row["baseline"], row["difference"]
    # The interval's width sets the rounding, so that no figure claims more than is known.
    width = row["ci_high"] - row["ci_low"]
    places = decimal_places(width or abs(difference) or abs(baseline) / 10)
    paired = not math.isnan(row["n_different"])
    return Finding(
        metric=row["metric"],
        featured=featured,
        verdict=_verdict(row),
        clause=_clause(row),
        baseline=f"{baseline:z,.{places}f}",
        value=f"{baseline + difference:z,.{places}f}",
        difference=f"{difference:+z,.{places}f}" if difference else "0",
        interval=f"{row['ci_low']:,.{places}f} to {row['ci_high']:,.{places}f}",
        p_adjusted="<0.001" if row["p_adjusted"] < 0.001 else f"{row['p_adjusted']:.3f}",
        effect_size=f"{row['effect_size']:z.2f}",
        variance_ratio=f"{row['variance_ratio']:.2f}" if paired else "",
        seeds_differing=f"{row['n_different']} of {row['n']}" if paired else "",
    )


def _verdict(row: dict[Any, Any]) -> str:
    if row["p_adjusted"] < SIGNIFICANCE:
        return "higher" if row["difference"] > 0 else "lower"
    return "same" if row["ci_low"] == row["ci_high"] == 0 else "unclear"


def decimal_places(size: float) -> int:
    """Enough to show two digits of `size`."""
    if size == 0:
        return 0
    return min(max(0, 1 - math.floor(math.log10(size))), _MOST_DECIMALS)
