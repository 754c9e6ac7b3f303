"""Thorp's default society in Numba, written to be as fast as Numba allows.

It gives the same bits as Thorp in every daily metric; docs/social-model.md has the formulas. It
takes every advantage open to it: the rules and the population are compile-time constants, nobody
joins or leaves, and it keeps nothing that no metric needs.
"""

from numba_peer.day import run
from numba_peer.founding import found

__all__ = ["found", "run"]
