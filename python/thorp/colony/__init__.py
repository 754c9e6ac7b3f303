"""Colony: people who live, walk and work on a map."""

from thorp.colony.colony import Colony

__all__ = ["Colony"]
