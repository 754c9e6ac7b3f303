"""What every part of `Town` builds on: its world, and the tables of what was laid out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from thorp.errors import ArgumentError
from thorp.rules import Mods, Rules, resolve
from thorp.world import World

if TYPE_CHECKING:
    import pandas as pd


class TownCore:
    """A world with a settlement in it."""

    world: World
    """Its map, which holds all that there is to it: `Town(world)` gives it back."""

    def __init__(self, world: World) -> None:
        if not isinstance(world, World) or world.table("settlement").empty:
            raise ArgumentError(f"{world!r} has no town in it; make one with Town.generate")
        self.world = world

    def __repr__(self) -> str:
        return f"<Town {self.name}, {self.style}, of {len(self.buildings)} buildings>"

    @staticmethod
    def styles(*, mods: Mods = (), rules: Rules | None = None) -> list[str]:
        """List the styles."""
        return list(resolve(rules, mods).table("Styles").index)

    @staticmethod
    def plans(*, mods: Mods = (), rules: Rules | None = None) -> list[str]:
        """List the plans, each of which can be built in every style."""
        return list(resolve(rules, mods).table("Plans").index)

    @property
    def name(self) -> str:
        """What it is called."""
        return str(self._about["name"])

    @property
    def style(self) -> str:
        """Its row of `Styles.csv`."""
        return str(self._about["style"])

    @property
    def centre(self) -> tuple[int, int, int]:
        """The feet cell from which its streets start."""
        x, y, z = (int(self._about[f"centre.{axis}"]) for axis in "xyz")
        return x, y, z

    @property
    def buildings(self) -> pd.DataFrame:
        """By id: `plan`, `use`, `floors`, corners, `facing`, `porch` and the body that it fits."""
        return self._by_id("buildings")

    @property
    def rooms(self) -> pd.DataFrame:
        """By id: `building`, `role`, `floor` and the corners of its air."""
        return self._by_id("building_rooms")

    @property
    def doorways(self) -> pd.DataFrame:
        """By id: `building`, the `room` that it leads into, whether it is `outer`, and corners."""
        return self._by_id("doorways").astype({"outer": bool})

    @property
    def hearths(self) -> pd.DataFrame:
        """By id: `building`, `room`, corners and the cell above its `chimney`."""
        return self._by_id("hearths")

    @property
    def furniture(self) -> pd.DataFrame:
        """By id: `building`, `room`, `furniture`, `use`, `capacity`, cell, `facing` and corners."""
        pieces = self._by_id("fittings")
        kinds = self.world.rules.table("Furniture").loc[pieces["furniture"]].set_axis(pieces.index)
        along_x = pieces["facing"] < 2
        width, length = kinds["Width"], kinds["Length"]
        sizes = {"x": length.where(along_x, width), "y": width.where(along_x, length)}
        low = {axis: pieces[axis] - size // 2 for axis, size in sizes.items()} | {"z": pieces["z"]}
        sizes["z"] = kinds["Height"]
        return pieces.assign(
            use=kinds["Use"].astype(str).str.lower(),
            capacity=kinds["Capacity"],
            **{f"min.{axis}": low[axis] for axis in "xyz"},
            **{f"max.{axis}": low[axis] + sizes[axis] - 1 for axis in "xyz"},
        )

    @property
    def anchors(self) -> pd.DataFrame:
        """By id: `building`, `kind`, and `x`, `y` and `z`, the feet cell that it is used from."""
        return self._by_id("anchors")

    @property
    def _about(self) -> pd.Series[int | str]:
        return self.world.table("settlement").iloc[0]

    def _by_id(self, name: str) -> pd.DataFrame:
        table = self.world.table(name).rename(columns={f"cell.{axis}": axis for axis in "xyz"})
        return table.set_axis(table.index + 1).rename_axis("id")
