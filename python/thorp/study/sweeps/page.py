"""What a sweep has to say, as text for a terminal and as one HTML page."""

import base64
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from thorp.study import caveats, findings, folder
from thorp.study.checks import listing
from thorp.study.comparison import Days
from thorp.study.design import Design, seed_list
from thorp.study.metrics import THRESHOLDS, is_defined_by
from thorp.study.result import Result
from thorp.study.summary import align, wrap
from thorp.study.sweeps.factors import Factor
from thorp.study.sweeps.measures import Measures
from thorp.study.sweeps.plan import Plan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_RUN_CAVEATS = 3


@dataclass(frozen=True)
class Section:
    """A heading, with any of an answer, a table whose first row is its header, and pictures."""

    heading: str
    answer: str = ""
    table: Sequence[Sequence[str]] = ()
    pictures: Sequence[Callable[["Figure"], None]] = ()
    note: str = ""  # How to read it. Only the page has room for this.
    code: str = ""


@dataclass(frozen=True)
class Page:
    """The size of the work, what it found and the reasons to doubt that."""

    scale: str
    sections: list[Section]
    caveats: list[str]


class PagedResult(Result, ABC):
    """A result whose summary and report are both made from a `Page`."""

    def _repr_html_(self) -> str:
        from thorp.display.studies import page_card

        return page_card(self._design, self._page()).html()

    def _text(self, drop_incomplete: bool) -> str:  # noqa: ARG002 (a page always drops them)
        design, page = self._design, self._page()
        blocks = [f"{wrap(f'{design.title}: {page.scale}')}\n{wrap(design.question)}".strip()]
        for section in page.sections:
            parts = [wrap(section.answer), align(section.table), section.code]
            if any(parts):
                blocks.append("\n".join(filter(None, [section.heading, *parts])))
        blocks.append("\n".join(wrap(f"Warning: {text}", "  ") for text in page.caveats))
        return "\n\n".join(blocks).strip()

    def _findings(self, drop_incomplete: bool) -> tuple[folder.Tables, str]:  # noqa: ARG002
        from thorp.study.report import template

        return self._tables(), template("sweep.html").render(
            manifest=self._manifest,
            design=self._design,
            page=self._page(),
            embed=_embed,
            seeds=seed_list(self._design.seeds),
        )

    def _measures(self, metrics: object, days: Days = None) -> Measures:
        return Measures.of(self._series(metrics), days)

    def _run_caveats(self, metrics: Iterable[str]) -> list[str]:
        """Of failed runs, skipped orders, and factors that define a metric or are set anew."""
        found = caveats.of_runs(self._manifest)
        if (others := len(found) - _MOST_RUN_CAVEATS) > 0:
            found[_MOST_RUN_CAVEATS:] = [f"So did {findings.counted(others, 'other point')}."]
        built_in = [metric for metric in metrics if metric not in self._design.metrics.own]
        factors = Plan.of(self._design).names
        return [*found, *_varied_thresholds(factors, built_in), *_set_anew(factors, self._design)]

    @abstractmethod
    def _page(self) -> Page: ...

    @abstractmethod
    def _tables(self) -> folder.Tables:
        """By the names of their files."""


def scale(design: Design) -> str:
    """Reads '25 points, 100 people, 200 days, 8 paired seeds a point'."""
    points = findings.counted(len(design.arms), "point")
    return f"{points}, {findings.scale(design).replace(' an arm', ' a point')}"


def shown(value: object) -> str:
    """A factor's value."""
    return f"{value:z.4g}" if isinstance(value, float) and abs(value) < 1e4 else str(value)


def shown_point(point: Mapping[Any, object]) -> str:
    """Reads 'Social.HarmonyBias 0.1 and people 50'."""
    return listing(f"{name} {shown(value)}" for name, value in point.items())


def extent(factor: Factor, values: Iterable[Any]) -> str:
    """Some values of a factor, as in '0 to 0.1' or '2, 4 or 8'."""
    ordered = sorted(set(values))
    if factor.values:
        return listing(map(shown, ordered), conjunction="or")
    return f"{shown(ordered[0])} to {shown(ordered[-1])}"


def with_interval(value: float, low: float, high: float) -> str:
    """Reads '4.12 (3.90 to 4.34)', with no more digits than the interval bears out."""
    if math.isnan(value):
        return "no value"
    if not high > low:
        return f"{value:z,.5g}"
    form = f"z,.{findings.decimal_places(high - low)}f"
    return f"{value:{form}} ({low:{form}} to {high:{form}})"


def _varied_thresholds(factors: Sequence[str], metrics: Sequence[str]) -> list[str]:
    """A warning for each factor that defines one of the metrics."""
    defined = {
        threshold: [metric for metric in metrics if is_defined_by(metric, threshold)]
        for threshold in THRESHOLDS
        if threshold in factors
    }
    return [
        f"{threshold} is the threshold that defines {listing(names, 4)}. What it does there may "
        "be a change in the counting and not in the people."
        for threshold, names in defined.items()
        if names
    ]


def _set_anew(factors: Sequence[str], design: Design) -> list[str]:
    """A warning for each intervention that replaces a factor's value."""
    return [
        f"An intervention ({intervention.when}) sets {name} to {value!r} at every point, so that "
        "factor varies only until then."
        for intervention in design.arms[0].interventions
        for name, value in intervention.effect.params
        if name in factors
    ]


def _embed(draw: Callable[["Figure"], None]) -> str:
    from thorp.study.sweeps.plots import as_png

    return f"data:image/png;base64,{base64.b64encode(as_png(draw)).decode()}"
