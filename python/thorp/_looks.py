"""Looks on their way to and from C."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from thorp._arguments import c_arguments
from thorp._frames import Column
from thorp.errors import ActionError, LimitError

if TYPE_CHECKING:
    from thorp._arguments import PathLike
    from thorp.simulation import Simulation

_ACTION = "People.SetLook"
_MAX_BYTES = 1 << 20


def with_hex_colours(columns: list[Column]) -> list[Column]:
    """Return the columns with each colour as text, `#RRGGBB`."""
    return [_as_hex(column) if column.parts == ["r", "g", "b"] else column for column in columns]


def _as_hex(column: Column) -> Column:
    packed = np.asarray(column.values) @ np.array([1 << 16, 1 << 8, 1])
    return Column(column.name, [f"#{colour:06X}" for colour in packed.tolist()], None, None)


def submit_look(sim: Simulation, who: str | int, look: Mapping[str, object] | PathLike) -> None:
    """Submit a look. A refusal of a file names it."""
    if isinstance(look, Mapping):
        named = {str(field): value for field, value in look.items()}
        sim.submit(_ACTION, who=who, look=c_arguments(_ACTION, named, ActionError).decode())
        return
    if not isinstance(look, str | os.PathLike):
        raise ActionError(f"the look is {look!r}; give a dict, or the path of a JSON file")
    try:
        sim.submit(_ACTION, who=who, look=_read(Path(look).expanduser()))
    except (ActionError, LimitError) as error:
        raise type(error)(f"{os.fspath(look)}: {error}") from None


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ActionError(f"{error.strerror}; give a dict, or the path of a JSON file") from None
    if len(content) > _MAX_BYTES:
        raise LimitError("a look may be at most 1 MiB; is this the right file?")
    try:
        return content.decode()
    except UnicodeDecodeError:
        raise ActionError("the text is not UTF-8; save the file as UTF-8") from None
