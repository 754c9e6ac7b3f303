"""Carrying an exception through C from a hook or a rule, which run on the stepping thread."""

import threading

_thread = threading.local()


def keep_raised(exception: BaseException) -> None:
    """Hold it until the C call that is under way on this thread has failed."""
    _thread.raised = exception


def take_raised() -> BaseException | None:
    """Return the exception that was kept, once."""
    raised: BaseException | None = vars(_thread).pop("raised", None)
    return raised
