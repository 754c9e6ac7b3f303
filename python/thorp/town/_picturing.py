"""Pictures and models of a town."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp._arguments import PathLike, whole_number
from thorp.errors import ArgumentError
from thorp.town._core import TownCore

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from thorp.world.pictures.picture import Picture


class Picturing(TownCore):
    """Pictures and models of a town."""

    def plot(self, *, ax: Axes | None = None, legend: bool = True) -> Figure:
        """Draw a map of its streets, lots and buildings, which are coloured by use.

        It draws into `ax`, or a new figure, and returns the figure.
        """
        from thorp.town.pictures.town_map import draw_town, land_of

        figure, axes = _start(land_of(self), ax, legend)
        draw_town(self, axes, legend)
        return figure

    def plan(
        self, building: int = 1, floor: int = 0, *, ax: Axes | None = None, legend: bool = True
    ) -> Figure:
        """Draw a floor's rooms, doors, stairs, windows, furniture and anchors, like `plot`.

        `building` is an id from `buildings`. Each section counts its floors from its own lowest.
        """
        from thorp.town.pictures.floor_plan import FloorPlan

        floors = self.buildings["floors"]
        if whole_number(building, "building") not in floors.index:
            raise ArgumentError(f"building is {building}; give an id from 1 to {len(floors)}")
        if not 0 <= whole_number(floor, "floor") < floors[building]:
            raise ArgumentError(
                f"floor is {floor}, which building {building} lacks; give 0 to "
                f"{floors[building] - 1}"
            )
        plan = FloorPlan(self, int(building), int(floor))
        figure, axes = _start(plan.picture(), ax, legend)
        plan.draw(axes, legend)
        return figure

    def export(
        self,
        path: PathLike,
        threads: int | None = None,
        *,
        cutaway: int | None = None,
        props: bool = True,
    ) -> None:
        """Write a `.glb` model like `World.export`, with crisp buildings and their furniture."""
        from thorp.town._exporting import export

        export(self, path, threads, cutaway, props=props)

    def _figure(self) -> Figure:
        """Draw like `plot`, in a figure that pyplot does not keep."""
        from thorp.town.pictures.town_map import draw_town, land_of
        from thorp.world.pictures.figure import new_figure

        figure = new_figure(land_of(self), legend=True)
        draw_town(self, figure.axes[0], legend=True)
        return figure


def _start(picture: Picture, ax: Axes | None, legend: bool) -> tuple[Figure, Axes]:
    from thorp.world.pictures.figure import draw, new_figure

    if ax is not None:
        return draw(picture, ax, legend), ax
    from matplotlib import pyplot as plt

    figure = new_figure(picture, legend, plt.figure)
    return figure, figure.axes[0]
