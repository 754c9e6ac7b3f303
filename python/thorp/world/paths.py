"""Who walks, and the route that is found."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING

from thorp._arguments import whole_number
from thorp._library import call, ffi, lib
from thorp.errors import ArgumentError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Walker:
    """The size of a body, in voxels. The defaults are a colonist's."""

    width: int = 3
    """The side of its square footprint."""
    height: int = 7
    step_up: int = 1
    """The most that one step climbs."""
    max_drop: int = 3
    """The most that one step descends."""

    def __post_init__(self) -> None:
        for field in fields(self):
            size = whole_number(getattr(self, field.name), f"a walker's {field.name}")
            if abs(size) >= 2**31:
                raise ArgumentError(f"a walker's {field.name} is {size}; give a size in voxels")
            object.__setattr__(self, field.name, size)
        call(lib.thorp_walker_check, ffi.new("thorp_walker *", vars(self)))


@dataclass(frozen=True, eq=False, repr=False)
class Path:
    """A route through a world."""

    cells: NDArray[np.int32]
    """One row of x, y and z for each feet cell, from the start to the goal, both included."""
    cost: float
    """The sum of its steps' costs. A straight step on level ground of speed 1 costs 1."""

    def __repr__(self) -> str:
        start, goal = (tuple(cell) for cell in self.cells[[0, -1]].tolist())
        return f"<Path of {len(self.cells)} cells from {start} to {goal}, cost {self.cost:.6g}>"
