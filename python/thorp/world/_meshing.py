"""Surfaces to draw or export."""

from thorp.world._core import WorldCore


class Meshing(WorldCore):
    """Surfaces to draw or export."""
