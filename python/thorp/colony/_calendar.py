"""A colony's date."""

from typing import NamedTuple

from thorp.colony._core import ColonyCore


class Date(NamedTuple):
    """A moment in a colony. Years and days are counted from 1."""

    year: int
    season: str
    day: int
    """In the season."""
    day_of_year: int
    time_of_day: float
    """The share of the day that has passed, from 0 to 1."""
    hour: float
    """On the clock, from 0 to 24. A day starts at `Simulation.DayStartsAtHour`."""

    def __str__(self) -> str:
        hour, minute = divmod(int(self.hour * 60), 60)
        return f"{self.season} {self.day}, year {self.year}, {hour:02}:{minute:02}"


class Dated(ColonyCore):
    """Telling the date."""

    @property
    def calendar(self) -> Date:
        """The year, the season, the day and the time of day."""
        year, season, day, day_of_year, time_of_day, hour = self._query("calendar")
        return Date(
            year=int(year.values[0]),
            season=(season.labels or [])[int(season.values[0])],
            day=int(day.values[0]),
            day_of_year=int(day_of_year.values[0]),
            time_of_day=float(time_of_day.values[0]),
            hour=float(hour.values[0]),
        )
