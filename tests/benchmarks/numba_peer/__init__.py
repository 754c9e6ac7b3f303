"""Thorp's default society in Numba, written to be as fast as Numba allows.

It gives the same bits in every social metric as Thorp does when nobody ages; docs/social-model.md
has the formulas. It takes every advantage open to it: the rules and the population are compile-time
constants, nobody is born, dies, joins or leaves, and it keeps nothing that no metric needs.
"""

from numba_peer.day import run
from numba_peer.founding import found

__all__ = ["AGELESS", "found", "run", "social_metrics"]

AGELESS = {"Life.AgingSpeed": 0}
METRICS_OF_LIVES = ("births", "deaths", "average_age")


def social_metrics(society):
    """Those that the port has too."""
    metrics = society.metric_arrays()
    return {name: values for name, values in metrics.items() if name not in METRICS_OF_LIVES}
