"""Carrying an exception through C from the user's code, which runs on the stepping thread."""

import threading
import weakref
from typing import Any

_thread = threading.local()

owners: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
"""By its address, each simulation that has hooks or extensions."""


def keep_raised(exception: BaseException) -> None:
    """Hold it until the C call that is under way on this thread has failed."""
    _thread.raised = exception


def take_raised() -> BaseException | None:
    """Return the exception that was kept, once."""
    raised: BaseException | None = vars(_thread).pop("raised", None)
    return raised
