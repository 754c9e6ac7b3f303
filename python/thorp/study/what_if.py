"""The arms of a what-if: an untouched twin, and one arm for each thing to try."""

from collections.abc import Mapping
from typing import Any

from thorp.study.checks import StudyError, as_list, check_table

UNTOUCHED = "untouched"


def what_if_arms(changes: object, day: int) -> dict[str, dict[str, Any]]:
    """An intervention that names no day of its own happens on `day`."""
    arms: dict[str, dict[str, Any]] = {UNTOUCHED: {}}
    for name, given in check_table("changes", changes).items():
        if name == UNTOUCHED:
            raise StudyError(f"{UNTOUCHED!r} is the twin that is left alone; use another name")
        if not all(isinstance(table, Mapping) for table in as_list(given)):
            raise StudyError(f"give each change a name, as in {{'try': {{{name!r}: {given!r}}}}}")

        arms[name] = {"interventions": [_dated(table, day) for table in as_list(given)]}
    if len(arms) == 1:
        raise StudyError("there is nothing to try; give at least one change")
    return arms


def _dated(table: Mapping[str, Any], day: int) -> Mapping[str, Any]:
    return table if "day" in (str(key).casefold() for key in table) else {"day": day, **table}
