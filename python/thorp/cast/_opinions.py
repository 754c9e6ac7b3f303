"""Reading opinions, given as rows or as a square matrix."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp._sheet import TEXT, CsvFile, Floats, Sheet, is_blank, open_source, read_sheet
from thorp.cast._roll import Roll
from thorp.errors import ArgumentError

OPINION = np.dtype([("who", np.int32), ("other", np.int32), ("opinion", np.float64)])
"""The layout of `thorp_opinion`."""

_MOST = 100.0
_COLUMNS = {"who": TEXT, "other": TEXT, "opinion": _MOST}
_BYTES_FOR_A_HEADER = 4096


def read_opinions(source: Any, roll: Roll) -> NDArray[np.void]:
    """By the ids that the people will have, and in their order, however they were listed."""
    if isinstance(source, np.ndarray | list):
        source = pd.DataFrame(source) if np.ndim(source) == 2 else source
    opened = open_source(source, "opinions")
    if _holds_rows(opened):
        return _of_rows(read_sheet(opened, "opinions", _COLUMNS), roll)
    if isinstance(opened, pd.DataFrame):
        opened = _labelled(opened, roll)
    labels = {"who": TEXT} | dict.fromkeys([*roll.names, *map(str, roll.ids)], _MOST)
    return _of_matrix(read_sheet(opened, "opinions", labels), roll)


def _holds_rows(opened: pd.DataFrame | CsvFile) -> bool:
    """Two of the three names will do, so that a misspelt third is reported as that."""
    words: Iterable[object]
    if isinstance(opened, CsvFile):
        head = opened.content[:_BYTES_FOR_A_HEADER].decode("utf-8-sig", "replace")
        words = re.split(r'[,;\t\r\n"]', head)
    else:
        words = [*opened.index.names, *opened.columns]
    return len({str(word).strip().casefold() for word in words} & set(_COLUMNS)) >= 2


def _labelled(matrix: pd.DataFrame, roll: Roll) -> pd.DataFrame:
    """A matrix without labels is in the order of the people."""
    if not all(axis.equals(pd.RangeIndex(len(axis))) for axis in matrix.axes):
        return matrix
    if matrix.shape != (len(roll), len(roll)):
        raise ArgumentError(
            f"opinions is {matrix.shape[0]} by {matrix.shape[1]}, for {len(roll)} people; give a "
            "row and a column for each, or the columns who, other and opinion"
        )
    return matrix.set_axis(list(roll.ids)).set_axis(list(roll.ids), axis="columns")


def _of_rows(sheet: Sheet, roll: Roll) -> NDArray[np.void]:
    columns = sheet.pick(_COLUMNS)
    missing = [name for name in _COLUMNS if name not in columns]
    if missing:
        raise ArgumentError(
            f"{sheet.source} has no column {missing[0]}; give who, other and opinion"
        )
    who, other = (roll.find_all(sheet, name, columns[name]) for name in ("who", "other"))
    opinions = sheet.numbers("opinion", columns["opinion"], -_MOST, _MOST)
    sheet.require_filled("opinion", np.isnan(opinions))
    for row in np.flatnonzero(who == other)[:1]:
        problem = f"{columns['other'].item(row)!r} is who too; name two people"
        raise sheet.refusal(row, "other", problem)
    sheet.require_distinct("other", who * len(roll) + other, "pair of people")
    return _in_order(who, other, opinions)


def _of_matrix(sheet: Sheet, roll: Roll) -> NDArray[np.void]:
    (corner, labels), *columns = sheet.columns
    if sheet.lines is not None and labels.dtype.kind == "f":
        raise ArgumentError(
            f"{sheet.source} starts with the column {corner!r}; put a column of names before a "
            "matrix, or give the columns who, other and opinion"
        )
    holders = roll.find_all(sheet, corner, labels)
    sheet.require_distinct(corner, holders, "person")
    found: dict[int, tuple[NDArray[np.intp], Floats]] = {}
    for label, cells in columns:
        if not label and is_blank(cells).all():
            continue
        other = _find_column(sheet, label, roll)
        if other in found:
            raise ArgumentError(f"{sheet.source} has the column {label!r} twice; keep one")
        opinions = sheet.numbers(label, cells, -_MOST, _MOST)
        held = np.abs(opinions) > 0
        for row in np.flatnonzero(held & (holders == other)):
            problem = f"{opinions[row]:g} is an opinion of oneself; leave it empty or 0"
            raise sheet.refusal(row, label, problem)
        found[other] = holders[held], opinions[held]
    if not found:
        return np.empty(0, OPINION)
    who, values = (np.concatenate(parts) for parts in zip(*found.values(), strict=True))
    return _in_order(who, np.repeat(list(found), [len(rows) for rows, _ in found.values()]), values)


def _find_column(sheet: Sheet, label: str, roll: Roll) -> int:
    try:
        return roll.find(label)
    except ArgumentError as refusal:
        raise ArgumentError(f"{sheet.source}, in the header: {refusal}") from None


def _in_order(who: NDArray[np.intp], other: NDArray[np.intp], values: Floats) -> NDArray[np.void]:
    opinions = np.empty(len(who), OPINION)
    opinions["who"], opinions["other"], opinions["opinion"] = who + 1, other + 1, values
    return opinions[np.lexsort((other, who))]
