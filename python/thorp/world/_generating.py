"""Making a world from a seed."""

from thorp.world._core import WorldCore


class Generating(WorldCore):
    """Making a world from a seed."""
