"""Meshes, and the mesher that keeps them up with edits."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from thorp._arguments import whole_number
from thorp._frames import address_of, fetch, to_arrays
from thorp._library import call, ffi, lib
from thorp._native import read_frame
from thorp._watching import watching
from thorp.errors import ArgumentError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from thorp.world._core import WorldCore

Chunk = tuple[int, int]
Arrays = dict[str, Any]

SURFACES = (lib.THORP_SURFACE_LAND, lib.THORP_SURFACE_WATER)


def fetch_mesh(function: Callable[..., int], *arguments: object, writable: bool = True) -> Arrays:
    """Call a C function that hands out a `thorp_mesh`, and return its columns by name."""
    out = ffi.new("thorp_mesh *")
    call(function, *arguments, out)
    frames = [read_frame(address_of(frame), writable) for frame in (out.vertices, out.triangles)]
    return {name: values for frame in frames for name, values, _, _ in frame}


def list_chunks(shape: tuple[int, int, int]) -> tuple[range, range]:
    """Return the numbers of a world's chunks along x and along y."""
    along_x, along_y = (range(-(-side // lib.THORP_CHUNK_SIDE)) for side in shape[:2])
    return along_x, along_y


def check_chunk(chunk: object, shape: tuple[int, int, int]) -> Chunk:
    """Return a chunk of a world of this shape as two ints."""
    values = list(chunk) if isinstance(chunk, Iterable) else []
    if len(values) != 2:
        raise ArgumentError(f"{chunk!r} is not a chunk; give (x, y), counted in chunks")
    x, y = (whole_number(value, "the chunk") for value in values)
    along_x, along_y = list_chunks(shape)
    if x not in along_x or y not in along_y:
        last = (along_x[-1], along_y[-1])
        raise ArgumentError(f"there is no chunk {(x, y)}; this world's chunks are (0, 0) to {last}")
    return x, y


class Mesh:
    """Triangles to draw, as they were when the mesh was made. Positions are in voxels, z up."""

    vertices: NDArray[np.float32]
    """(n, 3) positions."""
    normals: NDArray[np.float32]
    """(n, 3) unit vectors that point outwards."""
    colors: NDArray[np.uint8]
    """(n, 4) red, green and blue in sRGB, and opacity, each from 0 to 255."""
    triangles: NDArray[np.int32]
    """(m, 3) rows of `vertices`, counter-clockwise from outside."""

    def __init__(self, build: Callable[[int, bool], Arrays], surface: int) -> None:
        """Take a function of a surface, and of whether textures are needed, that never varies."""
        self._build = build
        self._surface = surface
        self._arrays = build(surface, False)
        self.vertices = self._arrays["position"]
        self.normals = self._arrays["normal"]
        self.colors = self._arrays["color"]
        self.triangles = self._arrays["corners"]

    def _texture(self, name: str) -> NDArray[np.float32]:
        if name not in self._arrays:
            textured = self._build(self._surface, True)
            self._arrays.update(uv=textured["uv"], layers=textured["layers"])
        values: NDArray[np.float32] = self._arrays[name]
        return values

    @property
    def uvs(self) -> NDArray[np.float32]:
        """(n, 2) texture coordinates, which run on across the whole world."""
        return self._texture("uv")

    @property
    def layers(self) -> NDArray[np.float32]:
        """(n, 8) weights of the texture layers, which sum to 1."""
        return self._texture("layers")

    @functools.cached_property
    def water(self) -> Mesh:
        """The surfaces of the water and the lava in the same part of the world."""
        return Mesh(self._build, lib.THORP_SURFACE_WATER)

    def __reduce__(self) -> tuple[Any, ...]:
        built = [self._build(surface, True) for surface in SURFACES]
        return Mesh, (functools.partial(_pick, built), self._surface)

    def __repr__(self) -> str:
        return f"<Mesh of {len(self.vertices):,} vertices and {len(self.triangles):,} triangles>"


def _pick(surfaces: list[Arrays], surface: int, _textured: bool) -> Arrays:
    return surfaces[surface]


def fetch_chunk(
    function: Callable[..., int], arguments: tuple[object, ...], chunk: Chunk, *, writable: bool
) -> Mesh:
    """Return the mesh from a C function of `arguments`, a surface, and the chunk's x and y."""
    built = [fetch_mesh(function, *arguments, kind, *chunk, writable=writable) for kind in SURFACES]
    return Mesh(functools.partial(_pick, built), lib.THORP_SURFACE_LAND)


class Mesher(Mapping[Chunk, Mesh]):
    """The mesh of each chunk of a world, by (x, y), as of the last `update`.

    Make one with `World.mesher`. Its meshes share its memory, so their arrays are read-only.
    """

    def __init__(self, world: WorldCore, definition: Any) -> None:
        out = ffi.new("thorp_mesher **")
        call(lib.thorp_mesher_create, world.handle, definition, out)
        self._world = world
        self.handle = ffi.gc(out[0], lib.thorp_mesher_destroy)

    def update(self, *, progress: bool | Callable[[float], object] = False) -> list[Chunk]:
        """Rebuild the chunks that edits have touched since the last update, and list them."""
        with watching(progress) as watcher:
            chunks = to_arrays(fetch(lib.thorp_mesher_update, self.handle, watcher))["chunk"]
        return [(x, y) for x, y in chunks.tolist()]

    def __getitem__(self, chunk: Chunk) -> Mesh:
        try:
            place = check_chunk(chunk, self._world.shape)
        except ArgumentError as refusal:
            raise KeyError(str(refusal)) from None
        return fetch_chunk(lib.thorp_mesher_chunk, (self.handle,), place, writable=False)

    def __iter__(self) -> Iterator[Chunk]:
        along_x, along_y = list_chunks(self._world.shape)
        return ((x, y) for x in along_x for y in along_y)

    def __len__(self) -> int:
        along_x, along_y = list_chunks(self._world.shape)
        return len(along_x) * len(along_y)

    def __repr__(self) -> str:
        return f"<Mesher of {len(self):,} chunks>"
