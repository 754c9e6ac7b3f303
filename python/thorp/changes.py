"""What has changed in a simulation since it was last looked at, for a scene that is kept."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from thorp._arguments import c_arguments, c_text
from thorp._frames import Column, address_of, to_dataframe
from thorp._library import call, ffi, lib
from thorp._native import read_frame
from thorp.errors import ArgumentError
from thorp.simulation import Simulation

if TYPE_CHECKING:
    from collections.abc import Iterable

    import pandas as pd


class Changes(NamedTuple):
    """Rows by their key: new ones, those that differ as they now are, and those that have gone."""

    added: pd.DataFrame
    changed: pd.DataFrame
    removed: pd.DataFrame


def _by_key(columns: list[Column]) -> pd.DataFrame:
    rows = to_dataframe(columns)
    return rows.set_index(list(rows.columns[: len(columns[0].parts or [0])]))


class Tracker:
    """Follows the rows of a query with its `arguments`, or of a state `table`.

    `key` is a column of integers that tells rows apart. Only `columns` are compared and reported,
    or all by default.

    >>> import thorp
    >>> society, tracker = thorp.Society(people=5), Tracker(table="people", columns=["name"])
    >>> len(tracker.update(society).added), len(tracker.update(society).added)
    (5, 0)
    """

    def __init__(
        self,
        query: str | None = None,
        /,
        *,
        table: str | None = None,
        key: str = "id",
        columns: Iterable[str] | None = None,
        **arguments: object,
    ) -> None:
        if isinstance(columns, str):
            raise ArgumentError(f"columns is {columns!r}; give a list of names")
        given = {"query": query, "table": table, "key": key}
        texts = {name: c_text(text, name) for name, text in given.items() if text is not None}
        if arguments:
            texts["arguments"] = c_arguments(str(query or table), arguments, ArgumentError)
        fields = {name: ffi.new("char[]", text) for name, text in texts.items()}
        if columns is not None:
            names = [ffi.new("char[]", c_text(name, "a column")) for name in columns]
            fields |= {"columns": ffi.new("char *[]", names), "column_count": len(names)}
        definition = ffi.new(
            "thorp_tracker_def *", {"size": ffi.sizeof("thorp_tracker_def"), **fields}
        )
        out = ffi.new("thorp_tracker **")
        call(lib.thorp_tracker_create, definition, out)
        self._handle = ffi.gc(out[0], lib.thorp_tracker_destroy)

    def update(self, simulation: Simulation) -> Changes:
        """Compare a simulation, or a fork of it, with what the last update saw."""
        if not isinstance(simulation, Simulation):
            raise ArgumentError(f"simulation is {simulation!r}; give a Society or a Colony")
        out = ffi.new("thorp_changes *")
        call(lib.thorp_tracker_update, self._handle, simulation.handle, out)
        frames = [read_frame(address_of(getattr(out, fate)), True) for fate in Changes._fields]
        return Changes(*(_by_key([Column(*column) for column in frame]) for frame in frames))
