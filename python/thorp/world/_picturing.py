"""Pictures of a world."""

from thorp.world._core import WorldCore


class Picturing(WorldCore):
    """Pictures of a world."""
