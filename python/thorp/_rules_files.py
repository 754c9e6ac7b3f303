"""Reads the files of a `thorp_rules` handle as Python values."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from thorp._library import call, ffi, lib

Value = float | int | bool | str
Kind = Literal["society", "colony", "world", "planet", "viewer"]

_KINDS: dict[int, type[Value]] = {
    lib.THORP_RULES_NUMBER: float,
    lib.THORP_RULES_INTEGER: int,
    lib.THORP_RULES_FLAG: bool,
}


def decode(text: Any) -> str:
    """Copy a C string. Only a path in a message can be invalid UTF-8."""
    return str(ffi.string(text), errors="replace")


def take_text(function: Callable[..., int], *arguments: object) -> str:
    """Call a C function that allocates a text, and free that once it is copied."""
    out = ffi.new("char **")
    call(function, *arguments, out)
    with ffi.gc(out[0], lib.thorp_free) as text:
        return decode(text)


class Column(NamedTuple):
    """A column of a table, or a key of a Key,Value file."""

    name: str
    kind: type[Value]
    unit: str
    minimum: float
    maximum: float
    options: str
    is_list: bool
    is_colour: bool
    live: bool
    read_by: tuple[str, ...]
    description: str


class Parameter(NamedTuple):
    """One cell of a data file."""

    name: str
    value: Value
    default: Value | None
    column: Column


@dataclass(frozen=True)
class DataFile:
    """One data file. A Key,Value file is a single row with a column for each key."""

    handle: Any
    index: int

    @property
    def name(self) -> str:
        """The name without `.csv`."""
        return decode(lib.thorp_rules_file(self.handle, self.index).name)

    @property
    def key_column(self) -> str | None:
        """The name of a table's key column; None for a Key,Value file."""
        key = lib.thorp_rules_file(self.handle, self.index).key
        return decode(key) if key else None

    @property
    def read_by(self) -> tuple[str, ...]:
        """The kinds that read any of it."""
        return _readers(lib.thorp_rules_file(self.handle, self.index).read_by)

    @property
    def description(self) -> str:
        """What it is about."""
        return decode(lib.thorp_rules_file(self.handle, self.index).description)

    def row_keys(self) -> list[str]:
        """List the key of each row."""
        rows = range(lib.thorp_rules_row_count(self.handle, self.index))
        return [decode(lib.thorp_rules_row_key(self.handle, self.index, row)) for row in rows]

    def columns(self) -> list[Column]:
        """List every column but the key."""
        count = lib.thorp_rules_file(self.handle, self.index).column_count
        return [_column(lib.thorp_rules_column(self.handle, self.index, i)) for i in range(count)]

    def value(self, row: int, column: int) -> Value:
        """Read one cell."""
        return self._convert(lib.thorp_rules_value_at(self.handle, self.index, row, column), column)

    def colour(self, row: int, column: int) -> list[float]:
        """Read the four channels of a cell that holds a colour."""
        return list(lib.thorp_rules_colour_at(self.handle, self.index, row, column)[0:4])

    def default(self, row: int, column: int) -> Value | None:
        """Read the same cell of the base rules, or the column's default in a row that is new."""
        value = lib.thorp_rules_default_at(self.handle, self.index, row, column)
        return self._convert(value, column) if value else None

    def parameters(self) -> Iterator[Parameter]:
        """Yield every cell, row by row."""
        columns = self.columns()
        for row in range(len(self.row_keys())):
            prefix = self._prefix(row)
            for i, column in enumerate(columns):
                name = f"{prefix}.{column.name}"
                yield Parameter(name, self.value(row, i), self.default(row, i), column)

    def parameter(self, row: int, column: int) -> Parameter:
        """Describe one cell."""
        about = _column(lib.thorp_rules_column(self.handle, self.index, column))
        name = f"{self._prefix(row)}.{about.name}"
        return Parameter(name, self.value(row, column), self.default(row, column), about)

    def to_csv(self) -> str:
        """Write the file as a mod would hold it."""
        return take_text(lib.thorp_rules_to_csv, self.handle, self.index)

    def _prefix(self, row: int) -> str:
        key = decode(lib.thorp_rules_row_key(self.handle, self.index, row))
        return f"{self.name}.{key}" if key else self.name

    def _convert(self, value: Any, column: int) -> Value:
        if value.text:
            return decode(value.text)
        kind = _KINDS[lib.thorp_rules_column(self.handle, self.index, column).type]
        return kind(value.number)


def data_files(handle: Any) -> list[DataFile]:
    """List the files in the order of their names."""
    return [DataFile(handle, index) for index in range(lib.thorp_rules_file_count(handle))]


@functools.cache
def _readers(flags: int) -> tuple[str, ...]:
    kinds = get_args(Kind)
    return tuple(kind for kind in kinds if flags & getattr(lib, f"THORP_READER_{kind.upper()}"))


def _column(info: Any) -> Column:
    return Column(
        name=decode(info.name),
        kind=_KINDS.get(info.type, str),
        unit=decode(info.unit),
        minimum=info.minimum,
        maximum=info.maximum,
        options=decode(info.options),
        is_list=info.type == lib.THORP_RULES_LIST,
        is_colour=info.type == lib.THORP_RULES_COLOUR,
        live=info.live,
        read_by=_readers(info.read_by),
        description=decode(info.description),
    )
