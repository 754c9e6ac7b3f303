"""Beds, seats and stations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Furnished(ColonyCore):
    """Listing furniture."""

    @property
    def furniture(self) -> pd.DataFrame:
        """Each piece of furniture by id, with its kind, use, place and `owner`."""
        pieces = self.query("furniture").drop(columns=["map", "store"]).set_index("id")
        pieces["owner"] = pieces["owner"].astype("Int32").where(pieces["owner"] != 0)
        return pieces
