"""Thorp: a colony simulation that can be measured."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from thorp._library import ffi, lib
from thorp.differences import diff
from thorp.errors import (
    ActionError,
    ArgumentError,
    BusyError,
    LimitError,
    OrderError,
    RulesError,
    SaveError,
    ThorpError,
    ThorpWarning,
)
from thorp.loading import load
from thorp.planet import Planet
from thorp.rules import Rules
from thorp.simulation import Simulation, actions
from thorp.society import Society
from thorp.world import World

if TYPE_CHECKING:
    from thorp.study import Result, Study, StudyError, load_result

__version__: str = ffi.string(lib.thorp_version()).decode()

SIMULATION_VERSION: int = lib.thorp_simulation_version()
"""Rises whenever the same rules, seed and actions would give another state."""

__all__ = [
    "SIMULATION_VERSION",
    "ActionError",
    "ArgumentError",
    "BusyError",
    "LimitError",
    "OrderError",
    "Planet",
    "Result",
    "Rules",
    "RulesError",
    "SaveError",
    "Simulation",
    "Society",
    "Study",
    "StudyError",
    "ThorpError",
    "ThorpWarning",
    "World",
    "actions",
    "diff",
    "ffi",
    "lib",
    "load",
    "load_result",
]

# Studies need pandas and SciPy, which take far longer to import than everything else.
_FROM_STUDY = ("Result", "Study", "StudyError", "load_result")
_NOT_BUILT = ("Colony", "Town")


def __getattr__(name: str) -> object:
    if name in _FROM_STUDY:
        return getattr(importlib.import_module("thorp.study"), name)
    if name in _NOT_BUILT:
        raise AttributeError(
            f"this release of thorp has no {name}; use thorp.Society or thorp.World"
        )
    raise AttributeError(f"module 'thorp' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
