"""An `Extension` as a `thorp_extension`."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from thorp._arguments import c_text
from thorp._library import ffi
from thorp.extensions._calls import c_callback, c_stage, caller_of
from thorp.extensions.arguments import object_of, parameters_of
from thorp.extensions.extension import Extension, capitalised, members_of
from thorp.extensions.roles import Role, roles_of
from thorp.extensions.tables import Table

if TYPE_CHECKING:
    from thorp.simulation import Simulation

_LISTS = ("tables", "actions", "jobs", "verbs", "listeners", "stages")
_FUNCTIONS = {"actions": "handler", "jobs": "effect", "verbs": "handler", "listeners": "hear"}


class Description:
    """`pointer` is the `thorp_extension *`, which lasts as long as this does."""

    def __init__(self, extension: Extension, borrow: Callable[[Any], Simulation]) -> None:
        self._extension, self._borrow = extension, borrow
        self._memory: list[object] = []
        lists: dict[str, list[dict[str, object]]] = {name: [] for name in _LISTS}
        for name, member in members_of(extension).items():
            if isinstance(member, Table):
                lists["tables"].append(self._table(member))
            for role in roles_of(member):
                lists[role.listed_in].append(self._entry(name, role))
        fields = {name: self._list(name.removesuffix("s"), rows) for name, rows in lists.items()}
        fields |= {"name": extension.name, "version": str(extension.version)}
        fields["size"] = ffi.sizeof("thorp_extension")
        self.pointer = ffi.new("thorp_extension *", self._in_c(fields))

    def _in_c(self, fields: dict[str, object]) -> dict[str, object]:
        kept = {
            name: ffi.new("char[]", c_text(value, name)) if isinstance(value, str) else value
            for name, value in fields.items()
            if value is not None
        }
        self._memory.append(kept)
        return kept

    def _list(self, kind: str, entries: list[dict[str, object]]) -> Any:
        return ffi.new(f"thorp_own_{kind}[]", [*map(self._in_c, entries), {}])

    def _table(self, table: Table) -> dict[str, object]:
        return {
            "name": f"{self._extension.name}.{table.name}",
            "columns": self._list("column", table.c_columns()),
            "rows": table.rows,
            "per_person": bool(table.per_person),
        }

    def _entry(self, name: str, role: Role) -> dict[str, object]:
        method, fields = getattr(self._extension, name), dict(role.fields)
        if role.listed_in == "stages":
            return fields | {"run": c_stage(method)}
        fields[_FUNCTIONS[role.listed_in]] = c_callback(caller_of(method, role), self._borrow)
        if role.listed_in in ("jobs", "verbs"):
            fields.setdefault("name", capitalised(name))
        if role.listed_in == "verbs":
            fields["takes"] = object_of(method)
        if role.listed_in == "actions" and not fields.get("replaces"):
            usual = f"{capitalised(self._extension.name)}.{capitalised(name)}"
            fields["name"] = fields.get("name") or usual
            fields["description"] = (inspect.getdoc(method) or "").partition("\n")[0]
            fields["parameters"] = self._list("parameter", parameters_of(method))
        return fields
