"""A colony's zones and stockpiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Zoned(ColonyCore):
    """Reading zones and stockpiles."""

    @property
    def zones(self) -> pd.DataFrame:
        """A row a zone, by id: its `name`, `kind`, `size` in columns and bounds."""
        return self.query("zones").set_index("id").drop(columns=["first", "revision"])

    @property
    def stockpiles(self) -> pd.DataFrame:
        """A row a stockpile, by id: its `priority`, `filter`, `size` and how many `stacks`."""
        return self.query("stockpiles").set_index("id")
