"""Chance that forks and replays repeat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from thorp._arguments import c_text
from thorp._library import ffi, lib
from thorp.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from thorp.extensions.land import Land
    from thorp.simulation import Simulation


def draw(source: Simulation | Land, purpose: str, subject: ArrayLike = 0) -> Any:
    """Return a number in [0, 1), or an array of them for an array of subjects such as ids.

    It is a function of the seed, the purpose, the subject and the tick, so asking again within a
    tick gives the same.
    """
    subjects = np.asarray(subject)
    if subjects.dtype.kind not in "iu" and subjects.size:
        raise ArgumentError(f"subject is {subject!r}; give whole numbers")
    drawn = np.empty(subjects.shape)
    lib.thorp_draw(
        source.seed,
        c_text(purpose, "purpose"),
        ffi.from_buffer("uint64_t[]", np.ascontiguousarray(subjects, np.uint64)),
        subjects.size,
        getattr(source, "tick", 0),
        ffi.from_buffer("double[]", drawn),
    )
    return drawn if drawn.ndim else float(drawn)
