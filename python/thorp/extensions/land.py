"""A world while it is generated, as a stage sees it."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._library import ffi, lib
from thorp.errors import ArgumentError
from thorp.rules import Rules

if TYPE_CHECKING:
    from collections.abc import Iterator

    from numpy.typing import NDArray

    from thorp.world import World


class Land:
    """What a stage works on. Its arrays are indexed [x, y]."""

    __slots__ = ("_covers", "_heights", "_world", "rules", "seed", "shape")

    def __init__(self, land: Any) -> None:
        self.seed: int = land.seed
        self.shape: tuple[int, ...] = tuple(land.shape)
        """The number of voxels along x, y and z."""
        self.rules = Rules.from_handle(lib.thorp_rules_retain(land.rules))
        self._heights = self._copy(land.heights, np.float32)
        self._covers = self._copy(land.covers, np.uint8)
        if self._heights is not None:
            self._heights.flags.writeable = self._covers is None
        self._world: World | None = None

    def _copy(self, values: Any, kind: type) -> NDArray[Any] | None:
        if not values:
            return None
        size = self.shape[0] * self.shape[1] * np.dtype(kind).itemsize
        return np.frombuffer(ffi.buffer(values, size), kind).reshape(self.shape[:2]).copy()

    @property
    def heights(self) -> NDArray[np.float32]:
        """Of the ground, in voxels. After "relief" they can be changed, and after "cover" read."""
        if self._heights is None:
            raise ArgumentError('a stage after "all" has no heights; use land.world.surface()')
        return self._heights

    @heights.setter
    def heights(self, heights: Any) -> None:
        self.heights[:] = heights

    @property
    def covers(self) -> NDArray[np.uint8]:
        """The `terrain` on top of each column, or 0 for bare rock. They can be changed."""
        if self._covers is None:
            raise ArgumentError('only a stage after "cover" has covers')
        return self._covers

    @covers.setter
    def covers(self, covers: Any) -> None:
        self.covers[:] = covers

    @property
    def world(self) -> World:
        """The finished world, to be edited."""
        if self._world is None:
            raise ArgumentError('only a stage after "all" has a world')
        return self._world

    def terrain(self, name: str) -> int:
        """Return the number of a row of `Terrains.csv`."""
        return int(self.rules._find(f"Terrains.{name}.bSolid").row)


@contextlib.contextmanager
def lent(pointer: Any) -> Iterator[Land]:
    """Yield a `thorp_land *` as a `Land`, which holds none of C's memory afterwards."""
    from thorp.world import World

    land = Land(pointer)
    if pointer.world:
        land._world = World.__new__(World)
        land._world.handle = pointer.world
    try:
        yield land
    finally:
        if land._world is not None:
            land._world.handle = ffi.NULL
    for values, target in ((land._heights, pointer.heights), (land._covers, pointer.covers)):
        if values is not None:
            ffi.memmove(target, values, values.nbytes)
