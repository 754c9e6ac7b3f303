"""Scenes with fire."""

import numpy as np
from flatland import CONTENT, STILL
from floods import IDS, colony_in, granite

GROUND = 4
NO_DRYING = {f"Weather.{cause}Drying": 0 for cause in ("Shade", "Sun", "Wind")}


def field(size=(48, 48), terrain="Soil", height=16):
    ids = granite((*size, height), GROUND)
    ids[:, :, GROUND - 1] = IDS[terrain]
    return ids


def set_weather(colony, wind=0, wetness=0, spell="Clear"):
    """The wind blows towards higher x."""
    weather = {"wind_speed": wind, "wind_bearing": 90, "wetness": wetness}
    colony.submit("Weather.Set", spell=spell, hours=1000, **weather)
    return colony


def scene(ids, at=None, params=None, seed=1, **weather):
    params = STILL | CONTENT | NO_DRYING | (params or {})
    return set_weather(colony_in(ids, at, params, seed), **weather)


def burning(colony):
    return len(colony.view("flames", "fuel"))


def lit(colony):
    return int(colony.view("today", "flames_lit")[0] + colony.view("metrics", "flames_lit").sum())


def ignite(colony, place, radius=0):
    colony.submit("Fire.Ignite", place=place, radius=radius)
    return colony


def burn_out(colony, seconds=1400):
    for _ in range(seconds // 2):
        if not burning(colony):
            return colony
        colony.run(seconds=2)
    raise AssertionError(f"{burning(colony)} flames are still burning")


def scorched(colony):
    """The x and y of each column that has burned."""
    return np.argwhere(colony.layer("burn") > 0)
