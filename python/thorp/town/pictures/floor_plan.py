"""One floor of one building, from above."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.colors import to_rgb

from thorp.town.pictures.marks import draw_boxes, swatch
from thorp.world.pictures.figure import INK, MUTED, show_legend
from thorp.world.pictures.picture import Picture, floats

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D
    from numpy.typing import NDArray

    from thorp.town._core import TownCore

_FABRIC = {
    "wall": "#3d4450",
    "window": "#8fd0ee",
    "door": "#b07a44",
    "hearth": "#e2642c",
    "stairs": "#b9b0a0",
}
_FLOOR = "#f7f1e5"
_USES = {
    "bed": "#e8a8a0",
    "seat": "#e6c27a",
    "table": "#d9b48f",
    "station": "#a8bedd",
    "desk": "#a8bedd",
    "counter": "#9fd0b4",
    "planter": "#b4d48c",
}
_OTHER, _LIGHT = "#ddd6c8", "#ffd23c"
_ANCHORS = {"bed": "#b3261e", "seat": "#8a5a00", "work": "#1f4f9e", "door": "#1e7a46"}
_ARROWS = "><v^"  # by facing, with y running down
_MARGIN = 2  # widths of a body
_UNNAMED = ("bed", "seat", "table")
_LEAST_NAMED = 3  # columns along a piece


def corners(rows: pd.DataFrame, name: str) -> NDArray[Any]:
    """Return the `min` or the `max` of each row."""
    return rows[[f"{name}.{axis}" for axis in "xyz"]].to_numpy(int)


class FloorPlan:
    """The rooms of a floor, which may be at several heights, and all that is in them."""

    def __init__(self, town: TownCore, building: int, floor: int) -> None:
        self.town, self.building, self.floor = town, building, floor
        rooms = town.rooms.query(f"building == {building}")
        self.rooms = rooms[rooms["floor"] == floor]
        margin = _MARGIN * town.buildings["body_width"][building]
        self.low = np.maximum(corners(rooms, "min").min(axis=0) - (margin, margin, 1), 0)
        high = corners(rooms, "max").max(axis=0) + np.array((margin, margin, 0))
        self.voxels = town.world.voxels((self.low, np.minimum(high, np.add(town.world.shape, -1))))
        self.solid = town.world.rules.table("Terrains")["bSolid"].to_numpy(bool)[self.voxels]

    def picture(self) -> Picture:
        """Return its walls, windows, doors, hearths and stairs."""
        pixels = np.ones((*self.voxels.shape[:2], 3))
        if self.floor == 0:
            self._paint_links(pixels)
        spans = list(zip(corners(self.rooms, "min"), corners(self.rooms, "max"), strict=True))
        for low, high in spans:
            self._paint_walls(pixels, low - self.low, high - self.low)
        for low, high in spans:
            self._paint_floor(pixels, low - self.low, high - self.low)
        for name, table in (("door", self.town.doorways), ("hearth", self.town.hearths)):
            own = table[table["room"].isin(self.rooms.index)]
            for low, high in zip(corners(own, "min"), corners(own, "max"), strict=True):
                pixels[_columns(low - self.low, high - self.low)] = to_rgb(_FABRIC[name])
        plan = self.town.buildings["plan"][self.building]
        title = f"{plan} ({self.town.style}), floor {self.floor}"
        size = (pixels.shape[0], pixels.shape[1])
        return Picture(floats(pixels), size, ("x", "y"), title, [], {}, tuple(self.low[:2]))

    def _paint_links(self, pixels: NDArray[Any]) -> None:
        """Paint the steps and galleries, as all that is floored or footed outside the rooms."""
        style = self.town.world.rules.table("Styles").loc[self.town.style]
        terrains = self.town.world.rules.table("Terrains").index
        is_paving = terrains.isin([style["Floor"], style["Footing"]])
        under_the_eaves = self.voxels[:, :, : self.rooms["min.z"].max() - self.low[2]]
        pixels[is_paving[under_the_eaves].any(axis=2)] = to_rgb(_OTHER)

    def _paint_walls(self, pixels: NDArray[Any], low: NDArray[Any], high: NDArray[Any]) -> None:
        around = _columns(low - 1, high + 1)
        glass = self.town.world.rules.table("Styles")["Glass"][self.town.style]
        cells = self.voxels[*around, low[2] : high[2] + 1]
        pixels[around] = to_rgb(_FLOOR)
        pixels[around][self.solid[*around, low[2]]] = to_rgb(_FABRIC["stairs"])
        pixels[around][self.solid[*around, high[2]]] = to_rgb(_FABRIC["wall"])
        is_glass = self.town.world.rules.table("Terrains").index == glass
        pixels[around][is_glass[cells].any(axis=2)] = to_rgb(_FABRIC["window"])

    def _paint_floor(self, pixels: NDArray[Any], low: NDArray[Any], high: NDArray[Any]) -> None:
        """Stairs darken as they rise, and the well of those from below is white."""
        inside = _columns(low, high)
        steps = self.solid[*inside, low[2] : high[2] + 1].mean(axis=2)
        shade = np.multiply.outer(1.15 - 0.6 * steps, to_rgb(_FABRIC["stairs"]))
        pixels[inside] = np.where(steps[..., None] > 0, shade, to_rgb(_FLOOR))
        pixels[inside][~self.solid[*inside, low[2] - 1]] = 1

    def draw(self, axes: Axes, legend: bool) -> None:
        """Draw its furniture, anchors and names over the picture."""
        pieces = self.town.furniture.query(f"building == {self.building}")
        outside = (pieces["room"] == 0) & (self.floor == 0)
        pieces = pieces[pieces["room"].isin(self.rooms.index) | outside]
        anchors = self.town.anchors.query(f"building == {self.building}")
        unfitted = (anchors["fitting"] == 0) & (self.floor == 0)
        keys = {name: swatch(colour) for name, colour in _FABRIC.items()}
        keys |= self._draw_pieces(axes, pieces)
        keys |= _draw_anchors(axes, anchors[anchors["fitting"].isin(pieces.index) | unfitted])
        for _, room in self.rooms.iterrows():
            at = (room["min.x"] - 0.3, room["min.y"] - 1)
            plate = {"fc": _FABRIC["wall"], "lw": 0, "pad": 1}
            axes.text(*at, room["role"], va="center", size=7, color="white", bbox=plate, zorder=6)
        if legend:
            show_legend(axes, list(keys.values()), list(keys))

    def _draw_pieces(self, axes: Axes, pieces: pd.DataFrame) -> dict[str, Line2D]:
        kinds = self.town.world.rules.table("Furniture").reindex(pieces["furniture"])
        stands = (kinds["Mount"] == "Floor").to_numpy()
        for use, own in pieces[stands].groupby("use"):
            draw_boxes(axes, own, fc=_USES.get(str(use), _OTHER), ec=INK, lw=0.5)
        lights = pieces["use"] == "light"
        draw_boxes(axes, pieces[~stands & ~lights], fill=False, ec=MUTED, lw=0.5, ls=":")
        axes.plot(*pieces.loc[lights, ["x", "y"]].to_numpy().T, "*", c=_LIGHT, mec=INK, mew=0.3)
        low, high = corners(pieces, "min"), corners(pieces, "max")
        is_named = stands & ~pieces["use"].isin([*_UNNAMED, "light"]).to_numpy()
        for label, first, last in zip(
            kinds["Label"][is_named], low[is_named], high[is_named], strict=True
        ):
            across, along, _ = last - first + 1
            if max(across, along) >= _LEAST_NAMED:
                x, y, _ = (first + last) / 2
                turn = 90 if along > across else 0
                name = label.split()[-1]
                axes.text(x, y, name, ha="center", va="center", rotation=turn, size=6, color=INK)
        unnamed = {use: swatch(_USES[use], edge=INK) for use in _UNNAMED}
        return unnamed | {"light": swatch(_LIGHT, "*", INK)}


def _columns(low: NDArray[Any], high: NDArray[Any]) -> tuple[slice, slice]:
    return slice(low[0], high[0] + 1), slice(low[1], high[1] + 1)


def _draw_anchors(axes: Axes, anchors: pd.DataFrame) -> dict[str, Line2D]:
    keys = {}
    for kind, colour in _ANCHORS.items():
        own = anchors[anchors["kind"] == kind]
        for facing, arrow in enumerate(_ARROWS):
            cells = own.loc[own["facing"] == facing, ["x", "y"]].to_numpy()
            axes.plot(*cells.T, arrow, c=colour, ms=4, alpha=0.6 if kind == "bed" else 1)
        if len(own):
            keys[f"{kind} anchor"] = swatch(colour, "^")
    return keys
