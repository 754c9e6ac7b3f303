"""Packages that only some features need."""

import importlib
from typing import Any


def import_extra(module: str, extra: str, purpose: str) -> Any:
    """Import a module, or say which extra brings it. `purpose` reads as in "exporting a world"."""
    try:
        return importlib.import_module(module)
    except ImportError as missing:
        package = module.partition(".")[0]
        raise ImportError(f"{purpose} needs {package}: pip install 'thorp[{extra}]'") from missing
