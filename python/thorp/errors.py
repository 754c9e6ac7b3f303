"""Thorp's exceptions and warnings."""


class ThorpError(Exception):
    """The base of every error that Thorp raises."""


class ArgumentError(ThorpError, ValueError):
    """An argument was refused, such as an unknown table, column or person."""


class RulesError(ThorpError):
    """A data file, mod or parameter was refused."""


class OrderError(ThorpError):
    """A typed order was not understood or cannot be carried out, and changed nothing."""


class ActionError(ThorpError):
    """An action was refused, and changed nothing."""


class SaveError(ThorpError):
    """A save could not be written or read."""


class ReplayError(SaveError):
    """A replay ran otherwise than it was recorded."""


class LimitError(ThorpError):
    """A request is past a documented limit."""


class BusyError(ThorpError):
    """Another thread is using the simulation."""


class ThorpWarning(UserWarning):
    """Something was accepted but may not be what was meant."""


# The keys are the values of thorp_status.
_EXCEPTIONS: dict[int, type[Exception]] = {
    1: ArgumentError,
    2: MemoryError,
    3: RulesError,
    4: ActionError,
    5: SaveError,
    6: LimitError,
    7: BusyError,
    9: OrderError,
    10: ReplayError,
}


def exception_for(status: int, message: str) -> Exception:
    """Return the exception for a C call that failed with `status`."""
    return _EXCEPTIONS.get(status, ThorpError)(message)
