"""A colony on its planet: journeys, other districts, markets and world events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp._library import lib
from thorp.colony._core import ColonyCore
from thorp.errors import ArgumentError
from thorp.planet import Planet
from thorp.world import World

if TYPE_CHECKING:
    from collections.abc import Sequence

    import pandas as pd


class Travelling(ColonyCore):
    """Reading what a colony knows of its planet, and who is on the road."""

    @property
    def planet(self) -> Planet:
        """A copy of the planet that the colony is on, with its districts' states as they are."""
        return Planet._make(lib.thorp_colony_planet, self.handle)

    @property
    def explored(self) -> pd.DataFrame:
        """The districts that are known, by tile: `state`, `map`, `people`, `market`, `credit`."""
        return self.query("explored").astype({"market": bool}).set_index("tile")

    @property
    def parties(self) -> pd.DataFrame:
        """The parties on the road, by id: where each is, and the tick at which it `arrives`."""
        return self.query("parties").set_index("id")

    @property
    def world_events(self) -> pd.DataFrame:
        """The latest departures, arrivals, deals and events, each with its `text`."""
        return self.query("world_events")

    def estimate_journey(
        self, tile: int, who: str | int | Sequence[str | int] | None = None
    ) -> pd.DataFrame:
        """List the tiles on the way to `tile`, with the `hours` to each. By default, from home."""
        return self.query("journey_estimate", tile=tile, who=who).astype({"road": bool})

    def market(self, tile: int) -> pd.DataFrame:
        """List by item a market's `stock` and `price`, what we `have` there and what it `pays`."""
        return self.query("market", tile=tile).set_index("item")

    def district(self, tile: int) -> World:
        """Return a copy of the map of a district that has been travelled to, as it is now."""
        with self._one_state():
            number = int(self.explored["map"].get(tile, -1))
            if number < 0:
                raise ArgumentError(f"nobody has been to tile {tile}; send somebody there first")
            return World._make(lib.thorp_colony_world, self.handle, number)
