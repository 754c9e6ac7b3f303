"""Planning. Who talks to whom about what depends on no opinion, so it is done rounds ahead."""

import numpy as np

from numba_peer import tuning as t
from numba_peer.basics import (
    LANES,
    ONE,
    TWO,
    choose,
    f32,
    i32,
    inlined,
    kernel,
    look_up,
    scramble,
    to_unit,
    u32,
    u64,
    unrolled,
    whole_vectors,
    within,
)
from numba_peer.state import ACTOR, AUDIENCE, LUCK, ROW_BITS, ROW_MASK, SEATS

DISTRICTS_TOGETHER = 4
AHEAD, BEHIND = 0, 1
DRAW_TOPIC, DRAW_SUBJECT, DRAW_INTERACTION, DRAW_AGREEMENT, DRAW_EXAGGERATION = range(1, 6)
CLASH = t.TOPICS  # in place of HOME, between districts


@inlined
def rows_of(seats):
    return i32(seats & ROW_MASK), i32(seats >> 16 & ROW_MASK)


@inlined
def offer_pairs(s, plan, ahead, behind, offered, pairs, round_luck, share):
    """Writes an encounter for each pair, or 0 where they do not talk."""
    for first in range(0, pairs, LANES):
        for lane in range(LANES):
            a, b = u64(ahead + first + lane), u64(behind + first + lane)
            one, another = s.seated[AHEAD, a], s.seated[BEHIND, b]
            luck = scramble(u32(s.seated_tag[AHEAD, a] + s.seated_tag[BEHIND, b]) ^ round_luck)
            one_starts = to_unit(luck) < s.eagerness[AHEAD, a] * share
            another_starts = ONE - to_unit(luck) <= s.eagerness[BEHIND, b] * share
            held = (i32(one | another) >= 0) & (one_starts | another_starts)
            both = choose(one_starts, u32(one | another << 16), u32(another | one << 16))
            plan.encounter[u64(offered + first + lane), SEATS] = choose(held, both, u32(0))
            plan.encounter[u64(offered + first + lane), LUCK] = luck


@kernel
def offer_rounds(s, plan, first_circle, end_circle, rounds):
    offered = 0
    for number in range(rounds):
        for circle in range(u32(first_circle), u32(end_circle)):
            if s.rounds[circle] <= number:
                continue
            luck = within(s.circle_luck[circle], number)
            place, seats = np.int64(s.first_place[circle]), np.int64(s.seats[circle])
            mirror = np.int64(luck >> u64(32)) * seats >> 32
            share = f32(min(s.rounds[circle] - number, 1.0))
            ahead, behind = place + mirror + 1, place + seats - mirror
            offer_pairs(s, plan, ahead, behind, offered, seats >> 1, u32(luck), share)
            offered += seats >> 1
        plan.offers_end[number] = offered


@kernel
def keep_those_held(plan, rounds):
    held, first = u64(0), u32(0)
    for number in range(rounds):
        for offer in range(first, plan.offers_end[number]):
            seats, luck = plan.encounter[offer, SEATS], plan.encounter[offer, LUCK]
            plan.encounter[held, SEATS], plan.encounter[held, LUCK] = seats, luck
            held += u64(seats != 0)
        plan.round_end[number] = held
        first = plan.offers_end[number]
    return np.int64(held)


@inlined
def draw_for(luck, purpose):
    return to_unit(scramble(np.add(luck, u32(purpose * 0x9E3779B9))))


@unrolled
def pick_by_edges(edges, draw):
    picked = i32(0)
    for k in range(len(edges) - 1):
        picked = np.add(picked, i32(edges[k] <= draw))
    return picked


@inlined
def district_of(row):
    return i32(i32(row * (2**19 // t.DISTRICT_SIZE + 1)) >> 19)


@kernel
def choose_topics(s, plan, count):
    for i in range(whole_vectors(min(count, len(plan.topic)))):
        seats, luck = plan.encounter[i, SEATS], plan.encounter[i, LUCK]
        actor, audience = rows_of(seats)
        topic = pick_by_edges(t.TOPIC_EDGE, draw_for(luck, DRAW_TOPIC))
        draw = draw_for(luck, DRAW_SUBJECT)
        group = pick_by_edges(s.group_edge, draw)
        item = choose(topic == t.TRAIT, i32(draw * f32(t.TRAITS)), i32(0))
        item = choose(topic == t.WORK, i32(np.uint16(seats) >> ROW_BITS), item)
        item = choose(topic == t.GROUP, group, item)
        stances = i32((look_up(t.FIRST_SUBJECT, topic) + item) * s.stance.shape[1])
        clash = (topic == t.HOME) & (district_of(actor) != district_of(audience))
        on_group = look_up(s.group_strength, group)

        plan.topic[i] = choose(clash, i32(CLASH), topic)
        plan.stance_at[ACTOR, i] = stances + actor
        plan.stance_at[AUDIENCE, i] = stances + audience
        plan.chat_slot[i] = i32(draw * f32(t.MAX_CHATS))
        plan.strength[i] = choose(topic == t.GROUP, on_group, look_up(t.STRENGTH, topic))
        plan.interaction_draw[i] = draw_for(luck, DRAW_INTERACTION)
        plan.agreement_luck[i] = (TWO * draw_for(luck, DRAW_AGREEMENT) - ONE) * t.AGREEMENT_LUCK
        plan.exaggeration[i] = (TWO * draw_for(luck, DRAW_EXAGGERATION) - ONE) * t.GOSSIP_SPREAD


@kernel
def tally_influence(s, plan, count):
    """A pass for each topic. Its sum has 64 bits, in two halves that each fit a vector lane."""
    for topic in range(t.TOPICS):
        also = i32(CLASH if topic == t.HOME else topic)
        wrapped, high = u32(0), u32(0)
        for i in range(count):
            counts = (plan.topic[i] == i32(topic)) | (plan.topic[i] == also)
            influence = choose(counts, plan.influence[i], i32(0))
            wrapped = u32(wrapped + u32(influence))
            high = u32(high + u32(influence >> 16))
        base = np.int64(high) << 16
        s.topic_influence[topic] += base + u32(wrapped - base)
