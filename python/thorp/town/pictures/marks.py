"""What a town's map and its floor plans both draw with."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


def draw_boxes(axes: Axes, boxes: pd.DataFrame, **style: Any) -> None:
    """Draw each row's corners, which are included, from above."""
    for west, north, east, south in boxes[["min.x", "min.y", "max.x", "max.y"]].to_numpy():
        corner = (west - 0.5, north - 0.5)
        axes.add_patch(Rectangle(corner, east - west + 1, south - north + 1, **style))


def swatch(colour: str, marker: str = "s", edge: str = "none") -> Line2D:
    """Return a legend's mark."""
    return Line2D([], [], ls="", marker=marker, ms=8, mfc=colour, mec=edge)
