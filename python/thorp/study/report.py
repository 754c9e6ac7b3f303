"""The report: one HTML page that needs nothing beside it."""

import base64
from dataclasses import dataclass

import jinja2

from thorp.study import findings, plots
from thorp.study.agreement import accords
from thorp.study.changes import Change, changes, sides
from thorp.study.comparison import Comparison
from thorp.study.design import seed_list
from thorp.study.manifest import Manifest
from thorp.study.metrics import meaning


@dataclass(frozen=True)
class _ArmSection:
    name: str
    baseline: str
    columns: tuple[str, str]  # The short names of its baseline and itself.
    answer: str
    findings: list[findings.Finding]
    changes: list[Change]


@dataclass(frozen=True)
class _Chart:
    metric: str
    meaning: str
    source: str
    findings: dict[str, findings.Finding]


def render(manifest: Manifest, comparison: Comparison) -> str:
    """The page for a comparison of every metric on the last day."""
    design = manifest.design
    arms = [
        _ArmSection(
            name=arm.name,
            baseline=design.baseline_of(arm.name).name,
            columns=(design.baseline_of(arm.name).given_name, arm.given_name),
            answer=findings.answer(comparison, arm.name),
            findings=findings.findings(comparison, arm.name),
            changes=changes(design.baseline_of(arm.name), arm),
        )
        for arm in design.shown_contenders
    ]
    return template("report.html").render(
        manifest=manifest,
        design=design,
        scale=findings.scale(design),
        arms=arms,
        baseline="the baseline of its kind" if design.kind == "both" else design.arms[0].name,
        accords=accords(comparison),
        colonies=[arm for arm in design.shown_arms if arm.kind == "colony"],
        caveats=comparison.caveats,
        charts=_charts(comparison, arms),
        colours=plots.arm_colours(design),
        level_caption=plots.caption(design, difference=False),
        difference_caption=plots.caption(design, difference=True),
    )


def template(name: str) -> jinja2.Template:
    """One of those in templates/."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("thorp.study"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(label=findings.label, seed_list=seed_list, sides=sides)
    return environment.get_template(name)


def _charts(comparison: Comparison, arms: list[_ArmSection]) -> list[_Chart]:
    series = comparison.series
    design = series.design
    ranked = dict.fromkeys([*design.featured_metrics, *series.metrics])
    metrics = [metric for metric in ranked if metric in series.metrics]
    return [
        _Chart(
            metric=metric,
            meaning="" if metric in design.metrics.own else meaning(metric),
            source=f"data:image/svg+xml;base64,{base64.b64encode(picture).decode()}",
            findings={
                arm.name: row for arm in arms for row in arm.findings if row.metric == metric
            },
        )
        for metric, picture in zip(metrics, plots.report_charts(series, metrics), strict=True)
    ]
