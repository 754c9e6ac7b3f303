"""Saying why a simulation is not in the state of its baseline, and where it differs."""

from collections.abc import Mapping
from typing import Any

from pytest_thorp.baseline import Baseline, Cells

_MOST_LINES = 12


def explain(old: Baseline, new: Baseline, old_rules: Cells, new_rules: Cells) -> str:
    """Name each cause that there is, then the differences."""
    causes = [
        *_part("The rules changed:", _changes(old_rules, new_rules)),
        *_engine(old, new),
        *_part("The test ran something else:", _setting(old, new)),
    ] or ["The state changed under the same rules and engine, with the same seed and actions."]
    return "\n".join([*causes, *_differences(old, new)])


def _engine(old: Baseline, new: Baseline) -> list[str]:
    versions = old.simulation_version, new.simulation_version
    if versions[0] == versions[1]:
        return []
    return [f"The engine changed: simulation version {versions[0]} -> {versions[1]}."]


def _setting(old: Baseline, new: Baseline) -> list[str]:
    before, after = ({"kind": run.kind, "seed": run.seed, "tick": run.tick} for run in (old, new))
    actions = [] if old.actions == new.actions else ["its actions or orders differ"]
    return _changes(before, after) + actions


def _differences(old: Baseline, new: Baseline) -> list[str]:
    names = old.tables | new.tables
    tables = [name for name in names if old.tables.get(name) != new.tables.get(name)]
    return [
        *([f"Tables that differ: {', '.join(tables)}"] if tables else []),
        *_parting(old.metrics_until_day, new.metrics_until_day),
        *_part("Metrics of the last day:", _changes(old.metrics, new.metrics)),
        *_part("Among the first people:", _changes(_cells(old), _cells(new))),
    ]


def _parting(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    first = 1
    for day in (day for day in old if day in new):
        if old[day] != new[day]:
            when = f"on day {day}" if first == int(day) else f"between days {first} and {day}"
            return [f"The metrics first differ {when}."]
        first = int(day) + 1
    return []


def _cells(baseline: Baseline) -> Cells:
    return {
        f"people[{who}].{column}": value
        for who, row in baseline.people.items()
        for column, value in row.items()
    }


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    pairs = {name: (old.get(name), new.get(name)) for name in {**old, **new}}
    return [f"{name}: {_change(*pair)}" for name, pair in pairs.items() if pair[0] != pair[1]]


def _change(old: object, new: object) -> str:
    """Round numbers, unless they would then look alike."""
    shown = [f"{value:.6g}" if isinstance(value, float) else repr(value) for value in (old, new)]
    return f"{old!r} -> {new!r}" if shown[0] == shown[1] else " -> ".join(shown)


def _part(heading: str, lines: list[str]) -> list[str]:
    if len(lines) > _MOST_LINES:
        lines = [*lines[:_MOST_LINES], f"and {len(lines) - _MOST_LINES:,} more"]
    return [heading, *(f"  {line}" for line in lines)] if lines else []
