"""Opening a save of any kind."""

import warnings
from typing import Any

from thorp._arguments import PathLike, c_path
from thorp._engine import make_engine
from thorp._library import call, ffi, lib
from thorp.errors import ThorpWarning
from thorp.society import Society


def load(path: PathLike, *, threads: int | None = None, lanes: int | None = None) -> Any:
    """Open what `save` wrote, as the `Society`, `Colony`, `World` or `Planet` that it holds.

    A simulation goes on exactly as the original would, with the `threads` and `lanes` given here.
    Of a replay it gives the start, whichever version recorded it.
    """
    source = c_path(path)
    make_engine(threads, lanes)  # refuses bad values whatever the save holds
    out = ffi.new("char **")
    call(lib.thorp_save_kind, source, out)
    kind = ffi.string(out[0]).decode()
    if kind == "world":
        from thorp.world import World

        return World._make(lib.thorp_world_load, source)
    if kind == "planet":
        from thorp.planet import Planet

        return Planet._make(lib.thorp_planet_load, source)
    if kind == "replay":
        message = f"{path} is a replay, and this is its start; thorp.replay plays it to its end"
        warnings.warn(message, ThorpWarning, stacklevel=2)
    if kind in ("colony", "replay"):
        from thorp.colony import Colony

        return Colony._open(lib.thorp_sim_load, source, threads=threads, lanes=lanes)
    return Society._open(lib.thorp_sim_load, source, threads=threads, lanes=lanes)
