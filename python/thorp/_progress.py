"""A progress bar that costs nothing unless a run turns out to be long."""

from __future__ import annotations

import time
from typing import Any

_SECONDS_BEFORE_SHOWING = 1.0


class Progress:
    """Call it with the number done so far, and close it at the end."""

    def __init__(self, total: int, unit: str = "day") -> None:
        self._unit = unit
        self._total = total
        self._start = time.monotonic()
        self._bar: Any = None

    def __call__(self, done: int) -> None:
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif time.monotonic() - self._start > _SECONDS_BEFORE_SHOWING:
            from tqdm import tqdm  # tqdm.auto warns in a notebook without ipywidgets.

            self._bar = tqdm(total=self._total, initial=done, unit=self._unit, leave=False)

    def close(self) -> None:
        """Remove the bar, if it was shown."""
        if self._bar is not None:
            self._bar.close()
