"""C frames as arrays and DataFrames."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from thorp._library import call, ffi
from thorp._native import read_frame

if TYPE_CHECKING:
    from collections.abc import Callable

    import pandas as pd
    from numpy.typing import NDArray


class Column(NamedTuple):
    """One column of a frame: an array, or a list if it is text."""

    name: str
    values: NDArray[Any] | list[str]
    parts: list[str] | None
    labels: list[str] | None


def address_of(pointer: Any) -> int:
    """Return a cffi pointer in the form that the extension takes."""
    return int(ffi.cast("uintptr_t", pointer))


def fetch(function: Callable[..., int], *arguments: object, writable: bool = True) -> list[Column]:
    """Call a C function that hands out a frame, and return the frame's columns."""
    return [Column(*column) for column in _read(function, arguments, writable)]


def fetch_arrays(function: Callable[..., int], *arguments: object) -> dict[str, NDArray[Any]]:
    """Do as `to_arrays(fetch(...))` in half the time, for a frame that holds no text."""
    return {column[0]: column[1] for column in _read(function, arguments, True)}


def _read(function: Callable[..., int], arguments: tuple[object, ...], writable: bool) -> Any:
    out = ffi.new("thorp_frame **")
    call(function, *arguments, out)
    return read_frame(address_of(out[0]), writable)


def to_arrays(columns: list[Column]) -> dict[str, NDArray[Any]]:
    """Return the columns' values by name."""
    return {column.name: np.asarray(column.values) for column in columns}


def to_dataframe(columns: list[Column]) -> pd.DataFrame:
    """Return a DataFrame in which labels are text, and each part is a column `name.part`."""
    import pandas as pd

    return pd.DataFrame(for_pandas(columns), copy=False)


def for_pandas(columns: list[Column]) -> dict[str, Any]:
    """Return that DataFrame's columns by name, which are far quicker to combine than DataFrames."""
    import pandas as pd

    data: dict[str, Any] = {}
    for name, values, parts, labels in columns:
        if isinstance(values, list):
            data[name] = pd.Series(values, dtype=str).array
        elif labels is not None:
            known = np.where((values >= 0) & (values < len(labels)), values, np.intp(len(labels)))
            data[name] = pd.Series([*labels, np.nan], dtype=str).array.take(known)
        elif values.ndim == 2:
            named = enumerate(parts or range(values.shape[1]))
            data.update({f"{name}.{part}": values[:, i] for i, part in named})
        else:
            data[name] = values
    return data
