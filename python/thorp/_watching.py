"""A progress bar and Ctrl-C for long C calls that take a `thorp_watcher`."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, Any

from thorp._library import ffi
from thorp._progress import Progress
from thorp.errors import ThorpError

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


@contextlib.contextmanager
def watching(progress: bool | Callable[[float], object]) -> Iterator[Any]:
    """Yield a `thorp_watcher *` for one call.

    `progress` says whether a long call shows a bar, or is a function of the share done. Ctrl-C, or
    an exception from that function, cancels the call and is raised in its place.
    """
    raised: list[BaseException] = []
    bar = Progress(100, unit="%")

    def report(_context: object, done: float) -> bool:
        if callable(progress):
            progress(done)
        elif progress:
            bar(int(100 * done))
        return True

    def note(_kind: object, exception: BaseException, _traceback: object) -> None:
        raised.append(exception)

    callback = ffi.callback("bool(void *, double)", report, error=False, onerror=note)
    try:
        yield ffi.new("thorp_watcher *", {"report": callback})
    except ThorpError:
        if raised:
            raise raised[0] from None
        raise
    finally:
        bar.close()
