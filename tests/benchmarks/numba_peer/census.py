"""The daily metrics."""

import numpy as np

from numba_peer import tuning as t
from numba_peer.basics import (
    ONE,
    PERCENT,
    ROUNDING_MAGIC,
    STEPS_PER_OPINION,
    STEPS_PER_POINT,
    STEPS_PER_SQUARE,
    STEPS_PER_UNIT,
    ZERO,
    biased,
    choose,
    f32,
    i32,
    inlined,
    kernel,
    rounded,
    u32,
)
from numba_peer.opinions import first_entry, is_dense
from numba_peer.state import CENSUS_RUN

MAGIC_BITS = int(ROUNDING_MAGIC.view(np.int32))


@inlined
def mean(total, count):
    return total / count if count > 0 else 0.0


@inlined
def deviation(mean_value, mean_square):
    return np.sqrt(max(mean_square - mean_value * mean_value, 0.0))


@inlined
def steps_of(stored, to_steps):
    """An opinion that has just faded is short of 100, and needs no clamp."""
    return rounded(stored * to_steps)


@inlined
def is_above(a, b):
    """-1 or 0."""
    return np.right_shift(np.subtract(b, a), i32(31))


@kernel
def count_opinions(s):
    """Unused entries are 0, so one flat pass needs neither rows nor masks."""
    to_steps, to_squared = s.fade * STEPS_PER_OPINION, s.fade * s.fade * STEPS_PER_SQUARE
    all_steps, all_squared, all_friends, all_foes = 0, 0, 0, 0
    for run in range(len(s.opinion) // CENSUS_RUN):
        unbias = i32(-CENSUS_RUN * MAGIC_BITS)
        total, squared, friends, foes = unbias, unbias, i32(0), i32(0)
        for i in range(CENSUS_RUN):
            stored = s.opinion[run * CENSUS_RUN + i]
            steps = biased(stored * to_steps)
            total = np.add(total, steps)
            squared = np.add(squared, biased(stored * stored * to_squared))
            friends = np.subtract(friends, is_above(steps, i32(MAGIC_BITS + t.FRIEND_STEPS)))
            foes = np.subtract(foes, is_above(i32(MAGIC_BITS + t.FOE_STEPS), steps))
        all_steps += total
        all_squared += squared
        all_friends += friends
        all_foes += foes
    return all_steps, all_squared, all_friends, all_foes


@kernel
def count_isolated(s):
    """Most people still have yesterday's friend, and need no search."""
    to_steps = s.fade * STEPS_PER_OPINION
    isolated = 0
    for row in range(len(s.tag)):
        first = first_entry(s, row)
        if steps_of(s.opinion[first + s.last_friend[row]], to_steps) > t.FRIEND_STEPS:
            continue
        best = i32(0)
        for slot in range(s.other.shape[1]):
            best = max(best, i32(steps_of(s.opinion[first + slot], to_steps) << 8 | slot))
        s.last_friend[row] = best & 0xFF
        isolated += best >> 8 <= t.FRIEND_STEPS
    return isolated


@kernel
def count_acquaintances(s):
    if not is_dense(s):
        return np.int64(s.acquaintances.sum())
    known = u32(0)
    for pair in range(s.slot_of.size):
        known = u32(known + s.slot_of[0, pair])
    return np.int64(known)


@kernel
def average_mood(s):
    steps = u32(0)
    for row in range(len(s.mood)):
        steps = u32(steps + rounded(s.mood[row] * STEPS_PER_POINT))
    return steps / len(s.tag) / STEPS_PER_POINT


@kernel
def stance_spread(s):
    spreads = 0.0
    for subject in range(t.FIRST_GROUP):
        total, squared = i32(0), i32(0)
        for row in range(len(s.mood)):
            stance = s.stance[subject, row]
            total = i32(total + rounded(stance * STEPS_PER_UNIT))
            squared = i32(squared + rounded(stance * stance * STEPS_PER_UNIT))
        people = len(s.tag)
        spreads += deviation(total / people / STEPS_PER_UNIT, squared / people / STEPS_PER_UNIT)
    return spreads / t.FIRST_GROUP


@inlined
def count_group(s, group):
    members, opponents, fervour, power = i32(0), i32(0), i32(0), u32(0)
    for row in range(len(s.mood)):
        affiliation = s.stance[t.FIRST_GROUP + group, row]
        devotion = choose(affiliation > t.MEMBER_ABOVE, affiliation, ZERO) * STEPS_PER_UNIT
        members = i32(members + (affiliation > t.MEMBER_ABOVE))
        opponents = i32(opponents + (affiliation < -t.MEMBER_ABOVE))
        fervour = i32(fervour + rounded(devotion))
        power = u32(power + rounded(devotion * (ONE + s.reputation[row] * PERCENT)))
    return members, opponents, fervour, power


@kernel
def count_groups(s):
    """Notes how groups will come up tomorrow; returns members, opponents and their fervour."""
    all_members, all_opponents, all_fervour, voices = 0, 0, 0, 0.0
    for group in range(t.GROUPS):
        members, opponents, fervour, power = count_group(s, group)
        s.power[group] = power / len(s.tag) / STEPS_PER_UNIT
        s.fervour[group] = mean(fervour, members) / STEPS_PER_UNIT
        all_members += members
        all_opponents += opponents
        all_fervour += fervour
        voices += t.GROUP_VOICE + s.power[group]
    edge = 0.0
    for group in range(t.GROUPS):
        edge += t.GROUP_VOICE + s.power[group]
        s.group_edge[group] = edge / voices
        stakes = f32(1 + t.FERVOUR_STAKES * s.fervour[group])
        s.group_strength[group] = t.STRENGTH[t.GROUP] * stakes
    return all_members, all_opponents, mean(all_fervour, all_members) / STEPS_PER_UNIT


@kernel
def record(s, chats_squared, out):
    people, known = len(s.tag), count_acquaintances(s)
    steps, squared, friends, foes = count_opinions(s)
    opinion, chats = mean(steps, known) / STEPS_PER_OPINION, 2 * s.conversations / people
    out.day = s.day
    out.interactions = s.conversations
    out.population = people
    out.average_opinion = opinion
    out.opinion_spread = deviation(opinion, mean(squared, known) / STEPS_PER_SQUARE)
    out.average_friends = friends / people
    out.average_foes = foes / people
    out.average_acquaintances = known / people
    out.isolated_villagers = count_isolated(s)
    out.average_mood = average_mood(s)
    out.stance_spread = stance_spread(s)
    out.chat_inequality = mean(deviation(chats, chats_squared / people), chats)
    members, opponents, out.average_fervour = count_groups(s)
    out.positive_group_memberships, out.negative_group_memberships = members, opponents
    for topic in range(t.TOPICS):
        out.influence[topic] = s.topic_influence[topic] / people / STEPS_PER_POINT
    for group in range(t.GROUPS):
        out.power[group], out.fervour[group] = s.power[group], s.fervour[group]
