"""A colony's districts, and what their stewards make of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Districts(ColonyCore):
    """Reading what each district has and lacks."""

    @property
    def districts(self) -> pd.DataFrame:
        """A row a district: its people and stores, what it is `short_of`, and a `report` on that.

        The report has a line for each shortage, which says what is being done or why nothing is.
        """
        return self.query("districts").set_index("district")

    @property
    def wants(self) -> pd.DataFrame:
        """A row for each district and row of Wants.csv: `wanted`, `have`, `coming` and `state`."""
        return self.query("wants").set_index(["district", "want"])
