"""What the night changes. Rows past the last person hold zeros, and every rule leaves them so."""

import numpy as np

from numba_peer import tuning as t
from numba_peer.basics import (
    HUNDRED,
    ONE,
    ZERO,
    choose,
    clamp,
    f32,
    greatest,
    i32,
    inlined,
    kernel,
    least,
    load_quad,
    u32,
    u64,
    unrolled,
)
from numba_peer.opinions import total
from numba_peer.state import CHATS_TODAY, MOOD, REPUTATION

LOWEST_FADE = 2.0**-10
NEGLIGIBLE_OPINION = f32(1e-12)


@inlined
def folded(cause, fade):
    return choose(abs(cause * fade) < NEGLIGIBLE_OPINION, ZERO, cause * fade)


@kernel
def fade_opinions(s):
    s.exact_fade *= 1 - t.OPINION_DECAY
    if s.exact_fade < LOWEST_FADE:
        fade = f32(s.exact_fade)
        for entry in range(len(s.opinion)):
            for cause in range(4):
                s.causes[entry, cause] = folded(s.causes[entry, cause], fade)
            s.opinion[entry] = total(load_quad(s.causes, entry))
        s.exact_fade = 1
    s.fade, s.unfade = s.exact_fade, 1 / s.exact_fade


@unrolled
def add_chat_moodlets(moods, moodlets):
    for row in range(len(moods)):
        moods[row] += u32(moodlets[row]).view(np.float32)
        moodlets[row] >>= u64(32)


@kernel
def settle_moods(s):
    now = i32((s.day + 1) * t.SECONDS_PER_DAY)
    for row in range(len(s.mood)):
        s.mood[row] = s.resting_mood[row]
    for slot in range(t.MAX_CHATS):
        add_chat_moodlets(s.mood, s.chat_moodlets[slot])
    for row in range(len(s.mood)):
        mood = s.mood[row]
        for slot in range(t.MAX_MEMORIES):
            left = ONE - f32(np.subtract(now, s.event_second[slot, row])) * s.event_fade[slot, row]
            mood += s.event_moodlet[slot, row] * greatest(left, ZERO)
        s.mood[row] = clamp(mood, ZERO, HUNDRED)


@kernel
def retire(s):
    """Returns the sum of the squares of how many conversations each person had."""
    for row in range(len(s.mood)):
        s.reputation[row] = s.presence[row, REPUTATION]
    squares = 0
    for row in range(len(s.tag)):
        squares += i32(s.presence[row, CHATS_TODAY]) ** 2
        s.presence[row, MOOD], s.presence[row, CHATS_TODAY] = s.mood[row], ZERO
    return squares


@kernel
def pull_to_convictions(s):
    for subject in range(t.SUBJECTS):
        for row in range(len(s.mood)):
            stance = s.stance[subject, row]
            s.stance[subject, row] += t.CONVICTION_PULL * (s.conviction[subject, row] - stance)


@inlined
def after_rivalry(s, group, row):
    """Each default group is the rival of its own rival, and of no other."""
    own = s.stance[t.FIRST_GROUP + group, row] * t.AFTER_EROSION
    rival = s.stance[t.FIRST_GROUP + t.RIVAL[group], row] * t.AFTER_EROSION
    return own - t.RIVALRY * greatest(rival, ZERO) * (ONE + own)


@kernel
def settle_loyalties(s):
    for row in range(len(s.mood)):
        loyalty = ZERO
        for group in range(t.GROUPS):
            s.settled[group, row] = after_rivalry(s, group, row)
            loyalty += greatest(s.settled[group, row], ZERO)
        room = t.LOYALTY_LIMIT / greatest(loyalty, t.LOYALTY_LIMIT)
        for group in range(t.GROUPS):
            settled = s.settled[group, row]
            s.stance[t.FIRST_GROUP + group, row] = least(settled * room, settled)
