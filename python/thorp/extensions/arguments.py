"""A method's parameters as those of an action or a verb, and their values in a call."""

from __future__ import annotations

import inspect
import math
import types
import typing
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, NewType

from thorp._library import ffi, lib
from thorp._packed import unpack
from thorp.errors import ArgumentError

Person = NewType("Person", int)
"""Submitted as a name or an id, and given as the id."""
People = NewType("People", list[int])
"""Submitted as one person or a list, and given as their ids."""
Place = NewType("Place", tuple[int, ...])
"""x, y and perhaps z. It may lie outside the map."""


class Between(NamedTuple):
    """The range of a number, as in `Annotated[int, Between(1, 10)]`. Both ends are included."""

    low: float = -math.inf
    high: float = math.inf


class RowOf(NamedTuple):
    """The file that text is a key of, as in `Annotated[str, RowOf("Items")]`."""

    file: str


_TYPES: dict[object, int] = {
    Person: lib.THORP_ARGUMENT_PERSON,
    People: lib.THORP_ARGUMENT_PEOPLE,
    Place: lib.THORP_ARGUMENT_PLACE,
    bool: lib.THORP_ARGUMENT_FLAG,
    int: lib.THORP_ARGUMENT_INTEGER,
    float: lib.THORP_ARGUMENT_NUMBER,
    str: lib.THORP_ARGUMENT_TEXT,
}

_OBJECTS: dict[tuple[str, ...], int] = {
    ("who",): lib.THORP_TAKES_NOTHING,
    ("who", "at"): lib.THORP_TAKES_PLACE,
    ("who", "min", "max"): lib.THORP_TAKES_AREA,
    ("who", "target"): lib.THORP_TAKES_PERSON,
    ("who", "item", "count"): lib.THORP_TAKES_ITEMS,
}

_READERS: dict[int, Callable[[Any], object]] = {
    lib.THORP_ARGUMENT_PERSON: lambda argument: argument.id,
    lib.THORP_ARGUMENT_PEOPLE: lambda argument: ffi.unpack(argument.ids, argument.count),
    lib.THORP_ARGUMENT_PLACE: lambda argument: tuple(argument.place)[: argument.count],
    lib.THORP_ARGUMENT_FLAG: lambda argument: bool(argument.number),
    lib.THORP_ARGUMENT_INTEGER: lambda argument: int(argument.number),
    lib.THORP_ARGUMENT_NUMBER: lambda argument: argument.number,
    lib.THORP_ARGUMENT_TEXT: lambda argument: ffi.string(argument.text).decode(),
    lib.THORP_ARGUMENT_KEY: lambda argument: ffi.string(argument.text).decode(),
}


def after_sim(method: Callable[..., object]) -> list[inspect.Parameter]:
    """Return the parameters of a bound method that follow the simulation."""
    return list(inspect.signature(method).parameters.values())[1:]


def parameters_of(method: Callable[..., object]) -> list[dict[str, object]]:
    """Return the fields of a `thorp_own_parameter` for each parameter of an action's method."""
    return [_describe(method, parameter) for parameter in after_sim(method)]


def _describe(method: Callable[..., object], parameter: inspect.Parameter) -> dict[str, object]:
    hint = parameter.annotation
    if isinstance(hint, str):
        # One at a time, since that of `sim` may name what only a type checker imports.
        holder = types.SimpleNamespace(__annotations__={"hint": hint})
        scope = inspect.unwrap(method).__globals__
        hint = typing.get_type_hints(holder, scope, include_extras=True)["hint"]
    kind, remarks = _unwrap(hint)
    if kind not in _TYPES or parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        raise ArgumentError(
            f"{method.__qualname__} does not say what {parameter.name} takes; annotate it with "
            "int, float, bool, str, Person, People or Place"
        )
    optional = parameter.default is not parameter.empty
    fields: dict[str, object] = {"name": parameter.name, "type": _TYPES[kind], "optional": optional}
    for remark in remarks:
        if isinstance(remark, Between):
            fields |= remark._asdict()
        elif isinstance(remark, RowOf):
            fields |= {"type": lib.THORP_ARGUMENT_KEY, "file": remark.file}
        elif isinstance(remark, str):
            fields["description"] = remark
    return fields


def _unwrap(hint: object) -> tuple[object, tuple[object, ...]]:
    """Take `Annotated` and `| None` off a type."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        return _unwrap(parts[0])[0], parts[1:]
    if origin in (typing.Union, types.UnionType) and parts[1:] == (types.NoneType,):
        return _unwrap(parts[0])
    return hint, ()


def object_of(method: Callable[..., object]) -> int:
    """Return the `thorp_verb_object` that a verb's method asks for."""
    names = tuple(parameter.name for parameter in after_sim(method))
    if names not in _OBJECTS:
        choices = ", ".join(f"(self, sim, {', '.join(choice)})" for choice in _OBJECTS)
        raise ArgumentError(f"{method.__qualname__} is a verb, so give it one of {choices}")
    return _OBJECTS[names]


def submitted(call: Any) -> dict[str, Any]:
    """Return an action's arguments as they were submitted."""
    arguments = unpack(ffi.string(call.name).decode(), ffi.string(call.json).decode())
    return {name.lower(): value for name, value in arguments.items()}


def given(call: Any) -> dict[str, Any]:
    """Return the checked arguments that a `thorp_call` was given."""
    values = {}
    for argument in call.arguments[0 : call.argument_count]:
        if argument.given:
            name, read = ffi.string(argument.name).decode(), _READERS.get(argument.type)
            values[name] = submitted(call)[name] if read is None else read(argument)
    return values
