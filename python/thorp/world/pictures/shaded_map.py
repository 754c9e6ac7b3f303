"""A world seen from the sky."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from thorp.world._core import WorldCore
from thorp.world._survey import METRES_PER_VOXEL, column_tops, seen_from_above
from thorp.world.pictures import light
from thorp.world.pictures.picture import Floats, Palette, Picture, floats, mix
from thorp.world.pictures.things import find_domes, find_nodes, seen_through, stamp

_PIXELS_ACROSS = 1100
_MOST_COLUMNS_ACROSS = 1400  # of a larger world, only every so many are drawn
_MOST_ZOOM = 8
_FLUID_BLENDING = 1.6  # columns
_RELIEF = 1.5
_GENTLE, _STEEP = 0.9, 2.2  # slopes between which the side's colour takes over
_CONTOUR_STEP, _CONTOUR_INK = 4, 0.13
_HIGHLAND_GLOW = 0.1
_CLEAR_DEPTH, _DARK_DEPTH = 2.5, 7.0  # voxels of fluid
_SHALLOW_TINT = np.array([1.15, 1.22, 1.12], np.float32)
_DEEP_TINT = np.array([0.6, 0.72, 0.84], np.float32)
_VOID = np.array([0.93, 0.94, 0.95], np.float32)


def shaded_map(
    world: WorldCore, things: bool, window: tuple[slice, slice] | None = None
) -> Picture:
    """Draw the ground, the water on it and what stands there, in sunlight.

    `window` is the columns to draw, with both ends given; all of them by default.
    """
    window = window or (slice(0, world.shape[0]), slice(0, world.shape[1]))
    origin, columns = (window[0].start, window[1].start), column_tops(world)[window]
    size = len(columns), len(columns[0])
    stride = math.ceil(max(size) / _MOST_COLUMNS_ACROSS)
    palette, tops = Palette(world), columns[::stride, ::stride]
    zoom = min(max(_PIXELS_ACROSS // max(tops.shape), 1), _MOST_ZOOM)
    pixels_a_column = zoom / stride
    bed = _enlarge(_without_steps(tops["surface"]), zoom)
    along_x, along_y = light.slopes(bed, pixels_a_column)
    slope = np.hypot(along_x, along_y)
    colours = _ground(palette, tops["ground"], bed, slope, zoom)
    colours *= 1 - _CONTOUR_INK * _contours(bed, floats(slope / pixels_a_column))[..., None]
    sun = light.facing(_RELIEF * along_x, _RELIEF * along_y)

    fluid, cover = _fluid(palette, tops, zoom)
    colours = mix(colours, fluid, cover)
    sun += (1 - sun) * cover
    heights = _enlarge(_without_steps(tops["surface"] + tops["depth"]), zoom)
    sky = light.openness(heights, pixels_a_column)
    if things:
        domes = (seen_through(window, group) for group in find_domes(world))
        stamp(domes, colours, heights, sun, pixels_a_column)
    lit = light.illuminate(colours, sun * light.shadows(heights, pixels_a_column), sky)

    shown = seen_from_above(tops)
    pixels = mix(lit, colours, _outline(palette.lava[shown], zoom))  # lava gives its own light
    pixels = mix(pixels, _VOID, _outline(palette.air[shown], zoom))
    legend = palette.legend(shown[~palette.hidden[shown]], palette.top)
    nodes = find_nodes(world) if things else {}
    title = " \u00d7 ".join(f"{side * METRES_PER_VOXEL:g}" for side in size) + " m"
    return Picture(pixels, size, ("x", "y"), title, legend, nodes, origin)


def _blur(values: NDArray[Any], columns: float) -> Floats:
    return floats(ndimage.gaussian_filter(floats(values), columns, truncate=2.5, axes=(0, 1)))


def _without_steps(heights: NDArray[Any]) -> Floats:
    """Turn terraces into slopes. Staying within half a voxel of them keeps cliffs sharp."""
    smooth = exact = floats(heights)
    for width in (7, 5, 5, 3):
        smooth = np.clip(ndimage.uniform_filter(smooth, width), exact - 0.55, exact + 0.55)
    return _blur(smooth, 0.7)


def _enlarge(values: NDArray[Any], zoom: int) -> Floats:
    """Interpolate between the centres of columns."""
    weights = np.ones(zoom) if zoom % 2 else np.convolve(np.ones(zoom), [0.5, 0.5])
    large = floats(values)
    for axis in (1, 0) if zoom > 1 else ():
        large = ndimage.correlate1d(large.repeat(zoom, axis), weights / zoom, axis, mode="nearest")
    return large


def _outline(mask: NDArray[np.bool_], zoom: int) -> Floats:
    """Enlarge a mask, with crisp edges and round corners."""
    if zoom == 1 or not mask.any():
        return floats(mask).repeat(zoom, 0).repeat(zoom, 1)
    return floats(np.clip((_enlarge(_blur(mask, 0.5), zoom) - 0.45) * zoom + 0.5, 0, 1))


def _ground(
    palette: Palette, ground: NDArray[np.uint8], heights: Floats, slope: Floats, zoom: int
) -> Floats:
    top, side = (_enlarge(colours[ground], zoom) for colours in (palette.top, palette.side))
    colours = mix(top, side, np.clip((slope - _GENTLE) / (_STEEP - _GENTLE), 0, 1))
    altitude = (heights - heights.mean()) / max(float(np.ptp(heights)), 24)
    return floats(colours * (1 + 2 * _HIGHLAND_GLOW * altitude[..., None]))


def _contours(heights: Floats, rise: Floats) -> Floats:
    """Return thin lines of equal height, which fade where they crowd. `rise` is for a pixel."""
    # Half a voxel off, since level ground has whole heights.
    distance = np.abs((heights + 0.5) % _CONTOUR_STEP - _CONTOUR_STEP / 2)
    line = np.maximum(1 - distance / np.maximum(rise, 1e-3), 0)
    return floats(line * np.clip(1.3 - 5 * rise / _CONTOUR_STEP, 0, 1))


def _fluid(palette: Palette, tops: NDArray[Any], zoom: int) -> tuple[Floats, Floats]:
    """Return the colour of water or lava at each pixel, and how much ground it hides."""
    wet, fluid = tops["depth"] > 0, tops["fluid"]
    # Averages over the wet columns nearby, so that depths blend and banks do not tint them.
    looks = np.dstack([palette.top[fluid], palette.opacity[fluid], tops["depth"], wet])
    sums = _blur(looks * wet[..., None], _FLUID_BLENDING)
    means = sums / np.maximum(sums[..., 5:], 1e-6)
    colour, opacity, depth = means[..., :3], means[..., 3], np.maximum(means[..., 4], 1)
    cover = 1 - (1 - opacity) * np.exp((1 - depth) / _CLEAR_DEPTH)
    shade = mix(_SHALLOW_TINT, _DEEP_TINT, 1 - np.exp(-depth / _DARK_DEPTH))
    colour = np.where(palette.lava[fluid][..., None], colour, colour * shade)
    return _enlarge(colour, zoom), _enlarge(cover, zoom) * _outline(wet, zoom)
