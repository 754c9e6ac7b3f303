"""A batch of conversations: scalar loops fetch and put back what the vector loop works on."""

from numba_peer import tuning as t
from numba_peer.basics import ZERO, choose, inlined, kernel, load_quad, store_quad, u32, u64
from numba_peer.meetings import rows_of
from numba_peer.opinions import (
    acquaint_all,
    entry_for,
    impress,
    is_dense,
    note_if_stranger,
    stored_or_zero,
)
from numba_peer.state import ACTOR, AUDIENCE, NOBODY, SEATS
from numba_peer.talk import hold_talks


@kernel
def introduce(s, first, count):
    strangers = u64(0)
    for i in range(count):
        actor, audience = rows_of(s.plan.encounter[first + i, SEATS])
        strangers = note_if_stranger(s, strangers, actor, audience)
        strangers = note_if_stranger(s, strangers, audience, actor)
    acquaint_all(s, strangers)


@inlined
def fetch_side(s, i, planned, role, row, partner):
    entry = entry_for(s, row, partner)
    s.batch.entry[role, i] = entry
    store_quad(s.quads.causes[role], i, load_quad(s.causes, entry))
    store_quad(s.quads.presence[role], i, load_quad(s.presence, row))
    store_quad(s.quads.character[role], i, load_quad(s.character, row))
    # The index runs on past the first subject's row, which saves a multiplication.
    s.batch.stance[role, i] = s.stance[0, s.plan.stance_at[role, planned]]


@kernel
def fetch(s, first, count):
    """Returns how many of the conversations are gossip."""
    gossips = u64(0)
    for i in range(count):
        actor, audience = rows_of(s.plan.encounter[first + i, SEATS])
        fetch_side(s, i, first + i, ACTOR, actor, audience)
        fetch_side(s, i, first + i, AUDIENCE, audience, actor)
        s.batch.gossip[gossips] = i
        gossips += u64(s.plan.topic[first + i] == t.GOSSIP)
    return gossips


@kernel
def recall_third_people(s, first, gossips):
    for g in range(gossips):
        i = s.batch.gossip[g]
        actor, audience = rows_of(s.plan.encounter[first + i, SEATS])
        third = s.chat_partner[actor, s.plan.chat_slot[first + i]]
        has_third = (third != NOBODY) & (third != audience)
        third = choose(has_third, u32(third), u32(actor))
        s.batch.third[i] = third
        s.batch.has_third[i] = has_third
        s.batch.view_of_third[ACTOR, i] = stored_or_zero(s, actor, third)
        s.batch.view_of_third[AUDIENCE, i] = choose(
            has_third, stored_or_zero(s, audience, third), ZERO
        )


@inlined
def put_back_side(s, i, planned, role, row, partner, interaction):
    entry, slot = s.batch.entry[role, i], s.batch.chat_slot[role, i]
    store_quad(s.causes, entry, load_quad(s.quads.causes[role], i))
    s.opinion[entry] = s.batch.opinion[role, i]
    store_quad(s.presence, row, load_quad(s.quads.presence[role], i))
    s.stance[0, s.plan.stance_at[role, planned]] = s.batch.stance[role, i]
    s.chat_partner[row, slot] = partner
    s.chat_moodlets[slot, row] = t.NIGHTLY_MOODLETS[role, interaction]


@kernel
def put_back(s, first, count):
    for i in range(count):
        actor, audience = rows_of(s.plan.encounter[first + i, SEATS])
        interaction = s.batch.interaction[i]
        put_back_side(s, i, first + i, ACTOR, actor, audience, interaction)
        put_back_side(s, i, first + i, AUDIENCE, audience, actor, interaction)


@kernel
def introduce_third_people(s, first, gossips):
    strangers = u64(0)
    for g in range(gossips):
        i = s.batch.gossip[g]
        _, audience = rows_of(s.plan.encounter[first + i, SEATS])
        with_this = note_if_stranger(s, strangers, audience, s.batch.third[i])
        strangers = choose(s.batch.rumour[i] != ZERO, with_this, strangers)
    acquaint_all(s, strangers)


@kernel
def spread_rumours(s, first, gossips):
    if not is_dense(s):
        introduce_third_people(s, first, gossips)
    for g in range(gossips):
        i = s.batch.gossip[g]
        if s.batch.rumour[i] != ZERO:
            _, audience = rows_of(s.plan.encounter[first + i, SEATS])
            impress(s, audience, s.batch.third[i], s.batch.rumour[i], ZERO)


@kernel
def converse(s, first, count):
    """Holds `count` planned conversations, in which nobody appears twice."""
    if not is_dense(s):
        introduce(s, first, count)
    gossips = fetch(s, first, count)
    recall_third_people(s, first, gossips)
    hold_talks(s.plan, s.quads, s.batch, first, count, s.fade, s.unfade)
    put_back(s, first, count)
    spread_rumours(s, first, gossips)
