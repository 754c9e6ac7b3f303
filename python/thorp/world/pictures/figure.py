"""Puts a picture into matplotlib axes, with a scale and a legend."""

import itertools
import math
from collections.abc import Callable

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator
from mpl_toolkits.axes_grid1.anchored_artists import AnchoredSizeBar  # type: ignore[import-untyped]

from thorp.world._survey import METRES_PER_VOXEL
from thorp.world.pictures.picture import Picture

INK, MUTED = "#1f2933", "#66717e"
_NODE_STYLES = (
    ("#e5397a", "o"),
    ("#ffb21e", "^"),
    ("#ffffff", "D"),
    ("#27d3e6", "v"),
    ("#a875ff", "P"),
)
_MOST_TERRAINS_LISTED = 24
_PICTURE_INCHES = (10.0, 7.0)
_MARGIN_INCHES = (0.8, 0.95)
_LEGEND_INCHES = 1.6
_LEGEND_ROW_INCHES = 0.21


def new_figure(picture: Picture, legend: bool, make: Callable[..., Figure] = Figure) -> Figure:
    """Draw into a figure of the picture's own shape."""
    scale = min(most / side for most, side in zip(_PICTURE_INCHES, picture.size, strict=True))
    rows = min(len(picture.legend), _MOST_TERRAINS_LISTED + 1) + len(picture.markers)
    width = max(picture.size[0] * scale, 2) + _MARGIN_INCHES[0] + _LEGEND_INCHES * legend
    height = max(picture.size[1] * scale, _LEGEND_ROW_INCHES * rows * legend, 1) + _MARGIN_INCHES[1]
    figure = make(figsize=(width, height), layout="constrained")
    axes = figure.add_subplot(anchor="NW")
    return draw(picture, axes, legend)


def draw(picture: Picture, axes: Axes, legend: bool) -> Figure:
    """Draw into existing axes, and return their figure."""
    left, near = (first - 0.5 for first in picture.origin)
    right, far = left + picture.size[0], near + picture.size[1]
    upright = picture.axes[1] == "z"
    axes.imshow(
        (picture.pixels.clip(0, 1) * 255 + 0.5).astype("uint8").swapaxes(0, 1),
        origin="lower" if upright else "upper",
        extent=(left, right, near, far) if upright else (left, right, far, near),
    )
    axes.set_autoscale_on(False)
    markers = _mark_nodes(picture, axes)
    _frame(picture, axes)
    _add_scale(picture, axes)
    if legend:
        _add_legend(picture, axes, markers)
    return figure_of(axes)


def figure_of(axes: Axes) -> Figure:
    """Return the whole figure, also of axes in a subfigure."""
    figure = axes.figure
    while not isinstance(figure, Figure):
        figure = figure.figure
    return figure


def _mark_nodes(picture: Picture, axes: Axes) -> list[Line2D]:
    crowded = sum(map(len, picture.markers.values())) > 400
    lines = []
    for at, (colour, marker) in zip(picture.markers.values(), itertools.cycle(_NODE_STYLES)):
        size = 2.0 if crowded else 4.0
        lines += axes.plot(*at.T, marker, color=colour, markersize=size, mec=INK, mew=size / 9)
    return lines


def draw_title(axes: Axes, title: str) -> Text:
    """Put a title over the axes, in the place of any earlier one."""
    return axes.set_title(title, loc="left", color=INK, fontsize=11, parse_math=False)


def _frame(picture: Picture, axes: Axes) -> None:
    draw_title(axes, picture.title)
    for axis, name in zip((axes.xaxis, axes.yaxis), picture.axes, strict=True):
        axis.set_label_text(f"{name} (voxels)", color=MUTED, fontsize=9)
        axis.set_major_locator(
            MaxNLocator("auto", integer=True, min_n_ticks=1, steps=[1, 2, 5, 10])
        )
    axes.tick_params(colors=MUTED, labelsize=8, length=2)
    axes.grid(visible=False)
    axes.spines[:].set_visible(False)


def _add_scale(picture: Picture, axes: Axes) -> None:
    most = picture.size[0] * METRES_PER_VOXEL / 4
    decade = 10.0 ** math.floor(math.log10(most))
    metres = max(step * decade for step in (1, 2, 5) if step == 1 or step * decade <= most)
    bar = AnchoredSizeBar(
        axes.transData,
        metres / METRES_PER_VOXEL,
        f"{metres:g} m",
        loc="upper left" if picture.axes[1] == "z" else "lower left",
        pad=0.4,
        borderpad=0.7,
        sep=3,
        color=INK,
        size_vertical=max(picture.size) / 500,
        fontproperties=FontProperties(size=8),
    )
    bar.patch.set(alpha=0.8, linewidth=0)
    axes.add_artist(bar)


def _add_legend(picture: Picture, axes: Axes, markers: list[Line2D]) -> None:
    listed = picture.legend[:_MOST_TERRAINS_LISTED]
    handles = [Line2D([], [], ls="", marker="s", ms=9, color=tuple(e.colour)) for e in listed]
    labels = [entry.label for entry in listed]
    if rest := len(picture.legend) - len(listed):
        handles.append(Line2D([], [], ls=""))
        labels.append(f"and {rest} more")
    handles += [
        Line2D([], [], ls="", marker=line.get_marker(), color=line.get_color(), mec=INK, mew=0.6)
        for line in markers
    ]
    if not handles:
        return
    show_legend(axes, handles, [*labels, *picture.markers])


def show_legend(axes: Axes, handles: list[Line2D], labels: list[str]) -> None:
    """Put a legend to the right of the axes."""
    legend = axes.legend(
        handles,
        [" "] * len(handles),
        loc="upper left",
        bbox_to_anchor=(1, 1),
        frameon=False,
        fontsize=9,
        labelcolor=INK,
        handlelength=1.2,
        handletextpad=0.5,
        borderpad=0,
    )
    # Set afterwards, since matplotlib would drop a name that starts with an underscore.
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set(text=label, parse_math=False)
