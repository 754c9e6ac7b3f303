"""A DataFrame or a CSV file as named columns, each of whose cells can be pointed at."""

import difflib
import numbers
import os
import warnings
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp._arguments import PathLike, c_text
from thorp._frames import fetch
from thorp._library import ffi, lib
from thorp._rules_layers import fold_name
from thorp.errors import ArgumentError, LimitError, RulesError, ThorpWarning
from thorp.rules import depth_of_users_code

Floats = NDArray[np.float64]

TEXT = 0.0
"""In place of the largest number that a column may hold."""

LABELS = ""
"""The name of a first column that has none, as a table's index gives."""

_MAX_BYTES = 64 * 2**20


class CsvFile(NamedTuple):
    """A file's name in messages, and its content."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Sheet:
    """Columns under the names that they were given. Only a file has `lines`."""

    source: str
    columns: list[tuple[str, NDArray[Any]]]
    rows: int
    lines: NDArray[np.int64] | None = None

    def refusal(self, row: int | np.intp, column: str, problem: str) -> ArgumentError:
        """An error that points at a cell."""
        return ArgumentError(
            f"{self.source}, {self.row_name(row)}, column {column or 1}: {problem}"
        )

    def row_name(self, row: int | np.intp) -> str:
        """Reads 'line 3' or 'row 1'."""
        return f"row {row}" if self.lines is None else f"line {self.lines[row]}"

    def pick(self, known: Iterable[str], ignored: Collection[str] = ()) -> dict[str, NDArray[Any]]:
        """The known columns by their usual names. A file's others, such as notes, get a warning."""
        usable = list(known)
        spellings = {fold_name(name): name for name in (LABELS, *ignored, *usable)}
        picked: dict[str, NDArray[Any]] = {}
        for at, (given, cells) in enumerate(self.columns):
            name = spellings.get(fold_name(given)) if given or at == 0 else None
            if name in picked:
                raise ArgumentError(f"{self.source} has the column {given!r} twice; keep one")
            if name is None and (given or not is_blank(cells).all()):
                self._report_unknown(given or str(at + 1), usable)
            elif name is not None and (name in usable or name == LABELS):
                picked[name] = cells
        return picked

    def _report_unknown(self, given: str, known: list[str]) -> None:
        problem = f"{self.source} has the unknown column {given!r}"
        hint = f"did you mean {nearest(given, known)!r}?"
        if self.lines is None:
            raise ArgumentError(f"{problem}; {hint} It takes {', '.join(known)}")
        message = f"{problem}, which is ignored; {hint}"
        warnings.warn(message, ThorpWarning, stacklevel=depth_of_users_code())

    def numbers(self, column: str, cells: NDArray[Any], low: float, high: float) -> Floats:
        """NaN for an empty cell."""
        if cells.dtype.kind not in "iuf":
            blank = is_blank(cells)
            for row in np.flatnonzero(~blank):
                if isinstance(cells[row], bool) or not isinstance(cells[row], numbers.Real):
                    raise self.refusal(
                        row, column, f"{cells.item(row)!r} is not a number; give one"
                    )
            cells = np.where(blank, np.nan, cells)
        values = cells.astype(np.float64)
        for row in np.flatnonzero((values < low) | (values > high))[:1]:
            problem = f"{values[row]:.15g} is out of range; give a number from {low:g} to {high:g}"
            raise self.refusal(row, column, problem)
        return values

    def whole_numbers(self, column: str, cells: NDArray[Any], high: int) -> Floats:
        """From 0 up, and NaN for an empty cell."""
        values = self.numbers(column, cells, 0, high)
        for row in np.flatnonzero(values % 1 > 0)[:1]:
            raise self.refusal(row, column, f"{values[row]:g} has a fraction; give a whole number")
        return values

    def texts(self, column: str, cells: NDArray[Any]) -> list[str | None]:
        """None for an empty cell."""
        texts: list[Any] = np.where(is_blank(cells), np.array(None), cells).tolist()
        for row, text in enumerate(texts):
            if text is not None and not isinstance(text, str):
                raise self.refusal(row, column, f"{text!r} is not text; give text")
        return texts

    def require_filled(self, column: str, blank: NDArray[np.bool_]) -> None:
        """Refuses the first empty cell."""
        for row in np.flatnonzero(blank)[:1]:
            raise self.refusal(row, column, "the cell is empty; fill it, or remove the row")

    def require_distinct(self, column: str, keys: Any, what: str) -> None:
        """Refuses the first row whose key an earlier one has."""
        index = pd.Index(keys)
        for row in np.flatnonzero(index.duplicated())[:1]:
            first = self.row_name(int(np.argmax(index == index[row])))
            given = {fold_name(name): cells for name, cells in self.columns}
            cell = given[fold_name(column)].item(row)
            problem = f"{cell!r} repeats the {what} on {first}; keep one of them"
            raise self.refusal(row, column, problem)


