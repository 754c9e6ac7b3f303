"""`people=` as a DataFrame, put in the form that the C API takes."""

import difflib
from typing import Any

import numpy as np
import pandas as pd

from thorp._arguments import c_text, check_people, real_number
from thorp._library import ffi
from thorp._rules_layers import fold_name
from thorp.errors import ArgumentError
from thorp.rules import Rules

_TEXTS = ("profession", "first_name", "last_name")


def read_people_table(
    table: object, rules: Rules, memory: list[object]
) -> tuple[int | list[Any], Any]:
    """Return the names or the count, and a `thorp_person[]` that points into `memory`."""
    if not isinstance(table, pd.DataFrame):
        raise ArgumentError(f"people is a {type(table)}; give a table as a pandas DataFrame")
    count = len(table)
    check_people(count)
    traits = list(rules.table("Traits").index)
    columns = _known_columns(table, [*traits, "name", *_TEXTS])
    details = ffi.new("thorp_person[]", count)
    values = np.full((count, len(traits)), np.nan)
    for i, trait in enumerate(traits):
        for row, cell in _filled(columns.get(trait)):
            values[row, i] = real_number(cell, f"{trait} in row {row} of people")
    numbers = ffi.from_buffer("double[]", values)
    memory += [details, numbers]
    for row in range(count):
        details[row].traits = numbers + row * len(traits)
    for field in _TEXTS:
        for row, cell in _filled(columns.get(field)):
            memory.append(ffi.new("char[]", c_text(cell, f"{field} in row {row} of people")))
            setattr(details[row], field, memory[-1])
    if "name" in columns:
        return columns["name"].tolist(), details
    return table.index.tolist() if table.index.inferred_type == "string" else count, details


def _known_columns(table: pd.DataFrame, known: list[str]) -> dict[str, "pd.Series[Any]"]:
    spellings = {fold_name(name): name for name in known}
    columns = {}
    for given, cells in table.items():
        folded = fold_name(str(given).strip())
        if folded not in spellings:
            nearest = spellings[difflib.get_close_matches(folded, spellings, n=1, cutoff=0)[0]]
            raise ArgumentError(
                f"people has the unknown column {given!r}; did you mean {nearest!r}? "
                f"It takes {', '.join(known)}"
            )
        if spellings[folded] in columns:
            raise ArgumentError(f"people has the column {given!r} twice; keep one")
        columns[spellings[folded]] = cells
    return columns


def _filled(cells: "pd.Series[Any] | None") -> list[tuple[int, object]]:
    """List the cells that are not missing, with their row numbers."""
    if cells is None:
        return []
    rows = np.flatnonzero(cells.notna())
    return list(zip(rows.tolist(), cells.iloc[rows].tolist(), strict=True))
