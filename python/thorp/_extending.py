"""What `extensions=` comes to. Without any, nothing of `thorp.extensions` is imported."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from thorp._arguments import in_order
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError
from thorp.rules import Rules, resolve

if TYPE_CHECKING:
    from thorp.extensions import Extension
    from thorp.own_rule import BoundRule
    from thorp.simulation import Simulation

    Extensions = Extension | Iterable[Extension] | None


class BoundExtensions:
    """Extensions as C calls them, which a simulation shares with its forks."""

    def __init__(self, extensions: tuple[Extension, ...]) -> None:
        from thorp.extensions._describing import Description

        self.extensions = extensions
        self.engine: tuple[int | None, int | None, BoundRule | None] = (None, None, None)
        """Of the simulation or the replay that it was made for."""
        self._descriptions = [Description(extension, self._borrow) for extension in extensions]
        self.pointers = ffi.new("thorp_extension *[]", [it.pointer for it in self._descriptions])

    def _borrow(self, pointer: Any) -> Simulation:
        from thorp.colony import Colony
        from thorp.society import Society

        kind = Colony if lib.thorp_sim_kind_of(pointer) == lib.THORP_COLONY else Society
        return kind.__new__(kind)._wrap(pointer, *self.engine, self)


def needed_by(rules: Rules, given: tuple[Extension, ...]) -> tuple[Extension, ...]:
    """Return those that the rules name, in their order there; or none, unless all are given."""
    known = {f"{extension.name}:{extension.version}": extension for extension in given}
    needs = [need for need in str(rules["Simulation.Extensions"]).split(";") if need]
    return tuple(known[need] for need in needs) if known.keys() >= set(needs) else ()


def bind_extensions(extensions: object) -> BoundExtensions | None:
    """Prepare what was given as `extensions=`."""
    listed = check_extensions(extensions)
    return BoundExtensions(listed) if listed else None


def check_extensions(extensions: object) -> tuple[Extension, ...]:
    """Return what was given as `extensions=`, in order."""
    listed = in_order(extensions)
    if not listed:
        return ()
    from thorp.extensions import Extension

    for extension in listed:
        if not isinstance(extension, Extension) or type(extension) is Extension:
            raise ArgumentError(
                f"extensions holds {extension!r}; give objects of classes that derive from "
                "thorp.Extension, as in extensions=[Shrines()]"
            )
    return listed


def extended(rules: Rules | None, bound: BoundExtensions | None) -> Rules:
    """Return the rules with these extensions' rows. Without any, they still need any they name."""
    start = resolve(rules)
    return start if bound is None else naming_only(start, bound, bound.extensions)


def naming_only(rules: Rules, bound: BoundExtensions | None, kept: tuple[Any, ...]) -> Rules:
    """Return the rules with just `kept` named in them, which are among the bound ones."""
    known = () if bound is None else bound.extensions
    pointers = []
    for extension in kept:
        if bound is None or extension not in known:
            raise ArgumentError(
                f"extensions holds {extension!r}, which this simulation lacks; a fork can only "
                "leave extensions behind"
            )
        pointers.append(bound.pointers[known.index(extension)])
    out = ffi.new("thorp_rules **")
    call(lib.thorp_rules_extend, rules.handle, pointers, len(pointers), out)
    return Rules.from_handle(out[0])
