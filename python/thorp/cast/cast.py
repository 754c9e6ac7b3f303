"""The class that users meet."""

import hashlib
import json
from functools import cached_property
from typing import Any

import numpy as np

from thorp._arguments import c_text
from thorp._library import ffi
from thorp._sheet import Floats
from thorp.cast._opinions import OPINION, read_opinions
from thorp.cast._people import People, read_leanings, read_people
from thorp.errors import ArgumentError
from thorp.rules import Mods, Rules, resolve
from thorp.society import Society


class Cast:
    """People to start a simulation or a study with, given as `people=`. A cast never changes.

    Each table is a DataFrame or the path of a CSV file, and what it leaves out is left to the seed.
    A simulation's `people`, `relations`, `opinions()`, `stances` and `affiliations` do as they are.

    Args:
        people: Any of the columns `name`, `id`, `profession`, `district`, the traits and, for a
            colony, `first_name` and `last_name`; or a count, or a list of names.
        opinions: The columns `who`, `other` and `opinion`, with people by name or id; or a square
            matrix of what each row thinks of each column, in which 0 is a stranger.
        stances: A column `name` or `id`, and any subjects.
        affiliations: The same, with any groups.
        rules: With `mods`, says which traits, professions, subjects and groups there are.

    >>> cast = Cast(["Ada", "Bram"], opinions=[[0, -80], [15, 0]])
    >>> Society(people=cast).opinions().tolist()
    [[0.0, -80.0], [15.0, 0.0]]
    """

    def __init__(
        self,
        people: Any,
        opinions: Any = None,
        stances: Any = None,
        affiliations: Any = None,
        *,
        rules: Rules | None = None,
        mods: Mods = (),
    ) -> None:
        layered = resolve(rules, mods)
        self._people, roll = read_people(people, layered)
        self._opinions = np.empty(0, OPINION) if opinions is None else read_opinions(opinions, roll)
        self._stances: dict[str, Floats] = {}
        for name, table in (("stances", stances), ("affiliations", affiliations)):
            if table is not None:
                self._stances |= read_leanings(table, name, roll, _subjects(layered)[name])

    def __len__(self) -> int:
        return self._people.count

    def __repr__(self) -> str:
        return (
            f"<Cast {self.fingerprint[:8]}: {len(self):,} people, {len(self._opinions):,} opinions>"
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cast):
            return NotImplemented
        return self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that it settles, which does not depend on how that was written."""
        return hashlib.sha256(self.pack().encode()).hexdigest()[:32]

    def pack(self) -> str:
        """Return the cast as one self-contained text."""
        parts = {
            **vars(self._people),
            "stances": self._stances,
            "opinions": {name: self._opinions[name] for name in OPINION.names or ()},
        }
        return json.dumps(parts, default=_listed, sort_keys=True, separators=(",", ":"))

    @classmethod
    def unpack(cls, text: str) -> "Cast":
        """Read the text that `pack` wrote."""
        parts = json.loads(text)
        count = parts["count"]
        lists = [parts["names"], parts["districts"], parts["ages"]]
        lists += [one for name in ("texts", "traits", "stances") for one in parts[name].values()]
        if any(one is not None and len(one) != count for one in lists):
            raise ArgumentError("the cast's columns differ in length; use an unedited copy")
        cast = cls.__new__(cls)
        districts, ages = (
            None if parts[name] is None else np.array(parts[name], np.float64)
            for name in ("districts", "ages")
        )
        cast._people = People(
            count, parts["names"], parts["texts"], _arrays(parts["traits"]), districts, ages
        )
        cast._stances = _arrays(parts["stances"])
        cast._opinions = np.empty(len(parts["opinions"]["who"]), OPINION)
        for name, values in parts["opinions"].items():
            cast._opinions[name] = values
        return cast

    def _define(self, definition: Any, rules: Rules, memory: list[object]) -> int | list[str]:
        """Fill in a `thorp_sim_def` with pointers into `memory`, and return the names or count."""
        people = self._people
        definition.details = _details(people, rules, memory)
        definition.cast = settled = ffi.new("thorp_cast *")
        if people.districts is not None:
            districts = np.nan_to_num(people.districts, nan=-1).astype(np.int32)
            settled.districts = _kept(ffi.from_buffer("int32_t[]", districts), memory)
        stances = [
            (
                _kept(ffi.new("char[]", c_text(subject, "a subject")), memory),
                _kept(ffi.from_buffer("double[]", values), memory),
            )
            for subject, values in self._stances.items()
        ]
        settled.stances = _kept(ffi.new("thorp_stances[]", stances), memory)
        settled.subject_count = len(stances)
        settled.opinions = _kept(ffi.from_buffer("thorp_opinion[]", self._opinions), memory)
        settled.opinion_count = len(self._opinions)
        memory.append(settled)
        return people.count if people.names is None else people.names


def _details(people: People, rules: Rules, memory: list[object]) -> Any:
    traits = list(rules.table("Traits").index)
    values = np.full((people.count, len(traits)), np.nan)
    for trait, column in people.traits.items():
        if trait not in traits:
            raise ArgumentError(
                f"the cast has the trait {trait}, which these rules lack; give both the same mods"
            )
        values[:, traits.index(trait)] = column
    numbers = _kept(ffi.from_buffer("double[]", values), memory)
    details = _kept(ffi.new("thorp_person[]", people.count), memory)
    for row in range(people.count):
        details[row].traits = numbers + row * len(traits)
    if people.ages is not None:
        ages = _kept(ffi.from_buffer("double[]", people.ages), memory)
        for row in range(people.count):
            details[row].age = ages + row
    for field, texts in people.texts.items():
        pointers = {text: ffi.new("char[]", c_text(text, field)) for text in set(texts) - {None}}
        memory.append(pointers)
        for row, text in enumerate(texts):
            setattr(details[row], field, pointers.get(text, ffi.NULL))
    return details


def _kept(pointer: Any, memory: list[object]) -> Any:
    memory.append(pointer)
    return pointer


def _subjects(rules: Rules) -> dict[str, dict[str, str]]:
    """Map the columns of `stances` and of `affiliations` to their subjects."""
    nobody = Society(people=0, rules=rules, threads=1)
    stances = list(nobody.table("stances"))
    groups = [subject for subject in nobody.table("convictions") if subject not in stances]
    return {
        "stances": {str(subject): str(subject) for subject in stances},
        "affiliations": dict(
            zip(map(str, nobody.table("affiliations")), map(str, groups), strict=True)
        ),
    }


def _listed(values: np.ndarray[Any, Any]) -> object:
    """JSON has no NaN."""
    return np.where(np.isnan(values), np.array(None), values).tolist()


def _arrays(lists: dict[str, list[float | None]]) -> dict[str, Floats]:
    return {name: np.array(values, np.float64) for name, values in lists.items()}
