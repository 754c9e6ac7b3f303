"""Opening a save of any kind."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any

from thorp._arguments import PathLike, c_path, in_order
from thorp._engine import make_engine
from thorp._hooks import Hooks, check_hooks
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError, ThorpWarning
from thorp.own_rule import Rule
from thorp.simulation import Simulation
from thorp.society import Society

if TYPE_CHECKING:
    from thorp._extending import Extensions


def load(
    path: PathLike,
    *,
    threads: int | None = None,
    lanes: int | None = None,
    rule: Rule | None = None,
    hooks: Hooks = (),
    extensions: Extensions = (),
) -> Any:
    """Open what `save` wrote, as the `Society`, `Colony`, `World` or `Planet` that it holds.

    A simulation goes on exactly as the original would, with the `threads` and `lanes` given here.
    Of a replay it gives the start, whichever version recorded it.

    A save holds no code. It needs the conversation `rule` and the `extensions` that it names, and
    has the `hooks` given.
    """
    source = c_path(path)
    make_engine(threads, lanes)  # refuses bad values whatever the save holds
    out = ffi.new("char **")
    call(lib.thorp_save_kind, source, out)
    kind = ffi.string(out[0]).decode()
    checked_hooks, given = check_hooks(hooks), in_order(extensions)
    if kind in ("world", "planet") and (rule is not None or checked_hooks or given):
        raise ArgumentError(
            f"{path} holds a {kind}, which never steps; leave out rule=, hooks= and extensions="
        )
    if kind == "world":
        from thorp.world import World

        return World._make(lib.thorp_world_load, source)
    if kind == "planet":
        from thorp.planet import Planet

        return Planet._make(lib.thorp_planet_load, source)
    if kind == "replay":
        message = f"{path} is a replay, and this is its start; thorp.replay plays it to its end"
        warnings.warn(message, ThorpWarning, stacklevel=2)
    opener: type[Simulation] = Society
    if kind in ("colony", "replay"):
        from thorp.colony import Colony

        opener = Colony
    simulation = opener._open(
        lib.thorp_sim_load, source, threads=threads, lanes=lanes, rule=rule, extensions=given
    )
    if unused := [it.name for it in given if it not in simulation.extensions]:
        message = f"{path} was made without the extension {unused[0]!r}, and goes on without it"
        warnings.warn(message, ThorpWarning, stacklevel=2)
    simulation.hooks = checked_hooks
    return simulation
