"""The points of a sweep: a grid, a sample that fills the space, or the user's own rows."""

import itertools
import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from thorp._rules_layers import FLAG_WORDS
from thorp._sheet import TEXT, Sheet, is_blank, open_source, read_sheet
from thorp.rules import Rules, flatten_params
from thorp.study.arms import Arm
from thorp.study.checks import StudyError, as_list, as_path, check_count, check_table, located
from thorp.study.design import check_size
from thorp.study.statistics import Floats
from thorp.study.sweeps.factors import SETTINGS, Factor, factor_name, refuse_repeats

Point = dict[str, Any]
# Each by the words that would find it in a message.
Points = dict[str, Point]

_ANY_NUMBER = 1e15


def grid(factors: Sequence[Factor]) -> Points:
    """Every combination of the factors' levels. The last factor changes fastest."""
    levels = [factor.levels() for factor in factors]
    check_size(arms=math.prod(map(len, levels)), seeds=1, days=1)
    names = [factor.name for factor in factors]
    return _numbered([dict(zip(names, row, strict=True)) for row in itertools.product(*levels)])


def sample(factors: Sequence[Factor], design: str, count: int, seed: int) -> Points:
    """A Latin hypercube, or the start of a scrambled Sobol sequence."""
    from scipy.stats import qmc

    check_size(arms=count, seeds=1, days=1)
    if design == "latin":
        return placed(factors, qmc.LatinHypercube(len(factors), seed=seed).random(count))
    count = check_power_of_two("points", count)
    return placed(factors, qmc.Sobol(len(factors), seed=seed).random(count))


def placed(factors: Sequence[Factor], places: Floats) -> Points:
    """The points at some places [point, factor] in the unit cube."""
    return _numbered(
        [
            {factor.name: factor.at(place) for factor, place in zip(factors, row, strict=True)}
            for row in places.tolist()
        ]
    )


def check_power_of_two(what: str, value: object) -> int:
    """The length at which a Sobol sequence is balanced."""
    count = check_count(what, value)
    below = 1 << (count.bit_length() - 1)
    if count != below:
        raise StudyError(
            f"{what} is {count}, and a Sobol sequence is even only at a power of two; "
            f"give {below} or {2 * below}"
        )
    return count


def own_rows(rows: object, base: Arm, folder: Path) -> Points:
    """Reads a DataFrame, a CSV file or a list of tables, each with a value for every factor."""
    if isinstance(rows, str | os.PathLike):
        rows = folder / as_path(rows)
    elif not isinstance(rows, pd.DataFrame):
        rows = pd.DataFrame([flatten_params(check_table("a row", row)) for row in as_list(rows)])
    sheet = read_sheet(open_source(rows, "rows"), "rows", _largest_values(base.rules))
    columns = _factor_columns(sheet, base)
    if not (columns and sheet.rows):
        raise StudyError(f"{sheet.source} is empty; give a column a factor and a row a point")
    return {
        f"{sheet.source}, {sheet.row_name(row)}": dict(zip(columns, values, strict=True))
        for row, values in enumerate(zip(*columns.values(), strict=True))
    }


def _factor_columns(sheet: Sheet, base: Arm) -> dict[str, list[Any]]:
    """A first column without a name is a table's index, and so is one called "point"."""
    names, columns = [], []
    for place, (heading, cells) in enumerate(sheet.columns):
        blank = is_blank(cells)
        if heading.casefold() == "point" or (not heading and (place == 0 or blank.all())):
            continue
        with located(f"{sheet.source}, column {heading or place + 1}"):
            names.append(factor_name(heading, base))
        sheet.require_filled(heading, blank)
        is_flag = names[-1] not in SETTINGS and isinstance(base.rules[names[-1]], bool)
        columns.append(
            [FLAG_WORDS.get(str(cell).casefold(), cell) if is_flag else cell for cell in cells]
        )
    refuse_repeats(names)
    return dict(zip(names, columns, strict=True))


def _largest_values(rules: Rules) -> dict[str, float]:
    """Every name that may head a column, as `read_sheet` takes them."""
    largest = dict.fromkeys(SETTINGS, _ANY_NUMBER)
    for name in rules:
        column = rules.parameter(name).column
        bound = min(max(abs(column.minimum), abs(column.maximum)), _ANY_NUMBER)
        largest[name] = bound if column.kind in (int, float) else TEXT
    return largest


def _numbered(points: list[Point]) -> Points:
    return {f"point {number}": point for number, point in enumerate(points)}
