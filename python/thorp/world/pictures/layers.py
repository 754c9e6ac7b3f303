"""Layers, washed over a shaded map."""

from __future__ import annotations

import dataclasses
import math
import textwrap
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure

from thorp.errors import ArgumentError
from thorp.world.pictures.figure import MUTED, draw, figure_of
from thorp.world.pictures.picture import Picture, floats, mix

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from thorp.colony import Colony

_RAMPS = {
    "water": ("#bfe6f5", "#3b92d1", "#0b2f6b"),
    "lava": ("#ffe27a", "#f0641e", "#8c0f14"),
    "fire": ("#ffe27a", "#f0641e", "#b3121b"),
    "temperature": ("#2c5aa8", "#9fd0e8", "#fbf3c4", "#f29a55", "#b3121b"),
    "snow": ("#7fa6cf", "#ffffff"),
    "ash": ("#c9c4bd", "#4a4642"),
    "burn": ("#d9a066", "#1d1410"),
    "filth": ("#d8c27a", "#5a3d12"),
    "pollution": ("#d9c2ec", "#4b1a73"),
    "plant": ("#f2ee9e", "#5fb257", "#0b4d2b"),
    "fertility": ("#ead9a6", "#7fae4c", "#1d5a2c"),
}
"""By a word of a layer's name."""
_LUMINANCE = np.array([0.3, 0.59, 0.11], np.float32)
_FADING, _PALING, _OPACITY = 0.75, 0.15, 0.85
_PANELS_ACROSS = 3
_PANEL_INCHES, _LONE_PANEL_INCHES = 4.6, 7.0
_MARGIN_INCHES = (0.8, 1.7)
_CAPTION_LETTERS_AN_INCH = 15


class Scale(NamedTuple):
    """How a layer is coloured and labelled."""

    name: str
    unit: str
    description: str
    colours: Colormap
    norm: Normalize

    def wash(self, axes: Axes, values: NDArray[Any]) -> None:
        """Lay a whole map's values over axes. On a scale that starts at 0, that is left clear."""
        shown = np.ma.masked_where(
            np.isnan(values) | ((values == 0) & (self.norm.vmin == 0)), values
        )
        axes.imshow(
            shown.T, self.colours, self.norm, alpha=_OPACITY, interpolation="nearest", zorder=0.5
        )

    def add_bar(self, axes: Axes) -> None:
        """Put the colours and their meaning under axes."""
        colours = ScalarMappable(self.norm, self.colours)
        bar = figure_of(axes).colorbar(
            colours, ax=axes, location="bottom", shrink=0.8, aspect=30, pad=0.02
        )
        heading = f"{self.name} ({self.unit})" if self.unit else self.name
        letters = int(axes.bbox.width / axes.figure.dpi * _CAPTION_LETTERS_AN_INCH) + 1
        caption = textwrap.fill(f"{heading}: {self.description}", letters)
        bar.set_label(caption, color=MUTED, fontsize=9, parse_math=False)
        bar.ax.tick_params(colors=MUTED, labelsize=8, length=2)
        bar.ax.spines[:].set_visible(False)


def layer_names(layer: object) -> list[str]:
    """Return what was given as `layer=`."""
    several = isinstance(layer, Iterable) and not isinstance(layer, str)
    names: list[Any] = list(layer) if several else [layer]  # type: ignore[call-overload]
    if not names or not all(isinstance(name, str) for name in names):
        raise ArgumentError(f"layer is {layer!r}; give a name from layers, or a list of them")
    return names


def scale_of(colony: Colony, name: str, values: NDArray[Any]) -> Scale:
    """Choose the scale of a layer that the colony has, and that takes these values."""
    about: Any = colony.layers.rename(index=str.casefold).loc[name.casefold()]
    low, high = float(about["low"]), float(about["high"])
    if low == high and np.isfinite(values).any():
        low, high = float(np.nanmin(values)), float(np.nanmax(values))
    ramp = next((ramp for word, ramp in _RAMPS.items() if word in str(about.name)), None)
    usual = colormaps["tab20" if about["unit"] == "id" else "viridis"]
    colours = LinearSegmentedColormap.from_list(name, ramp) if ramp else usual
    norm = Normalize(low, high) if high > low else Normalize(low - 1 if low else 0, high + 1)
    return Scale(str(about.name), str(about["unit"]), str(about["description"]), colours, norm)


def faded(picture: Picture) -> Picture:
    """Take most of the colour out of a map, so that a layer's stands out."""
    grey = floats(picture.pixels @ _LUMINANCE)[..., None]
    pixels = mix(picture.pixels, grey, np.array(_FADING)) * (1 - _PALING) + _PALING
    return dataclasses.replace(picture, pixels=floats(pixels), legend=[], markers={})


def draw_layers(
    colony: Colony,
    names: list[str],
    ground: Picture,
    where: Axes | Callable[..., Figure],
    legend: bool,
) -> list[Axes]:
    """Draw each layer over a whole map: into axes, or into a figure that `where` makes."""
    layers = [colony.layer(name) for name in names]
    if isinstance(where, Axes) and len(names) > 1:
        raise ArgumentError("ax= holds one picture; give one layer, or leave out ax=")
    panels = [where] if isinstance(where, Axes) else _new_panels(ground, len(names), where)
    ground = faded(ground)
    for axes, name, values in zip(panels, names, layers, strict=True):
        scale = scale_of(colony, name, values)
        ground.title = f"{scale.name} \u00b7 {colony.calendar}"
        draw(ground, axes, legend=False)
        scale.wash(axes, values)
        if legend:
            scale.add_bar(axes)
    return panels


def _new_panels(ground: Picture, count: int, make: Callable[..., Figure]) -> list[Axes]:
    inches = _LONE_PANEL_INCHES if count == 1 else _PANEL_INCHES
    rows = math.ceil(count / _PANELS_ACROSS)
    columns = math.ceil(count / rows)
    width, height = (
        max(inches * side / max(ground.size), least) + margin
        for side, least, margin in zip(ground.size, (_PANEL_INCHES, 1), _MARGIN_INCHES, strict=True)
    )
    figure = make(figsize=(width * columns, height * rows), layout="constrained")
    return [figure.add_subplot(rows, columns, place + 1) for place in range(count)]
