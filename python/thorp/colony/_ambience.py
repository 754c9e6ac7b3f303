"""What a place in a colony is like, and who performs there."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from thorp._frames import to_arrays
from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    from collections.abc import Sequence

    import pandas as pd


class Ambience(NamedTuple):
    """A place as a front end would sound and light it. Each value is from 0 to 1."""

    rain: float
    snow: float
    wind: float
    daylight: float
    """These four are of the open air, also under a roof."""
    roofed: float
    water: float
    forest: float
    fire: float
    audience: float


class Ambient(ColonyCore):
    """Reading ambience and performances."""

    def ambience(self, at: Sequence[int]) -> Ambience:
        """Describe a cell, or the top of a column."""
        columns = self._query("ambience", at=at)
        return Ambience(**{column.name: float(column.values[0]) for column in columns})

    @property
    def performances(self) -> pd.DataFrame:
        """Those under way, by the performer's id, with the `audience` and its `watchers`' ids."""
        with self._one_state():
            performances = self.query("performances").set_index("who")
            seats = to_arrays(self._query("audiences"))
        watchers = [seats["who"][seats["performer"] == who].tolist() for who in performances.index]
        return performances.assign(watchers=np.fromiter(watchers, object))
