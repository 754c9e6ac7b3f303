"""Many pictures of one part of a map, which is shaded only once."""

from typing import Any, cast

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray

from thorp.colony.colony import Colony
from thorp.colony.picture import backdrop, draw_scene, steady_legend
from thorp.colony.scene import Scene, Window
from thorp.world.pictures.figure import draw_title, new_figure, show_legend
from thorp.world.pictures.layers import Scale, faded

_DPI = 80


class Camera:
    """A steady view, in which `doings` keep their colours and a hole's tint goes with its depth."""

    def __init__(
        self,
        colony: Colony,
        window: Window,
        doings: list[str],
        deepest: int,
        scale: Scale | None = None,
    ) -> None:
        self._doings, self._deepest, self._scale = doings, deepest, scale
        ground = backdrop(colony, window)
        figure = new_figure(faded(ground) if scale else ground, legend=True, make=_figure)
        self._canvas = cast("Any", FigureCanvasAgg(figure))
        self._axes = figure.axes[0]
        show_legend(self._axes, *map(list, zip(*steady_legend(doings), strict=True)))
        if scale:
            scale.add_bar(self._axes)
        title = draw_title(self._axes, "Room for the title")
        title.set_alpha(0)
        self._canvas.draw()
        title.set_alpha(1)
        self._background = self._canvas.copy_from_bbox(figure.bbox)

    def shoot(self, scene: Scene) -> NDArray[np.uint8]:
        """Return the pixels of a scene, indexed [row, column, red green blue]."""
        axes = self._axes
        lasting = set(axes.get_children())
        if self._scale and scene.layer is not None:
            self._scale.wash(axes, scene.layer)
        draw_scene(axes, scene, self._doings, self._deepest)
        passing = [artist for artist in axes.get_children() if artist not in lasting]
        self._canvas.restore_region(self._background)
        axes.draw_artist(draw_title(axes, scene.title))
        for artist in sorted(passing, key=lambda artist: artist.zorder):
            axes.draw_artist(artist)
            artist.remove()
        return np.asarray(self._canvas.buffer_rgba())[..., :3].copy()


def _figure(**settings: Any) -> Figure:
    return Figure(dpi=_DPI, facecolor="white", **settings)
