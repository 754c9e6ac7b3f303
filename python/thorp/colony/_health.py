"""The bodies of a colony's creatures, and the harm that they have come to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Embodied(ColonyCore):
    """Reading parts, wounds and harm."""

    def health(self, who: str | int) -> pd.DataFrame:
        """Return a row a part of a body, by key: its `state`, `health`, `wounds` and so on.

        `who` is a person, or the id of an animal or of one of a horde.
        """
        return self.query("health", who=who).astype({"vital": bool}).set_index("part")

    @property
    def wounds(self) -> pd.DataFrame:
        """Every creature's wounds, scars, lost parts and prostheses, and then its ailments."""
        return self.query("wounds").astype({"tended": bool, "permanent": bool})

    @property
    def harm(self) -> pd.DataFrame:
        """A row a person, by id, and a column a hazard: all the harm that they have suffered."""
        return self.query("harm").set_index("id")
