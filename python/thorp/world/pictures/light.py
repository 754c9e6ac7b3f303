"""Sunlight on a field of heights, from the top left of the map."""

import numpy as np
from scipy import ndimage

from thorp.world.pictures.picture import Floats, floats

_TO_SUN = np.array([-0.5, -0.5, 0.7071], np.float32)
_SUNLIGHT = np.array([0.60, 0.56, 0.47], np.float32)
_SKYLIGHT = np.array([0.44, 0.48, 0.56], np.float32)
_SHADOW_FALL = 1.3  # voxels of height for each diagonal step of a column
_SHADOW_SOFTNESS = 2.0
_SHADOW_DEPTH = 0.7
_HOLLOW_REACH = 10  # columns


def slopes(heights: Floats, zoom: float) -> tuple[Floats, Floats]:
    """Return the rise for each column along x and y. A column is `zoom` pixels wide."""
    padded = np.pad(heights, 1, mode="edge") * np.float32(zoom / 2)
    return padded[2:, 1:-1] - padded[:-2, 1:-1], padded[1:-1, 2:] - padded[1:-1, :-2]


def shadows(heights: Floats, zoom: float) -> Floats:
    """Return how much of the sun reaches each pixel."""
    ceiling = heights.copy()
    fall = np.float32(_SHADOW_FALL / zoom)
    for x in range(1, len(heights)):
        np.maximum(ceiling[x, 1:], ceiling[x - 1, :-1] - fall, out=ceiling[x, 1:])
    hidden = np.minimum((ceiling - heights) / _SHADOW_SOFTNESS, 1)
    return floats(1 - _SHADOW_DEPTH * ndimage.gaussian_filter(hidden, 0.35 * zoom, truncate=2))


def facing(along_x: Floats, along_y: Floats) -> Floats:
    """Return how squarely slopes face the sun, against level ground's 1."""
    towards = _TO_SUN[2] - _TO_SUN[0] * along_x - _TO_SUN[1] * along_y
    cosine = towards / np.sqrt(1 + along_x**2 + along_y**2)
    # Slopes that are turned away keep a little sun, so that their shape still shows.
    return floats(np.maximum(0.2 + 0.8 * cosine / _TO_SUN[2], 0))


def openness(heights: Floats, zoom: float) -> Floats:
    """Return how much sky each pixel sees, against a plain's 1."""
    around = ndimage.uniform_filter(heights, 2 * round(_HOLLOW_REACH * zoom) + 1)
    return floats(np.clip(1 + 0.04 * (heights - around), 0.6, 1.15))


def illuminate(colours: Floats, sun: Floats, sky: Floats) -> Floats:
    """Light colours with a warm sun and a cool sky."""
    light = sun[..., None] * _SUNLIGHT + sky[..., None] * _SKYLIGHT
    return floats(np.clip(colours * light, 0, 1))
