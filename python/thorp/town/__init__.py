"""Generated settlements."""

from thorp.town.town import Town

__all__ = ["Town"]
