"""A town's hearths, doors, chests and crimes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Fitted(ColonyCore):
    """Reading what is lit, open, locked or ripe, and who is wanted."""

    @property
    def hearths(self) -> pd.DataFrame:
        """Each of the town's hearths by id: whether it is `lit`, its place and its `chimney`."""
        return self._listed("Hearths.List")

    @property
    def lights(self) -> pd.Series[bool]:
        """Whether the lights of each of the town's buildings are lit, by its id."""
        return self._listed("Lights.List", index="building")["lit"]

    @property
    def doorways(self) -> pd.DataFrame:
        """Each of the town's doors and pasture gates by id: whether it is `open` or `locked`."""
        return self._listed("Doors.List")

    @property
    def portcullises(self) -> pd.DataFrame:
        """Each portcullis by id: its `winch`, its `drop` from 0 to 1, and whether it is `solid`."""
        return self._listed("Portcullises.List")

    @property
    def chests(self) -> pd.DataFrame:
        """Each chest by id: its `building`, whether it is `locked`, and its `store` in `items`."""
        return self._listed("Chests.List")

    @property
    def planters(self) -> pd.DataFrame:
        """Each planter by id: its `plant`, the `item` that it gives, and its `growth` up to 1."""
        return self._listed("Planters.List")

    @property
    def crimes(self) -> pd.DataFrame:
        """The latest crimes by id, with the names of those in them and each one's `fate`."""
        crimes = self.table("crimes").set_index("id")
        names = self.table("people").set_index("id")["name"]
        roles = ("culprit", "victim", "witness", "guard")
        return crimes.assign(**{role: crimes[role].map(names) for role in roles})

    def in_reach(self, who: str | int) -> pd.DataFrame:
        """Return what a person could use from where they stand, nearest first.

        A row's `action` does what its `label` says, given `who` and its `id` for its `argument`.
        """
        return self.query("Fixtures.InReach", who=who)

    def keys_of(self, who: str | int) -> list[int]:
        """Return the ids of the buildings whose keys a person has."""
        return [int(building) for building in self.query("Keys.List", who=who)["building"]]

    def _listed(self, query: str, index: str = "id") -> pd.DataFrame:
        rows = self.query(query).set_index(index)
        return rows.astype(dict.fromkeys(rows.select_dtypes("uint8").columns, bool))
