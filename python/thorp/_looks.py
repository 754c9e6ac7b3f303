"""Looks and characters on their way to and from C."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._arguments import c_arguments
from thorp._files import read_text, write_whole
from thorp._frames import Column, to_dataframe
from thorp.errors import ActionError, LimitError
from thorp.simulation import Simulation

if TYPE_CHECKING:
    from collections.abc import Sequence

    import pandas as pd

    from thorp._arguments import PathLike


class Looks(Simulation):
    """How people look and sound, and their files."""

    @property
    def looks(self) -> pd.DataFrame:
        """A row a person, by id: how they look and sound, with their xenotype and age on top."""
        table = to_dataframe(_with_hex_colours(self._query("looks")))
        return table.astype({"adult": bool}).set_index("id")

    def look(self, who: str | int) -> dict[str, Any]:
        """Return someone's own look, in the form that `set_look` takes."""
        look: dict[str, Any] = json.loads(self._as_json("look", who))
        return look

    def _as_json(self, query: str, who: str | int) -> str:
        return str(self._query(query, who=who)[0].values[0])

    def _export(self, query: str, who: str | int, path: PathLike) -> None:
        write_whole(Path(path).expanduser(), f"{self._as_json(query, who)}\n".encode())

    def export_look(self, who: str | int, path: PathLike) -> None:
        """Write someone's own look to a JSON file."""
        self._export("look", who, path)

    def set_look(self, who: str | int, look: Mapping[str, object] | PathLike) -> None:
        """Change any parts of someone's look, from a dict or a JSON file.

        It is the action `People.SetLook`. Numbers are clamped to their ranges, and a part that is
        None is rolled as a founder's is.
        """
        _submit_json(self, "People.SetLook", "look", look, who=who)

    def character(self, who: str | int) -> dict[str, Any]:
        """Return someone's names, nature and look, in the form that `import_character` takes."""
        character: dict[str, Any] = json.loads(self._as_json("character", who))
        return character

    def export_character(self, who: str | int, path: PathLike) -> None:
        """Write someone to a JSON file, which the viewer's designer opens too."""
        self._export("character", who, path)

    def import_character(
        self, character: Mapping[str, object] | PathLike, at: Sequence[int] | None = None
    ) -> int:
        """Add a person from a dict or a JSON file, and return their id.

        It is the action `People.Import`. What is left out is drawn. In a colony, `at` is a cell or
        a column; by default they come to the first home.
        """
        place = {} if at is None else {"at": at}
        return int(_submit_json(self, "People.Import", "character", character, **place))


def _with_hex_colours(columns: list[Column]) -> list[Column]:
    """Return the columns with each colour as text, `#RRGGBB`."""
    return [_as_hex(column) if column.parts == ["r", "g", "b"] else column for column in columns]


def _as_hex(column: Column) -> Column:
    packed = np.asarray(column.values) @ np.array([1 << 16, 1 << 8, 1])
    return Column(column.name, [f"#{colour:06X}" for colour in packed.tolist()], None, None)


def _submit_json(
    sim: Simulation, action: str, name: str, source: Mapping[str, object] | PathLike, **others: Any
) -> Any:
    """Submit an action whose argument `name` is a dict or a file. A refusal of a file names it."""
    if isinstance(source, Mapping):
        named = {str(field): value for field, value in source.items()}
        text = c_arguments(action, named, ActionError).decode()
        return sim.submit(action, **others, **{name: text})
    if not isinstance(source, str | os.PathLike):
        raise ActionError(f"the {name} is {source!r}; give a dict, or the path of a JSON file")
    try:
        return sim.submit(action, **others, **{name: _read(Path(source).expanduser(), name)})
    except (ActionError, LimitError) as error:
        raise type(error)(f"{os.fspath(source)}: {error}") from None


def _read(path: Path, name: str) -> str:
    try:
        return read_text(path, f"a {name}", mebibytes=1)
    except OSError as error:
        raise ActionError(f"{error.strerror}; give a dict, or the path of a JSON file") from None
    except UnicodeDecodeError:
        raise ActionError("the text is not UTF-8; save the file as UTF-8") from None
