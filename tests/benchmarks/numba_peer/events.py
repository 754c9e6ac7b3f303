"""Events, and what their actors and witnesses remember."""

from numba_peer import tuning as t
from numba_peer.basics import ONE, ZERO, choose, draw, inlined, kernel, scramble, to_unit, u32, u64
from numba_peer.opinions import acquaint_all, impress, is_dense, note_if_stranger
from numba_peer.state import ACTOR, AUDIENCE

DRAW_EVENT = 0x203


@inlined
def remember(s, row, event, role):
    """It leaves the mood alone, since the night works that out afresh."""
    now = s.day * t.SECONDS_PER_DAY + t.NOON
    weakest, soonest = u32(0), s.event_expiry[row, 0]
    for slot in range(1, t.MAX_MEMORIES):
        weakest = choose(s.event_expiry[row, slot] < soonest, u32(slot), weakest)
        soonest = min(s.event_expiry[row, slot], soonest)
    s.event_expiry[row, weakest] = now + t.MEMORY_SECONDS[event]
    s.event_moodlet[weakest, row] = t.EVENT_MOODLET[role, event]
    s.event_fade[weakest, row] = t.EVENT_FADE[role, event]
    s.event_second[weakest, row] = now


@kernel
def witness(s, event, actor):
    remember(s, actor, event, ACTOR)
    first_row = actor - actor % t.DISTRICT_SIZE
    residents = min(t.DISTRICT_SIZE, len(s.tag) - first_row)
    witnesses = min(2 * t.REACH[event], residents - 1)
    seat = (actor - first_row - witnesses // 2) % residents
    for _ in range(witnesses + 1):
        row = u32(first_row + seat)
        if row != actor:
            remember(s, row, event, AUDIENCE)
            if not is_dense(s):
                acquaint_all(s, note_if_stranger(s, u64(0), row, actor))
            impress(s, row, actor, ZERO, t.WITNESS_OPINION[event])
        seat = choose(seat + 1 == residents, 0, seat + 1)


@kernel
def let_events_happen(s):
    for event in range(t.EVENTS):
        if t.CHANCE[event] == 0:
            continue
        luck = u32(draw(s.seed, DRAW_EVENT, t.EVENT_ADDRESS[event], s.day))
        for row in range(len(s.padded_tag)):
            chance = (ONE + s.warmth[row] * t.WARMTH_BIAS[event]) * t.CHANCE[event]
            s.causes_event[row] = to_unit(scramble(s.padded_tag[row] ^ luck)) < chance
        for row in range(len(s.tag)):
            if s.causes_event[row]:
                witness(s, u32(event), u32(row))
