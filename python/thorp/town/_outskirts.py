"""What lies around a town: its farms and its wall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.town._core import TownCore

if TYPE_CHECKING:
    import pandas as pd


class Outskirts(TownCore):
    """What lies around a town: its farms and its wall."""

    @property
    def farms(self) -> pd.DataFrame:
        """By id: the `building` that is its shed, the `street` that is its track, and corners."""
        return self._by_id("farms")

    @property
    def fields(self) -> pd.DataFrame:
        """By id: `farm`, `crop`, the `count` of plants that it was sown with, and corners."""
        return self._by_id("farm_fields")

    @property
    def pastures(self) -> pd.DataFrame:
        """By id: `farm`, the `animal` and `count` that a colony stocks it with, and corners."""
        return self._by_id("farm_pastures")

    @property
    def gates(self) -> pd.DataFrame:
        """By id: `kind`, `facing` outwards, its opening's corners and its `winch`, if any."""
        return self._by_id("gates")

    @property
    def wall_parts(self) -> pd.DataFrame:
        """By id: the `kind` of each tower, gatehouse and stairs, its corners and its `landing`."""
        return self._by_id("wall_parts")

    @property
    def wall_walk(self) -> pd.DataFrame:
        """The feet cells along the top of the wall, once around: `x`, `y` and `z`."""
        return self._by_id("wall_walk").reset_index(drop=True)
