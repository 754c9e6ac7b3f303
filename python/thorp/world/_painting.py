"""Making a world from a picture or an array."""

from thorp.world._core import WorldCore


class Painting(WorldCore):
    """Making a world from a picture or an array."""
