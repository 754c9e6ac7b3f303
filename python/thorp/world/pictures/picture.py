"""A picture before it has a frame, and the colours of terrains."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from thorp.world._core import WorldCore

Floats = NDArray[np.float32]


class Entry(NamedTuple):
    """A line of the legend."""

    label: str
    colour: Floats


@dataclass
class Picture:
    """Pixels from 0 to 1, indexed [across, along, channel], and what is said about them."""

    pixels: Floats
    size: tuple[int, int]
    axes: tuple[str, str]
    title: str
    legend: list[Entry]
    markers: dict[str, NDArray[Any]] = field(default_factory=dict)
    origin: tuple[int, int] = (0, 0)
    """The voxel of the first pixel."""


class Palette:
    """The terrains' looks, indexed by the value that a voxel holds."""

    def __init__(self, world: WorldCore) -> None:
        rules = world.rules
        table = rules.table("Terrains")
        top = rules.colors("Terrains", "TopColor")
        self.top, self.opacity = top[:, :3], top[:, 3]
        self.side = rules.colors("Terrains", "SideColor")[:, :3]
        self.solid = table["bSolid"].to_numpy()
        self.air = (table["Category"] == "Air").to_numpy()
        self.hidden = table["bHidden"].to_numpy()
        self.lava = (table["Category"] == "Lava").to_numpy()
        self.names = [shown or str(name) for name, shown in table["DisplayName"].items()]

    def legend(self, shown: NDArray[np.uint8], colours: Floats) -> list[Entry]:
        """List the terrains in `shown` but air, the commonest first."""
        counts = np.bincount(shown.ravel(), minlength=len(self.names)) * ~self.air
        entries: dict[str, Entry] = {}
        for terrain in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]:
            name = self.names[terrain]
            entries.setdefault(name, Entry(name, colours[terrain]))
        return list(entries.values())


def floats(values: NDArray[Any]) -> Floats:
    """Return the values in single precision, which is twice as quick to work on."""
    return values.astype(np.float32, copy=False)


def mix(under: Floats, over: Floats, share: NDArray[Any]) -> Floats:
    """Lay `share` of one colour, or array of colours, over another."""
    return floats(under + (over - under) * floats(share)[..., None])
