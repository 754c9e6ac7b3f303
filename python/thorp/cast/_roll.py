"""Finding the people that other tables name, by name or by id."""

import numbers
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from thorp._rules_layers import fold_name
from thorp._sheet import Sheet, is_blank, nearest
from thorp.errors import ArgumentError

_WHOLE_NUMBER = re.compile(r"([0-9]{1,18})(?:[.,]0*)?")


class Roll:
    """The names of a cast, if it has any, and the ids that its table gives it."""

    def __init__(self, names: Sequence[str] | None, ids: Sequence[int]) -> None:
        self.names = list(names or ())
        self.ids = ids
        self._by_name = {fold_name(name): row for row, name in enumerate(self.names)}
        self._by_id = {number: row for row, number in enumerate(ids)}

    def __len__(self) -> int:
        return len(self.ids)

    def find(self, key: object) -> int:
        """A person's row."""
        named = self._by_name.get(fold_name(key.strip())) if isinstance(key, str) else None
        number = _as_number(key)
        numbered = None if number is None else self._by_id.get(number)
        if len({named, numbered} - {None}) > 1:
            raise ArgumentError(f"{key!r} is one person's name and another's id; rename the first")
        if named is not None:
            return named
        if numbered is not None:
            return numbered
        if number is None and self.names:
            hint = f"did you mean {nearest(str(key), self.names)!r}?"
            raise ArgumentError(f"nobody in the cast is called {key!r}; {hint}")
        raise ArgumentError(
            f"nobody in the cast has the id {key}; give a name or an id of the people, who count "
            "from 1 if they have no column id, or remove what names it"
        )

    def find_all(self, sheet: Sheet, column: str, cells: NDArray[Any]) -> NDArray[np.intp]:
        """The row of the person in each cell."""
        sheet.require_filled(column, is_blank(cells))
        codes, keys = pd.factorize(cells)
        rows = np.empty(len(keys), np.intp)
        for code, key in enumerate(keys.tolist()):
            try:
                rows[code] = self.find(key)
            except ArgumentError as refusal:
                raise sheet.refusal(int(np.argmax(codes == code)), column, str(refusal)) from None
        return rows[codes]


def _as_number(key: object) -> int | None:
    if isinstance(key, str):
        spelt = _WHOLE_NUMBER.fullmatch(key.strip())
        return int(spelt[1]) if spelt else None
    if isinstance(key, numbers.Real) and not isinstance(key, bool) and float(key).is_integer():
        return int(float(key))
    return None