def is_blank(cells: NDArray[Any]) -> NDArray[np.bool_]:
    """Which cells are empty."""
    blank: NDArray[np.bool_] = pd.isna(cells)
    if cells.dtype.kind == "O":
        blank[~blank] = cells[~blank] == ""
    return blank


def nearest(given: str, known: Iterable[str]) -> str:
    """The known name that is most like a mistyped one."""
    spellings = {fold_name(name): name for name in known}
    return spellings[difflib.get_close_matches(fold_name(given), spellings, n=1, cutoff=0)[0]]


def open_source(source: object, name: str) -> pd.DataFrame | CsvFile:
    """A table as it is, or the content of the file at a path."""
    if isinstance(source, pd.DataFrame):
        return source
    if not isinstance(source, str | os.PathLike):
        raise ArgumentError(
            f"{name} is a {type(source).__name__}; give a pandas DataFrame or a CSV file's path"
        )
    return _read_file(source, name)


def _read_file(source: PathLike, name: str) -> CsvFile:
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's own raises on an unknown ~name)
    if not path.is_file():
        raise ArgumentError(f"{name} is {str(path)!r}, which is no file; give a CSV file's path")
    if path.stat().st_size > _MAX_BYTES:
        raise LimitError(f"{path} is larger than 64 MiB; give it as a DataFrame")
    return CsvFile(str(path), path.read_bytes())


def read_sheet(source: pd.DataFrame | CsvFile, name: str, largest: Mapping[str, float]) -> Sheet:
    """`largest` has the columns by which a file's header is known, and says which hold numbers."""
    return _of_file(source, largest) if isinstance(source, CsvFile) else _of_table(source, name)


def _of_file(file: CsvFile, largest: Mapping[str, float]) -> Sheet:
    names = [ffi.new("char[]", c_text(name, "a name")) for name in largest]
    known = ffi.new("thorp_csv_column[]", list(zip(names, largest.values(), strict=True)))
    source = file.name.encode(errors="replace")
    try:
        lines, *columns = fetch(
            lib.thorp_csv_read, source, file.content, len(file.content), known, len(known)
        )
    except RulesError as refusal:
        raise ArgumentError(str(refusal)) from None
    named = [
        (name, np.array(values, object) if isinstance(values, list) else values)
        for name, values, _, _ in columns
    ]
    # A sheet may have empty columns to the left of its table.
    while not named[0][0] and is_blank(named[0][1]).all():
        del named[0]
    return Sheet(file.name, named, len(lines.values), np.asarray(lines.values))


def _of_table(table: pd.DataFrame, name: str) -> Sheet:
    """The index comes first, as in the table's CSV file."""
    if table.index.nlevels > 1:
        table = table.reset_index()
    label = table.index.name
    is_column = label is None or label in table.columns
    index = LABELS if is_column else str(label).strip(), table.index.to_numpy()
    columns = [(str(given).strip(), cells.to_numpy()) for given, cells in table.items()]
    return Sheet(name, [index, *columns], len(table))
