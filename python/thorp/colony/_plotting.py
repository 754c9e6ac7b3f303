"""A picture of a colony."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from thorp.colony.colony import Colony
    from thorp.colony.time_lapse import TimeLapse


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

    def time_lapse(
        self,
        days: float | None = None,
        *,
        seconds: float | None = None,
        frames: int = 60,
        fps: float = 10,
        whole: bool = False,
        progress: bool = True,
    ) -> TimeLapse:
        """Film what happens next, on a fork. The film shows in a notebook and saves as a GIF.

        Without `days` or `seconds` it lasts until the work on the board is done, or a minute if
        there is none. The map is framed on all of the action unless `whole` is set.
        """
        from thorp.colony.time_lapse import film

        colony = cast("Colony", self).fork()
        return film(colony, days, seconds, frames, fps, whole=whole, progress=progress)
