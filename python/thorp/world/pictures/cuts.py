"""Slices and cross-sections: a pixel for each voxel of a plane."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from thorp.world._core import WorldCore
from thorp.world.pictures import light
from thorp.world.pictures.picture import Entry, Floats, Palette, Picture, mix

_HAZE = np.array([0.93, 0.95, 0.97], np.float32)
_ZENITH = np.array([0.66, 0.80, 0.93], np.float32)
_CAVE = np.array([0.07, 0.07, 0.10], np.float32)
_CAVE_WALL = np.array([0.19, 0.18, 0.21], np.float32)
_DISTANT_LAND = np.array([0.72, 0.79, 0.82], np.float32)


def level_slice(world: WorldCore, z: int) -> Picture:
    """Draw the voxels at one height. Under open air, the land below shows faintly."""
    surface = world.surface()
    along_x, along_y = light.slopes(ndimage.gaussian_filter(surface, 1, output=np.float32), 1)
    backdrop = _HAZE * (0.84 + 0.14 * light.facing(along_x, along_y))[..., None]
    cells = _plane(world, 2, z)
    pixels, legend = _paint(Palette(world), cells, z - surface, np.minimum(backdrop, 1))
    return Picture(pixels, cells.shape, ("x", "y"), f"Slice at z = {z}", legend)


def cross_section(world: WorldCore, axis: int, at: int) -> Picture:
    """Draw the voxels at one x or y. The land behind them shows faintly against the sky."""
    surface = np.moveaxis(world.surface(), axis, 0)
    cells = _plane(world, axis, at)
    z = np.arange(cells.shape[1])
    sky = mix(_HAZE, _ZENITH, np.broadcast_to((z / len(z)) ** 2, cells.shape))
    # With z up and the other axis running right, one looks along rising y or falling x.
    behind = surface[at:] if axis == 1 else surface[: at + 1]
    for reach in (len(behind), len(behind) // 3, len(behind) // 10):
        near = behind[: reach + 1] if axis == 1 else behind[-reach - 1 :]
        sky = mix(sky, _DISTANT_LAND * 0.85, 0.25 * (z < near.max(axis=0)[:, None]))
    pixels, legend = _paint(Palette(world), cells, z - surface[at][:, None], sky)
    title = f"Cross-section at {'xy'[axis]} = {at}"
    return Picture(pixels, cells.shape, ("yx"[axis], "z"), title, legend)


def _plane(world: WorldCore, axis: int, at: int) -> NDArray[np.uint8]:
    first, last = [0, 0, 0], [side - 1 for side in world.shape]
    first[axis] = last[axis] = at
    return world.voxels((first, last)).squeeze(axis)


def _paint(
    palette: Palette, cells: NDArray[np.uint8], above_surface: NDArray[np.integer], backdrop: Floats
) -> tuple[Floats, list[Entry]]:
    """Colour a plane. `above_surface` is 0 for the first voxel that is open to the sky."""
    solid, air, buried = palette.solid[cells], palette.air[cells], above_surface < 0
    nearness_of_rock = ndimage.gaussian_filter(solid, 2, output=np.float32)
    cave = mix(_CAVE, _CAVE_WALL, np.minimum(2 * nearness_of_rock, 1))
    colours = np.where(palette.solid[:, None], palette.side, palette.top)
    pixels = np.where((above_surface == -1)[..., None], palette.top[cells], colours[cells])
    pixels = np.where(air[..., None], np.where(buried[..., None], cave, backdrop), pixels)
    legend = palette.legend(cells, colours)
    if (air & buried).any():
        legend.insert(0, Entry("Cave", _CAVE))
    return pixels, legend
