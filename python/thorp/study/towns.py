"""The town that an arm's colony moves into, which is generated from each seed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from thorp.rules import Rules
from thorp.study.checks import StudyError, choose
from thorp.town import Town


@dataclass(frozen=True)
class TownPlan:
    """A style and a size."""

    style: str = "castle"
    size: str = "village"

    def __str__(self) -> str:
        return f"{self.style} {self.size}"

    def generate(self, seed: int, rules: Rules, extensions: Any = ()) -> Town:
        """Its town of a seed."""
        return Town.generate(
            seed,
            self.style,
            self.size,
            rules=rules,
            threads=1,
            progress=False,
            extensions=extensions,
        )


def layer_town(under: TownPlan | None, given: object, rules: Rules) -> TownPlan | None:
    """What `given` leaves out stays as it is in `under`."""
    if given is None:
        return under
    if not isinstance(given, Mapping):
        raise StudyError(
            f"town is {given!r}; give a style and a size, as in "
            '{"style": "castle", "size": "hamlet"}, and each seed gets its own town'
        )
    known = {"style": Town.styles(rules=rules), "size": Town.sizes(rules=rules)}
    chosen = {}
    for key, value in given.items():
        setting = choose("setting of a town", key, list(known))
        chosen[setting] = choose(f"{setting} of town", value, known[setting])
    return replace(under or TownPlan(), **chosen)
