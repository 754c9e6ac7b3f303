"""A colony's blueprints, and what a plan would come to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from thorp.colony._core import ColonyCore

if TYPE_CHECKING:
    from collections.abc import Sequence

    import pandas as pd


@dataclass(frozen=True)
class Estimate:
    """What a plan would cost, or in `refusal` why it would be refused."""

    refusal: str | None
    cost: dict[str, int]
    seconds: float


class Building(ColonyCore):
    """Reading blueprints, and weighing plans before they are marked."""

    @property
    def blueprints(self) -> pd.DataFrame:
        """A row a blueprint, by its task's id: its progress, its materials and why it waits."""
        blueprints = self.query("blueprints").set_index("id")
        goods = self.query("blueprint_materials").groupby("blueprint")[["wanted", "used", "stored"]]
        return blueprints.join(goods.sum().reindex(blueprints.index, fill_value=0))

    def estimate(self, action: str, **arguments: Any) -> Estimate:
        """Return what an action such as `Build.Wall` would cost, without marking anything."""
        rows = self.query("plan", kind=action.removeprefix("Build."), **arguments)
        goods = zip(rows["good"], rows["count"], strict=True)
        return Estimate(
            refusal=rows["refusal"].iloc[0] or None,
            cost={good: int(count) for good, count in goods if count > 0},
            seconds=float(rows["seconds"].iloc[0]),
        )

    def find_site(
        self, near: Sequence[int], radius: int = 64, **what: str | int
    ) -> tuple[int, int] | None:
        """Return the middle of a good site for a `design` or for `furniture`, or None."""
        rows = self.query("building_site", at=near, radius=radius, **what)
        return (int(rows["x"].iloc[0]), int(rows["y"].iloc[0])) if len(rows) else None
