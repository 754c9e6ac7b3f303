"""Bills, recipes and skills."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Crafting(ColonyCore):
    """Listing what is to be made, and who is good at what."""

    @property
    def bills(self) -> pd.DataFrame:
        """The bills by id, in their order, with `why` each waits and what it `lacks`."""
        bills = self.query("bills").astype({"paused": bool, "automatic": bool}).set_index("id")
        for name in ("target", "left"):
            bills[name] = bills[name].astype("Int32").where(bills["mode"] != "forever")
        for name in ("station", "task"):
            bills[name] = bills[name].astype("Int32").where(bills[name] != 0)
        return bills

    @property
    def recipes(self) -> pd.DataFrame:
        """Each `product` of each recipe, with what Recipes.csv says of making it."""
        rows = self.rules.table("Recipes").drop(columns=["Label", "Products"])
        return self.query("recipes").astype({"recipe": str}).join(rows, on="recipe")

    @property
    def skills(self) -> pd.DataFrame:
        """Each person's level in each skill, from 0 to 20."""
        return self.query("skills").drop(columns="id").set_index("name")
