"""The blows and shots of a colony's fights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Striking(ColonyCore):
    """Reading who has hit whom, and who is about to."""

    @property
    def attacks(self) -> pd.DataFrame:
        """A row for each of the latest attacks, with its `d20`, `outcome`, `part` and `damage`.

        The index counts all that there have been, so its first value is how many were dropped.
        """
        flags = dict.fromkeys(("riposte", "stunned", "severed", "downed", "killed"), bool)
        return self.query("attacks").set_index("number").astype(flags)

    @property
    def moves(self) -> pd.DataFrame:
        """By id, each creature that is in a `move`, has fallen, or is `stunned` or `pinned`."""
        return self.query("moves").set_index("id").astype({"stunned": bool, "pinned": bool})

    @property
    def shots(self) -> pd.DataFrame:
        """A row for each shot in flight, with its `progress` from 0 to 1."""
        return self.query("shots").astype({"on_target": bool})
