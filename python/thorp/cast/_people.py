"""Reading the table of people, and the tables of their stances and affiliations."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thorp._arguments import check_people, is_table_of_people
from thorp._library import lib
from thorp._rules_layers import fold_name
from thorp._sheet import (
    LABELS,
    TEXT,
    Floats,
    Sheet,
    is_blank,
    nearest,
    open_source,
    read_sheet,
)
from thorp.cast._roll import Roll
from thorp.errors import ArgumentError
from thorp.rules import Rules

TEXTS = ("profession", "first_name", "last_name", "sex", "xenotype")

# What `people` shows of a simulation's course, and a cast cannot settle. Needs are such too.
_OUTCOMES = (
    *("mood", "reputation", "acquaintances", "friends", "foes", "group", "formal_name"),
    "life_stage",
    "chronological_age",
    *("partner", "rival", "mother", "father", "children", "pregnant", "widowed"),
    *("x", "y", "z", "tile", "move_speed", "motion", "detail", "walked"),
    *("activity", "doing", "stage", "rung", "task", "work_list", "jobs_done"),
    *("room", "temperature", "comfort"),
    *("health", "pain", "blood", "bleeding", "downed"),
    *("faction", "response", "drafted", "target"),
    *("malnutrition", "sick", "bed", "housed", "schedule"),
)
_LAST_DISTRICT: int = lib.THORP_MAX_PEOPLE - 1
_SEXES = {"female": "female", "f": "female", "male": "male", "m": "male"}
_MOST_YEARS = 100_000
_LAST_ID = 2**31 - 1


@dataclass(frozen=True)
class People:
    """What a table says of each person. None and NaN leave a value to the seed."""

    count: int
    names: list[str] | None = None
    texts: dict[str, list[str | None]] = field(default_factory=dict)
    traits: dict[str, Floats] = field(default_factory=dict)
    districts: Floats | None = None
    ages: Floats | None = None


def read_people(source: Any, rules: Rules) -> tuple[People, Roll]:
    """From a table, a file, a count or a list of names."""
    if not is_table_of_people(source):
        given = check_people(source)
        people = People(given) if isinstance(given, int) else People(len(given), given)
        return people, Roll(people.names, range(1, people.count + 1))
    outcomes = [*_OUTCOMES, *rules.table("Needs").index]
    # `people` shows a trait under another name if an outcome has its own.
    traits = {
        f"{key}_trait" if key in (*_OUTCOMES, *TEXTS, "age") else key: key
        for key in rules.table("Traits").index
    }
    largest = {
        **dict.fromkeys(("name", *TEXTS), TEXT),
        **dict.fromkeys(traits, 1.0),
        "district": _LAST_DISTRICT,
        "id": _LAST_ID,
        "age": _MOST_YEARS,
    }
    header = largest | {name: TEXT for name in outcomes if name not in largest}
    sheet = read_sheet(open_source(source, "people"), "people", header)
    check_people(sheet.rows)
    columns = sheet.pick(largest, outcomes)
    people = People(
        count=sheet.rows,
        names=_read_names(sheet, columns),
        texts=_read_texts(sheet, columns, rules),
        traits={
            key: sheet.numbers(name, columns[name], -1, 1)
            for name, key in traits.items()
            if name in columns
        },
        districts=sheet.whole_numbers("district", columns["district"], _LAST_DISTRICT)
        if "district" in columns
        else None,
        ages=sheet.numbers("age", columns["age"], 0, _MOST_YEARS) if "age" in columns else None,
    )
    return people, Roll(people.names, _read_ids(sheet, columns))


def _read_names(sheet: Sheet, columns: Mapping[str, NDArray[Any]]) -> list[str] | None:
    labels = columns.get(LABELS, np.array([]))
    labels_are_names = any(isinstance(label, str) and not label.isdigit() for label in labels)
    if "name" not in columns and not labels_are_names:
        return None
    column = "name" if "name" in columns else LABELS
    sheet.require_filled(column, is_blank(columns[column]))
    names = [
        unicodedata.normalize("NFC", str(name)) for name in sheet.texts(column, columns[column])
    ]
    sheet.require_distinct(column, map(fold_name, names), "name")
    return names


def _read_ids(sheet: Sheet, columns: Mapping[str, NDArray[Any]]) -> Sequence[int]:
    """A person without an id, as a row added to an export is, gets one that no table can name."""
    if "id" not in columns:
        return range(1, sheet.rows + 1)
    given = sheet.whole_numbers("id", columns["id"], _LAST_ID)
    ids: list[int] = (
        np.where(np.isnan(given), _LAST_ID + 1 + np.arange(sheet.rows), given)
        .astype(np.int64)
        .tolist()
    )
    sheet.require_distinct("id", ids, "id")
    return ids


def _read_texts(
    sheet: Sheet, columns: Mapping[str, NDArray[Any]], rules: Rules
) -> dict[str, list[str | None]]:
    texts = {name: sheet.texts(name, columns[name]) for name in TEXTS if name in columns}
    for column, file in (("profession", "Professions"), ("xenotype", "Xenotypes")):
        if column in texts:
            keys = {fold_name(key): key for key in rules.table(file).index}
            texts[column] = _spell_as(keys, sheet, column, texts[column], f"is not in {file}.csv")
    if "sex" in texts:
        texts["sex"] = _spell_as(_SEXES, sheet, "sex", texts["sex"], "is not female or male")
    return texts


def _spell_as(
    keys: Mapping[str, str], sheet: Sheet, column: str, texts: list[str | None], fault: str
) -> list[str | None]:
    for row, given in enumerate(texts):
        if given is not None and fold_name(given) not in keys:
            hint = f"did you mean {nearest(given, keys.values())!r}?"
            raise sheet.refusal(row, column, f"{given!r} {fault}; {hint}")
    return [given and keys[fold_name(given)] for given in texts]


def read_leanings(
    source: object, name: str, roll: Roll, subjects: Mapping[str, str]
) -> dict[str, Floats]:
    """Stances or affiliations by subject. `subjects` maps the table's columns to those."""
    largest = dict.fromkeys(("name", "id", "who"), TEXT) | dict.fromkeys(subjects, 1.0)
    sheet = read_sheet(open_source(source, name), name, largest)
    columns = sheet.pick(largest)
    key = next((key for key in ("name", "id", "who", LABELS) if key in columns), None)
    if key is None:
        raise ArgumentError(
            f"{sheet.source} does not say whose each row is; add a column name or id"
        )
    rows = roll.find_all(sheet, key, columns[key])
    sheet.require_distinct(key, rows, "person")
    leanings = {}
    for column in (column for column in subjects if column in columns):
        leanings[subjects[column]] = values = np.full(len(roll), np.nan)
        values[rows] = sheet.numbers(column, columns[column], -1, 1)
    return leanings
