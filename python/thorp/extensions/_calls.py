"""Calling an extension's methods from C, and carrying their exceptions back."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from thorp._arguments import c_arguments, whole_number
from thorp._callbacks import keep_raised, owners, take_raised
from thorp._frames import address_of
from thorp._library import call, ffi, lib
from thorp._packed import pack
from thorp.errors import ActionError, CallbackError, LimitError, OrderError
from thorp.extensions.arguments import after_sim, given, submitted
from thorp.extensions.land import lent
from thorp.extensions.roles import Event, Role
from thorp.extensions.tables import Visit, visit

if TYPE_CHECKING:
    from thorp.simulation import Simulation

Method = Callable[..., Any]
Caller = Callable[["Simulation", Any], None]
"""Calls a method for a `thorp_call *`."""

_REFUSALS = {
    ActionError: lib.THORP_ERR_ACTION,
    OrderError: lib.THORP_ERR_ORDER,
    LimitError: lib.THORP_ERR_LIMIT,
}


def _status_of(exception: BaseException) -> int:
    failed = isinstance(exception, Exception)
    return int(lib.THORP_ERR_CALLBACK if failed else lib.THORP_ERR_CANCELLED)


def _keep(_kind: object, exception: BaseException, _traceback: object) -> int:
    keep_raised(exception)
    return _status_of(exception)


def c_stage(method: Method) -> Any:
    """Return a `thorp_stage_function`."""

    def run(pointer: Any, _error: Any) -> int:
        with lent(pointer) as land:
            method(land)
        return int(lib.THORP_OK)

    return ffi.callback("thorp_stage_function", run, onerror=_keep)


def c_callback(caller: Caller, borrow: Callable[[Any], Simulation]) -> Any:
    """Return a `thorp_callback`. `borrow` wraps a simulation that Python does not own."""

    def enter(pointer: Any, error: Any) -> int:
        # A step goes on after a failure, and it is the first that is raised, or else Ctrl-C.
        raised = take_raised()
        try:
            return _visit(caller, borrow, pointer, error)
        except BaseException as exception:  # noqa: BLE001 - it is raised when C has returned
            if raised is None or not isinstance(exception, Exception):
                raised = exception
            return _status_of(exception)
        finally:
            if raised is not None:
                keep_raised(raised)

    return ffi.callback("thorp_callback", enter, onerror=_keep)


def _visit(caller: Caller, borrow: Callable[[Any], Simulation], pointer: Any, error: Any) -> int:
    owner = owners.get(address_of(pointer.sim))
    sim = borrow(pointer.sim) if owner is None else owner
    current = Visit(pointer)
    outer = visit.set(current)
    try:
        caller(sim, pointer)
    except (ActionError, OrderError, LimitError) as refusal:
        # As it is, it would tell the caller that nothing has changed.
        if not pointer.may_refuse:
            raise CallbackError(f"too late to refuse: {refusal}") from refusal
        lib.thorp_refuse(error, str(refusal).encode(errors="replace"))
        return next(int(code) for kind, code in _REFUSALS.items() if isinstance(refusal, kind))
    finally:
        visit.reset(outer)
        current.end()
        if owner is None:
            sim._unbind()
    return int(lib.THORP_OK)


def _original_of(current: Visit | None) -> Callable[..., int | None]:
    def original(**changes: object) -> int | None:
        pointer = ffi.NULL if current is None or current.call is None else current.call
        text = ffi.NULL
        if changes and pointer:
            name = ffi.string(pointer.name).decode()
            text = c_arguments(name, pack(name, submitted(pointer) | changes), ActionError)
        call(lib.thorp_call_original, pointer, text)
        return int(pointer.created) or None

    return original


def _event_of(pointer: Any) -> Event:
    name, box = ffi.string(pointer.name).decode(), pointer.box
    if box.end[0] <= box.min[0]:
        return Event(name, pointer.who, pointer.what, None, None)
    (x, y, z), (end_x, end_y, end_z) = box.min, box.end
    return Event(name, pointer.who, pointer.what, (x, y, z), (end_x - 1, end_y - 1, end_z - 1))


def _handler(method: Method, replaces: bool) -> Caller:
    def handle(sim: Simulation, pointer: Any) -> None:
        original = [_original_of(visit.get())] if replaces else []
        created = method(sim, *original, **given(pointer))
        if created is not None:
            pointer.created = whole_number(created, f"what {method.__qualname__} returned")

    return handle


def caller_of(method: Method, role: Role) -> Caller:
    """Return what gives a bound method the arguments of its role."""
    if role.listed_in == "actions":
        return _handler(method, role.fields.get("replaces", False))
    if role.listed_in == "jobs":
        return lambda sim, pointer: method(sim, pointer.who, tuple(pointer.box.min))
    if role.listed_in == "verbs":
        unsaid = {it.name: None for it in after_sim(method) if it.default is it.empty}
        return lambda sim, pointer: method(sim, **unsaid | given(pointer))
    if after_sim(method):
        return lambda sim, pointer: method(sim, _event_of(pointer))
    return lambda sim, _pointer: method(sim)
