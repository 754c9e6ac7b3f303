/* A batch of conversations, in stages that each run over the whole batch. The rules are vector
 * code; only the look-ups between them go one conversation at a time. */
#include "social/kernels/opinions.h"

enum {
    ROOM = MAX_ENCOUNTERS + MAX_LANES
};

/* A conversation's own draws. */
enum {
    DRAW_TOPIC = 1,
    DRAW_SUBJECT,
    DRAW_INTERACTION,
    DRAW_AGREEMENT,
    DRAW_EXAGGERATION
};

/* The fields of struct presence and struct character, as quads. */
enum {
    MOOD,
    REPUTATION,
    CHATS,
    HOME
};
enum {
    CHARM,
    WARMTH,
    TEMPER,
    OPENNESS
};

/* What the stages pass on, for each conversation. */
struct batch {
    struct quads presence[ROLES][ROOM / LANES];
    struct places people[ROLES][ROOM / LANES];
    int32_t id[ROLES][ROOM];
    int32_t entry[ROLES][ROOM];
    float stance[ROLES][ROOM];
    float view_of_third[ROLES][ROOM]; /* from -1 to 1; 0 unless it is gossip */
    int32_t topic[ROOM];
    int32_t subject[ROOM];
    int32_t about[ROOM]; /* what will be remembered; for gossip, at first a chat slot */
    float rumour[ROOM];  /* the change in the listener's opinion of the third person */
    int32_t influence[ROOM];
    int32_t gossip[ROOM]; /* the conversations that are gossip */
    size_t gossip_count;
};

/* What both sides of LANES conversations share. */
struct talk {
    ints topic;
    ints kind;
    ints interaction;
    floats agreement;
    floats strength;
    mask persuasive;
};

SIMD_INLINE floats draw_lanes(const struct encounters *encounters, size_t i, uint32_t purpose)
{
    return to_unit(scramble((uints)load_ints(encounters->luck + i) + purpose * 0x9E3779B9U));
}

SIMD_INLINE ints pick_by_edges(const float *edges, size_t count, floats draw)
{
    ints picked = {0};
    for (size_t k = 0; k + 1 < count; k++)
        picked = count_where(picked, at_most(splat(edges[k]), draw));
    return picked;
}

SIMD_INLINE mask is_kind(ints kinds, enum topic_kind kind)
{
    return ints_equal(kinds, splat_int(kind));
}

SIMD_INLINE void choose_topics(const struct minds *minds, const struct encounters *encounters,
                               struct batch *batch, size_t i)
{
    const struct tuning *tuning = minds->tuning;
    const struct topics *topics = &tuning->topics;
    for (int role = ACTOR; role < ROLES; role++) {
        struct places *people = &batch->people[role][i / LANES];
        places_set(people, load_ints(encounters->rows[role] + i));
        batch->presence[role][i / LANES] = load_quads(minds->presence, people);
    }

    const ints topic =
        pick_by_edges(topics->edge, topics->count, draw_lanes(encounters, i, DRAW_TOPIC));
    const ints kind = look_up_ints(topics->kind, topics->count, topic);
    const floats draw = draw_lanes(encounters, i, DRAW_SUBJECT);
    const ints any =
        truncated(draw * to_floats(look_up_ints(topics->subject_count, topics->count, topic)));
    const ints own_trade = (ints)batch->presence[ACTOR][i / LANES].field[HOME] & PROFESSION_BITS;
    const ints group = pick_by_edges(minds->group_edge, tuning->groups.count, draw);
    ints subject = choose_ints(is_kind(kind, TOPIC_PROFESSION), own_trade, any);
    subject = choose_ints(is_kind(kind, TOPIC_GROUP), group, subject);
    subject += look_up_ints(topics->first_subject, topics->count, topic);

    const mask gossip =
        is_kind(kind, TOPIC_PERSON) & first_lanes((ptrdiff_t)(encounters->count - i));
    const ints chat_slot = truncated(draw * (float)tuning->max_chats);
    store_ints(batch->topic + i, topic);
    store_ints(batch->subject + i, subject);
    store_ints(batch->about + i, choose_ints(gossip, chat_slot, subject));
    store_chosen(batch->gossip + batch->gossip_count, gossip, lane_numbers() + (int32_t)i);
    batch->gossip_count += (size_t)count_lanes(gossip);
    for (int role = ACTOR; role < ROLES; role++) {
        store_ints(batch->id[role] + i, splat_int(0));
        store(batch->stance[role] + i, splat(0));
        store(batch->view_of_third[role] + i, splat(0));
    }
}

