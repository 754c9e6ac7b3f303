"""Patients and graves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    import pandas as pd


class Caring(ColonyCore):
    """Listing who is being cared for, and who has been buried."""

    @property
    def care(self) -> pd.DataFrame:
        """A row for each job of care, with its `patient`, its `doctor` and their `seconds_left`."""
        jobs = self.query("care").astype({"carried": bool})
        jobs["doctor"] = jobs["doctor"].astype("Int32").where(jobs["doctor"] != 0)
        return jobs

    @property
    def graves(self) -> pd.DataFrame:
        """Each grave by its id in `furniture`, with the `name` of whoever lies in it."""
        return self.query("graves").astype({"filled": bool}).set_index("id")
