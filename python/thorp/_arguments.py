"""Checking what users pass, and putting it in the form that the C API takes."""

from __future__ import annotations

import json
import math
import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from thorp._library import lib
from thorp.errors import ArgumentError, LimitError, ThorpError

People = int | Iterable[str]
PathLike = str | os.PathLike[str]


def whole_number(value: object, name: str) -> int:
    """Return `value` as an int. A float will do if it is whole and too small to be rounded."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float | np.floating) and value.is_integer() and abs(int(value)) < 2**53:
        return int(value)
    raise ArgumentError(f"{name} is {value!r}; give a whole number")


def real_number(value: object, name: str) -> float:
    """Return a finite number of any numeric type as a float."""
    if isinstance(value, numbers.Real) and not isinstance(value, bool) and math.isfinite(value):
        return float(value)
    raise ArgumentError(f"{name} is {value!r}; give a finite number")


def in_order(value: object) -> tuple[Any, ...]:
    """Return none, one thing or a list of them as a tuple. What has no order counts as one."""
    if value is None:
        return ()
    if isinstance(value, Iterable) and not isinstance(value, str | set | frozenset | Mapping):
        return tuple(value)
    return (value,)


def check_seed(value: object) -> int:
    """Return a 64-bit seed, signed or not, as the unsigned number with the same bits."""
    seed = whole_number(value, "seed")
    if not -(2**63) <= seed < 2**64:
        raise ArgumentError(f"seed is {seed}, which does not fit 64 bits; give 0 to 2**64 - 1")
    return seed % 2**64


def check_people(value: object) -> int | list[str]:
    """Return `people=` as a count or a list of names."""
    people: int | list[str]
    if isinstance(value, Iterable):
        people = _names(value)
        count = len(people)
    else:
        people = count = whole_number(value, "people")
    if count < 0:
        raise ArgumentError(f"people is {count}; give 0 or more, or a list of names")
    if count > lib.THORP_MAX_PEOPLE:
        raise LimitError(f"a society holds at most {lib.THORP_MAX_PEOPLE:,} people, not {count:,}")
    return people


def is_table_of_people(value: object) -> bool:
    """Tell a table or a file's path from a count or names. One name alone is neither."""
    if isinstance(value, str):
        return value.lower().endswith((".csv", ".tsv", ".txt")) or os.path.isfile(value)  # noqa: PTH113
    return isinstance(value, os.PathLike) or hasattr(value, "columns")


def _names(value: Iterable[object]) -> list[str]:
    # A set has no order to repeat.
    if isinstance(value, str | bytes):
        raise ArgumentError(
            f"people is the text {value!r}; give a count or a list of names, or a CSV file"
        )
    if isinstance(value, set | frozenset | Mapping):
        raise ArgumentError(f"people is a {type(value).__name__}; give a count or a list of names")
    names = []
    for name in value:
        if not isinstance(name, str):
            raise ArgumentError(f"people holds {name!r}; give each name as text")
        names.append(str(name))
    return names


def c_text(value: object, name: str, refusal: type[ThorpError] = ArgumentError) -> bytes:
    """Return text as UTF-8. C refuses what is not valid, but cannot see past a NUL."""
    if not isinstance(value, str):
        raise refusal(f"{name} is {value!r}; give text")
    if "\0" in value:
        raise refusal(f"{name} is {value!r}; give text without a NUL character")
    return value.encode(errors="surrogatepass")


def c_path(path: PathLike) -> bytes:
    """Return a path as the file system spells it."""
    encoded = os.fsencode(os.path.expanduser(path))  # noqa: PTH111 - Path() would make "" a "."
    if b"\0" in encoded:
        raise ArgumentError(f"the path {path!r} holds a NUL character; remove it")
    return encoded


def c_arguments(request: str, arguments: Mapping[str, object], refusal: type[ThorpError]) -> bytes:
    """Return the arguments of an action or a query as a JSON object."""
    plain = {key: _plain(value, f"{request}: {key}", refusal) for key, value in arguments.items()}
    return c_text(json.dumps(plain, ensure_ascii=False), "the arguments", refusal)


def _plain(value: object, name: str, refusal: type[ThorpError]) -> object:
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, str):
        c_text(value, name, refusal)
    elif hasattr(value, "items"):
        return {str(key): _plain(item, f"{name}[{key!r}]", refusal) for key, item in value.items()}
    elif isinstance(value, list | tuple):
        return [_plain(item, name, refusal) for item in value]
    elif isinstance(value, float) and not math.isfinite(value):
        raise refusal(f"{name} is {value}; give a finite number")
    elif not isinstance(value, int | float | None):
        raise refusal(f"{name} is {value!r}; give a number or text")
    return value
