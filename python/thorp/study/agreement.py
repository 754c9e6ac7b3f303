"""How far an arm's effect in a colony agrees with its effect in a society."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from thorp.study import findings
from thorp.study.arms import Arm
from thorp.study.checks import StudyError, listing
from thorp.study.comparison import Comparison
from thorp.study.statistics import SIGNIFICANCE, Floats, paired_difference, paired_ratio

_KINDS = ("society", "colony")
COLUMNS = (
    "arm",
    "metric",
    *(f"{kind}{part}" for kind in _KINDS for part in ("", "_low", "_high")),
    *("difference", "ci_low", "ci_high", "p_value"),
    *("ratio", "ratio_low", "ratio_high", "n", "verdict"),
)

_PHRASES = {
    "opposite": "The two kinds move {} in opposite directions.",
    "weaker": "A colony moves {} less than a society does.",
    "stronger": "A colony moves {} more than a society does.",
    "alike": "Both move {} by amounts that cannot be told apart.",
}


def agreement(comparison: Comparison) -> pd.DataFrame:
    """A row for each arm and metric that was compared in both kinds."""
    design = comparison.series.design
    if design.kind != "both":
        raise StudyError(f'this study ran only as a {design.kind}; give it the kind "both"')
    rows = [row for twins in design.twins for row in _rows(comparison, *twins)]
    return pd.DataFrame(rows, columns=list(COLUMNS))


def _rows(comparison: Comparison, society: Arm, colony: Arm) -> Iterator[dict[str, Any]]:
    compared = comparison.table.set_index(["arm", "metric"])
    effects = _effects(comparison, society), _effects(comparison, colony)
    gap, ratio = paired_difference(*effects), paired_ratio(*effects)
    for column, metric in enumerate(comparison.series.metrics):
        if any((arm.name, metric) not in compared.index for arm in (society, colony)):
            continue
        row: dict[str, Any] = {"arm": society.given_name, "metric": metric}
        moves = False
        for arm in (society, colony):
            own = compared.loc[[(arm.name, metric)]].iloc[0]
            row[arm.kind] = own["difference"]
            row |= {f"{arm.kind}_low": own["ci_low"], f"{arm.kind}_high": own["ci_high"]}
            moves |= own["p_adjusted"] < SIGNIFICANCE
        row |= {
            "difference": gap.estimate.value[column],
            "ci_low": gap.estimate.low[column],
            "ci_high": gap.estimate.high[column],
            "p_value": gap.estimate.p_value[column],
            "ratio": ratio.value[column],
            "ratio_low": ratio.low[column],
            "ratio_high": ratio.high[column],
            "n": int(gap.n[column]),
        }
        yield row | {"verdict": _verdict(row, moves)}


def _effects(comparison: Comparison, arm: Arm) -> Floats:
    baseline = comparison.series.design.baseline_of(arm.name)
    return comparison.means[arm.name] - comparison.means[baseline.name]


def _verdict(row: dict[str, Any], moves_clearly: bool) -> str:
    """Once either effect is clear, it goes by the row's own intervals."""
    if not moves_clearly:
        return "unclear"
    society, colony = (_side(row[f"{kind}_low"], row[f"{kind}_high"]) for kind in _KINDS)
    if _side(row["ci_low"], row["ci_high"]) == 0:
        return "alike" if society == colony else "unclear"
    if society == -colony:
        return "opposite"
    return "stronger" if abs(row["colony"]) > abs(row["society"]) else "weaker"


def _side(low: float, high: float) -> int:
    """1 for an interval above 0, -1 for one below it, and otherwise 0."""
    return int(low > 0) - int(high < 0)


@dataclass(frozen=True)
class Accord:
    """One arm's agreement in words and rounded figures. Each line has the cells of HEADER."""

    HEADER = ("metric", "in a society", "in a colony", "colony / society", "verdict")

    arm: str
    answer: str
    lines: list[tuple[str, ...]]


def accords(comparison: Comparison) -> list[Accord]:
    """Each arm's, on the featured metrics; nothing in a study of one kind."""
    design = comparison.series.design
    if not design.twins:
        return []
    found = []
    for arm, table in agreement(comparison).groupby("arm", sort=False):
        rows = {row["metric"]: row for row in table.to_dict("records")}
        shown = [rows[metric] for metric in design.featured_metrics if metric in rows]
        found.append(Accord(str(arm), _answer(shown), [_line(row) for row in shown]))
    return found


def _answer(rows: list[dict[Any, Any]]) -> str:
    sentences = []
    for verdict, phrase in _PHRASES.items():
        named = [findings.label(row["metric"]) for row in rows if row["verdict"] == verdict]
        if named:
            sentences.append(phrase.format(listing(named)))
    return " ".join(sentences) or "None of these effects is clear enough to judge."


def _line(row: dict[Any, Any]) -> tuple[str, ...]:
    def figure(name: str, sign: str) -> str:
        value, low, high = row[name], row[f"{name}_low"], row[f"{name}_high"]
        if np.isnan(low):
            return "-"
        if low == high == 0:
            return "0"
        places = findings.decimal_places(high - low or abs(value))
        return f"{value:{sign}z,.{places}f} ({low:z,.{places}f} to {high:z,.{places}f})"

    effects = figure("society", "+"), figure("colony", "+")
    return row["metric"], *effects, figure("ratio", ""), row["verdict"]
