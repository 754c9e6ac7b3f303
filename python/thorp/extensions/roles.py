"""The decorators that say when a method of an extension is called."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, overload

from thorp._arguments import real_number, whole_number
from thorp._library import ffi, lib
from thorp.errors import ArgumentError

Method = TypeVar("Method", bound=Callable[..., Any])
Cell = tuple[int, int, int]

EVENTS: tuple[str, ...] = tuple(
    ffi.string(name).decode()
    for name in itertools.takewhile(bool, map(lib.thorp_event_name, itertools.count()))
)
"""What `on` takes."""

_POINTS = {
    "relief": lib.THORP_AFTER_RELIEF,
    "cover": lib.THORP_AFTER_COVER,
    "all": lib.THORP_AFTER_ALL,
}


class Event(NamedTuple):
    """Something that has come about. What its kind does not use is 0 or None."""

    name: str
    who: int
    what: int
    min: Cell | None
    max: Cell | None
    """The corners of where it was, both included."""


class Role(NamedTuple):
    """One use of a method."""

    listed_in: str
    """A list of `thorp_extension`."""
    fields: dict[str, Any]
    """Those of its entry that do not come from the method."""


def roles_of(member: object) -> tuple[Role, ...]:
    """Return what the decorators have said of a member of a class."""
    return getattr(member, "__dict__", {}).get("_thorp_roles", ())  # type: ignore[no-any-return]


def _marking(listed_in: str, **fields: object) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        vars(method)["_thorp_roles"] = (Role(listed_in, fields), *roles_of(method))
        return method

    return mark


def _text(value: object, decorator: str, example: str) -> str:
    if not isinstance(value, str):
        raise ArgumentError(f"@{decorator} needs text, as in @{decorator}({example!r})")
    return value


@overload
def action(name: Method, /) -> Method: ...
@overload
def action(name: str | None = None, /) -> Callable[[Method], Method]: ...
def action(name: Any = None, /) -> Any:
    """Make `method(self, sim, ...)` an action, such as `Shrines.Found` for `Shrines.found`.

    Its parameters' annotations say what they take, and the first line of its docstring what it is
    for. It refuses by raising `ActionError`, and may return an id for `submit` to return.
    """
    if callable(name):
        return _marking("actions")(name)
    return _marking("actions", name=name)


def replaces(name: str, /) -> Callable[[Method], Method]:
    """Have `method(self, sim, original, **arguments)` take an action's place.

    `original(**changes)` applies what it replaces, with the arguments that were submitted but for
    these.
    """
    return _marking("actions", name=_text(name, "replaces", "Tasks.Mine"), replaces=True)


def job(
    label: str,
    /,
    *,
    work_type: str | None = None,
    seconds: float = 1,
    radius: int = 0,
    gesture: str | None = None,
    phrases: tuple[str, ...] | list[str] | str = (),
) -> Callable[[Method], Method]:
    """Add a job, such as `Pray` for a method `pray(self, sim, who, cell)`, which is its effect.

    `label` reads after "Ada is". With a `work_type` it is a chore, which is done at a place, from
    within `radius` voxels; without, it is done on the spot. Its name and `phrases` order it.
    """
    return _marking(
        "jobs",
        label=_text(label, "job", "praying"),
        work_type=work_type,
        seconds=real_number(seconds, "seconds"),
        radius=whole_number(radius, "radius"),
        gesture=gesture,
        phrases=(phrases if isinstance(phrases, str) else ";".join(phrases)) or None,
    )


def after_job(name: str, /) -> Callable[[Method], Method]:
    """Call `method(self, sim, who, cell)` whenever somebody has done a job of `Jobs.csv`."""
    return _marking("jobs", name=_text(name, "after_job", "Mine"))


@overload
def verb(method: Method, /) -> Method: ...
@overload
def verb(*phrases: str) -> Callable[[Method], Method]: ...
def verb(*phrases: Any) -> Any:
    """Make the name of `method(self, sim, who, ...)` a verb of typed orders, and so `phrases`.

    `who` lists the ids of those who were told. The other parameters say what follows the verb:
    none, `at`, `min, max`, `target`, or `item, count`. It refuses by raising `OrderError`.
    """
    if len(phrases) == 1 and callable(phrases[0]):
        return _marking("verbs")(phrases[0])
    return _marking("verbs", phrases=";".join(phrases) or None)


def on(event: str, /) -> Callable[[Method], Method]:
    """Call `method(self, sim, event)` after one of the `EVENTS`. It may leave `event` out."""
    return _marking("listeners", event=_text(event, "on", "day"))


def every(*, seconds: float) -> Callable[[Method], Method]:
    """Call `method(self, sim)` once in so many seconds of a colony's time."""
    period = round(real_number(seconds, "seconds") * lib.THORP_TICKS_PER_SECOND)
    if period < 1:
        tick = 1 / lib.THORP_TICKS_PER_SECOND
        raise ArgumentError(f"seconds is {seconds}; give at least a tick, which is {tick}")
    return _marking("listeners", event="tick", period=period)


def stage(*, after: str) -> Callable[[Method], Method]:
    """Call `method(self, land)` as a world is generated, after its "relief", "cover" or "all"."""
    if after not in _POINTS:
        raise ArgumentError(f"after is {after!r}; choose from {', '.join(_POINTS)}")
    return _marking("stages", point=_POINTS[after])
