/* Holding conversations. The rules are vector code, and only the look-ups around them go one
 * conversation at a time. */
#include "social/kernels/opinions.h"
#include "social/kernels/talks.h"

/* The fields of struct presence and struct character, as quads. */
enum {
    MOOD,
    REPUTATION,
    CHATS,
    DISTRICT
};
enum {
    CHARM,
    WARMTH,
    TEMPER,
    OPENNESS
};

/* And where each side's fields of thorp_change start. */
enum {
    OPINION_CHANGES = 0,
    STANCE_CHANGES = ROLES
};

/* Declares `role`. Unrolled, so that the processor works on both sides at once. */
#define FOR_BOTH_ROLES _Pragma("GCC unroll 2") for (int role = ACTOR; role < ROLES; role++)

/* One side of LANES conversations. */
struct side {
    struct quads presence;
    struct quads character;
    struct quads causes;
    floats opinion; /* of the other side */
    floats stance;
};

/* What both sides share. */
struct talk {
    ints kind;
    ints interaction;
    floats agreement;
    floats strength;
    mask persuasive;
};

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
        total = choose(allowed, total + interactions->weight[k], total);
        edges[k] = total;
    }
    const floats target = draw * total;
    ints picked = {0};
    for (size_t k = 0; k < interactions->count; k++)
        picked = count_where(picked, at_most(edges[k], target));
    return picked;
}

SIMD_INLINE struct talk agree(const struct tuning *tuning, const struct talks *talks, size_t i,
                              const struct side sides[ROLES])
{
    struct talk talk = {.kind = load_ints(talks->kind + i), .strength = load(talks->strength + i)};
    const mask gossip = is_kind(talk.kind, TOPIC_PERSON);
    /* Pride in one district is scorn for another, so between districts it counts the other way. */
    const mask neighbours = ints_equal((ints)sides[ACTOR].presence.field[DISTRICT],
                                       (ints)sides[AUDIENCE].presence.field[DISTRICT]);
    const mask clash = is_kind(talk.kind, TOPIC_DISTRICT) & ~neighbours;
    const floats answer = choose(clash, -sides[AUDIENCE].stance, sides[AUDIENCE].stance);
    const floats gap = magnitude(sides[ACTOR].stance - answer);
    const floats on_stance = greatest(1.0F - gap * tuning->disagreement_per_gap, splat(-1));
    talk.agreement = choose(gossip, load(talks->on_third + i), on_stance) + tuning->harmony_bias;
    talk.agreement += load(talks->agreement_draw + i);
    talk.persuasive = at_most(gap, splat(tuning->tolerated_gap)) & ~(gossip | clash);
    return talk;
}

SIMD_INLINE floats persuade(const struct tuning *tuning, const struct talk *talk,
                            const struct side *own, const struct side *partner)
{
    const mask listens = talk->persuasive & at_most(splat(tuning->avoid_below), own->opinion);
    const floats share = least(own->character.field[OPENNESS] * tuning->persuasion, splat(1));
    const floats stance =
        choose(listens, own->stance + share * (partner->stance - own->stance), own->stance);
    const floats rallied = stance + tuning->groups.rally * stance * (1.0F - magnitude(stance));
    return choose(is_kind(talk->kind, TOPIC_GROUP), rallied, stance);
}

/* What one side comes to think of the other, by cause. */
SIMD_INLINE struct quads impression(const struct tuning *tuning, const struct talk *talk, int role,
                                    const struct side *own, const struct side *partner)
{
    const struct interactions *interactions = &tuning->interactions;
    const floats felt =
        talk->agreement + own->character.field[WARMTH] + partner->character.field[CHARM];
    const floats sway = greatest(own->stance, splat(0)) * tuning->reputation_sway *
                        partner->presence.field[REPUTATION];
    return (struct quads){{
        [CAUSE_AGREEMENT] = felt * talk->strength * own->character.field[TEMPER],
        [CAUSE_MANNER] =
            look_up(interactions->opinion[role], interactions->count + 1, talk->interaction),
        [CAUSE_HEARSAY] = choose(is_kind(talk->kind, TOPIC_REPUTATION), sway, splat(0)),
    }};
}

SIMD_INLINE floats influence_of(struct quads change)
{
    return least(magnitude(change.field[CAUSE_AGREEMENT] + change.field[CAUSE_HEARSAY]),
                 splat(100));
}

