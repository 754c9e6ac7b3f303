"""Worlds: maps of voxels to generate, paint, measure and export."""

from thorp.world.world import World

__all__ = ["World"]
