"""A colony's animals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Wildlife(ColonyCore):
    """Reading animals and herds."""

    @property
    def animals(self) -> pd.DataFrame:
        """A row an animal, by id: its kind, state, herd, cell, age, `fed` and `tame`."""
        return self.query("animals").astype({"tame": bool}).set_index("id")

    @property
    def herds(self) -> pd.DataFrame:
        """A row a herd, by id: its kind, members, young, and the cell that they keep near."""
        return self.query("herds").set_index("id")

    @property
    def animal_log(self) -> pd.DataFrame:
        """The latest births, arrivals and deaths. `attrs["dropped"]` counts the earlier ones."""
        with self._one_state():
            log, logged = self.table("animal_log"), int(self.view("wildlife", "logged")[0])
        log.attrs["dropped"] = logged - len(log)
        return log
