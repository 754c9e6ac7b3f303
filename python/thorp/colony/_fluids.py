"""A colony's water and lava."""

from __future__ import annotations

from thorp.colony._core import ColonyCore


class Flowing(ColonyCore):
    """Floods."""

    @property
    def flowing(self) -> bool:
        """Whether any water or lava may still move. A steady stream does not count."""
        return any(len(self.view(f"{fluid}_woken", "map")) for fluid in ("water", "lava"))
