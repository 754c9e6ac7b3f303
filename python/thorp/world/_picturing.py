"""Pictures of a world."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from thorp._arguments import whole_number
from thorp._figures import save_png
from thorp.errors import ArgumentError
from thorp.world._layers import Layers

if TYPE_CHECKING:
    from collections.abc import Sequence

    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from thorp.world.pictures.picture import Picture

_NOTEBOOK_DPI = 80


class Picturing(Layers):
    """Pictures of a world."""

    def plot(
        self,
        *,
        x: int | None = None,
        y: int | None = None,
        z: int | None = None,
        layer: str | Sequence[str] | None = None,
        ax: Axes | None = None,
        things: bool = True,
        legend: bool = True,
    ) -> Figure:
        """Draw a shaded map; or the slice at height `z`; or the cross-section at `x` or `y`.

        The axes count voxels, and y = 0 is the top row of a map. `things` are the plants, rocks,
        decorations and resource nodes. It draws into `ax`, or a new figure, and returns the figure.
        `layer` names one of `layers` to lay over the map, or several to draw side by side.
        """
        from thorp.world.pictures.figure import draw, new_figure

        if layer is not None and (x, y, z) != (None, None, None):
            raise ArgumentError("a layer is drawn over the map; leave out x=, y= and z=, or layer=")
        picture = self._picture({"x": x, "y": y, "z": z}, things)
        if layer is not None:
            return self._plot_layers(layer, picture, ax, legend)
        if ax is None:
            from matplotlib import pyplot as plt

            return new_figure(picture, legend, plt.figure)
        return draw(picture, ax, legend)

    def _plot_layers(self, layer: object, ground: Picture, ax: Axes | None, legend: bool) -> Figure:
        from matplotlib import pyplot as plt

        from thorp.world.pictures.figure import figure_of
        from thorp.world.pictures.layers import draw_layers, layer_names

        panels = draw_layers(self._colony(), layer_names(layer), ground, ax or plt.figure, legend)
        return figure_of(panels[0])

    def _figure(self, **cut: int) -> Figure:
        """Draw like `plot`, in a figure that pyplot does not keep."""
        from thorp.world.pictures.figure import new_figure

        return new_figure(self._picture(dict(cut), things=True), legend=True)

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        save_png(self._figure(), png, _NOTEBOOK_DPI)
        return png.getvalue()

    def _picture(self, cuts: dict[str, int | None], things: bool) -> Picture:
        from thorp.world.pictures.cuts import cross_section, level_slice
        from thorp.world.pictures.shaded_map import shaded_map

        given = [name for name, value in cuts.items() if value is not None]
        if len(given) > 1:
            raise ArgumentError(f"plot was given {' and '.join(given)}; give one of x, y and z")
        world = self.fork()  # one state, whatever other threads do
        if not given:
            return shaded_map(world, things)
        name = given[0]
        axis, at = "xyz".index(name), whole_number(cuts[name], name)
        if not 0 <= at < self.shape[axis]:
            raise ArgumentError(
                f"{name} is {at}, which is outside the world; give 0 to {self.shape[axis] - 1}"
            )
        return level_slice(world, at) if name == "z" else cross_section(world, axis, at)
