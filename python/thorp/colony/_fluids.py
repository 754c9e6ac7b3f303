"""A colony's water and lava, and the harm that its people have come to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Flowing(ColonyCore):
    """Floods and harm."""

    @property
    def flowing(self) -> bool:
        """Whether any water or lava may still move. A steady stream does not count."""
        return any(len(self.view(f"{fluid}_woken", "map")) for fluid in ("water", "lava"))

    @property
    def harm(self) -> pd.DataFrame:
        """A row a person, by id: all the `Burn`, `Drowning`, `Cold` and `Heat` they suffered."""
        return self.query("harm").set_index("id")
