"""A colony's rooms, and how warm it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    from collections.abc import Sequence

    import pandas as pd


class Housed(ColonyCore):
    """Reading rooms, doors and temperatures."""

    @property
    def rooms(self) -> pd.DataFrame:
        """A row a room, by id: its size in voxels, its doors, its temperature and bounds."""
        return self.query("rooms").set_index("id")

    @property
    def doors(self) -> pd.DataFrame:
        """A row a door: its terrain, the `room` and the `other` that it joins or 0, and bounds."""
        return self.query("doors")

    def room_at(self, cell: Sequence[int]) -> int | None:
        """Return the id of the room that a cell is in, or None."""
        return int(self.query("air", at=cell)["room"].iloc[0]) or None

    def temperature_at(self, cell: Sequence[int]) -> float:
        """Return the temperature of a cell, in °C."""
        return float(self.query("air", at=cell)["temperature"].iloc[0])
