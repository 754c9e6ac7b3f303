"""Daily hooks that are written in Python. One C hook calls all of a simulation's."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from thorp._arguments import in_order
from thorp._callbacks import keep_raised, owners
from thorp._frames import address_of
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError

if TYPE_CHECKING:
    from thorp.simulation import Simulation

Hook = Callable[[Any], object]
Hooks = Hook | Iterable[Hook] | None

_running: ContextVar[Hook | None] = ContextVar("hook", default=None)


def check_hooks(hooks: object) -> tuple[Hook, ...]:
    """Return what was given as `hooks=`, in order."""
    listed = in_order(hooks)
    for hook in listed:
        if not callable(hook):
            raise ArgumentError(
                f"hooks holds {hook!r}; give a function of the simulation, or a list of them"
            )
    return listed


def for_fork(hooks: tuple[Hook, ...]) -> tuple[Hook, ...]:
    """Leave out the hook that makes the fork, or one that looks ahead would never return."""
    return tuple(hook for hook in hooks if hook is not _running.get())


def attach(simulation: Simulation, on: bool) -> None:
    """Have C call the simulation's `hooks` after each day, or no longer."""
    owners[address_of(simulation.handle)] = simulation
    call(lib.thorp_sim_set_hook, simulation.handle, _c_hook() if on else ffi.NULL, ffi.NULL)


@functools.cache
def _c_hook() -> Any:
    return ffi.callback("thorp_hook", _call_hooks, error=False, onerror=_keep)


def _keep(_kind: object, exception: BaseException, _traceback: object) -> None:
    keep_raised(exception)


def _call_hooks(_context: object, pointer: Any) -> bool:
    simulation = owners.get(address_of(pointer))
    for hook in () if simulation is None else simulation.hooks:
        outer = _running.set(hook)
        try:
            hook(simulation)
        finally:
            _running.reset(outer)
    return True