/* Feels the moodlet, and moves the reputation towards the partner's new opinion. */
SIMD_INLINE struct quads presence_after(const struct minds *minds, ints feeling,
                                        const struct side *own, const struct side *partner)
{
    const struct tuning *tuning = minds->tuning;
    const floats moodlet =
        look_up(tuning->chat_feelings.mood, tuning->chat_feelings.count, feeling);
    const floats reputation = own->presence.field[REPUTATION];
    const floats regard = opinion_from(minds, partner->causes);
    const ints chats = (ints)own->presence.field[CHATS] + (1 << CHATS_SHIFT);
    const mask wraps = ints_equal(chats & SLOT_BITS, splat_int((int32_t)tuning->max_chats - 1));
    return (struct quads){{
        [MOOD] = clamp(own->presence.field[MOOD] + moodlet, 0, 100),
        [REPUTATION] = reputation + tuning->reputation_rate * (regard - reputation),
        [CHATS] = (floats)choose_ints(wraps, chats & ~SLOT_BITS, chats + 1),
        [DISTRICT] = own->presence.field[DISTRICT],
    }};
}

SIMD_INLINE struct quads memory_of(const struct minds *minds, const struct talks *talks, size_t i,
                                   int role, ints feeling)
{
    return (struct quads){{
        (floats)(feeling | load_ints(talks->topic + i) << TOPIC_SHIFT),
        (floats)load_ints(talks->id[!role] + i),
        (floats)load_ints(talks->about + i),
        (floats)splat_int((int32_t)minds->now),
    }};
}

/* Puts what the user's own rule gave in place of the impressions and of persuasion. */
SIMD_INLINE void obey(const thorp_change *ruled, const struct talk *talk,
                      const struct side sides[ROLES], struct quads change[ROLES],
                      floats stances[ROLES])
{
    struct places lanes;
    places_set(&lanes, lane_numbers());
    const struct quads given = load_quads(ruled, &lanes);
    FOR_BOTH_ROLES {
        const floats moved = clamp(sides[role].stance + given.field[STANCE_CHANGES + role], -1, 1);
        stances[role] = choose(is_kind(talk->kind, TOPIC_PERSON), sides[role].stance, moved);
        change[role] = (struct quads){{[CAUSE_AGREEMENT] = given.field[OPINION_CHANGES + role]}};
    }
}

/* `ruled` is NULL under the built-in rule. */
SIMD_INLINE void hold_talks(const struct minds *restrict minds,
                            const struct encounters *restrict encounters,
                            struct talks *restrict talks, size_t i, const thorp_change *ruled)
{
    const struct tuning *tuning = minds->tuning;
    struct places people[ROLES];
    struct places entries[ROLES];
    struct places chats[ROLES];
    struct side sides[ROLES];
    FOR_BOTH_ROLES {
        places_set(&people[role], load_ints(encounters->rows[role] + i));
        places_set(&entries[role], load_ints(talks->entry[role] + i));
    }
    FOR_BOTH_ROLES {
        sides[role].causes = load_quads(minds->causes, &entries[role]);
        sides[role].presence = load_quads(minds->presence, &people[role]);
        sides[role].opinion = opinion_from(minds, sides[role].causes);
        sides[role].stance = load(talks->stance[role] + i);
        const ints first_chat = load_ints(encounters->rows[role] + i) * (int32_t)tuning->max_chats;
        places_set(&chats[role],
                   first_chat + ((ints)sides[role].presence.field[CHATS] & SLOT_BITS));
    }
    struct talk talk = agree(tuning, talks, i, sides);
    talk.interaction =
        pick_interactions(&tuning->interactions, sides[ACTOR].opinion,
                          sides[ACTOR].presence.field[MOOD], load(talks->interaction_draw + i));
    FOR_BOTH_ROLES
        sides[role].character = load_quads(minds->character, &people[role]);

