"""A card of figures and tables, as HTML that takes its colours from the page around it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import jinja2
import numpy as np
from numpy.typing import NDArray

MOST_ROWS = 8
_MOST_POINTS = 120
_SPARK_SIZE = (120, 26)


@dataclass(frozen=True)
class Tile:
    """A figure, with how it came about."""

    label: str
    figure: str
    history: NDArray[Any]


@dataclass(frozen=True)
class Table:
    """Rows of text under a caption, of which the first `words` columns hold no numbers."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    words: int = 1
    left_out: int = 0


@dataclass(frozen=True)
class Card:
    """All of it is plain text, which the template escapes."""

    title: str
    subtitle: str
    question: str = ""
    tiles: Sequence[Tile] = ()
    tables: Sequence[Table] = ()
    notes: Sequence[str] = ()

    def html(self) -> str:
        """Return markup that needs no script, style sheet or file."""
        return _template().render(card=self, spark_size=_SPARK_SIZE)


def first_rows(
    caption: str, header: Sequence[str], rows: Sequence[Sequence[object]], words: int
) -> Table:
    """Make a table of as many rows as fit a card."""
    return Table(caption, header, rows[:MOST_ROWS], words, max(len(rows) - MOST_ROWS, 0))


@functools.cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("thorp.display", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["spark"] = _spark
    return environment.get_template("card.html")


def _spark(history: NDArray[Any]) -> str:
    """Return the points of a line that fills the box of a tile's picture."""
    days = np.linspace(0, len(history) - 1, min(len(history), _MOST_POINTS)).round().astype(int)
    values = np.nan_to_num(history[days].astype(float))
    span = np.ptp(values)
    heights = (values - values.min()) / span if span else np.full(len(values), 0.5)
    xs, ys = days / days[-1] * _SPARK_SIZE[0], 1 + (1 - heights) * (_SPARK_SIZE[1] - 2)
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
