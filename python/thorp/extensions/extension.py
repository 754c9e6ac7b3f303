"""The class that extensions derive from."""

from __future__ import annotations

import re
from typing import Any, ClassVar


class Extension:
    """Derive from it, give it `Table`s, and mark its methods with the decorators beside it.

    Its own attributes are settings, which must not change: forks share the object, and saves do
    not hold it. All that it remembers goes in its tables.
    """

    name: ClassVar[str]
    """In small letters, digits and _. A class `WishingWell` has `wishing_well` unless it says."""
    version: str | int = 1
    """A save needs the same. Raise it whenever the tables, the code or the settings change."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if not hasattr(cls, "name"):
            cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower()

    def __repr__(self) -> str:
        return f"<Extension {self.name!r}, version {str(self.version)!r}>"


def members_of(extension: Extension) -> dict[str, object]:
    """Return what its class and those above it define, in the order in which they are written."""
    members: dict[str, object] = {}
    for kind in reversed(type(extension).__mro__):
        members |= vars(kind)
    return members


def capitalised(name: str) -> str:
    """Spell `wishing_well` as `WishingWell`."""
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))
