"""Making a world from a picture or an array."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Self

from thorp._arguments import c_text, check_seed
from thorp._engine import make_engine
from thorp._library import ffi, lib
from thorp._watching import watching
from thorp.errors import ArgumentError
from thorp.rules import Mods, Params, Rules, resolve
from thorp.world._arrays import integer_array
from thorp.world._core import WorldCore

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike


class Painting(WorldCore):
    """Making a world from a picture or an array."""

    @classmethod
    def from_array(
        cls,
        ids: ArrayLike,
        palette: Iterable[str],
        *,
        seed: int = 1,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
        threads: int | None = None,
        progress: bool | Callable[[float], object] = True,
    ) -> Self:
        """Make a world in which the voxel [x, y, z] is the terrain `palette[ids[x, y, z]]`.

        `ids` holds integers or bools of any type, order and stride, and is read where it lies.
        Nothing is added, and nothing falls or flows.

        >>> from thorp import World
        >>> World.from_array([[[1, 1, 0]]], ["Air", "Granite"]).surface().tolist()
        [[2]]
        """
        array = integer_array(ids, "ids", ("x", "y", "z"))
        if isinstance(palette, str | set | frozenset | Mapping) or not isinstance(
            palette, Iterable
        ):
            raise ArgumentError(f"palette is {palette!r}; give a list of terrains' names")
        # The variables keep the memory alive through the call.
        texts = [ffi.new("char[]", c_text(name, "a name in the palette")) for name in palette]
        definition = ffi.new("thorp_array_def *")
        lib.thorp_array_def_init(definition, ffi.sizeof("thorp_array_def"))
        definition.seed = check_seed(seed)
        definition.ids = ffi.cast("void *", array.ctypes.data)
        definition.shape, definition.strides = array.shape, array.strides
        definition.id_bytes = array.itemsize
        definition.ids_signed = array.dtype.kind == "i"
        definition.ids_swapped = not array.dtype.isnative
        definition.palette = _names = ffi.new("char *[]", texts)
        definition.palette_count = len(texts)
        definition.engine = make_engine(threads, None)
        layered = resolve(rules, mods, params, kind="world")
        with watching(progress) as watcher:
            definition.watcher = watcher
            return cls._make(lib.thorp_world_from_array, layered.handle, definition)
