"""Saving and pickling a world."""

from thorp.world._core import WorldCore


class Saving(WorldCore):
    """Saving and pickling a world."""
