"""Arrays in the arguments of actions: base64 of float32, which is exact, quick and short."""

import binascii
import functools
import json
from typing import Any

import numpy as np

from thorp._frames import fetch, to_arrays
from thorp._library import lib
from thorp.errors import ActionError

_LISTS = ("names or ids", "names or ids in order", "place")
"""The types of argument for which a Series means its values, and not a mapping."""


@functools.cache
def _arguments_of_type(wanted: str) -> frozenset[tuple[str, str]]:
    listed = to_arrays(fetch(lib.thorp_list_actions))
    rows = zip(listed["name"], listed["argument"], listed["type"], strict=True)
    return frozenset((action.casefold(), name) for action, name, kind in rows if kind == wanted)


def _is(kind: str, action: str, argument: str) -> bool:
    return (action.casefold(), argument.casefold()) in _arguments_of_type(kind)


def pack(action: str, arguments: dict[str, object]) -> dict[str, object]:
    """Return the arguments with their arrays in the form that C takes."""
    packed = dict(arguments)
    for name, value in arguments.items():
        if value is None or isinstance(value, str | int | float):
            continue
        if _is("numbers", action, name):
            packed[name] = _as_text(value, f"{action}: {name}")
        elif hasattr(value, "tolist") and any(_is(kind, action, name) for kind in _LISTS):
            packed[name] = value.tolist()
    return packed


def _as_text(value: object, name: str) -> str:
    try:
        numbers = np.asarray(value)
    except ValueError as error:
        raise ActionError(f"{name} is ragged; give one row of numbers") from error
    if numbers.ndim != 1 or numbers.dtype.kind not in "fiu":
        raise ActionError(
            f"{name} is {numbers.dtype} of shape {numbers.shape}; give one row of numbers"
        )
    return binascii.b2a_base64(numbers.astype("<f4").tobytes(), newline=False).decode()


def unpack(action: str, text: str) -> dict[str, Any]:
    """Return the arguments in a row of the log, with lists for what was packed."""
    arguments: dict[str, Any] = json.loads(text)
    for name, value in arguments.items():
        if isinstance(value, str) and _is("numbers", action, name):
            arguments[name] = np.frombuffer(binascii.a2b_base64(value + "=="), "<f4").tolist()
    return arguments
