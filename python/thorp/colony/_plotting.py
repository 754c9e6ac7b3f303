"""Pictures of a colony."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    from collections.abc import Sequence

    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from PIL.Image import Image

    from thorp.colony.colony import Colony
    from thorp.colony.time_lapse import TimeLapse


class Plotting(ColonyCore):
    """Drawing a colony."""

    def plot(
        self,
        *,
        layer: str | Sequence[str] | None = None,
        ax: Axes | None = None,
        whole: bool = False,
        legend: bool = True,
    ) -> Figure:
        """Draw the people, their routes and work, and the zones, blueprints, furniture and stacks.

        The map is framed on all but the stacks unless `whole` is set. It draws into `ax`, or a new
        figure, and returns the figure. `layer` names one of `layers` to lay over the whole map, or
        several to draw side by side.
        """
        from matplotlib import pyplot as plt

        from thorp.colony.picture import draw_colony, draw_colony_layers

        if layer is not None:
            return draw_colony_layers(cast("Colony", self), layer, ax or plt.figure, legend=legend)
        return draw_colony(cast("Colony", self), ax or plt.figure, whole=whole, legend=legend)

    def time_lapse(
        self,
        days: float | None = None,
        *,
        seconds: float | None = None,
        frames: int = 60,
        fps: float = 10,
        whole: bool = False,
        layer: str | None = None,
        progress: bool = True,
    ) -> TimeLapse:
        """Film what happens next, on a fork. The film shows in a notebook and saves as a GIF.

        Without `days` or `seconds` it lasts until the work on the board is done, or a minute if
        there is none. The map is framed on all of the action unless `whole` is set. With a
        `layer`, it shows that changing over the whole map.
        """
        from thorp.colony.time_lapse import film

        colony = cast("Colony", self).fork()
        return film(colony, days, seconds, frames, fps, whole=whole, layer=layer, progress=progress)

    def render(
        self,
        size: tuple[int, int] = (960, 540),
        *,
        at: Sequence[float] | str | int | None = None,
        yaw: float | None = None,
        pitch: float | None = None,
        distance: float | None = None,
        cutaway: int | None = None,
        selected: str | int | None = None,
        interface: bool = False,
        quality: str = "high",
    ) -> Image:
        """Return the viewer's picture of it, which shows in a notebook. It needs no display.

        The camera looks `at` a column or a person from `distance` voxels. `yaw` turns it clockwise
        from north and `pitch` down, in degrees, and `cutaway` leaves out all from that height up.
        What is not given is as the viewer last saved it, or else frames the people.
        """
        from thorp.colony import viewing

        colony = cast("Colony", self)
        note = viewing.camera_note(
            colony, at, selected, cutaway, yaw=yaw, pitch=pitch, distance=distance
        )
        return viewing.render(colony, note, size, interface, quality)

    def play(self) -> None:
        """Open a copy in the viewer, and wait for its window to close.

        This colony stays as it is. What you play is among the viewer's saves, for `thorp.load`.
        """
        from thorp.colony import viewing

        viewing.play(cast("Colony", self))
