"""Arrays of integers as users give them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from thorp.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def integer_array(values: ArrayLike, name: str, axes: tuple[str, ...]) -> NDArray[Any]:
    """Return integers or bools with one dimension for each axis. An array is not copied."""
    wanted = f"give an array indexed [{', '.join(axes)}]"
    if hasattr(values, "filled") and np.ma.is_masked(values):
        raise ArgumentError(f"{name} has masked cells; say what they hold with .filled(value)")
    try:
        array = np.asarray(values)
    except ValueError:
        raise ArgumentError(f"{name} has rows of different lengths; {wanted}") from None
    if array.ndim != len(axes):
        raise ArgumentError(
            f"{name} has the shape {array.shape}; {wanted}, which has {len(axes)} dimensions"
        )
    if array.dtype.kind not in "iub":
        raise ArgumentError(
            f"{name} holds {array.dtype} values; give integers or bools, as .astype(int) makes"
        )
    return array
