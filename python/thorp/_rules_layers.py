"""Turns the `mods=` and `params=` that users write into calls on the C builder."""

import math
import numbers
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from thorp._library import call, ffi, lib
from thorp.errors import RulesError

Mod = str | os.PathLike[str]
Mods = Mod | Iterable[Mod] | None
Params = Mapping[str, Any] | None

BUNDLED_MODS = Path(__file__).with_name("mods")
FLAG_WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def find_mod(name: Mod, relative_to: Mod | None = None) -> Path:
    """Return the folder of a mod, given that folder or the id of a bundled mod.

    A relative path starts from the folder `relative_to`, or else from the working directory. A
    folder that exists wins over a bundled mod of the same name.
    """
    if not isinstance(name, str | os.PathLike) or not os.fspath(name):
        raise RulesError(f"{name!r} is not a mod; give a folder or the id of a bundled mod")
    given = os.fspath(name)
    folder = Path(relative_to or "", os.path.expanduser(given)).absolute()  # noqa: PTH111
    if os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return folder
    bundled = {mod.name.casefold(): mod for mod in sorted(BUNDLED_MODS.glob("*")) if mod.is_dir()}
    if given.casefold() in bundled:
        return bundled[given.casefold()]
    raise RulesError(_describe_missing_mod(given, folder, list(bundled)))


def _describe_missing_mod(given: str, folder: Path, bundled: list[str]) -> str:
    import difflib

    if os.path.isfile(folder):  # noqa: PTH113
        return f"{given} is a file; a mod is a folder that keeps its CSV files in Data/"
    names = {name: name for name in bundled}
    if os.access(folder.parent, os.R_OK | os.X_OK):
        for other in sorted(folder.parent.iterdir()):
            if other.is_dir():
                names[other.name.casefold()] = str(Path(given).parent / other.name)
    nearest = difflib.get_close_matches(folder.name.casefold(), names, n=1)
    problem = f'there is no mod "{given}": {folder} is not a folder'
    if nearest:
        return f'{problem}; did you mean "{names[nearest[0]]}"?'
    return f"{problem}; give one, or a bundled mod ({', '.join(bundled) or 'there are none'})"


def list_mods(mods: Mods) -> list[Mod]:
    """List the mods in order. A single name or path is one mod."""
    if mods is None:
        return []
    if isinstance(mods, str | os.PathLike):
        return [mods]
    if isinstance(mods, set | frozenset | Mapping) or not isinstance(mods, Iterable):
        raise RulesError(f"mods is {mods!r}; give a list of mods, in the order that they apply")
    return list(mods)


def fold_name(name: str) -> str:
    """Return the form in which names are compared."""
    return unicodedata.normalize("NFC", name.casefold())


def flatten_params(params: Params) -> dict[str, Any]:
    """Join nested names with dots, and refuse a parameter that is given twice."""
    if params is None:
        return {}
    if not hasattr(params, "items"):
        raise RulesError(
            f'params is {params!r}; give a dict, such as {{"Social.HarmonyBias": 0.2}}'
        )
    flat: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for name, value in _walk(params, ""):
        folded = fold_name(name)
        if folded in spellings:
            raise RulesError(f"{spellings[folded]} is given twice, also as {name}; keep one")
        spellings[folded] = name
        flat[name] = value
    return flat


def _walk(params: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in params.items():
        check_name(name)
        if isinstance(value, Mapping):
            yield from _walk(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def check_name(name: object) -> None:
    """Refuse a parameter's or file's name that is not text."""
    if not isinstance(name, str):
        raise RulesError(f'{name!r} is not a name; give text, such as "Social.HarmonyBias"')


def encode(text: str) -> bytes:
    """Prepare text for C, which refuses it if it is not valid."""
    if "\0" in text:
        raise RulesError(f"{text!r} holds a NUL character; remove it")
    return text.encode(errors="surrogatepass")


def _as_float(number: Any) -> float:
    # np.float32(0.2) means 0.2, not the 0.20000000298 that widening it gives.
    if isinstance(number, np.float32 | np.float16):
        return float(np.format_float_scientific(number))
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def _set_parameter(builder: Any, name: str, value: object) -> None:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    if isinstance(value, bool | np.bool_):
        call(lib.thorp_rules_builder_set_flag, builder, encode(name), bool(value))
    elif isinstance(value, str):
        call(lib.thorp_rules_builder_set_text, builder, encode(name), encode(value))
    elif isinstance(value, numbers.Real):
        call(lib.thorp_rules_builder_set_number, builder, encode(name), _as_float(value))
    else:
        raise RulesError(f"{name}: {value!r} is of the wrong type; give one number, flag or text")


def build(start: Any, mods: list[Mod], params: dict[str, Any]) -> Any:
    """Layer mods and then parameters over a handle. The caller owns the handle that it returns."""
    created = ffi.new("thorp_rules_builder **")
    call(lib.thorp_rules_builder_create, start, created)
    with ffi.gc(created[0], lib.thorp_rules_builder_release) as builder:
        for mod in mods:
            call(lib.thorp_rules_builder_add_mod, builder, os.fsencode(find_mod(mod)))
        for name, value in params.items():
            _set_parameter(builder, name, value)
        finished = ffi.new("thorp_rules **")
        call(lib.thorp_rules_builder_finish, builder, finished)
    return finished[0]
