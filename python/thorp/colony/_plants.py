"""A colony's plants."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Planted(ColonyCore):
    """Reading what grows."""

    @property
    def plants(self) -> pd.DataFrame:
        """A row a standing plant: `plant`, its stem's `x`, `y` and `z`, and `growth` up to 1."""
        return self.query("plants")
