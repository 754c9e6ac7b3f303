"""Climates and their weather, against the climate's own numbers and plain astronomy."""

import math
import pickle

import numpy as np
import pytest
from flatland import PALETTE, colony_on, plain

import thorp

YEAR = 120
HOUR = 62.5  # seconds
CLIMATES = {
    "temperate": (14, 900, 40),
    "desert": (25, 200, -24),
    "tropical": (27, 2600, 3),
    "polar": (-9, 300, 70),
}


def empty(climate="temperate", params=None, seed=1):
    names = [f"Climate.{name}" for name in ("Temperature", "Rainfall", "Latitude")]
    made = dict(zip(names, CLIMATES.get(climate, climate), strict=True))
    world = thorp.World.from_array(plain((8, 8)), palette=PALETTE, params=made)
    return thorp.Colony(seed, world=world, people=0, params=params, threads=1)


def test_a_world_keeps_its_tile_s_climate_or_the_rules():
    planet = thorp.Planet.generate(seed=3, params={"Planet.Frequency": 6})
    tile = planet.tiles.loc[planet.start]
    world = pickle.loads(pickle.dumps(planet.district(planet.start, size=16, height=32)))
    assert world.climate == (tile.temperature, tile.rainfall, tile.latitude)
    assert thorp.Colony(size=32, params={"Climate.Rainfall": 50}).world.climate == (14, 50, 40)


@pytest.mark.parametrize("name", CLIMATES)
def test_the_years_come_to_the_climate(name):
    # Short spells and runs put many of them in one year.
    spells = thorp.Rules().table("Spells").index
    quick = {f"Spells.{spell}.Hours": 1 + row % 2 for row, spell in enumerate(spells)}
    quick |= {"Weather.DriftDays": 0.2, "Weather.MildDays": 0, "Weather.CalmHours": 0}
    quick |= {"Weather.HeaviestRain": 5 * CLIMATES[name][1]}
    days = empty(name, quick).run(days=YEAR).metrics
    temperature, rainfall, _ = CLIMATES[name]
    assert days.temperature.mean() == pytest.approx(temperature, abs=0.3)
    assert days.rainfall.sum() == pytest.approx(rainfall, rel=0.1)


@pytest.mark.parametrize("latitude", [0, 40, -52, 75, -90])
@pytest.mark.parametrize("since_equinox", [0.05, 0.25, 0.6, 0.75])
def test_a_day_is_as_long_as_astronomy_says(latitude, since_equinox):
    colony = empty((10, 0, latitude), {"Weather.YearStartsAt": since_equinox})
    sun = math.asin(math.sin(math.radians(23.44)) * math.sin(2 * math.pi * since_equinox))
    cosine = -math.tan(math.radians(abs(latitude))) * math.tan(sun)
    hours = 24 / math.pi * math.acos(np.clip(cosine, -1, 1))
    assert colony.weather.day_length == pytest.approx(hours, abs=1 / 60)


def test_nights_are_dark_and_cooler_than_afternoons():
    colony = empty()
    afternoon = colony.run(seconds=8 * HOUR).weather
    night = colony.run(seconds=12 * HOUR).weather
    assert (afternoon.daylight > 0.9, night.daylight) == (True, 0)
    assert 7 < afternoon.temperature - night.temperature < 12


def test_snow_lies_in_a_southern_winter_and_goes_in_spring():
    colony = empty((4, 900, -55)).run(days=YEAR + 25)
    cover = colony.metrics.snow_cover.to_numpy()
    assert cover[95:115].min() > 0.5
    assert cover[35:55].max() == cover[-1] == 0
    assert len(colony.view("overlay_tiles", "x")) == 0


@pytest.mark.parametrize("name", CLIMATES)
def test_a_colony_starts_clear_calm_and_mild(name):
    colony = empty(name)
    for _ in range(11):
        now = colony.run(seconds=2 * HOUR).weather
        assert (now.spell, now.rain, now.snowfall) == ("Clear", 0, 0)
        assert now.wind_speed < 3
        assert abs(now.temperature - CLIMATES[name][0]) < 9


def test_arms_share_their_weather_and_seeds_do_not():
    arms = [empty(), empty(params={"Social.HarmonyBias": 0.05}), empty(seed=2)]
    same, other, reseeded = (arm.run(days=10).metrics.temperature for arm in arms)
    assert same.equals(other)
    assert not same.equals(reseeded)


def test_a_set_spell_is_held_and_then_eases_away():
    colony = empty((14, 0, 40))
    held = {"temperature": 30, "wind_speed": 9, "wind_bearing": 135}
    colony.submit("Weather.Set", spell="Storm", hours=2, **held)
    now = colony.run(seconds=1.9 * HOUR).weather
    assert (now.spell, now.rain, now.wetness) == ("Storm", 1, 1)
    assert {name: getattr(now, name) for name in held} == pytest.approx(held)
    assert 0.2 < colony.run(seconds=0.4 * HOUR).weather.rain < 0.6
    assert colony.run(seconds=4 * HOUR).weather.rain == 0
    assert colony.weather.temperature < 25


def test_wind_and_sun_dry_what_a_frost_keeps_wet():
    def left(spell="Clear", temperature=15, wind_speed=0):
        colony = empty()
        held = {"temperature": temperature, "wind_speed": wind_speed}
        colony.submit("Weather.Set", spell=spell, hours=9, wetness=1, **held)
        return colony.run(seconds=4 * HOUR).weather.wetness

    assert 0 < left(wind_speed=10) < left() < left("Cloudy") < left(temperature=-1) == 1


def test_growth_follows_the_warmth():
    colony = empty()
    rates = []
    for temperature in (-5, 11, 22, 36, 60):
        colony.submit("Weather.Set", temperature=temperature)
        rates.append(colony.weather.growth / 1.65)
    assert rates == pytest.approx([0, 0.5, 1, 0.5, 0])


def test_a_storm_goes_on_alike_after_a_save_a_fork_and_a_replay(tmp_path):
    colony = colony_on(params={})
    colony.submit("Weather.Set", spell="Blizzard", hours=1.5, temperature=-4)
    colony.submit("Overlays.Set", overlay="Ash", level=0.7, min=(10, 20), max=(40, 40))
    colony.run(seconds=70).save(tmp_path / "storm.thorp")
    twins = [thorp.load(tmp_path / "storm.thorp"), colony.fork()]
    expected = colony.run(seconds=130).state_hash()
    assert [twin.run(seconds=130).state_hash() for twin in twins] == [expected] * 2
    colony.save_replay(tmp_path / "storm.replay")
    assert thorp.replay(tmp_path / "storm.replay").state_hash() == expected
