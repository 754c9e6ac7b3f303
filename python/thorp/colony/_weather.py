"""A colony's weather."""

from typing import NamedTuple

from thorp.colony._core import ColonyCore


class Weather(NamedTuple):
    """The open air at one moment. Whatever has no unit runs from 0 to 1."""

    spell: str
    """An Id of `Spells.csv`."""
    temperature: float
    """In degrees Celsius."""
    daylight: float
    day_length: float
    """The hours from sunrise to sunset."""
    cloud: float
    fog: float
    rain: float
    snowfall: float
    wetness: float
    """Of all that lies in the open."""
    wind_speed: float
    """In metres a second."""
    wind_bearing: float
    """The way that it blows, in degrees: 0 is to the north (-y), and 90 to the east (+x)."""
    growth: float
    """How fast plants grow. It averages about 1 over a temperate year."""

    def __str__(self) -> str:
        return f"{self.spell}, {round(self.temperature)} °C, wind {self.wind_speed:.0f} m/s"


class Weathered(ColonyCore):
    """Telling the weather."""

    @property
    def weather(self) -> Weather:
        """The spell, the temperature, the light, the rain and the wind."""
        spell, *numbers = self._query("weather")[: len(Weather._fields)]
        name = (spell.labels or [])[int(spell.values[0])]
        return Weather(name, *(float(column.values[0]) for column in numbers))
