"""The columns and keys that data/schema declares, and other values to try in them."""

import csv
import functools
import math
import re
from pathlib import Path
from typing import NamedTuple

from trials import CHOSEN

import thorp

SCHEMAS = Path(__file__).resolve().parents[2] / "data/schema"
# For each attempt, on even and odd rows. Weights only count by their ratios.
FACTORS = [(0.25, 0.25), (4, 2), (0.8, 0.9), (1.2, 1.1)]
ATTEMPTS = len(FACTORS)


class Column(NamedTuple):
    """A column of a table, or a key of a `Key,Value` file."""

    file: str
    name: str
    type: str
    least: float
    most: float
    readers: frozenset
    is_live: bool
    is_in_table: bool

    def __str__(self):
        return f"{self.file}.{self.name}"


def read_schema(path):
    header, *rows = csv.DictReader(path.read_text().splitlines())
    is_table = any(row["Type"] == "key" for row in rows)
    for row in rows:
        readers = row.get("ReadBy") or header["Type"].removeprefix("file:")
        bounds = float(row["Min"] or -math.inf), float(row["Max"] or math.inf)
        if row["Type"] != "key":
            usage = frozenset(readers.split("|")), row["Live"] == "yes", is_table
            yield Column(path.stem, row["Name"], row["Type"], *bounds, *usage)


def every_column():
    return [column for path in sorted(SCHEMAS.glob("*.csv")) for column in read_schema(path)]


@functools.cache
def keys_of(file, rules):
    return rules.table(file).index.tolist()


def cells_of(column, rules):
    """The names of its parameters."""
    if not column.is_in_table:
        return [str(column)]
    return [f"{column.file}.{key}.{column.name}" for key in keys_of(column.file, rules)]


def scaled(column, value, factor):
    """0 cannot be scaled, so it goes a quarter of the way to a bound."""
    bound = max(column.least, -4) if factor < 1 else min(column.most, 4)
    value = min(max(value * factor if value else bound / 4, column.least), column.most)
    if column.type != "integer":
        return value
    return math.floor(value) if factor < 1 else math.ceil(value)


def scaled_within(column, text, factor):
    def scale(number):
        return f"{scaled(column, float(number[0]), factor):g}"

    return re.sub(r"(?<=[:=])-?[\d.]+(?=;|$)", scale, text, count=1)


def next_choice(choices, value, steps):
    return choices[(choices.index(value) + steps if value in choices else steps) % len(choices)]


def choices_of(detail, rules):
    return detail.split("|") if "|" in detail else keys_of(detail, rules)


def other_values(column, values, rules):
    """Two sets of values for cells that hold no numbers. They may be as before, or be refused."""
    kind, _, detail = column.type.partition(":")
    moved_up = [*values[1:], *values[:1]]
    if kind == "flag":
        return [[not value for value in values], moved_up]
    if kind == "colour":
        return [[colour] * len(values) for colour in ("#123456", "#FEDCBA80")]
    if kind in ("text", "pool"):
        return [[f"{value}x" for value in values], moved_up]
    if kind in ("choice", "ref"):
        choices = choices_of(detail, rules)
        first, second = ([next_choice(choices, it, steps) for it in values] for steps in (1, -1))
        return [moved_up if moved_up != values else first, second]
    if kind in ("odds", "values", "list") and detail and not any(values):
        number = {"odds": ":0.5", "values": "=0.5", "list": ""}[kind]
        return [[choices_of(detail, rules)[end] + number] * len(values) for end in (0, -1)]
    if kind in ("odds", "values"):
        return [[""] * len(values), [scaled_within(column, value, 4) for value in values]]
    return [[""] * len(values), moved_up]


def are_accepted(params, rules):
    try:
        thorp.Rules(params=params, rules=rules)
    except thorp.RulesError:
        return False
    return True


def chosen_for(column, rules):
    """The parameters that trials.py has for it."""
    cells = cells_of(column, rules)
    if str(column) in CHOSEN:
        return dict.fromkeys(cells, CHOSEN[str(column)])
    return {name: CHOSEN[name] for name in cells if name in CHOSEN}


def change_of(column, rules, attempt):
    """The parameters that give a column other values than it has in `rules`, or None.

    The later attempts are gentler, or change one row, since the first may make no sense.
    """
    if chosen := chosen_for(column, rules):
        return chosen if attempt == 0 and are_accepted(chosen, rules) else None
    names = cells_of(column, rules)
    values = [rules[name] for name in names]
    is_numeric = column.type in ("number", "integer")
    if is_numeric:
        others = [scaled(column, it, FACTORS[attempt][row % 2]) for row, it in enumerate(values)]
    else:
        others = other_values(column, values, rules)[attempt % 2]
    cells = [
        (name, new) for name, old, new in zip(names, values, others, strict=True) if new != old
    ]
    if is_numeric or attempt < 2:
        choices = [cells]
    elif column.is_in_table:
        choices = [[cell] for cell in cells[:: 1 if attempt % 2 else -1]]
    else:
        choices = []
    return next((dict(it) for it in choices if it and are_accepted(dict(it), rules)), None)
