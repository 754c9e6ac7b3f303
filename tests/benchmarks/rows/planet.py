"""Generating a planet, at the default size and at ten times the tiles."""

from functools import partial

from report import Figure, duration
from timing import best_of, require, timed

import thorp


def check(planet, frequency):
    tiles = planet.tiles
    require(len(tiles) == 10 * frequency**2 + 2, "the planet has all its tiles")
    require((~tiles.water).sum() == round(0.42 * len(tiles)), "it has the asked land share")
    rivers = tiles[tiles.river_to >= 0]
    falls = rivers.elevation.to_numpy() - tiles.elevation[rivers.river_to].to_numpy()
    require(len(falls) > 100 and falls.min() > 0, "its rivers run downhill")
    require((tiles.landmark != "").sum() > 20, "it has landmarks")
    require(len(planet.settlements) > 40 and len(planet.roads) > 40, "it has settlements and roads")


def measure(seed):
    for frequency in (24, 76):
        rules = thorp.Rules(params={"Planet.Frequency": frequency})
        generate = partial(thorp.Planet.generate, seed, rules=rules, threads=1)
        planet = generate()
        check(planet, frequency)
        (seconds,) = best_of(20, timed(generate))
        yield Figure(f"`Planet.generate()`, {len(planet):,} tiles", "Planet", duration(seconds))
