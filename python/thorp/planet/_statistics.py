"""A planet in numbers."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

    from thorp.planet.planet import Planet

_HILLS = ["Flat", "SmallHills", "LargeHills", "Mountains"]
_RIVERS = {1: "creek", 2: "river", 3: "large river", 4: "huge river"}
_WIDTH = 100


@dataclass(frozen=True, eq=False)
class Statistics:
    """What `Planet.statistics` found. Printing gives a summary."""

    tiles: int
    land_share: float
    hexagon_area_ratio: float
    """The largest hexagon's area over the smallest's; 1 if there are none."""
    lake_tiles: int
    coast_tiles: int
    closed_basins: int
    """The tiles in which a river ends without reaching water."""
    landmarks: int
    biomes: pd.Series[int]
    hilliness: pd.Series[int]
    rivers: pd.Series[int]
    features: pd.Series[int]
    factions: int
    settlements: pd.Series[int]
    """How many there are of each size. The other Series count tiles, apart from `roads`."""
    roads: pd.Series[int]
    """How many there are of each kind."""
    bridges: int
    """The tiles on which a road must cross a river."""
    start: pd.Series[int]
    """The start's row of `Planet.tiles`."""

    def __repr__(self) -> str:
        start = self.start
        place = f"latitude {start['latitude']:.1f}, longitude {start['longitude']:.1f}"
        climate = f"{start['temperature']:.0f} °C, {start['rainfall']:,.0f} mm of rain"
        lines = [
            f"Tiles: {self.tiles:,}, with hexagons within {self.hexagon_area_ratio:.2f}x in area",
            f"Land: {self.land_share:.1%}, with {self.coast_tiles:,} tiles on a coast",
            f"Lake tiles: {self.lake_tiles:,}",
            f"Hills: {_listing(self.hilliness)}",
            f"Rivers: {_listing(self.rivers)}",
            f"Closed basins with a river: {self.closed_basins:,}",
            f"Biomes: {_listing(self.biomes.sort_values(ascending=False, kind='stable'))}",
            f"Features: {self.features.sum():,} of {(self.features > 0).sum()} kinds",
            f"Landmarks among them: {self.landmarks:,}",
            f"Settlements: {_listing(self.settlements)}",
            f"Factions: {self.factions:,}",
            f"Roads: {_listing(self.roads)}",
            f"Tiles with a bridge: {self.bridges:,}",
            f"Start: tile {start.name} at {place}; {start['biome']}, {climate}",
        ]
        wrapped = "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="  ") for line in lines)
        return wrapped.replace("\N{NO-BREAK SPACE}", " ")


def _listing(counts: pd.Series[int]) -> str:
    found = [f"{name}\N{NO-BREAK SPACE}{count:,}" for name, count in counts.items() if count > 0]
    return ", ".join(found) or "none"


def _count(values: pd.Series[str], kinds: list[str]) -> pd.Series[int]:
    return values.value_counts().reindex(kinds, fill_value=0)


def measure(planet: Planet) -> Statistics:
    """Count what is on a planet."""
    tiles, rules = planet.tiles, planet.rules
    land = tiles[~tiles["water"]]
    hexagons = tiles["area"][planet.neighbors[:, -1] >= 0]
    return Statistics(
        tiles=len(tiles),
        land_share=len(land) / len(tiles),
        hexagon_area_ratio=float(hexagons.max() / hexagons.min()) if len(hexagons) else 1.0,
        lake_tiles=int(tiles["lake"].sum()),
        coast_tiles=int(tiles["coast"].sum()),
        closed_basins=int(((land["river"] > 0) & (land["river_to"] < 0)).sum()),
        landmarks=int((land["landmark"] != "").sum()),
        biomes=_count(tiles["biome"], list(rules.table("Biomes").index)),
        hilliness=_count(land["hilliness"], _HILLS),
        rivers=_count(land["river"].map(_RIVERS), list(_RIVERS.values())),
        features=_count(planet.features["feature"], list(rules.table("LandFeatures").index)),
        factions=len(planet.factions),
        settlements=_count(planet.settlements["size"], list(rules.table("TownSizes").index)),
        roads=_count(planet.roads["kind"], list(rules.table("RoadKinds").index)),
        bridges=planet.road_tiles.query("bridge")["tile"].nunique(),
        start=tiles.iloc[planet.start],
    )
