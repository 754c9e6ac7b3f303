"""Finding and changing opinions.

Where everyone can know everyone, a person's slot is their row. Otherwise a table over all pairs
holds each slot plus 1. Neither ever searches.
"""

import numpy as np

from numba_peer.basics import (
    HUNDRED,
    LANES,
    ONE,
    PERCENT,
    ZERO,
    choose,
    greatest,
    i32,
    inlined,
    kernel,
    least,
    load_quad,
    store_quad,
    u32,
    u64,
)
from numba_peer.state import round_up
from numba_peer.tuning import MAX_ACQUAINTANCES

SLOTS = round_up(MAX_ACQUAINTANCES, LANES)
LARGEST = np.iinfo(np.int32).max
SLOT_MASK = 0xFF
_slots = np.arange(SLOTS, dtype=np.int32)
RISING = np.where(_slots < MAX_ACQUAINTANCES, _slots, LARGEST)
FALLING = np.where(_slots < MAX_ACQUAINTANCES, SLOT_MASK - _slots, LARGEST)


@inlined
def is_dense(s):
    return len(s.tag) <= MAX_ACQUAINTANCES


@inlined
def first_entry(s, row):
    return row * s.other.shape[1]


@kernel
def weakest_slot_exactly(s, row):
    weakest, best = 0, (np.inf, 0)
    for slot in range(MAX_ACQUAINTANCES):
        candidate = (
            np.float64(abs(s.opinion[first_entry(s, row) + slot])),
            i32(s.other[row, slot]),
        )
        if candidate < best:
            weakest, best = slot, candidate
    return weakest


@inlined
def weakest_slot(s, row):
    """One vector pass, with the slot in place of an opinion's last bits. Near ties are rare."""
    first, last = i32(LARGEST), i32(LARGEST)
    opinions = s.opinion[first_entry(s, row) :]  # without the slice, LLVM gathers
    for slot in range(SLOTS):
        bits = np.float32(opinions[slot]).view(np.int32)
        strength = i32(bits & (LARGEST - SLOT_MASK))
        first = least(first, i32(strength | RISING[slot]))
        last = least(last, i32(strength | FALLING[slot]))
    if (first ^ last) == SLOT_MASK:
        return first & SLOT_MASK
    return weakest_slot_exactly(s, row) & SLOT_MASK


@inlined
def note_if_stranger(s, strangers, row, other):
    """Adds to the list for `acquaint_all` without a branch, and returns its new length."""
    s.batch.stranger[strangers] = row | other << 16
    return strangers + u64(s.slot_of[row, other] == 0)


@kernel
def acquaint_all(s, strangers):
    """The rows are distinct. In short loops, their cache misses overlap."""
    for i in range(strangers):
        row = s.batch.stranger[i] & 0xFFFF
        slot = np.int64(s.acquaintances[row])
        if slot < MAX_ACQUAINTANCES:
            s.acquaintances[row] += 1
        else:
            slot = weakest_slot(s, row)
        s.batch.free_slot[i] = slot
    for i in range(strangers):
        row, other = s.batch.stranger[i] & 0xFFFF, s.batch.stranger[i] >> 16
        slot = s.batch.free_slot[i]
        s.slot_of[row, s.other[row, slot]] = 0
        s.other[row, slot] = other
        s.slot_of[row, other] = slot + 1
        s.opinion[first_entry(s, row) + slot] = ZERO
        store_quad(s.causes, first_entry(s, row) + slot, (ZERO, ZERO, ZERO, ZERO))


@inlined
def entry_for(s, row, other):
    """Unless the society is dense, `other` is already an acquaintance."""
    if is_dense(s):
        s.slot_of[row, other] = 1
        return u32(first_entry(s, row) + other)
    return u32(first_entry(s, row) + s.slot_of[row, other] - 1)


@inlined
def stored_or_zero(s, row, other):
    if is_dense(s):
        return s.opinion[first_entry(s, row) + other]
    slot = s.slot_of[row, other]
    return choose(slot == 0, ZERO, s.opinion[u32(first_entry(s, row) + greatest(slot - 1, 0))])


@inlined
def total(causes):
    return (causes[0] + causes[1]) + (causes[2] + causes[3])


@inlined
def kept_and_gain(size, unfade):
    return greatest(ONE - size * PERCENT, ZERO), HUNDRED / greatest(size, HUNDRED) * unfade


@inlined
def impress(s, row, other, hearsay, events):
    entry = entry_for(s, row, other)
    kept, gain = kept_and_gain(abs(hearsay + events), s.unfade)
    old = load_quad(s.causes, entry)
    new = (
        old[0] * kept,
        old[1] * kept,
        old[2] * kept + hearsay * gain,
        old[3] * kept + events * gain,
    )
    store_quad(s.causes, entry, new)
    s.opinion[entry] = total(new)
