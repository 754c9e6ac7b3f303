"""Meshes of a generated world, against VTK's flying edges on the same solidity."""

import numpy as np
from report import Comparison, Figure, duration
from timing import best_of, require, timed
from vtkmodules.util.numpy_support import numpy_to_vtk
from vtkmodules.vtkCommonCore import vtkSMPTools
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkFiltersCore import vtkFlyingEdges3D

import thorp


def solidity(world):
    terrains = world.terrains
    drawn = terrains["bSolid"].astype(bool) & ~terrains["bHidden"].astype(bool)
    return drawn.to_numpy(np.uint8)[world.voxels()]


def flying_edges(solid):
    """Returns a function that contours the volume anew, on one thread and without normals."""
    vtkSMPTools.SetBackend("Sequential")
    image = vtkImageData()
    image.SetDimensions(solid.shape[::-1])
    image.GetPointData().SetScalars(numpy_to_vtk(solid.ravel(), deep=True))

    def contour():
        edges = vtkFlyingEdges3D()
        edges.SetInputData(image)
        edges.SetValue(0, 0.5)
        edges.ComputeNormalsOff()
        edges.ComputeScalarsOff()
        edges.Update()
        return edges.GetOutput()

    return contour


def check(mesh, solid):
    # Flying edges puts one point on each face of a voxel, where surface nets put two triangles.
    faces = flying_edges(np.pad(solid, 1))().GetNumberOfPoints()
    require(len(mesh.triangles) == 2 * faces, "both find the same faces")
    a, b, c = mesh.vertices.astype(float)[mesh.triangles.T]
    volume = np.sum(a * np.cross(b, c)) / 6
    require(abs(volume / solid.sum() - 1) < 0.01, "the mesh encloses the solid voxels")


def whole(world):
    solid = solidity(world)
    mesh = world.mesh(visible_only=False, threads=1)
    check(mesh, solid)
    ours, theirs = best_of(
        9, timed(lambda: world.mesh(visible_only=False, threads=1)), timed(flying_edges(solid))
    )
    return Comparison(
        f"Whole mesh of 256 x 256 x 192 with normals and colours, {len(mesh.vertices):,} vertices",
        duration(ours),
        f"`vtkFlyingEdges3D` without normals: {duration(theirs)}",
        theirs / ours,
        at_least=2,
    )


def visible(world):
    (seconds,) = best_of(5, timed(lambda: world.mesh(threads=1).water))
    return Figure("Visible mesh of land and water", f"{world.shape[0]}² columns", duration(seconds))


def one_edit(world):
    mesher = world.mesher(threads=1)

    def dig():
        world.set_terrain((72, 72, world.surface()[72, 72] - 1), "Air")

    dig()
    require(mesher.update() == [(4, 4)], "an edit inside a chunk rebuilds that chunk")
    (seconds,) = best_of(5, timed(lambda _: mesher.update(), dig))
    return Figure("A mesher's update after one voxel is dug", "256² columns", duration(seconds))


def measure(seed):
    world = thorp.World.generate(seed=seed, size=256, progress=False)
    yield whole(world)
    yield visible(world)
    yield visible(thorp.World.generate(seed=seed, size=975, progress=False))
    yield one_edit(world)