    struct quads change[ROLES];
    struct crowding crowding[ROLES];
    floats stances[ROLES];
    FOR_BOTH_ROLES
        change[role] = impression(tuning, &talk, role, &sides[role], &sides[!role]);
    FOR_BOTH_ROLES
        stances[role] = persuade(tuning, &talk, &sides[role], &sides[!role]);
    if (ruled != NULL)
        obey(ruled + i, &talk, sides, change, stances);
    FOR_BOTH_ROLES
        crowding[role] = crowding_by(minds, sum_of_causes(change[role]));
    FOR_BOTH_ROLES
        store(talks->stance[role] + i, stances[role]);
    const floats influence = influence_of(change[ACTOR]) + influence_of(change[AUDIENCE]);
    store_ints(talks->influence + i, rounded(influence * (float)STEPS_PER_POINT));

    ints feeling[ROLES];
    FOR_BOTH_ROLES {
        feeling[role] = feeling_of(0, role) + ROLES * talk.interaction;
        store_quads(minds->chats, &chats[role], memory_of(minds, talks, i, role, feeling[role]));
        sides[role].causes = changed_causes(sides[role].causes, change[role], crowding[role]);
    }
    FOR_BOTH_ROLES
        store_opinions(minds, &entries[role], sides[role].causes);
    FOR_BOTH_ROLES
        store_quads(minds->presence, &people[role],
                    presence_after(minds, feeling[role], &sides[role], &sides[!role]));
}

SIMD_INLINE void fetch(const struct minds *restrict minds,
                       const struct encounters *restrict encounters, struct talks *restrict talks,
                       struct block batch, bool strangers)
{
    struct searches searches;
    searches.count = 0;
    for (size_t i = batch.first; i < batch.end; i++) {
        const float *stances = minds->stances[talks->subject[i]];
        FOR_BOTH_ROLES {
            const int32_t row = encounters->rows[role][i];
            const int32_t partner = minds->id[encounters->rows[!role][i]];
            talks->id[!role][i] = partner;
            talks->stance[role][i] = stances[row];
            int32_t *entry = &talks->entry[role][i];
            if (strangers)
                seek_stranger(minds, (struct search){row, partner, entry}, &searches);
            else
                find_entry(minds, row, partner, entry, &searches);
        }
    }
    search_or_add_entries(minds, &searches);
    FOR_BOTH_ROLES
        pad_indexes(talks->entry[role], batch.end);
}

SIMD_INLINE void keep(const struct minds *restrict minds,
                      const struct encounters *restrict encounters,
                      const struct talks *restrict talks, struct block batch, struct tally *tally)
{
    for (size_t i = batch.first; i < batch.end; i++) {
        float *stances = minds->stances[talks->subject[i]];
        FOR_BOTH_ROLES
            stances[encounters->rows[role][i]] = talks->stance[role][i];
        tally->influence[talks->topic[i]] += talks->influence[i];
    }
    tally->conversations += (int64_t)(batch.end - batch.first);
}

SIMD_INLINE void hold_batches(const struct minds *minds, struct encounters *encounters,
                              bool strangers, const thorp_change *ruled, struct tally *tally)
{
    struct talks talks;
    struct rumours rumours;
    encounters_end_batch(encounters);
    SIMD_NAME(plan_talks)(minds, encounters, &talks);
    for (size_t b = 0; b < encounters->batch_count; b++) {
        const struct block batch = encounters->batches[b];
        fetch(minds, encounters, &talks, batch, strangers);
        SIMD_NAME(tell_rumours)(minds, encounters, &talks, b, &rumours);
        for (size_t i = batch.first; i < batch.end; i += LANES)
            hold_talks(minds, encounters, &talks, i, ruled);
        keep(minds, encounters, &talks, batch, tally);
        SIMD_NAME(spread_rumours)(minds, &rumours, tally);
    }
    encounters_clear(encounters);
}

void SIMD_NAME(converse_among)(const struct minds *minds, struct encounters *encounters,
                               bool strangers, struct tally *tally)
{
    hold_batches(minds, encounters, strangers, NULL, tally);
}

void SIMD_NAME(converse)(const struct minds *minds, struct encounters *encounters,
                         struct tally *tally)
{
    SIMD_NAME(converse_among)(minds, encounters, false, tally);
}

void SIMD_NAME(converse_by_rule)(const struct minds *minds, const struct hearing *hearing,
                                 struct block part, struct tally *tally)
{
    struct encounters encounters;
    hearing_list(hearing, part, &encounters);
    hold_batches(minds, &encounters, false, hearing->changes + part.first, tally);
}
