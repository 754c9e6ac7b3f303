"""The mods that rules were built from, and which of them each row came from."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from thorp._library import lib
from thorp._rules_files import DataFile, decode

_NETWORKS = ("required", "client", "host")


class About(NamedTuple):
    """What a mod says of itself in mod.json."""

    id: str
    name: str
    version: str
    authors: str
    description: str
    network: str


def read_about(about: Any) -> About:
    """Copy a `thorp_mod_about`."""
    texts = (about.id, about.name, about.version, about.authors, about.description)
    mod, name, version, authors, description = map(decode, texts)
    return About(mod, name, version, authors, description, _NETWORKS[about.network])


def until_null(function: Callable[[Any, int], Any], handle: Any) -> Iterator[Any]:
    """Yield what a C function gives for 0, 1, 2 and so on, until that is NULL."""
    return itertools.takewhile(bool, (function(handle, index) for index in itertools.count()))


def sources_of(handle: Any, file: DataFile) -> dict[str, tuple[str, str]]:
    """Map each row or key to the mod that added it, and the others whose values it has."""
    order = [about.id for about in until_null(lib.thorp_rules_mod, handle)]
    applied = list(dict.fromkeys(map(decode, order)))
    columns = file.columns()

    def sources(row: int, among: range) -> tuple[str, str]:
        adder = lib.thorp_rules_row_source(handle, file.index, row)
        setters = [lib.thorp_rules_source_at(handle, file.index, row, i) for i in among]
        others = {decode(setter.id) for setter in setters if setter and setter != adder}
        return decode(adder.id) if adder else "", ";".join(mod for mod in applied if mod in others)

    if file.key_column is None:
        return {column.name: sources(0, range(i, i + 1)) for i, column in enumerate(columns)}
    return {key: sources(row, range(len(columns))) for row, key in enumerate(file.row_keys())}
