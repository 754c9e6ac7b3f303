"""What a colony's people have, how they spend their hours, and where they sleep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Living(ColonyCore):
    """Reading inventories, schedules and housing."""

    def inventory(self, who: str | int) -> pd.DataFrame:
        """List a person's stacks by id: what they wear, have in their pack and carry."""
        return self.query("Items.List", who=who).set_index("id")

    def schedule(self, who: str | int) -> pd.Series[str]:
        """Return what a person means to do in each hour on the clock."""
        return self.query("schedule", who=who).set_index("hour")["plan"]

    @property
    def housing(self) -> pd.DataFrame:
        """A row a district: its people, the `unhoused` and `bedless` of them, and free beds."""
        return self.query("housing").set_index("district")
