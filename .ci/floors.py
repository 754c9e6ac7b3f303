"""Checks from the #include lines that no code reaches above its floor.

Usage: floors.py [CHECKOUT]
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Top first. A floor may include itself, the floors after it and the public headers.
FLOORS = [
    "api",
    "sim",
    "orders",
    "travel",
    "town",
    "work",
    "combat",
    "social",
    "life",
    "items",
    "elements",
    "nav",
    "world",
    "planet",
    "rules",
    "base",
]
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def floor_of(path: Path, floors: Path) -> str | None:
    """Return the floor that holds a file, or None for a file outside the floors."""
    return path.relative_to(floors).parts[0] if path.is_relative_to(floors) else None


def included_floors(path: Path, floors: Path) -> Iterator[tuple[int, str]]:
    """Yield the line number and floor of each internal header that a file includes."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if not (match := INCLUDE.match(line)):
            continue
        candidates = [(folder / match[1]).resolve() for folder in (path.parent, floors)]
        header = next((candidate for candidate in candidates if candidate.is_file()), None)
        if header and (floor := floor_of(header, floors)):
            yield number, floor


def violations(checkout: Path) -> Iterator[str]:
    """Yield a message for each #include or file that breaks the order."""
    floors = checkout / "runtime" / "src"
    for path in sorted([*checkout.glob("runtime/**/*.[ch]"), *checkout.glob("bindings/**/*.[ch]")]):
        place = path.relative_to(checkout)
        own = floor_of(path, floors)
        if own is not None and own not in FLOORS:
            yield f"{place}: {own} is not a floor; give it a place in .ci/floors.py"
            continue
        for number, floor in included_floors(path, floors):
            if own is None:
                yield f"{place}:{number}: includes {floor}, but may use only the public headers"
            elif floor not in FLOORS[FLOORS.index(own) :]:
                yield f"{place}:{number}: {own} includes {floor}, which is not below it"


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1]
    sys.exit("\n".join(violations(folder.resolve())) or None)
