"""A colony's fires."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Burning(ColonyCore):
    """Reading what burns."""

    @property
    def flames(self) -> pd.DataFrame:
        """Each flame: its cell, what it `burns`, the tick when it was `lit`, and its `fuel`.

        The fuel is the game seconds that it has left.
        """
        flames = self.table("flames").rename(columns=lambda name: name.removeprefix("cell."))
        return flames[["x", "y", "z", "burns", "lit", "fuel", "vigour"]]
