"""A colony's items."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Stocked(ColonyCore):
    """Reading what there is, and how it came and went."""

    @property
    def items(self) -> pd.DataFrame:
        """A row a stack, by id: what it is, its `count`, where it is and what state it is in.

        The `holder` is the name of whoever has it, and `store` the id of the store that has, or 0.
        """
        stacks = self.query("Items.List").set_index("id").sort_index()
        stored = stacks["keeping"] == "store"
        names = self.table("people").set_index("id")["name"]
        return stacks.assign(
            holder=stacks["holder"].mask(stored, 0).map(names),
            in_stockpile=stacks["in_stockpile"].astype(bool),
            store=stacks["holder"].where(stored, 0),
        )

    @property
    def ledger(self) -> pd.DataFrame:
        """The `change` in each `item` from each `cause` so far, which sums to what exists."""
        return self.query("Items.Ledger")

    @property
    def stock(self) -> pd.Series[int]:
        """How many there are of each item and of each group of goods, such as `stock["Food"]`."""
        totals = self.query("Items.Totals").drop_duplicates("good")
        return totals.set_index("good")["count"]
