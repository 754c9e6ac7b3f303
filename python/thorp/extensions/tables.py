"""An extension's own state."""

from __future__ import annotations

from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Self, overload

import numpy as np

from thorp._arguments import c_text, whole_number
from thorp._frames import fetch
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from thorp.extensions.extension import Extension

_TYPES = {
    np.dtype(np.int32): lib.THORP_INT32,
    np.dtype(np.int64): lib.THORP_INT64,
    np.dtype(np.uint64): lib.THORP_UINT64,
    np.dtype(np.float32): lib.THORP_FLOAT32,
    np.dtype(np.float64): lib.THORP_FLOAT64,
    np.dtype(np.uint8): lib.THORP_UINT8,
    np.dtype(bool): lib.THORP_UINT8,
    np.dtype(str): lib.THORP_TEXT,
}


class Visit:
    """A call that is under way, and the tables that it has opened."""

    __slots__ = ("call", "opened")

    def __init__(self, pointer: Any) -> None:
        self.call = pointer
        self.opened: dict[str, Rows] = {}

    def end(self) -> None:
        """Keep the tables from being changed outside it."""
        self.call = None
        for rows in self.opened.values():
            rows._seal()


visit: ContextVar[Visit | None] = ContextVar("visit", default=None)


class Table:
    """A state table of an extension, with the columns given: int, float, bool, str or a dtype.

    Its rows come and go, unless it has a fixed number of `rows`, or is `per_person`. Within the
    extension's methods it is `Rows`. Elsewhere, read it with `sim.table("extension.table")`.
    """

    def __init__(self, *, per_person: bool = False, rows: int = 0, **columns: DTypeLike) -> None:
        self.per_person = per_person
        self.rows = whole_number(rows, "rows")
        self.columns = {name: np.dtype(kind) for name, kind in columns.items()}
        if self.rows < 0:
            raise ArgumentError(f"rows is {rows}; give 1 or more, or leave it out")
        for name, kind in self.columns.items():
            if kind not in _TYPES:
                raise ArgumentError(f"the column {name} is {kind}; give int, float, bool or str")
            if hasattr(Rows, name):
                raise ArgumentError(f"a table has a method {name}; give the column another name")

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def c_columns(self) -> list[dict[str, object]]:
        """Return the fields of a `thorp_own_column` for each column."""
        return [{"name": name, "type": _TYPES[kind]} for name, kind in self.columns.items()]

    @overload
    def __get__(self, extension: None, owner: type) -> Self: ...
    @overload
    def __get__(self, extension: Extension, owner: type) -> Rows: ...
    def __get__(self, extension: Extension | None, owner: type) -> Self | Rows:
        if extension is None:
            return self
        name, current = f"{extension.name}.{self.name}", visit.get()
        if current is None or current.call is None:
            raise _closed(name)
        if name not in current.opened:
            current.opened[name] = Rows(current, name, self.columns)
        return current.opened[name]

    def __set__(self, extension: Extension, value: object) -> None:
        raise ArgumentError(f"{self.name} is a table; change its columns, or append and remove")


def _closed(name: str) -> ArgumentError:
    return ArgumentError(
        f"{name} is open only while a simulation calls the extension; read sim.table({name!r}), "
        "and change it by an action"
    )


class Rows:
    """A table within a call. Each column is an attribute: an array to read and change in place.

    An array lasts until rows are added or removed, or the call ends. A column of text is a tuple,
    which `set` changes.
    """

    _visit: Visit
    _name: bytes
    _columns: dict[str, np.dtype[Any]]
    _arrays: dict[str, tuple[Any, NDArray[Any]]]
    """With the address of each, which changes whenever the rows do."""

    def __init__(self, current: Visit, name: str, columns: dict[str, np.dtype[Any]]) -> None:
        vars(self).update(_visit=current, _name=name.encode(), _columns=columns, _arrays={})

    @property
    def _call(self) -> Any:
        if self._visit.call is None:
            raise _closed(self._name.decode())
        return self._visit.call

    def _kind(self, column: str) -> np.dtype[Any]:
        if column not in self._columns:
            known = ", ".join(self._columns)
            raise AttributeError(f"{self._name.decode()} has no column {column!r}; it has {known}")
        return self._columns[column]

    def _seal(self) -> None:
        for _, array in self._arrays.values():
            array.flags.writeable = False
        self._arrays.clear()

    def _locate(self, column: str) -> tuple[Any, int]:
        values, rows = ffi.new("void **"), ffi.new("size_t *")
        kind = _TYPES[self._columns[column]]
        call(lib.thorp_call_read, self._call, self._name, column.encode(), kind, values, rows)
        return values[0], rows[0]

    def _open(self, column: str, first: int, count: int) -> Any:
        values, kind = ffi.new("void **"), _TYPES[self._columns[column]]
        name = column.encode()
        call(lib.thorp_call_write, self._call, self._name, name, kind, first, count, values)
        return values[0]

    def __len__(self) -> int:
        numbers = [name for name, kind in self._columns.items() if kind.kind != "U"]
        return self._locate(numbers[0])[1] if numbers else len(self._texts(*[*self._columns][:1]))

    def _texts(self, column: str) -> tuple[str, ...]:
        copy = fetch(lib.thorp_sim_table, self._call.sim, self._name)
        return next(tuple(found.values) for found in copy if found.name == column)

    def __getattr__(self, column: str) -> Any:
        kind = self._kind(column)
        if kind.kind == "U":
            return self._texts(column)
        address, rows = self._locate(column)
        if self._arrays.get(column, (None,))[0] != address:
            writable = ffi.string(self._call.name) != b"load"
            if writable:
                self._open(column, 0, rows)
            place = self._call.sim, self._name, column.encode()
            view = fetch(lib.thorp_sim_view, *place, writable=writable)[0]
            self._arrays[column] = address, np.asarray(view.values).view(kind)
        return self._arrays[column][1]

    def __setattr__(self, column: str, values: Any) -> None:
        if self._kind(column).kind == "U":
            raise ArgumentError(f"{column} is text; change it a row at a time, with set")
        np.copyto(getattr(self, column), values)

    def set(self, row: int, /, **values: object) -> None:
        """Change some of one row's values, at a cost that does not grow with the table."""
        place = whole_number(row, "row")
        if place < 0:
            place = range(len(self))[place]
        for column, value in values.items():
            kind = self._kind(column)
            if kind.kind == "U":
                texts = column.encode(), place, c_text(value, column)
                call(lib.thorp_call_write_text, self._call, self._name, *texts)
            else:
                cell = np.array(value, kind).reshape(1)
                ffi.memmove(self._open(column, place, 1), cell, cell.nbytes)

    def append(self, /, **values: object) -> int:
        """Add a row, with zeros for what is left out, and return its place."""
        first = ffi.new("size_t *")
        self._seal()
        call(lib.thorp_call_append, self._call, self._name, 1, first)
        self.set(first[0], **values)
        return int(first[0])

    def remove(self, rows: ArrayLike, /) -> None:
        """Take out a row, some rows, or those where a mask is true. The others keep their order."""
        wanted = np.asarray(rows)
        doomed = np.unique(np.arange(len(self))[wanted if wanted.size else []]).astype(np.uintp)
        self._seal()
        listed = ffi.from_buffer("size_t[]", doomed)
        call(lib.thorp_call_remove, self._call, self._name, listed, len(doomed))

    def row_of(self, who: int, /) -> int | None:
        """Return a person's row in any table that is per person, or None if they have gone."""
        row = int(lib.thorp_call_row_of(self._call, whole_number(who, "who")))
        return None if row < 0 else row
