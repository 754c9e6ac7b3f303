"""Deffuant's rule at a bound of 0.4, compiled by Numba."""

import numba
import numpy as np

import thorp


@numba.cfunc(thorp.Rule.numba_signature())
def deffuant(_context, count, talks, _traits, changes):
    talks, changes = numba.carray(talks, count), numba.carray(changes, count)
    for i in range(count):
        gap = talks[i].stance[1] - talks[i].stance[0]
        if abs(gap) <= np.float32(0.4):
            changes[i].stance[0] = gap / 2
            changes[i].stance[1] = -gap / 2
    return 1
