"""Surfaces to draw or export."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from thorp._arguments import whole_number
from thorp._engine import make_engine
from thorp._library import ffi, lib
from thorp._watching import watching
from thorp.errors import ArgumentError
from thorp.world._core import WorldCore
from thorp.world.mesh import Arrays, Chunk, Mesh, Mesher, check_chunk, fetch_chunk, fetch_mesh

if TYPE_CHECKING:
    from collections.abc import Callable

    from thorp._arguments import PathLike


def _define(engine: Any, cutaway: object, **flags: object) -> Any:
    """Return a `thorp_mesh_def *`."""
    definition = ffi.new("thorp_mesh_def *")
    lib.thorp_mesh_def_init(definition, ffi.sizeof("thorp_mesh_def"))
    definition.engine = engine
    for name, value in flags.items():
        if value not in (True, False):
            raise ArgumentError(f"{name} is {value!r}; give True or False")
        setattr(definition, name, bool(value))
    if cutaway is not None:
        height = whole_number(cutaway, "cutaway")
        if height < 0:
            raise ArgumentError(f"cutaway is {height}; give a height of 0 or more, or None")
        definition.cutaway = min(height, lib.THORP_MAX_WORLD_HEIGHT)
    return definition


class Meshing(WorldCore):
    """Surfaces to draw or export."""

    def mesh(
        self,
        visible_only: bool = True,
        threads: int | None = None,
        *,
        cutaway: int | None = None,
        chunk: Chunk | None = None,
        sides: bool = False,
        lanes: int | None = None,
        progress: bool | Callable[[float], object] = False,
    ) -> Mesh:
        """Return the smooth surface of the land, with that of the water as its `.water`.

        `visible_only` leaves out what lies deep under the ground, though `sides` keeps the edges of
        the world down to its floor. Without it the surface is closed. Voxels from `cutaway` up
        count as air. `chunk` is (x, y), counted in chunks of 16 columns, for that part alone.
        `threads` and `lanes` change the speed and never the result.
        """
        engine = make_engine(threads, lanes)
        flags = {"visible_only": visible_only, "sides": sides}
        if chunk is not None:
            place = check_chunk(chunk, self.shape)
            arguments = (self.handle, _define(engine, cutaway, **flags, textured=True))
            return fetch_chunk(lib.thorp_world_mesh_chunk, arguments, place, writable=True)

        # What is built on request must not see later edits.
        snapshot = self.fork()

        def build(surface: int, textured: bool) -> Arrays:
            definition = _define(engine, cutaway, **flags, textured=textured)
            with watching(progress) as watcher:
                return fetch_mesh(
                    lib.thorp_world_mesh, snapshot.handle, definition, surface, watcher
                )

        return Mesh(build, lib.THORP_SURFACE_LAND)

    def mesher(
        self,
        visible_only: bool = True,
        threads: int | None = None,
        *,
        cutaway: int | None = None,
        sides: bool = False,
        lanes: int | None = None,
        progress: bool | Callable[[float], object] = False,
    ) -> Mesher:
        """Mesh every chunk, and return a `Mesher` whose `update` rebuilds only those that change.

        The arguments are those of `mesh`.
        """
        engine = make_engine(threads, lanes)
        definition = _define(engine, cutaway, visible_only=visible_only, sides=sides, textured=True)
        mesher = Mesher(self, definition)
        mesher.update(progress=progress)
        return mesher

    def export(
        self,
        path: PathLike,
        visible_only: bool = True,
        threads: int | None = None,
        *,
        cutaway: int | None = None,
        props: bool = True,
    ) -> None:
        """Write a `.glb` model of the land and the water, in metres with y up. Needs trimesh.

        `props` adds simple shapes for plants, rocks and decorations. The other arguments are those
        of `mesh`. A failure leaves an earlier file whole.
        """
        from thorp.world import _exporting

        target = _exporting.check_path(path)
        snapshot = self.fork()
        mesh = snapshot.mesh(visible_only, threads, cutaway=cutaway, sides=True)
        ceiling = lib.THORP_MAX_WORLD_HEIGHT + 1 if cutaway is None else cutaway
        _exporting.export(snapshot, mesh, target, ceiling, props=props)
