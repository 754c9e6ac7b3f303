"""The orders of a colony's runs: checking them beforehand, and giving them."""

import copy
from collections.abc import Callable, Sequence

from thorp._library import lib
from thorp.colony import Colony
from thorp.colony.script import Playback, Script, show_time
from thorp.errors import OrderError
from thorp.study.checks import as_list, check_text, located

TICKS_PER_DAY: int = lib.THORP_TICKS_PER_SECOND * lib.THORP_SECONDS_PER_DAY

_REMEDY = (
    "Each seed has its own world: change the order, or set skip_refused_orders to true to go on "
    "without it where it is refused."
)


def checked_orders(orders: object) -> tuple[str, ...]:
    """The lines of one text, or of a list of them."""
    texts = [check_text("an order", order) for order in as_list(orders)]
    return tuple(line.strip() for text in texts for line in text.splitlines() or [""])


def check_readable(orders: Sequence[str], colony: Colony, days: int) -> None:
    """Refuses what no seed could accept: a line that cannot be read, or one that comes too late."""
    cues = Script(orders, "orders").cues
    Playback(cues, colony)  # Refuses a time that is past.
    for cue in cues:
        with located(cue.place):
            if cue.kind == "order":
                colony.parse_order(cue.text)
            elif cue.kind == "at" and cue.ticks >= (colony.day + days) * TICKS_PER_DAY:
                raise OrderError(
                    f"a run is over by {show_time(cue.ticks)}; give an earlier time, or more days"
                )


class Foreman:
    """Runs a colony and gives it its orders. A refusal ends the run, unless it may be skipped.

    Attributes:
        refusals: The line and the reason of each order that was skipped.
    """

    def __init__(self, colony: Colony, orders: Sequence[str], skip_refused: bool) -> None:
        self.refusals: list[str] = []
        self._colony = colony
        self._playback = Playback(Script(orders, "orders").cues, colony)
        self._skip_refused = skip_refused

    def of_fork(self, colony: Colony) -> "Foreman":
        """One who goes on from here with a fork of the colony."""
        twin = copy.copy(self)
        twin.refusals = list(self.refusals)
        twin._colony = colony
        twin._playback = self._playback.of_fork(colony)
        return twin

    def give(self, order: str, place: str) -> None:
        """Gives an order now. `place` names it in a refusal."""
        try:
            self._colony.order(order)
        except OrderError as refusal:
            self._refuse(f"{place}: {refusal}")

    def run_to(self, tick: int, stride: int, between: Callable[[], None]) -> None:
        """Calls `between` after at most `stride` ticks."""
        while self._colony.tick < tick:
            try:
                self._playback.run_to(min(self._colony.tick + stride, tick))
            except OrderError as refusal:
                self._refuse(str(refusal))
            between()

    def end(self) -> None:
        """Counts the orders that are still waiting as refused."""
        for cue in self._playback.orders_left:
            self._refuse(f"{cue.place}: the run ended before {cue.text!r} was due")

    def _refuse(self, reason: str) -> None:
        if not self._skip_refused:
            raise OrderError(f"{reason.removesuffix('.')}. {_REMEDY}") from None
        self.refusals.append(reason)