SIMD_INLINE void look_up_partners(const struct minds *restrict minds,
                                  const struct encounters *restrict encounters,
                                  struct batch *restrict batch)
{
    struct searches searches;
    searches.count = 0;
    for (size_t i = 0; i < encounters->count; i++) {
        const int32_t actor = encounters->rows[ACTOR][i];
        const int32_t audience = encounters->rows[AUDIENCE][i];
        const int32_t actor_id = minds->id[actor];
        const int32_t audience_id = minds->id[audience];
        const float *stances = minds->stances[batch->subject[i]];
        batch->id[ACTOR][i] = actor_id;
        batch->id[AUDIENCE][i] = audience_id;
        batch->stance[ACTOR][i] = stances[actor];
        batch->stance[AUDIENCE][i] = stances[audience];
        find_entry(minds, actor, audience_id, &batch->entry[ACTOR][i], &searches);
        find_entry(minds, audience, actor_id, &batch->entry[AUDIENCE][i], &searches);
    }
    SIMD_NAME(search_or_add_entries)(minds, &searches);
    for (int role = ACTOR; role < ROLES; role++)
        pad_indexes(batch->entry[role], encounters->count);
}

/* People gossip about someone they remember talking to. */
SIMD_INLINE void recall_third_people(const struct minds *restrict minds,
                                     const struct encounters *restrict encounters,
                                     struct batch *restrict batch)
{
    int32_t entries[ROOM][ROLES];
    struct searches searches;
    searches.count = 0;
    for (size_t g = 0; g < batch->gossip_count; g++) {
        const int32_t i = batch->gossip[g];
        const size_t teller = (size_t)encounters->rows[ACTOR][i];
        const struct memory *chats = minds->chats + teller * minds->tuning->max_chats;
        const int32_t third = chats[batch->about[i]].other;
        batch->about[i] = third == batch->id[AUDIENCE][i] ? 0 : third;
    }
    for (size_t g = 0; g < batch->gossip_count; g++) {
        const int32_t i = batch->gossip[g];
        for (int role = ACTOR; role < ROLES; role++) {
            entries[g][role] = STRANGER;
            if (batch->about[i] != 0)
                find_entry(minds, encounters->rows[role][i], batch->about[i], &entries[g][role],
                           &searches);
        }
    }
    if (searches.count > 0)
        SIMD_NAME(search_entries)(minds, &searches);
    for (size_t g = 0; g < batch->gossip_count; g++) {
        for (int role = ACTOR; role < ROLES; role++) {
            if (entries[g][role] != STRANGER)
                batch->view_of_third[role][batch->gossip[g]] =
                    minds->opinion[entries[g][role]] * minds->fade * 0.01F;
        }
    }
}

/* The weighted pick among those that the initiator's opinion and mood allow. */
SIMD_INLINE ints pick_interactions(const struct interactions *interactions, floats opinion,
                                   floats mood, floats draw)
{
    floats edges[MAX_INTERACTIONS];
    floats total = splat(0);
    for (size_t k = 0; k < interactions->count; k++) {
        const mask allowed = at_most(splat(interactions->min_opinion[k]), opinion) &
                             at_most(opinion, splat(interactions->max_opinion[k])) &
                             at_most(splat(interactions->min_mood[k]), mood) &
                             at_most(mood, splat(interactions->max_mood[k]));
        total += choose(allowed, splat(interactions->weight[k]), splat(0));
        edges[k] = total;
    }
    const floats target = draw * total;
    ints picked = {0};
    for (size_t k = 0; k < interactions->count; k++)
        picked = count_where(picked, at_most(edges[k], target));
    return picked;
}

/* Returns what the teller makes of the third person, and notes what the listener takes from it. */
SIMD_INLINE floats tell_rumours(const struct minds *minds, const struct encounters *encounters,
                                struct batch *batch, size_t i, floats opinion_of_teller)
{
    const struct tuning *tuning = minds->tuning;
    const struct topics *topics = &tuning->topics;
    const ints topic = load_ints(batch->topic + i);
    const floats exaggeration = 2.0F * draw_lanes(encounters, i, DRAW_EXAGGERATION) - 1.0F;
    floats told =
        load(batch->view_of_third[ACTOR] + i) + look_up(topics->lean, topics->count, topic);
    told = clamp(told + look_up(topics->spread, topics->count, topic) * exaggeration, -1, 1);

    floats trust = splat(tuning->gossip_trust);
    trust = choose(below(splat(tuning->friend_above), opinion_of_teller), splat(1), trust);
    trust = choose(below(opinion_of_teller, splat(tuning->avoid_below)), splat(0), trust);
    store(batch->rumour + i, told * trust * (100.0F * tuning->gossip_strength));
    return told;
}

