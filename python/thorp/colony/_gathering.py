"""What a colony can take from its land."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Gathering(ColonyCore):
    """Reading what could be cut, foraged, fished and hunted."""

    @property
    def gatherable(self) -> pd.DataFrame:
        """A row for each tree, known plant that bears, fishing spot and animal, with its `job`.

        It has a `plant`, a `stock` of fish from 0 to 1, or an `animal` and its `kind`.
        """
        return self.query("gatherable")
