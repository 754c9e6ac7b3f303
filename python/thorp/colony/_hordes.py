"""A colony's zombies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Haunted(ColonyCore):
    """Reading the horde."""

    @property
    def zombies(self) -> pd.DataFrame:
        """A row a zombie, by id: what it is, its `state`, `health`, `speed`, `prey` and cell."""
        return self.query("zombies").astype({"crawling": bool}).set_index("id")