SIMD_INLINE struct talk hold_talks(const struct minds *minds, const struct encounters *encounters,
                                   struct batch *batch, size_t i, const floats opinion[ROLES])
{
    const struct tuning *tuning = minds->tuning;
    const struct topics *topics = &tuning->topics;
    const struct quads *actor = &batch->presence[ACTOR][i / LANES];
    const struct quads *audience = &batch->presence[AUDIENCE][i / LANES];
    struct talk talk = {.topic = load_ints(batch->topic + i)};
    talk.kind = look_up_ints(topics->kind, topics->count, talk.topic);
    talk.interaction = pick_interactions(&tuning->interactions, opinion[ACTOR], actor->field[MOOD],
                                         draw_lanes(encounters, i, DRAW_INTERACTION));

    /* Pride in one district is scorn for another, so between districts it counts the other way. */
    const mask neighbours = ints_equal((ints)actor->field[HOME] >> DISTRICT_SHIFT,
                                       (ints)audience->field[HOME] >> DISTRICT_SHIFT);
    const mask clash = is_kind(talk.kind, TOPIC_DISTRICT) & ~neighbours;
    const floats answer = load(batch->stance[AUDIENCE] + i);
    const floats gap = magnitude(load(batch->stance[ACTOR] + i) - choose(clash, -answer, answer));
    const floats on_stance = greatest(1.0F - gap * tuning->disagreement_per_gap, splat(-1));

    /* Gossips agree as far as they like or dislike the same person. */
    const mask gossip = is_kind(talk.kind, TOPIC_PERSON);
    const floats on_third = tell_rumours(minds, encounters, batch, i, opinion[AUDIENCE]) *
                            load(batch->view_of_third[AUDIENCE] + i);
    const floats luck = 2.0F * draw_lanes(encounters, i, DRAW_AGREEMENT) - 1.0F;
    talk.agreement = choose(gossip, on_third, on_stance) + tuning->harmony_bias;
    talk.agreement += luck * tuning->agreement_luck;
    talk.persuasive = at_most(gap, splat(tuning->tolerated_gap)) & ~(gossip | clash);

    const mask on_group = is_kind(talk.kind, TOPIC_GROUP);
    const ints group = load_ints(batch->subject + i) - (int32_t)tuning->groups.first_subject;
    const floats fervent = look_up(minds->group_stakes, tuning->groups.count,
                                   choose_ints(on_group, group, splat_int(0)));
    talk.strength = look_up(topics->stakes, topics->count, talk.topic) * tuning->agreement_strength;
    talk.strength *= choose(on_group, fervent, splat(1));
    return talk;
}

SIMD_INLINE floats persuade(const struct tuning *tuning, const struct talk *talk, floats stance,
                            floats their_stance, floats opinion, floats openness)
{
    const mask listens = talk->persuasive & at_most(splat(tuning->avoid_below), opinion);
    const floats share = least(openness * tuning->persuasion, splat(1));
    stance = choose(listens, stance + share * (their_stance - stance), stance);
    const floats rallied = stance + tuning->groups.rally * stance * (1.0F - magnitude(stance));
    return choose(is_kind(talk->kind, TOPIC_GROUP), rallied, stance);
}

/* Leaves a memory and a moodlet, and moves the reputation towards the partner's new opinion. */
SIMD_INLINE void remember(const struct minds *minds, const struct encounters *encounters,
                          const struct batch *batch, size_t i, const struct talk *talk, int role,
                          floats partner_opinion)
{
    const struct tuning *tuning = minds->tuning;
    const struct feelings *feelings = &tuning->chat_feelings;
    const int32_t *rows = encounters->rows[role] + i;
    struct quads presence = batch->presence[role][i / LANES];
    const ints feeling = feeling_of(0, role) + ROLES * talk->interaction;
    const ints chats = (ints)presence.field[CHATS];
    const ints slot = chats & SLOT_BITS;

    struct places places;
    places_set(&places, load_ints(rows) * (int32_t)tuning->max_chats + slot);
    const struct quads memory = {{
        (floats)(feeling | talk->topic << TOPIC_SHIFT),
        (floats)load_ints(batch->id[!role] + i),
        (floats)load_ints(batch->about + i),
        (floats)splat_int((int32_t)minds->now),
    }};
    store_quads(minds->chats, &places, memory);

    const mask wraps = ints_equal(slot, splat_int((int32_t)tuning->max_chats - 1));
    const floats moodlet = look_up(feelings->mood, feelings->count, feeling);
    const floats reputation = presence.field[REPUTATION];
    presence.field[CHATS] =
        (floats)(choose_ints(wraps, chats - slot, chats + 1) + (1 << CHATS_SHIFT));
    presence.field[MOOD] = clamp(presence.field[MOOD] + moodlet, 0, 100);
    presence.field[REPUTATION] += tuning->reputation_rate * (partner_opinion - reputation);
    store_quads(minds->presence, &batch->people[role][i / LANES], presence);
}

