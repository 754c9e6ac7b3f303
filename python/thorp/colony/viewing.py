"""Handing a colony to the viewer, for a picture or to be played."""

from __future__ import annotations

import json
import math
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._arguments import real_number, whole_number
from thorp._frames import to_arrays
from thorp._library import lib
from thorp._viewer import run_viewer, run_viewer_quietly
from thorp.errors import ArgumentError, ViewerError

if TYPE_CHECKING:
    from collections.abc import Sequence

    from PIL.Image import Image

    from thorp.colony.colony import Colony

_QUALITIES = ("low", "medium", "high")
_SIDES = (64, 4096)
_MARGIN = 12
"""Voxels of land that a picture shows beyond the people."""


def camera_note(
    colony: Colony,
    at: Sequence[float] | str | int | None,
    selected: str | int | None,
    cutaway: int | None,
    **orbit: float | None,
) -> dict[str, Any]:
    """Return the camera that the colony keeps, or one on its people, changed as asked."""
    note = _kept_note(colony) or (_on_the_people(colony) if at is None else {})
    if any(value is not None for value in (at, *orbit.values())):
        note.pop("mode", None)  # it would follow someone, or look through their eyes
    if at is not None:
        note["x"], note["y"] = _place(colony, at)
    if selected is not None:
        note["selected"] = _person(colony, selected, "selected")[0]
    if cutaway is not None:
        note["cutaway"] = whole_number(cutaway, "cutaway")
        _check_range("cutaway", cutaway, 1, lib.THORP_MAX_WORLD_HEIGHT)
    note |= {name: real_number(value, name) for name, value in orbit.items() if value is not None}
    for name in ("pitch", "distance"):
        if orbit[name] is not None:
            keys = [f"Camera.{end}{name.title()}" for end in ("Min", "Max")]
            low, high = (float(colony.rules[key]) for key in keys)
            _check_range(name, note[name], low, high, f", or change {' and '.join(keys)}")
    return note


def _check_range(name: str, value: float, low: float, high: float, remedy: str = "") -> None:
    if not low <= value <= high:
        raise ArgumentError(f"{name} is {value:g}; give {low:g} to {high:g}{remedy}")


def _kept_note(colony: Colony) -> dict[str, Any]:
    text = colony.notes.get("viewer", "{}")
    try:
        note = json.loads(text)
    except ValueError:
        note = None
    if not isinstance(note, dict):
        raise ArgumentError(
            f'the note "viewer" is {text!r}; give a JSON object, or remove it with '
            'set_note("viewer", None)'
        )
    return note


def _on_the_people(colony: Colony) -> dict[str, Any]:
    """Frame those around the most central person, as far out as the camera can see."""
    bodies = to_arrays(colony._query("bodies"))
    places = np.column_stack([bodies["x"], bodies["y"]]) + 0.5
    if len(places) == 0:
        return {}
    rules = colony.rules
    slope = math.tan(math.radians(float(rules["Camera.FieldOfView"])) / 2)
    central = places[np.hypot(*(places - np.median(places, axis=0)).T).argmin()]
    near = places[np.hypot(*(places - central).T) <= float(rules["Camera.MaxDistance"]) * slope]
    middle = (near.min(axis=0) + near.max(axis=0)) / 2
    reach = np.hypot(*(near - middle).T).max() + _MARGIN
    return {"x": middle[0], "y": middle[1], "distance": reach / slope}


def _person(colony: Colony, who: object, name: str) -> tuple[int, float, float]:
    """Return someone's id and the middle of their column."""
    people = colony.people
    if isinstance(who, str):
        found = people[people["name"].str.casefold() == who.casefold()]
    else:
        found = people[people.index == whole_number(who, name)]
    if len(found) != 1:
        raise ArgumentError(
            f"{name} is {who!r}, which fits {len(found) or 'no'} people; "
            "give a name or an id from colony.people"
        )
    return int(found.index[0]), found["x"].item() + 0.5, found["y"].item() + 0.5


def _place(colony: Colony, at: Any) -> tuple[float, float]:
    if np.ndim(at) == 0:
        return _person(colony, at, "at")[1:]
    if len(at) not in (2, 3):
        raise ArgumentError(f"at is {at!r}; give a column, such as (40, 60), or a person")
    x, y = (real_number(part, "at") for part in list(at)[:2])
    width, length, _ = colony.world.shape
    if not (0 <= x < width and 0 <= y < length):
        raise ArgumentError(f"at is {at!r}; give a column of the map, which is {width} by {length}")
    return x + 0.5, y + 0.5


def render(colony: Colony, note: dict[str, Any], size: Any, interface: bool, quality: str) -> Image:
    """Return the viewer's picture of a colony from the camera in `note`."""
    import PIL.Image

    if np.shape(size) != (2,):
        raise ArgumentError(f"size is {size!r}; give a width and a height, such as (960, 540)")
    width, height = (whole_number(side, "size") for side in size)
    _check_range("a side of size", min(width, height), *_SIDES)
    _check_range("a side of size", max(width, height), *_SIDES)
    if quality not in _QUALITIES:
        raise ArgumentError(f"quality is {quality!r}; choose from {', '.join(_QUALITIES)}")
    # Nothing happens in a picture, so the user's own code, which no save can hold, is not missed.
    twin = colony.fork(rule=None, hooks=(), extensions=())
    twin.set_note("viewer", json.dumps(note))
    with tempfile.TemporaryDirectory(prefix="thorp-") as name:
        folder = Path(name)
        twin.save(folder / "colony.thorp")
        script = f"interface {'on' if interface else 'off'}\nscreenshot picture.png\n"
        (folder / "script.txt").write_text(script)
        options = [f"--window={width}x{height}", f"--quality={quality}", "--script=script.txt"]
        run_viewer_quietly(["--headless", "--home=.", *options, "colony.thorp"], folder)
        with PIL.Image.open(folder / "picture.png") as picture:
            return picture.convert("RGB")


def play(colony: Colony) -> None:
    """Open a copy of a colony in a window, and wait for that to close."""
    with tempfile.TemporaryDirectory(prefix="thorp-") as name:
        path = Path(name, "colony.thorp")
        colony.save(path)
        if run_viewer([str(path)]) != 0:
            raise ViewerError("the viewer failed; its message is above")
