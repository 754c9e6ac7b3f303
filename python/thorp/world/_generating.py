"""Making a world from a seed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self

from thorp._arguments import c_text, check_seed, whole_number
from thorp._engine import make_engine
from thorp._library import ffi, lib
from thorp._watching import watching
from thorp.errors import ArgumentError, LimitError
from thorp.rules import Mods, Params, Rules, resolve
from thorp.world._core import WorldCore


def _extent(value: object, name: str) -> int:
    number = whole_number(value, name)
    if abs(number) >= 2**63:
        raise LimitError(f"{name} is {number}, which is far past the limit")
    return number


def _columns(size: object) -> list[int]:
    sides = list(size) if isinstance(size, Iterable) and not isinstance(size, str) else [size] * 2
    if len(sides) != 2:
        raise ArgumentError(f"size is {size!r}; give one number or (x, y), and the height apart")
    return [_extent(side, "size") for side in sides]


class Generating(WorldCore):
    """Making a world from a seed."""

    @classmethod
    def generate(
        cls,
        seed: int = 1337,
        size: int | tuple[int, int] = 256,
        height: int = 192,
        threads: int | None = None,
        *,
        params: Params = None,
        mods: Mods = (),
        rules: Rules | None = None,
        features: str | Iterable[str] = (),
        planet: Any = None,
        tile: int | None = None,
        lanes: int | None = None,
        progress: bool | Callable[[float], object] = True,
    ) -> Self:
        """Generate a district with hills, caves, lakes, rocks and plants.

        `size` is the number of columns a side, or (x, y). `features` adds any of Caves, Coast,
        Island, Lake, LavaCaves, LavaFlow, LavaLake, River and Ruins. With a `planet`, the world is
        the district of `tile` (the start by default), on that tile's seed and the planet's rules.
        `progress` says whether a long call shows a bar, or is a function of the share done.
        `threads` and `lanes` change the speed and never a result.
        """
        definition = ffi.new("thorp_world_def *")
        lib.thorp_world_def_init(definition, ffi.sizeof("thorp_world_def"))
        definition.seed = check_seed(seed)
        definition.columns = _columns(size)
        definition.height = _extent(height, "height")
        definition.engine = make_engine(threads, lanes)
        # The variables keep the memory alive through the call.
        wanted = features if isinstance(features, Iterable) else [features]
        names = [wanted] if isinstance(wanted, str) else wanted
        texts = [ffi.new("char[]", c_text(name, "a feature")) for name in names]
        definition.features = _features = ffi.new("char *[]", texts)
        definition.feature_count = len(texts)
        layered = resolve(rules, mods, params, kind="world")
        with watching(progress) as watcher:
            definition.watcher = watcher
            return cls._make(lib.thorp_world_generate, layered.handle, definition)
