"""Checking the arguments of a new society or colony."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from thorp._arguments import c_text, check_people, check_seed, is_table_of_people
from thorp._engine import make_engine
from thorp._extending import BoundExtensions
from thorp._hooks import Hook, Hooks, check_hooks
from thorp._library import ffi, lib
from thorp.errors import ArgumentError
from thorp.own_rule import BoundRule, Rule, bind
from thorp.simulation import COSTLY_METRICS

if TYPE_CHECKING:
    import pandas as pd

    from thorp._arguments import PathLike, People
    from thorp.cast import Cast
    from thorp.rules import Rules

    Founders = People | Cast | pd.DataFrame | PathLike

Metrics = str | Iterable[str] | None


class Founding(NamedTuple):
    """A new simulation's checked arguments."""

    definition: Any
    metrics: list[str]
    threads: int | None
    lanes: int | None
    rule: BoundRule | None
    hooks: tuple[Hook, ...]
    extensions: BoundExtensions | None
    memory: list[object]
    """What `definition` points into."""


def founding(
    seed: int,
    people: Founders,
    rules: Rules,
    metrics: Metrics,
    threads: int | None,
    lanes: int | None,
    rule: Rule | None,
    hooks: Hooks,
    extensions: BoundExtensions | None,
) -> Founding:
    """Check the arguments that every kind of simulation takes."""
    if isinstance(metrics, Mapping):
        raise ArgumentError("a simulation takes names of metrics; give functions to a Study")
    wanted = [metrics] if isinstance(metrics, str) else list(() if metrics is None else metrics)
    memory: list[object] = []
    definition = ffi.new("thorp_sim_def *")
    lib.thorp_sim_def_init(definition, ffi.sizeof("thorp_sim_def"))
    if is_table_of_people(people):
        from thorp.cast import Cast

        people = Cast(people, rules=rules)
    # A cast is known by its method, so that a plain start imports neither the class nor pandas.
    define = getattr(people, "_define", None)
    cast = check_people(people if define is None else define(definition, rules, memory))
    definition.seed = check_seed(seed)
    definition.people = cast if isinstance(cast, int) else len(cast)
    bound = bind(rule)
    definition.engine = engine = make_engine(threads, lanes, bound, extensions)
    memory.append(engine)
    for costly in COSTLY_METRICS:
        if costly in (str(name).casefold() for name in wanted):
            definition.measures |= getattr(lib, f"THORP_MEASURE_{costly.upper()}")
    if isinstance(cast, list):
        texts = [ffi.new("char[]", c_text(name, "a name")) for name in cast]
        definition.names = names = ffi.new("char *[]", texts)
        memory += [texts, names]
    return Founding(
        definition, wanted, threads, lanes, bound, check_hooks(hooks), extensions, memory
    )
