"""Saving and loading a town."""

from typing import Self

from thorp._arguments import PathLike, c_path
from thorp._library import lib
from thorp.errors import ArgumentError
from thorp.town._core import TownCore
from thorp.world import World


class Saving(TownCore):
    """Saving and loading a town."""

    def save(self, path: PathLike) -> None:
        """Write its world to a file, for `Town.load`. `thorp.load` gives that as a `World`."""
        self.world.save(path)

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Open what `save` wrote, or any saved world that has a town in it."""
        world = World._make(lib.thorp_world_load, c_path(path))
        if world.table("settlement").empty:
            raise ArgumentError(f"{path} holds a world without a town; open it with thorp.load")
        return cls(world)
