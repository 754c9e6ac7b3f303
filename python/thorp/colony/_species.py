"""What a colony knows of its plants and animals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore
from thorp.world._species import with_hex_colours

if TYPE_CHECKING:
    import pandas as pd


class Researching(ColonyCore):
    """Listing what is known."""

    @property
    def species(self) -> pd.DataFrame:
        """What is known of each of `world.species`, and the name that it is `shown` under."""
        species = self.query("species").query("varies != 0").drop(columns="varies")
        species = with_hex_colours(species).astype({"met": bool, "identified": bool})
        species["tick"] = species["tick"].astype("Int64").where(species["identified"])
        species["finder"] = species["finder"].astype("Int32").where(species["finder"] != 0)
        return species.set_index(["kingdom", "function"])

    @property
    def discoveries(self) -> pd.DataFrame:
        """The species that colonists have identified, in that order, each with its `report`."""
        found = self.species.dropna(subset="finder").sort_values("tick", kind="stable")
        return found[["tick", "finder", "report"]]