SIMD_INLINE void converse_in_lanes(const struct minds *minds, const struct encounters *encounters,
                                   struct batch *batch, size_t i)
{
    const struct tuning *tuning = minds->tuning;
    const struct interactions *interactions = &tuning->interactions;
    struct places entries[ROLES];
    struct quads causes[ROLES];
    struct quads character[ROLES];
    floats opinion[ROLES];
    floats stance[ROLES];
#pragma GCC unroll 2
    for (int role = ACTOR; role < ROLES; role++) {
        places_set(&entries[role], load_ints(batch->entry[role] + i));
        causes[role] = load_quads(minds->causes, &entries[role]);
        character[role] = load_quads(minds->character, &batch->people[role][i / LANES]);
        opinion[role] = opinion_from(minds, causes[role]);
        stance[role] = load(batch->stance[role] + i);
    }
    const struct talk talk = hold_talks(minds, encounters, batch, i, opinion);

    floats influence = splat(0);
#pragma GCC unroll 2
    for (int role = ACTOR; role < ROLES; role++) {
        const struct quads *own = &character[role];
        const floats felt = talk.agreement + own->field[WARMTH] + character[!role].field[CHARM];
        const floats sway = greatest(stance[role], splat(0)) * tuning->reputation_sway *
                            batch->presence[!role][i / LANES].field[REPUTATION];
        const struct quads change = {{
            [CAUSE_AGREEMENT] = felt * talk.strength * own->field[TEMPER],
            [CAUSE_MANNER] =
                look_up(interactions->opinion[role], interactions->count + 1, talk.interaction),
            [CAUSE_HEARSAY] = choose(is_kind(talk.kind, TOPIC_REPUTATION), sway, splat(0)),
        }};
        influence += least(magnitude(change.field[CAUSE_AGREEMENT] + change.field[CAUSE_HEARSAY]),
                           splat(100));
        store(batch->stance[role] + i, persuade(tuning, &talk, stance[role], stance[!role],
                                                opinion[role], own->field[OPENNESS]));
        const floats changed = change_opinions(minds, &entries[role], causes[role], change);
        remember(minds, encounters, batch, i, &talk, !role, changed);
    }
    const mask rumoured =
        is_kind(talk.kind, TOPIC_PERSON) & ints_below(splat_int(0), load_ints(batch->about + i));
    const floats rumour = choose(rumoured, load(batch->rumour + i), splat(0));
    store(batch->rumour + i, rumour);
    store_ints(batch->influence + i, rounded(influence * (float)STEPS_PER_POINT) +
                                         rounded(magnitude(rumour) * (float)STEPS_PER_POINT));
}

SIMD_INLINE void keep_stances(const struct minds *minds, const struct encounters *encounters,
                              const struct batch *batch, struct tally *tally)
{
    for (size_t i = 0; i < encounters->count; i++) {
        float *stances = minds->stances[batch->subject[i]];
        stances[encounters->rows[ACTOR][i]] = batch->stance[ACTOR][i];
        stances[encounters->rows[AUDIENCE][i]] = batch->stance[AUDIENCE][i];
        tally->influence[batch->topic[i]] += batch->influence[i];
    }
}

SIMD_INLINE void spread_rumours(const struct minds *minds, const struct encounters *encounters,
                                const struct batch *batch)
{
    struct impressions heard;
    size_t count = 0;
    for (size_t g = 0; g < batch->gossip_count; g++) {
        const int32_t i = batch->gossip[g];
        heard.rows[count] = encounters->rows[AUDIENCE][i];
        heard.ids[count] = batch->about[i];
        heard.amounts[count] = batch->rumour[i];
        count += batch->rumour[i] != 0;
    }
    heard.count = count;
    SIMD_NAME(impress)(minds, &heard, CAUSE_HEARSAY);
}

void SIMD_NAME(converse)(const struct minds *minds, struct encounters *encounters,
                         struct tally *tally)
{
    const size_t count = encounters->count;
    if (count == 0)
        return;
    for (int role = ACTOR; role < ROLES; role++)
        pad_indexes(encounters->rows[role], count);
    pad_indexes(encounters->luck, count);

    struct batch batch;
    batch.gossip_count = 0;
    for (size_t i = 0; i < count; i += LANES)
        choose_topics(minds, encounters, &batch, i);
    look_up_partners(minds, encounters, &batch);
    recall_third_people(minds, encounters, &batch);
    for (size_t i = 0; i < count; i += LANES)
        converse_in_lanes(minds, encounters, &batch, i);
    keep_stances(minds, encounters, &batch, tally);
    spread_rumours(minds, encounters, &batch);

    tally->conversations += (int64_t)count;
    encounters->count = 0;
}
