"""Where each person stands in a family tree. Places are a column and a generation, counted down."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from thorp.errors import LimitError

if TYPE_CHECKING:
    import pandas as pd

MOST_PEOPLE = 400


@dataclass
class Spot:
    """Someone's place. A person who belongs to two branches has one in each."""

    person: int
    column: float
    generation: int


@dataclass
class Union:
    """A couple, and the children who hang from it."""

    one: Spot
    other: Spot
    children: list[Spot] = field(default_factory=list)
    order: int = 0
    """How many unions of `one` come before it."""


class Tree:
    """An hourglass: a person's forebears above, and their siblings and descendants below."""

    def __init__(self, family: pd.DataFrame, person: int, up: int, down: int) -> None:
        self.spots: list[Spot] = []
        self.unions: list[Union] = []
        self._partners = family["partner"].to_dict()
        self._parents: dict[int, tuple[int, int]] = {}
        self._broods: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for child, mother, father in family.query("mother > 0")[["mother", "father"]].itertuples():
            self._parents[child] = mother, father
            self._broods[mother][father].append(child)
            self._broods[father][mother].append(child)

        parents = self._parents.get(person) if up else None
        row, edge = [], 0.0
        for child in self._broods[parents[0]][parents[1]] if parents else [person]:
            spot, edge = self._descend(child, 0, down if child == person else -1, edge)
            row.append(spot)
        self.subject = next(spot for spot in row if spot.person == person)
        self._ascend(row, self._height(person, up))

    def _place(self, person: int, column: float, generation: int) -> Spot:
        if len(self.spots) == MOST_PEOPLE:
            raise LimitError(f"a family tree shows at most {MOST_PEOPLE} people; lower up or down")
        self.spots.append(Spot(person, column, generation))
        return self.spots[-1]

    def _descend(self, person: int, generation: int, down: int, left: float) -> tuple[Spot, float]:
        """Place a person with their mates and descendants from `left`, and give the right edge."""
        broods = dict(self._broods[person]) if down > 0 else {}
        if self._partners[person] and (down > 0 or generation == down == 0):
            broods.setdefault(self._partners[person], [])
        first, edge = len(self.spots), left
        spot = self._place(person, 0, generation)
        mates = [self._place(mate, 0, generation) for mate in broods]
        for order, (mate, children) in enumerate(zip(mates, broods.values(), strict=True)):
            union = Union(spot, mate, order=order)
            self.unions.append(union)
            for child in children:
                below, edge = self._descend(child, generation + 1, down - 1, edge)
                union.children.append(below)

        # With several mates, the first stands on the left.
        row = [mates[0], spot, *mates[1:]] if len(mates) > 1 else [spot, *mates]
        spare = len(row) - (edge - left)
        for below in self.spots[first + len(row) :]:
            below.column += max(spare, 0) / 2
        for place, member in enumerate(row):
            member.column = left + max(-spare, 0) / 2 + place + 0.5
        return spot, max(edge, left + len(row))

    def _height(self, person: int, most: int) -> int:
        level, height = {person}, 0
        while height < most and (level := {p for c in level for p in self._parents.get(c, ())}):
            height += 1
        return height

    def _ascend(self, children: list[Spot], up: int) -> None:
        parents = self._parents.get(children[0].person)
        if parents is None or up == 0:
            return
        middle = (children[0].column + children[-1].column) / 2
        mother, father = (
            self._place(parent, middle + side * 2 ** (up - 2), children[0].generation - 1)
            for parent, side in zip(parents, (-1, 1), strict=True)
        )
        self.unions.append(Union(mother, father, children))
        self._ascend([mother], up - 1)
        self._ascend([father], up - 1)
