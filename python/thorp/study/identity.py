"""What makes two studies the same, so that one may take up the other's runs."""

import dis
import functools
import hashlib
import json
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

from thorp.rules import Rules
from thorp.study.design import Design, seed_list
from thorp.study.manifest import Manifest

# What no run depends on, and what is judged apart.
_SET_ASIDE = ("title", "question", "thorp_version", "rules", "casts", "functions")
_CONSTANTS = (bool, int, float, complex, str, bytes, type(None))


def plan_of(design: Design) -> Manifest:
    """The manifest of a study before any run."""
    functions = design.functions
    distinct = {id(code): code for code in functions.values()}
    digests = {key: _digest(_parts(code, set())) for key, code in distinct.items()}
    named = {name: digests[id(code)] for name, code in functions.items()}
    return Manifest(design, {}, {}, functions=named)


def study_digest(record: Mapping[str, Any]) -> str:
    """Of the record of a plan. It is the same for two plans unless `differences` finds some."""
    return _digest([json.dumps(_settings(record), sort_keys=True)])


def differences(theirs: Manifest, ours: Manifest) -> list[str]:
    """How the settings of an earlier study differ, with "there" for it and "here" for ours."""
    there, here = (_settings(manifest.plan().to_record()) for manifest in (theirs, ours))
    arms = [{arm["name"]: arm for arm in record.pop("arms")} for record in (there, here)]
    for record, manifest in ((there, theirs), (here, ours)):
        if theirs.design.seeds != ours.design.seeds:
            record["seeds"] = seed_list(manifest.design.seeds)
    found = list(_changed(there, here))
    if list(arms[0]) != list(arms[1]):
        return [*found, _change("arms", list(arms[0]), list(arms[1]))]
    for place, name in enumerate(arms[0]):
        old, new = (_without(side[name], "fingerprint", "rules", "params") for side in arms)
        changes = list(_changed(old, new))
        if arms[0][name] != arms[1][name]:
            rules = (manifest.design.arms[place].rules for manifest in (theirs, ours))
            changes += _rule_changes(*rules) or ([] if changes else ["the layering of the rules"])
        if changes:
            return [*found, *(f"in arm {name!r}, {change}" for change in changes)]
    return found


def changed_functions(theirs: Manifest, ours: Manifest) -> list[str]:
    """The names of the user's functions whose code or constants are not as they were."""
    return [name for name, digest in ours.functions.items() if theirs.functions.get(name) != digest]


def _rule_changes(old: Rules, new: Rules) -> list[str]:
    return [_change(name, *values) for name, values in old.changes(new).items()]


def _settings(record: Mapping[str, Any]) -> dict[str, Any]:
    return _without(record, *_SET_ASIDE)


def _without(record: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in keys}


def _changed(there: Mapping[str, Any], here: Mapping[str, Any]) -> Iterator[str]:
    for key in {**there, **here}:
        # Through JSON, in which a tuple is a list.
        old, new = json.loads(json.dumps([there.get(key), here.get(key)]))
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _changed(old, new)
        elif old != new:
            yield _change(key, old, new)


def _change(name: str, old: object, new: object) -> str:
    if name == "saved":
        return "the state that the runs start from differs"
    return f"{name} is {reprlib.repr(old)} there and {reprlib.repr(new)} here"


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="backslashreplace")).hexdigest()[:16]


def _parts(value: object, seen: set[int]) -> Iterator[str]:
    """A value's code and constants. Of what can change in place, only the type is told."""
    if isinstance(value, _CONSTANTS):
        yield repr(value)
    elif isinstance(value, frozenset):
        yield from sorted(_digest(_parts(item, seen)) for item in value)
    elif isinstance(value, tuple):
        for item in value:
            yield from _parts(item, seen)
    elif isinstance(value, CodeType):
        yield from _parts((value.co_code, value.co_names, value.co_consts), seen)
    elif callable(value) and id(value) not in seen:
        yield from _parts(_inside(value), seen | {id(value)})
    else:
        yield type(value).__qualname__


def _inside(code: Any) -> object:
    """What a callable is made of, as far as Python shows it."""
    if isinstance(code, FunctionType):
        return _held_by(code)
    if isinstance(code, functools.partial):
        return code.func, code.args, *sorted(code.keywords.items())
    if isinstance(code, MethodType):
        return code.__func__, *_attributes(code.__self__)
    if hasattr(code, "__wrapped__"):  # As Numba compiles one.
        return code.__wrapped__
    call = type(code).__call__
    return (call, *_attributes(code)) if isinstance(call, FunctionType) else type(code).__qualname__


def _attributes(holder: object) -> list[tuple[str, object]]:
    """An object's settings. Its methods and the like are left out, as they lead back to it."""
    held = {} if isinstance(holder, type) else getattr(holder, "__dict__", {})
    return [
        (name, value)
        for name, value in sorted(held.items())
        if isinstance(value, FunctionType) or not callable(value)
    ]


def _held_by(function: FunctionType) -> tuple[object, ...]:
    """Its code, defaults and closure, and what it names in its module but for imported code."""
    named = [function.__globals__.get(name) for name in _names(function.__code__)]
    own = [
        value
        for value in named
        if not isinstance(value, FunctionType) or value.__module__ == function.__module__
    ]
    closure = map(_contents, function.__closure__ or ())
    keywords = sorted((function.__kwdefaults__ or {}).items())
    return (function.__code__, function.__defaults__, *keywords, *closure, *own)


def _contents(cell: CellType) -> object:
    with suppress(ValueError):  # Its variable has no value yet.
        return cell.cell_contents
    return None


def _names(code: CodeType) -> Iterator[str]:
    """The globals that it reads. `co_names` has attributes too, which a variable may be called."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
