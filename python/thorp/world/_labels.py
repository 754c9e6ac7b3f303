"""The regions of any grid of integers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from thorp._engine import make_engine
from thorp._frames import fetch, to_arrays
from thorp._library import ffi, lib
from thorp.errors import LimitError
from thorp.world._arrays import integer_array

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


class Labelling(NamedTuple):
    """Each cell's region, and then arrays with an entry for each region."""

    labels: NDArray[np.int32]
    value: NDArray[Any]
    tiles: NDArray[np.int32]
    x: NDArray[np.float64]
    y: NDArray[np.float64]


def label_regions(array: ArrayLike, *, lanes: int | None = None) -> Labelling:
    """Find the four-connected regions of equal values in integers or bools indexed [x, y].

    No value is background. Regions are numbered from 0 in the order of their first cells, and `x`
    and `y` are the means of their cells' indexes. `lanes` changes the speed and never the result.

    >>> found = label_regions([[7, 7, 0], [0, 7, 0]])
    >>> found.labels.tolist(), found.value.tolist(), found.tiles.tolist()
    ([[0, 0, 1], [2, 0, 1]], [7, 0, 0], [3, 2, 1])
    """
    given = integer_array(array, "the array", ("x", "y"))
    if max(given.size, *given.shape) > lib.THORP_MAX_GRID_CELLS:
        raise LimitError(f"an array of the shape {given.shape} is past the limit of 2^30 cells")
    values = np.ascontiguousarray(given)
    start = ffi.cast("void *", values.ctypes.data)
    grid = ffi.new("thorp_grid *", (start, values.shape, values.itemsize))
    labels = np.empty(values.shape, np.int32)
    out = ffi.cast("int32_t *", labels.ctypes.data)
    found = to_arrays(fetch(lib.thorp_label_regions, grid, make_engine(1, lanes), out))
    return Labelling(labels, values.take(found["cell"]), found["tiles"], found["x"], found["y"])
