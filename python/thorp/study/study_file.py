"""Study files: finding one, and reading it into the arguments of a Study."""

import re
import tomllib
from pathlib import Path
from typing import Any

from thorp._arguments import PathLike
from thorp.errors import LimitError
from thorp.study.arms import SETTINGS
from thorp.study.checks import StudyError, as_path, choose

_PRESET_FOLDER = Path(__file__).parent.parent / "studies"
_MAX_BYTES = 64 * 2**20
_LONGEST_QUOTE = 80


def presets() -> dict[str, str]:
    """The bundled studies: each one's name, and the question that it asks."""
    return {name: read_settings(path)["question"] for name, path in _preset_paths().items()}


def find_study(source: PathLike) -> Path:
    """The file of that name or, if there is none, the preset."""
    path = as_path(source)
    if path.exists() and not path.is_dir():
        return path
    paths = _preset_paths()
    if path.is_dir() and str(path).casefold() not in paths:
        raise StudyError(f"{path} is a folder; give a study file, or a manifest.json to repeat")
    if path.suffix or len(path.parts) != 1:
        raise StudyError(f"there is no study file {str(path)!r}")
    return paths[choose("study file or preset", path.name, list(paths))]


def read_settings(path: Path) -> dict[str, Any]:
    """The file's settings by their usual names. Their values are for Study to check."""
    settings: dict[str, Any] = {}
    for key, value in _read_toml(path).items():
        setting = choose("setting", key, SETTINGS, "put a parameter under [params] or an arm")
        if setting in settings:
            raise StudyError(f"{setting} is given twice, in different letter case")
        settings[setting] = value
    if "arms" not in settings:
        raise StudyError("there are no arms; add [arms.base], then one for each thing to try")
    return settings


def _preset_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_PRESET_FOLDER.glob("*.toml"))}


def _read_toml(path: Path) -> dict[str, Any]:
    if path.stat().st_size > _MAX_BYTES:
        raise LimitError("a study file may be at most 64 MiB")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise StudyError("the text is not UTF-8; save the file as UTF-8") from error
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise StudyError(f"not valid TOML: {error}{_quote_line(text, error)}") from error


def _quote_line(text: str, error: Exception) -> str:
    """The line at fault, written so that a no-break space or the like shows."""
    place = re.search(r"at line (\d+)", str(error))
    if place is None:
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    return f" in {line[:_LONGEST_QUOTE]!r}"
