"""What a baseline keeps of a simulation: its hash, and enough to say why another one differs."""

import functools
import json
import math
from typing import Any, NamedTuple

import numpy as np

import thorp
from pytest_thorp.files import digest
from thorp._frames import Column, to_arrays

Cells = dict[str, Any]

_MOST_PEOPLE = 10
_MOST_CHECKPOINTS = 10
_SHOWN_OF_PEOPLE = ("name", "mood", "friends", "foes", "x", "y", "z", "activity", "jobs_done")
_LOGS = ("actions", "order_log")  # no part of the state


class Baseline(NamedTuple):
    """The entries of a baseline's file."""

    kind: str
    seed: int
    tick: int
    simulation_version: int
    state_hash: str
    actions: str
    base_rules: str
    """The file, which baselines share, that lists the base rules of the time."""
    params: Cells
    """Where the rules differ from those. None stands for a parameter that they lack."""
    metrics: Cells
    people: dict[str, Cells]
    metrics_until_day: dict[str, str]
    tables: dict[str, str]


def take_baseline(simulation: thorp.Society | thorp.Colony) -> Baseline:
    """Describe a simulation as it is now."""
    kind = simulation._kind
    base = base_rules(kind)
    changes = simulation.rules.changes(thorp.Rules())
    metrics = simulation._table("metrics")
    return Baseline(
        kind=kind,
        seed=simulation.seed,
        tick=simulation.tick,
        simulation_version=thorp.SIMULATION_VERSION,
        state_hash=simulation.state_hash(),
        actions=_digest_of(simulation._table("actions")),
        base_rules=f"{kind}-rules-{digest(json.dumps(base).encode())}.json",
        params={name: new for name, (new, _) in changes.items() if _is_read(name, kind)},
        metrics={name: _plain(days[-1]) for name, days in to_arrays(metrics).items() if len(days)},
        people=_first_people(simulation),
        metrics_until_day=_checkpoints(metrics),
        tables=_tables(simulation),
    )


@functools.cache
def base_rules(kind: str) -> dict[str, Cells]:
    """Return the data files that a kind reads: their columns, and each row's values."""
    rows: dict[str, Cells] = {}
    for parameter in thorp.Rules()._parameters():
        if _is_read(parameter.name, kind):
            row, _, column = parameter.name.rpartition(".")
            rows.setdefault(row, {})[column] = parameter.value
    files: dict[str, Cells] = {}
    for row, cells in rows.items():
        file = files.setdefault(row.partition(".")[0], {"columns": list(cells)})
        file[row] = list(cells.values())
    return files


def parameters(files: dict[str, Cells]) -> Cells:
    """Turn what `base_rules` gives into a value for each parameter."""
    return {
        f"{row}.{column}": value
        for file in files.values()
        for row, values in file.items()
        if row != "columns"
        for column, value in zip(file["columns"], values, strict=True)
    }


def _is_read(parameter: str, kind: str) -> bool:
    return parameter.partition(".")[0] in _files_read(kind)


@functools.cache
def _files_read(kind: str) -> set[str]:
    readers = {"colony", "world"} if kind == "colony" else {kind}
    return {file for file, kinds in thorp.Rules().read_by.items() if readers.intersection(kinds)}


def _plain(value: Any) -> object:
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and math.isnan(value) else value


def _first_people(simulation: thorp.Society | thorp.Colony) -> dict[str, Cells]:
    people = simulation.people.head(_MOST_PEOPLE).filter(_SHOWN_OF_PEOPLE)
    return {
        str(who): {str(column): _plain(value) for column, value in row.items()}
        for who, row in people.to_dict("index").items()
    }


def _checkpoints(metrics: list[Column]) -> dict[str, str]:
    days = len(metrics[0].values)
    ends = {math.ceil(days * part / _MOST_CHECKPOINTS) for part in range(_MOST_CHECKPOINTS + 1)}
    return {str(day): _digest_of(metrics, day) for day in sorted(ends - {0})}


def _tables(simulation: thorp.Society | thorp.Colony) -> dict[str, str]:
    names = [name for name in simulation.tables if name not in _LOGS]
    tables = {name: _digest_of(simulation._table(name)) for name in names}
    if isinstance(simulation, thorp.Colony):
        tables["world"] = digest(simulation.world.state_hash().encode())
    return tables


def _digest_of(columns: list[Column], rows: int | None = None) -> str:
    hashed = [column for column in columns if column.name not in thorp.simulation.COSTLY_METRICS]
    return digest(b"".join(np.asarray(column.values[:rows]).tobytes() for column in hashed))
