"""Writing a world as binary glTF, through trimesh."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._arguments import PathLike, c_path
from thorp._extras import import_extra
from thorp._files import write_whole
from thorp._library import lib
from thorp.errors import ArgumentError, LimitError, SaveError
from thorp.world._props import Part, make_props

if TYPE_CHECKING:
    import trimesh
    from numpy.typing import NDArray

    from thorp.world._core import WorldCore
    from thorp.world.mesh import Mesh
else:
    trimesh = import_extra("trimesh", "export", "exporting a world")

METRES_PER_VOXEL = 0.25
MAX_BYTES = 2**32 - 2**20  # the format counts them in 32 bits, and needs room for its header
BYTES_PER_VERTEX = 40


def check_path(path: PathLike) -> Path:
    """Return the file that a path leads to, or refuse it before any work is done."""
    given = Path(os.fsdecode(c_path(path)))
    if given.suffix.lower() != ".glb":
        raise ArgumentError(f"cannot export to {str(given)!r}; give a name that ends in .glb")
    target = given.resolve()
    if not target.parent.is_dir():
        raise SaveError(f"cannot write {given}: there is no folder {target.parent}; make it first")
    return target


def export(
    world: WorldCore,
    mesh: Mesh,
    target: Path,
    ceiling: int,
    *,
    props: bool,
    more: dict[str, Part] | None = None,
) -> None:
    """Write a mesh of the world, which is cut at `ceiling`, with what stands on it."""
    parts = {"land": _part(mesh), "water": _part(mesh.water), "base": _base(world, mesh)}
    parts |= more or {}
    if props:
        parts |= make_props(world, _depths(world, mesh), ceiling)
    parts = {name: part for name, part in parts.items() if len(part.triangles)}
    if not parts:
        raise ArgumentError("there is nothing to export: the world is all air where it is meshed")
    size = sum(
        BYTES_PER_VERTEX * len(part.vertices) + part.triangles.nbytes for part in parts.values()
    )
    if size > MAX_BYTES:
        raise LimitError(
            f"the model would take {size / 2**30:.1f} GiB, and a .glb file holds 4; export a "
            "smaller world, or only what is visible"
        )
    scene: Any = trimesh.Scene()
    for name, part in parts.items():
        scene.add_geometry(_to_trimesh(part), geom_name=name, node_name=name)
    write_whole(
        target, scene.export(file_type="glb", include_normals=True, tree_postprocessor=_dress)
    )


def _part(mesh: Mesh) -> Part:
    return Part(mesh.vertices, mesh.normals, mesh.colors / np.float32(255), mesh.triangles)


def _base(world: WorldCore, mesh: Mesh) -> Part:
    """Return a plate for an underside that the mesh lacks, where land covers the whole floor."""
    width, length, _ = world.shape
    on_floor = mesh.vertices[:, 2] < 0.5
    rim = mesh.vertices[on_floor]
    inland = np.abs(rim[:, :2] * 2 - (width, length)) < (width - 2, length - 2)
    solid = world.terrains["bSolid"].to_numpy(bool)
    floor = world.voxels(((0, 0, 0), (width - 1, length - 1, 0)))
    if not on_floor.any() or inland.all(axis=1).any() or not solid[floor].all():
        return Part.join([])
    # The walls end in a bevel, which the plate must meet.
    (west, north, _), (east, south, z) = rim.min(axis=0), rim.max(axis=0)
    corners = np.array([(west, north, z), (west, south, z), (east, south, z), (east, north, z)])
    colour = mesh.colors[on_floor].mean(axis=0) / 255
    triangles = np.array([(0, 1, 2), (0, 2, 3)])
    return Part(corners, np.tile((0, 0, -1), (4, 1)), np.tile(colour, (4, 1)), triangles)


def _depths(world: WorldCore, mesh: Mesh) -> NDArray[Any]:
    """Return, for each column, how far down the mesh goes in its chunk."""
    side = lib.THORP_CHUNK_SIDE
    width, length, height = world.shape
    lowest = np.full((width // side + 1, length // side + 1), height, np.float32)
    points = np.rint(mesh.vertices[:, :2]).astype(np.int32)
    unshared = (points % side != 0).all(axis=1)
    x, y = (points[unshared] // side).T
    np.minimum.at(lowest, (x, y), mesh.vertices[unshared, 2])
    return lowest.repeat(side, axis=0).repeat(side, axis=1)


def _y_up(vectors: NDArray[Any]) -> NDArray[Any]:
    """Swap y and z, so that from above the model looks like the world's map."""
    return vectors.take([0, 2, 1], axis=1).astype(float)


def _linear(colours: NDArray[Any]) -> NDArray[np.float32]:
    linear = colours.astype(np.float32)
    rgb = linear[:, :3]
    rgb[:] = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear


def _to_trimesh(part: Part) -> trimesh.Trimesh:
    # trimesh's own vertex colours are bytes, which are too coarse for dark linear colours.
    return trimesh.Trimesh(
        _y_up(part.vertices) * METRES_PER_VOXEL,
        part.triangles[:, ::-1],  # swapping two axes turns them inside out
        vertex_normals=_y_up(part.normals),
        vertex_attributes={"_COLOR": _linear(part.colors)},
        process=False,
    )


def _dress(tree: dict[str, Any]) -> None:
    """Give each part its colours, and a material: the format's default is metal."""
    tree["materials"] = []
    for mesh in tree["meshes"]:
        (primitive,) = mesh["primitives"]
        primitive["attributes"]["COLOR_0"] = primitive["attributes"].pop("_COLOR")
        primitive["material"] = len(tree["materials"])
        wet = mesh["name"] == "water"
        tree["materials"].append(
            {
                "name": mesh["name"],
                "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.2 if wet else 1},
                "alphaMode": "BLEND" if wet else "OPAQUE",
                "doubleSided": not wet,
            }
        )
