"""A picture of a planet: its surface, then rivers, water, roads, places and the start."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import colormaps, patheffects
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize, TwoSlopeNorm
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from thorp.errors import ArgumentError
from thorp.planet._places import by_importance, draw_roads, draw_settlements
from thorp.planet._rivers import river_curves
from thorp.planet._views import INK, Floats, Globe, Map

if TYPE_CHECKING:
    from collections.abc import Callable

    from matplotlib.axes import Axes
    from numpy.typing import NDArray

    from thorp.planet.planet import Planet

_VIEWS: dict[str, type[Map | Globe]] = {"map": Map, "globe": Globe}
_UNITS = {"elevation": "m", "temperature": "°C", "rainfall": "mm a year"}
_RELIEF = LinearSegmentedColormap.from_list(
    "relief",
    [
        (0.0, "#14345c"),
        (0.4, "#3a7cb0"),
        (0.499, "#9fd0e6"),
        (0.5, "#4f8f58"),
        (0.56, "#a9bd72"),
        (0.66, "#e0cb8c"),
        (0.82, "#9a6f4c"),
        (1.0, "#f7f4f0"),
    ],
    N=1024,
)
_RIVER = "#3f8dc4"
_CATEGORIES = {
    "Geographic": "#ffb62e",
    "Coastal": "#35e0cb",
    "Water": "#7cc0ff",
    "Ruins": "#c58bff",
}
_OTHER_CATEGORY = "#ffffff"
_RIVER_POINTS = np.array([0, 0.55, 1.0, 1.6, 2.3])  # by size, where tiles are 2.9 degrees apart
_MOST_BIOMES_LISTED = 24
_NAME_ROOM = (0.125, 0.035)  # the share of the globe's width and height that a name keeps clear


def _choose(name: str, value: object, known: list[str]) -> str:
    if not isinstance(value, str) or value.lower() not in known:
        raise ArgumentError(f"{name} is {value!r}; give one of {', '.join(known)}")
    return value.lower()


class Picture:
    """One view of one planet, coloured one way at a time."""

    def __init__(self, planet: Planet, by: str, view: str, center: int | None) -> None:
        self.colour_by(by)
        kind = _VIEWS[_choose("view", view, list(_VIEWS))]
        self._planet, self._tiles, self._centers = planet, planet.tiles, planet.centers
        default = self._centers[planet.start] if kind is Globe else np.array([1.0, 0, 0])
        self._view = kind(default if center is None else self._centers[center])
        # Marks shrink as tiles do.
        self._scale = min(1.0, (5762 / len(planet)) ** 0.35) * self._view.inches_a_radian / 2

    def colour_by(self, by: str) -> None:
        """Choose what the colours show. The ground is sampled once, however often it is drawn."""
        self._by = _choose("by", by, ["biome", *_UNITS])

    def new_axes(self, make: Callable[..., Figure] = Figure) -> Axes:
        """Return the axes of a new figure of the view's shape."""
        return make(figsize=self._view.inches, layout="compressed").add_subplot()

    def draw(self, axes: Axes, *, legend: bool, names: bool) -> Figure:
        """Draw everything, and return the figure."""
        scale = None if self._by == "biome" else self._colour_scale()
        self._draw_surface(axes, scale)
        self._draw_rivers(axes)
        marks = self._draw_places(axes, names) if not scale else []
        axes.set(xlim=self._view.extent[:2], ylim=self._view.extent[2:])
        title = f"Planet {self._planet.seed}: {len(self._planet):,} tiles, by {self._by}"
        axes.set_title(title, loc="left", color=INK, fontsize=11)
        self._view.frame(axes)
        if legend and scale:
            label = f"{self._by.title()}, {_UNITS[self._by]}"
            axes.figure.colorbar(scale, ax=axes, label=label, shrink=0.7, pad=0.02)
        elif legend:
            self._draw_legend(axes, marks)
        figure = axes.figure.figure
        assert isinstance(figure, Figure)
        return figure

    def _colour_scale(self) -> ScalarMappable:
        values = self._tiles[self._by]
        if self._by == "rainfall":
            return ScalarMappable(
                Normalize(0, float(values.quantile(0.99)) + 1), colormaps["YlGnBu"]
            )
        if self._by == "temperature":
            return ScalarMappable(Normalize(values.min() - 1, values.max() + 1), "RdYlBu_r")
        return ScalarMappable(TwoSlopeNorm(0, min(values.min(), -1), max(values.max(), 1)), _RELIEF)

    @cached_property
    def _surface(self) -> dict[str, NDArray[Any]]:
        return self._planet.surface(self._view.directions())

    @cached_property
    def _sunniness(self) -> Floats:
        """From -1 on land that faces away from the light to 1 on land that faces it."""
        elevation = self._surface["elevation"]
        right, up = self._view.slopes(np.maximum(elevation, 0))
        return np.asarray(np.tanh((right - up) / 60_000) * (elevation >= 0))

    def _draw_surface(self, axes: Axes, scale: ScalarMappable | None) -> None:
        surface = self._surface
        elevation = surface["elevation"]
        water = elevation < 0
        if scale is None:
            colours = _by_depth(surface["color"], elevation / self._tiles["elevation"].min(), water)
            colours *= 255
        else:
            colours = scale.to_rgba(surface[self._by], bytes=True)
        strength = 0.5 if self._by in ("biome", "elevation") else 0.2
        light = 1 + strength * self._sunniness
        light *= np.where(_shore(water), 0.78 if scale is None else 0.45, 1) * self._view.light()
        image = np.full((*water.shape, 4), 255, np.uint8)
        for channel in range(3):
            image[..., channel] = (colours[..., channel] * light + 0.5).clip(0, 255)
        axes.imshow(image, origin="lower", extent=self._view.extent, zorder=0)
        # Water again, over the rivers, so that each ends at the shore as it is drawn.
        image[..., 3] = water * 255
        axes.imshow(image, origin="lower", extent=self._view.extent, zorder=2)

    def _draw_rivers(self, axes: Axes) -> None:
        curves, sizes = river_curves(self._tiles, self._centers)
        lines = self._view.project(curves)
        widths = _RIVER_POINTS[sizes] * self._scale
        for shift in self._view.copies:
            moved = lines + np.array([shift, 0])
            inside = (moved[..., 0] > self._view.extent[0]) & (moved[..., 0] < self._view.extent[1])
            seen = inside.any(axis=1)
            style: dict[str, Any] = {"colors": _RIVER, "capstyle": "round", "zorder": 1}
            axes.add_collection(LineCollection(list(moved[seen]), linewidths=widths[seen], **style))

    def _places(self, tiles: Any) -> Floats:
        return self._view.project(self._centers[tiles, None])[:, 0]

    def _draw_places(self, axes: Axes, names: bool) -> list[Any]:
        canvas = self._planet, self._view, axes, self._scale
        marks = [*draw_settlements(*canvas), *draw_roads(*canvas), *self._draw_landmarks(axes)]
        if names:
            self._draw_names(axes)
        return [*marks, self._draw_start(axes)]

    def _draw_landmarks(self, axes: Axes) -> list[Any]:
        features = self._planet.features
        landmarks = features[features["landmark"]]
        marks = []
        for category, found in landmarks.groupby("category"):
            colour = _CATEGORIES.get(str(category), _OTHER_CATEGORY)
            style: dict[str, Any] = {"mec": INK, "mew": 0.5 * self._scale, "ms": 3.2 * self._scale}
            places = self._places(found["tile"].to_numpy())
            marks += axes.plot(*places.T, "D", color=colour, label=category, zorder=3, **style)
        return marks

    def _draw_names(self, axes: Axes) -> None:
        towns = self._planet.settlements["name"][by_importance(self._planet)[0]]
        landmarks = self._tiles["landmark_name"][self._tiles["landmark"] != ""]
        tiles = np.concatenate([towns.index, landmarks.index])
        room = np.array(_NAME_ROOM) * (self._view.extent[3] - self._view.extent[2])
        taken = np.nan_to_num(self._places([self._planet.start]), nan=np.inf)
        outline = [patheffects.withStroke(linewidth=1.6, foreground=INK)]
        style: dict[str, Any] = {"ha": "center", "size": 6.5, "color": "white", "parse_math": False}
        for rank, (name, place) in enumerate(
            zip([*towns, *landmarks], self._places(tiles), strict=True)
        ):
            if (np.abs(taken - place) > room).any(axis=1).all():
                taken = np.vstack([taken, place])
                text = axes.annotate(
                    name, tuple(place), (0, 5), textcoords="offset points", **style
                )
                text.set(path_effects=outline, in_layout=False, zorder=5)
                text.set_fontweight("bold" if rank < len(towns) else "normal")

    def _draw_start(self, axes: Axes) -> Any:
        style: dict[str, Any] = {"ms": 13, "mfc": "white", "mec": INK, "mew": 0.8, "zorder": 4}
        return axes.plot(*self._places([self._planet.start]).T, "*", label="Start", **style)[0]

    def _draw_legend(self, axes: Axes, marks: list[Any]) -> None:
        rules = self._planet.rules
        biomes = rules.table("Biomes")
        common = self._tiles["biome"].value_counts().index[:_MOST_BIOMES_LISTED]
        listed = biomes.index.isin(common)
        colours = rules.colors("Biomes", "Color")[listed, :3]
        swatches = [Patch(fc=colour, ec="#00000030") for colour in colours]
        labels = [str(label or name) for name, label in biomes["Label"][listed].items()]
        legend = axes.legend(
            [*swatches, *marks],
            [*labels, *(mark.get_label() for mark in marks)],
            loc="center left",
            bbox_to_anchor=(1.02, 0.5),
            frameon=False,
            fontsize=8.5,
            labelcolor=INK,
        )
        for text in legend.get_texts():
            text.set_parse_math(False)


def _by_depth(colours: Floats, depth: Floats, water: NDArray[np.bool_]) -> Floats:
    """Lighten shallow water and darken deep, but leave what is pale, such as ice."""
    strength = water * (1 - colours[..., 0]) ** 2
    shade = 1 + strength * (0.3 - 0.75 * np.sqrt(depth.clip(0, 1)))
    return np.asarray(colours * shade[..., None])


def _shore(water: NDArray[np.bool_]) -> NDArray[np.bool_]:
    shore = np.zeros_like(water)
    shore[1:] = water[1:] != water[:-1]
    shore[:, 1:] |= water[:, 1:] != water[:, :-1]
    return shore
