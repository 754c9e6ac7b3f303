"""What a scene is."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Scene(NamedTuple):
    name: str
    play: Callable  # takes rules, and yields what it sees as it goes
    reader: str  # as in a schema's ReadBy
    params: dict | None = None  # that it needs, to get to the point
    has_world: bool = False  # which other rules made
    is_forked: bool = False
    mods: tuple = ()  # for the tables that have no rows of their own
    aims: str = ""  # patterns, of the only columns that a dear scene is played for

    def may_read(self, column):
        if self.aims:
            return any(re.fullmatch(aim, str(column)) for aim in self.aims.split())
        return (
            self.reader in column.readers
            and not (self.has_world and "world" in column.readers)
            and (column.is_live or not self.is_forked)
        )
