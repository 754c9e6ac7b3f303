"""A designer's own people, and what they think, from tables or CSV files."""

from thorp.cast.cast import Cast

__all__ = ["Cast"]
