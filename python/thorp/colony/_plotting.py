"""A picture of a colony."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from thorp.colony.colony import Colony


class Plotting(ColonyCore):
    """Drawing a colony."""

    def plot(self, *, ax: Axes | None = None, whole: bool = False, legend: bool = True) -> Figure:
        """Draw the people, their routes, what waits to be dug and what was dug since the start.

        The map is framed on those unless `whole` is set. It draws into `ax`, or a new figure, and
        returns the figure.
        """
        from matplotlib import pyplot as plt

        from thorp.colony.picture import draw_colony

        return draw_colony(cast("Colony", self), ax or plt.figure, whole=whole, legend=legend)
