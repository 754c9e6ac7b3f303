"""Worlds: maps of voxels to generate, paint, measure and export."""

from thorp.world._labels import Labelling, label_regions
from thorp.world._png import read_png
from thorp.world.mesh import Mesh, Mesher
from thorp.world.paths import Path, Walker
from thorp.world.world import World

__all__ = ["Labelling", "Mesh", "Mesher", "Path", "Walker", "World", "label_regions", "read_png"]
