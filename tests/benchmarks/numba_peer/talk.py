"""The rules of a conversation, as one loop without branches that LLVM turns into vector code."""

from numba_peer import tuning as t
from numba_peer.basics import (
    HUNDRED,
    ONE,
    PERCENT,
    STEPS_PER_POINT,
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
    rounded,
    store_quad,
    whole_vectors,
)
from numba_peer.meetings import CLASH
from numba_peer.opinions import kept_and_gain, total
from numba_peer.state import (
    ACTOR,
    AUDIENCE,
    BATCH,
    CHARM,
    CHATS_TODAY,
    MOOD,
    NEXT_CHAT,
    OPENNESS,
    REPUTATION,
    TEMPER,
    WARMTH,
)


@inlined
def weight_of(k, opinion, mood):
    """Bounds that can never bind are compiled away."""
    allowed = (t.MIN_OPINION[k] <= -100) | (t.MIN_OPINION[k] <= opinion)
    allowed &= (t.MAX_OPINION[k] >= 100) | (opinion <= t.MAX_OPINION[k])
    allowed &= (t.MIN_MOOD[k] <= 0) | (t.MIN_MOOD[k] <= mood)
    allowed &= (t.MAX_MOOD[k] >= 100) | (mood <= t.MAX_MOOD[k])
    return choose(allowed, t.WEIGHT[k], ZERO)


@inlined
def pick_interaction(opinion, mood, draw):
    """Returns its number, then its manners and moodlets by role. Small talk is always allowed."""
    weights = ZERO
    for k in range(t.INTERACTIONS):
        weights += weight_of(k, opinion, mood)
    target = draw * weights
    edge, picked = ZERO, i32(0)
    manners = t.MANNER[ACTOR, 0], t.MANNER[AUDIENCE, 0]
    moodlets = t.MOODLET[ACTOR, 0], t.MOODLET[AUDIENCE, 0]
    for k in range(1, t.INTERACTIONS):
        edge += weight_of(k - 1, opinion, mood)
        passed = edge <= target
        picked = choose(passed, i32(k), picked)
        manners = choose(passed, (t.MANNER[ACTOR, k], t.MANNER[AUDIENCE, k]), manners)
        moodlets = choose(passed, (t.MOODLET[ACTOR, k], t.MOODLET[AUDIENCE, k]), moodlets)
    return picked, manners, moodlets


@inlined
def rumour_from(told, opinion_of_teller):
    trust = choose(opinion_of_teller > t.FRIEND_ABOVE, ONE, t.GOSSIP_TRUST)
    trust = choose(opinion_of_teller < t.AVOID_BELOW, ZERO, trust)
    return told * trust * t.GOSSIP_STRENGTH


@inlined
def persuaded(topic, gap, stance, their_stance, opinion, openness):
    listens = (gap <= t.TOLERATED_GAP) & (topic != t.GOSSIP) & (topic != CLASH)
    listens &= opinion >= t.AVOID_BELOW
    share = least(openness * t.PERSUASION, ONE)
    stance = choose(listens, stance + share * (their_stance - stance), stance)
    return choose(topic == t.GROUP, stance + t.RALLY * stance * (ONE - abs(stance)), stance)


@inlined
def changed(causes, agreement, manner, hearsay, unfade):
    kept, gain = kept_and_gain(abs((agreement + manner) + hearsay), unfade)
    return (
        causes[0] * kept + agreement * gain,
        causes[1] * kept + manner * gain,
        causes[2] * kept + hearsay * gain,
        causes[3] * kept,
    )


@inlined
def after_chat(presence, moodlet, partner_opinion):
    next_chat = presence[NEXT_CHAT] + ONE
    return (
        clamp(presence[MOOD] + moodlet, ZERO, HUNDRED),
        presence[REPUTATION] + t.REPUTATION_RATE * (partner_opinion - presence[REPUTATION]),
        choose(next_chat == f32(t.MAX_CHATS), ZERO, next_chat),
        presence[CHATS_TODAY] + ONE,
    )


@inlined
def opinion_from(causes, fade):
    return clamp(total(causes) * fade, -HUNDRED, HUNDRED)


@inlined
def load_side(quads, batch, role, i):
    return (
        load_quad(quads.presence[role], i),
        load_quad(quads.character[role], i),
        load_quad(quads.causes[role], i),
        batch.stance[role, i],
    )


@inlined
def react(quads, batch, i, role, own, partner, talk, fades):
    """Changes one side's opinion and stance and the partner's presence; returns the influence."""
    _, character, causes, stance = own
    their_presence, their_character, _, their_stance = partner
    topic, gap, agreement, strength, manners, moodlets = talk
    fade, unfade = fades
    felt = (agreement + character[WARMTH] + their_character[CHARM]) * strength * character[TEMPER]
    sway = greatest(stance, ZERO) * t.REPUTATION_SWAY * their_presence[REPUTATION]
    sway = choose(topic == t.REPUTATION, sway, ZERO)
    new = changed(causes, felt, manners[role], sway, unfade)
    opinion, openness = opinion_from(causes, fade), character[OPENNESS]
    their_new = after_chat(their_presence, moodlets[1 - role], opinion_from(new, fade))

    store_quad(quads.causes[role], i, new)
    batch.opinion[role, i] = total(new)
    batch.stance[role, i] = persuaded(topic, gap, stance, their_stance, opinion, openness)
    store_quad(quads.presence[1 - role], i, their_new)
    batch.chat_slot[1 - role, i] = i32(their_presence[NEXT_CHAT])
    return least(abs(felt + sway), HUNDRED)


@kernel
def hold_talks(plan, quads, batch, first, count, fade, unfade):
    """Given as one record, the three would need more overlap checks than LLVM will make."""
    for i in range(whole_vectors(min(count, BATCH))):
        planned = first + i
        actor, audience = load_side(quads, batch, ACTOR, i), load_side(quads, batch, AUDIENCE, i)
        (presence, _, causes, stance), (_, _, their_causes, their_stance) = actor, audience
        topic = plan.topic[planned]
        interaction, manners, moodlets = pick_interaction(
            opinion_from(causes, fade), presence[MOOD], plan.interaction_draw[planned]
        )
        gap = abs(stance - choose(topic == CLASH, -their_stance, their_stance))
        on_stance = greatest(ONE - gap * t.DISAGREEMENT_PER_GAP, -ONE)
        told = (
            batch.view_of_third[ACTOR, i] * fade * PERCENT
            + t.GOSSIP_LEAN
            + plan.exaggeration[planned]
        )
        told = clamp(told, -ONE, ONE)
        on_third = told * (batch.view_of_third[AUDIENCE, i] * fade * PERCENT)
        agreement = choose(topic == t.GOSSIP, on_third, on_stance) + t.HARMONY_BIAS
        agreement += plan.agreement_luck[planned]
        rumoured = (topic == t.GOSSIP) & (batch.has_third[i] != 0)
        rumour = choose(rumoured, rumour_from(told, opinion_from(their_causes, fade)), ZERO)

        talk = topic, gap, agreement, plan.strength[planned], manners, moodlets
        influence = react(quads, batch, i, ACTOR, actor, audience, talk, (fade, unfade))
        influence += react(quads, batch, i, AUDIENCE, audience, actor, talk, (fade, unfade))
        batch.interaction[i] = interaction
        batch.rumour[i] = rumour
        steps = rounded(influence * STEPS_PER_POINT) + rounded(abs(rumour) * STEPS_PER_POINT)
        plan.influence[planned] = steps
