"""A colony's fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Farming(ColonyCore):
    """Reading fields."""

    @property
    def fields(self) -> pd.DataFrame:
        """A row a field, by name: its `crop`, what stands in it, and `why` it is not being sown."""
        return self.query("fields").set_index("name")
