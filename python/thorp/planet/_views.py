"""Two ways to lay the globe flat."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle
from numpy.typing import NDArray

Floats = NDArray[np.floating]

INK = "#1f2933"
_MUTED = "#66717e"


def _midpoints(low: float, high: float, count: int) -> Floats:
    return low + (high - low) * (np.arange(count, dtype=np.float32) + 0.5) / count


class Map:
    """Longitude across and latitude up, in degrees, around a chosen longitude."""

    inches = (14.0, 6.4)
    inches_a_radian = 1.85
    copies: tuple[float, ...] = (-360, 0, 360)
    """Where along x a line must be repeated to cross the edges."""
    _ROWS = 800

    def __init__(self, middle: Floats) -> None:
        self._longitude = float(np.degrees(np.arctan2(middle[1], middle[0])))
        self.extent = (self._longitude - 180, self._longitude + 180, -90.0, 90.0)
        self._latitudes = np.radians(_midpoints(-90, 90, self._ROWS))[:, None]

    def directions(self) -> Floats:
        """Return the point of the globe in each pixel, from the bottom row up."""
        around = np.radians(_midpoints(*self.extent[:2], 2 * self._ROWS))
        radius, z = np.cos(self._latitudes), np.sin(self._latitudes)
        return np.stack(
            np.broadcast_arrays(radius * np.cos(around), radius * np.sin(around), z), -1
        )

    def slopes(self, heights: Floats) -> tuple[Floats, Floats]:
        """Return the rise for each radian rightwards and upwards."""
        up, right = np.gradient(heights, np.pi / self._ROWS)
        return right / np.maximum(np.cos(self._latitudes), 0.3), np.asarray(up)

    def light(self) -> Floats | float:
        """Return the brightness of each pixel."""
        return 1.0

    def project(self, lines: Floats) -> Floats:
        """Return the x and y of the points of each line, which stays in one piece."""
        x, y, z = np.moveaxis(lines, -1, 0)
        longitude = (np.degrees(np.arctan2(y, x)) - self.extent[0]) % 360 + self.extent[0]
        latitude = np.degrees(np.arctan2(z, np.hypot(x, y)))
        return np.stack([np.unwrap(longitude, period=360), latitude], -1)

    def frame(self, axes: Axes) -> None:
        """Finish the axes."""
        ticks = np.arange(np.ceil(self.extent[0] / 60), np.floor(self.extent[1] / 60) + 1) * 60
        axes.set_xticks(ticks, [_compass((tick + 180) % 360 - 180, "WE") for tick in ticks])
        axes.set_yticks(range(-60, 61, 30), [_compass(tick, "SN") for tick in range(-60, 61, 30)])
        axes.tick_params(colors=_MUTED, labelsize=8, length=2)
        axes.spines[:].set_visible(False)


def _compass(degrees: float, letters: str) -> str:
    return f"{abs(degrees):.0f}°{letters[int(degrees > 0)] if degrees % 180 else ''}"


class Globe:
    """The half that faces a chosen point, seen from far away with north up."""

    inches = (9.6, 7.8)
    inches_a_radian = 3.0
    copies: tuple[float, ...] = (0,)
    extent = (-1.0, 1.0, -1.0, 1.0)
    _ROWS = 1000

    def __init__(self, middle: Floats) -> None:
        longitude = np.arctan2(middle[1], middle[0])
        east = np.array([-np.sin(longitude), np.cos(longitude), 0])
        self._basis = np.array([east, np.cross(middle, east), middle], np.float32)
        self._x, self._y = np.meshgrid(*[_midpoints(-1, 1, self._ROWS)] * 2)
        self._depth = np.sqrt(np.maximum(1 - self._x**2 - self._y**2, 0))

    def directions(self) -> Floats:
        """Return the point of the globe in each pixel, from the bottom row up."""
        return np.asarray(np.stack([self._x, self._y, self._depth], -1) @ self._basis)

    def slopes(self, heights: Floats) -> tuple[Floats, Floats]:
        """Return the rise for each radian rightwards and upwards."""
        up, right = np.gradient(heights, 2 / self._ROWS)
        return right * self._depth, up * self._depth

    def light(self) -> Floats | float:
        """Return the brightness of each pixel."""
        return np.asarray(0.62 + 0.42 * self._depth + 0.12 * (self._y - self._x))

    def project(self, lines: Floats) -> Floats:
        """Return the x and y of the points of each line, or NaN on the far side."""
        seen = lines / np.linalg.norm(lines, axis=-1, keepdims=True) @ self._basis.T
        return np.where(seen[..., 2:] > 0.15, seen[..., :2], np.nan)

    def frame(self, axes: Axes) -> None:
        """Finish the axes."""
        for image in axes.images:
            image.set_clip_path(Circle((0, 0), 0.998, transform=axes.transData))
        axes.set_axis_off()
