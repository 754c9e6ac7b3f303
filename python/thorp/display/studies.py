"""The cards of studies and their results."""

from thorp.display.card import MOST_ROWS, Card, Table, first_rows
from thorp.study import findings
from thorp.study.arms import Arm
from thorp.study.changes import changes
from thorp.study.checks import StudyError, listing
from thorp.study.comparison import Comparison
from thorp.study.design import Design
from thorp.study.result import Result
from thorp.study.statistics import describe
from thorp.study.sweeps import page
from thorp.study.sweeps.measures import point_table

_MOST_CHANGES, _MOST_ARMS_IN_FULL, _MOST_WARNINGS = 4, 4, 3
_ARROWS = {"higher": "\u25b2 ", "lower": "\u25bc "}


def study_card(design: Design) -> Card:
    """Show what a study is going to run."""
    return Card(design.title, findings.scale(design), design.question, tables=[_arms(design)])


def result_card(result: Result) -> Card:
    """Show each arm's answer; or with none or very many to give, where the first arms ended."""
    design = result._design
    heading = design.title, findings.scale(design), design.question
    if not 0 < len(design.contenders) <= _MOST_ARMS_IN_FULL:
        return Card(*heading, tables=[_levels(result)])
    try:
        comparison = result._overall()
    except StudyError as refusal:
        return Card(*heading, tables=[_levels(result)], notes=[f"Not compared: {refusal}."])
    notes = comparison.caveats[:_MOST_WARNINGS]
    if more := len(comparison.caveats) - len(notes):
        notes.append(f"summary() has {findings.counted(more, 'more warning')}.")
    return Card(*heading, tables=[_answer(comparison, arm) for arm in comparison.arms], notes=notes)


def sweep_card(design: Design) -> Card:
    """Show the first points that a sweep is going to run."""
    points = point_table(design).reset_index()
    rows = [list(map(page.shown, row)) for row in points[:MOST_ROWS].itertuples(index=False)]
    table = Table("", list(points.columns), rows, left_out=len(points) - len(rows))
    return Card(design.title, page.scale(design), design.question, tables=[table])


def page_card(design: Design, found: page.Page) -> Card:
    """Show what a sweep, a sensitivity analysis or a calibration found."""
    tables = []
    for section in found.sections:
        header, *rows = section.table or [()]
        if rows or section.answer:
            caption = f"{section.heading}. {section.answer}"
            tables.append(first_rows(caption, header, rows, words=1))
    return Card(design.title, found.scale, design.question, tables=tables, notes=found.caveats)


def _arms(design: Design) -> Table:
    rows = [(arm.name, _setting(design, arm)) for arm in design.arms[:MOST_ROWS]]
    header = "arm", "against the baseline"
    return Table("", header, rows, words=2, left_out=len(design.arms) - len(rows))


def _setting(design: Design, arm: Arm) -> str:
    baseline = design.baseline_of(arm.name)
    if arm is baseline:
        return "the baseline"
    changed = [change.brief for change in changes(baseline, arm)]
    return listing(changed, _MOST_CHANGES) or "no changes"


def _answer(comparison: Comparison, arm: str) -> Table:
    design = comparison.series.design
    names = design.baseline_of(arm).given_name, design.arm(arm).given_name
    found = findings.findings(comparison, arm)
    rows = [
        (
            row.metric,
            _ARROWS.get(row.verdict, "") + row.verdict,
            *(row.baseline, row.value, row.difference, row.interval),
        )
        for row in found
        if row.featured
    ]
    header = "metric", "verdict", *names, "difference", "95% interval"
    return Table(findings.answer(comparison, arm), header, rows, 2, len(found) - len(rows))


def _levels(result: Result) -> Table:
    design = result._design
    arms = result.arms[:MOST_ROWS]
    metrics = [name for name in design.featured_metrics if name in result._series(None).metrics]
    last_day = result._series(metrics).means(design.days, design.days)
    means = (describe(values).mean for values in last_day)
    rows = [(arm, *(f"{x:z,.4g}" for x in row)) for arm, row in zip(arms, means, strict=False)]
    header = "arm", *map(findings.label, metrics)
    caption = f"Means over seeds on day {design.days:,}"
    return Table(caption, header, rows, left_out=len(design.arms) - len(arms))
