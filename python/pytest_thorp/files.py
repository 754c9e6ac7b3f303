"""The names of a test's files, and writing them while other workers do."""

import hashlib
import json
import re
import uuid
from pathlib import Path
from typing import Any

import pytest

_LONGEST_STEM = 80
_DIGEST_DIGITS = 10


def digest(content: bytes) -> str:
    """Return a hash that is short enough to read past."""
    return hashlib.sha256(content).hexdigest()[:_DIGEST_DIGITS]


def name_in_module(item: pytest.Item) -> str:
    """Return a test's name with its classes, which no option or root folder changes."""
    classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
    return "::".join([*classes, item.name])


def file_stem(name: str) -> str:
    """Return a stem that suits any file system or shell, and that no other name has."""
    plain = re.sub(r"[^a-z0-9_]+", "-", name.lower())[:_LONGEST_STEM].strip("-")
    if plain == name and "-" not in name:
        return plain
    return f"{plain}-{digest(name.encode(errors='surrogatepass'))}"


def shown(path: Path, config: pytest.Config) -> str:
    """Return a path as it is typed where pytest was started."""
    start = config.invocation_params.dir
    return str(path.relative_to(start) if path.is_relative_to(start) else path)


def write_json(path: Path, content: dict[str, Any]) -> None:
    """Write a file whole or not at all, with a line for each entry of the first two levels."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}")
    try:
        draft.write_text(_lines(content, depth=0) + "\n", encoding="utf-8", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _lines(value: object, depth: int) -> str:
    if not isinstance(value, dict) or not value or depth == 2:
        return json.dumps(value)
    margin = "  " * depth
    entries = [
        f"{margin}  {json.dumps(key)}: {_lines(item, depth + 1)}" for key, item in value.items()
    ]
    return "{\n" + ",\n".join(entries) + f"\n{margin}}}"
