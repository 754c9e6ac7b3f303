"""Worlds: maps of voxels to generate, paint, measure and export."""

from thorp.world.mesh import Mesh, Mesher
from thorp.world.world import World

__all__ = ["Mesh", "Mesher", "World"]
