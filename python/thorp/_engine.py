"""How simulations run: on which threads and with how wide vectors. It never changes a result."""

import functools
import os
from typing import Any

from thorp._arguments import whole_number
from thorp._extending import BoundExtensions
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError, LimitError
from thorp.own_rule import BoundRule
from thorp.rules import resolve


def available_cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0))


def make_engine(
    threads: Any,
    lanes: Any,
    rule: BoundRule | None = None,
    extensions: BoundExtensions | None = None,
) -> Any:
    """Return a `thorp_engine *` for the `threads=` and `lanes=` that a user gave.

    With a rule or extensions, it lasts only while it is held.
    """
    most = lib.THORP_MAX_THREADS
    count = min(available_cores(), most) if threads is None else whole_number(threads, "threads")
    if count < 1:
        raise ArgumentError(f"threads is {count}; give at least 1, or None for every core")
    if count > most:
        raise LimitError(f"threads is {count}; the limit is {most}")
    if lanes not in (None, 4, 8, 16):
        raise ArgumentError(f"lanes is {lanes!r}; give 4, 8, 16, or None for the widest")
    shared = _engine(count, 0 if lanes is None else whole_number(lanes, "lanes"))
    if rule is None and extensions is None:
        return shared
    engine = ffi.new("thorp_engine *", shared[0])
    if rule is not None:
        engine.rule = rule.pointer
    if extensions is not None:
        engine.extensions, engine.extension_count = extensions.pointers, len(extensions.pointers)
        extensions.engine = threads, lanes, rule
    return engine


@functools.cache
def _engine(threads: int, lanes: int) -> Any:
    engine = ffi.new("thorp_engine *", {"size": ffi.sizeof("thorp_engine"), "max_lanes": lanes})
    engine.pool = _pool(threads)
    engine.known_rules = resolve().handle  # the base rules, which last as long as the process
    return engine


@functools.cache
def _pool(threads: int) -> Any:
    """Return the pool that all simulations of this width share, for the life of the process."""
    out = ffi.new("thorp_pool **")
    call(lib.thorp_pool_create, threads, out)
    return out[0]
