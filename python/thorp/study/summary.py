"""A comparison as text for a terminal."""

import textwrap
from collections.abc import Sequence

from thorp.study import findings
from thorp.study.agreement import accords
from thorp.study.changes import changes
from thorp.study.checks import listing
from thorp.study.comparison import Comparison
from thorp.study.statistics import describe

_WIDTH = 100
_MOST_CHANGES = 4


def summarise(comparison: Comparison) -> str:
    """Each arm's answer and table, then the warnings."""
    design = comparison.series.design
    heading = f"{design.title}: {findings.scale(design)}"
    blocks = [f"{heading}\n{wrap(design.question)}".strip()]
    for arm in design.shown_contenders:
        blocks += _arm_blocks(comparison, arm.name)
    if not comparison.arms:
        blocks += [_levels(comparison, arm.name) for arm in design.arms]
    for accord in accords(comparison):
        heading = f"How far the kinds agree on {accord.arm}: its effects, with 95% intervals"
        blocks += [f"{heading}\n{wrap(accord.answer)}", align([accord.HEADER, *accord.lines])]
    if comparison.caveats:
        blocks.append("\n".join(wrap(f"Warning: {text}", "  ") for text in comparison.caveats))
    return "\n\n".join(blocks)


def _arm_blocks(comparison: Comparison, arm: str) -> list[str]:
    design = comparison.series.design
    baseline = design.baseline_of(arm)
    changed = [change.brief for change in changes(baseline, design.arm(arm))]
    found = findings.findings(comparison, arm)
    shown = [row for row in found if row.featured or row.clear]
    header = (
        "metric",
        baseline.given_name,
        design.arm(arm).given_name,
        "difference",
        "95% interval",
        "Holm p",
        "verdict",
    )
    rows = [
        (
            row.metric,
            row.baseline,
            row.value,
            row.difference,
            row.interval,
            row.p_adjusted,
            row.verdict,
        )
        for row in shown
    ]
    table = align([header, *rows])
    if len(found) > len(shown):
        table += (
            f"\n  No clear change in {findings.counted(len(found) - len(shown), 'other metric')}."
        )
    setting = f"{arm} against {baseline.name}: {listing(changed, _MOST_CHANGES) or 'no changes'}"
    return [f"{wrap(setting, '  ')}\n{wrap(findings.answer(comparison, arm))}", table]


def _levels(comparison: Comparison, arm: str) -> str:
    """With nothing to compare, where an arm ended."""
    series = comparison.series
    design = series.design
    means = describe(comparison.means[arm]).mean
    by_metric = dict(zip(series.metrics, means, strict=True))
    rows = [
        (name, f"{by_metric[name]:.4g}") for name in design.featured_metrics if name in by_metric
    ]
    title = arm if design.kind == "both" else "metric"
    return align([(title, f"mean on day {design.days}"), *rows])


def align(rows: Sequence[Sequence[str]]) -> str:
    """A table, with its first column to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *figures in rows:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        lines.append("  " + "  ".join(cells))
    return "\n".join(lines)


def wrap(text: str, indent: str = "") -> str:
    """A paragraph, with `indent` before each line but the first."""
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
