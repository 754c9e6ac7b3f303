"""Where a body can stand in a world, and how it gets from place to place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from thorp._arguments import real_number, whole_number
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError
from thorp.world._cells import Cell, check_cell
from thorp.world._core import WorldCore
from thorp.world.paths import Path, Walker

Held = Iterable[Cell] | Mapping[tuple[int, int, int], float]

_COLONIST = Walker()
_NOBODY = ()
_STANDING_COST = 8


def _c_walker(walker: object) -> list[int]:
    if walker is None:
        walker = _COLONIST
    if not isinstance(walker, Walker):
        raise ArgumentError(f"walker is {walker!r}; give a thorp.Walker")
    return [walker.width, walker.height, walker.step_up, walker.max_drop]


def _c_held(held: object, size: tuple[int, int, int]) -> Any:
    """Return a `thorp_held_cell[]`."""
    if not isinstance(held, Iterable):
        raise ArgumentError(f"held is {held!r}; give a list of cells, or a dict of their costs")
    pairs = held.items() if isinstance(held, Mapping) else ((cell, _STANDING_COST) for cell in held)
    cells = [(check_cell(cell, size), real_number(cost, "a held cost")) for cell, cost in pairs]
    return ffi.new("thorp_held_cell[]", cells)


class Walking(WorldCore):
    """Where a body can stand, and how it gets from place to place.

    A cell is where the feet are. The walker is a colonist unless another is given.
    """

    def find_path(
        self,
        start: Cell,
        goal: Cell,
        walker: Walker | None = None,
        *,
        held: Held = _NOBODY,
        straighten: bool = False,
    ) -> Path | None:
        """Return the cheapest route, or None if there is none or either end is not standable.

        Steps near the `held` cells, where others stand, cost more: 8, or what a dict gives for
        each. `straighten` keeps only the start, the turning points and the goal.

        >>> from thorp import World
        >>> World.from_array([[[1, 0]] * 4], ["Air", "Granite"]).find_path((0, 0, 1), (0, 3, 1))
        <Path of 4 cells from (0, 0, 1) to (0, 3, 1), cost 3>
        """
        size = self.shape
        definition = ffi.new("thorp_path_def *")
        definition.size = ffi.sizeof("thorp_path_def")
        definition.walker = _c_walker(walker)
        definition.start = check_cell(start, size)
        definition.goal = check_cell(goal, size)
        if held is not _NOBODY:
            definition.held = held_cells = _c_held(held, size)
            definition.held_count = len(held_cells)
        definition.straighten = bool(straighten)
        path = ffi.new("thorp_path *")
        call(lib.thorp_world_find_path, self.handle, definition, path)
        if path.count == 0:
            return None
        memory = ffi.buffer(ffi.gc(path.cells, lib.thorp_free), path.count * 3 * 4)
        return Path(np.ndarray((path.count, 3), np.int32, memory), path.cost)

    def reaches(self, start: Cell, goal: Cell, walker: Walker | None = None) -> bool:
        """Say whether there is a route, without searching. There need be none back."""
        return self._ask(lib.thorp_world_reaches, walker, start, goal)

    def standable(self, cell: Cell, walker: Walker | None = None) -> bool:
        """Say whether the walker can stand with its feet in a cell."""
        return self._ask(lib.thorp_world_standable, walker, cell)

    def _ask(self, question: Any, walker: Walker | None, *cells: Cell) -> bool:
        answer = ffi.new("bool *")
        checked = [check_cell(cell, self.shape) for cell in cells]
        call(question, self.handle, [_c_walker(walker)], *checked, answer)
        return bool(answer[0])

    def nearest_standable(
        self,
        cell: Cell,
        walker: Walker | None = None,
        *,
        within: int | None = None,
        start: Cell | None = None,
        held: Held = _NOBODY,
    ) -> tuple[int, int, int] | None:
        """Return the standable cell at the least straight distance, or None.

        It is at most `within` voxels away along each axis, has a route from `start`, and is more
        than 2 columns from each `held` cell.
        """
        size = self.shape
        reach = max(size) if within is None else whole_number(within, "within")
        if reach < 0:
            raise ArgumentError(f"within is {reach}; give 0 or more")
        definition = ffi.new("thorp_nearest_def *")
        definition.size = ffi.sizeof("thorp_nearest_def")
        definition.walker = _c_walker(walker)
        definition.cell = check_cell(cell, size)
        definition.within = min(reach, max(size))
        if start is not None:
            definition.start = _start = ffi.new("int32_t[]", check_cell(start, size))
        definition.held = held_cells = _c_held(held, size)
        definition.held_count = len(held_cells)
        nearest, found = ffi.new("int32_t[3]"), ffi.new("bool *")
        call(lib.thorp_world_nearest_standable, self.handle, definition, nearest, found)
        return (nearest[0], nearest[1], nearest[2]) if found[0] else None
