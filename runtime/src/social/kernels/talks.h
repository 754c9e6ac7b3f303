/* What the stages of a list of conversations pass on to each other. */
#ifndef THORP_SOCIAL_KERNELS_TALKS_H
#define THORP_SOCIAL_KERNELS_TALKS_H

#include "base/simd_quads.h"
#include "social/kernels.h"

enum {
    DRAW_TOPIC = 1,
    DRAW_SUBJECT,
    DRAW_INTERACTION,
    DRAW_AGREEMENT,
    DRAW_EXAGGERATION,
    DRAW_FOR_RULES /* and the next two */
};

SIMD_INLINE floats draw_for(uints luck, uint32_t purpose)
{
    return to_unit(scramble(luck + purpose * 0x9E3779B9U));
}

/* Each array has the conversations in the places that they have in struct encounters. */
struct talks {
    /* Planned before any is held, since they depend on nothing that a conversation changes. */
    _Alignas(64) int32_t topic[MAX_ENCOUNTERS];
    int32_t kind[MAX_ENCOUNTERS];
    int32_t subject[MAX_ENCOUNTERS];
    int32_t about[MAX_ENCOUNTERS]; /* what will be remembered; for gossip, at first a chat slot */
    float strength[MAX_ENCOUNTERS];
    float topic_draw[MAX_ENCOUNTERS];
    float subject_draw[MAX_ENCOUNTERS];
    float interaction_draw[MAX_ENCOUNTERS];
    float agreement_draw[MAX_ENCOUNTERS];
    float exaggeration_draw[MAX_ENCOUNTERS];

    /* Filled in batch by batch. */
    int32_t id[ROLES][MAX_ENCOUNTERS];
    int32_t entry[ROLES][MAX_ENCOUNTERS]; /* of each side's opinion of the other */
    float stance[ROLES][MAX_ENCOUNTERS];
    float on_third[MAX_ENCOUNTERS]; /* how far gossips agree */
    int32_t influence[MAX_ENCOUNTERS];

    /* The conversations that are gossip, and where each batch's end in that list. */
    int32_t gossip[MAX_ENCOUNTERS + MAX_LANES];
    size_t gossip_end[MAX_BATCHES];
};

/* What the gossips of one batch have to pass on. */
struct rumours {
    struct rumour {
        int32_t listener;
        int32_t third; /* an id, or 0 */
        int32_t topic;
        int32_t entry[ROLES]; /* of the two sides' opinions of the third */
        float amount;
    } list[MAX_ENCOUNTERS];
    size_t count;
};

/* Like `converse`. Knowing that most who meet are `strangers` only saves time. */
void SIMD_NAME(converse_among)(const struct minds *minds, struct encounters *encounters,
                               bool strangers, struct tally *tally);

/* Also pads each batch of `encounters` to whole vectors. */
void SIMD_NAME(plan_talks)(const struct minds *minds, struct encounters *encounters,
                           struct talks *talks);

/* Before the batch is held: finds whom its gossip is about, and what is said of them. */
void SIMD_NAME(tell_rumours)(const struct minds *minds, const struct encounters *encounters,
                             struct talks *talks, size_t batch, struct rumours *rumours);

/* After it: changes the listeners' opinions of those people. */
void SIMD_NAME(spread_rumours)(const struct minds *minds, struct rumours *rumours,
                               struct tally *tally);

SIMD_INLINE mask is_kind(ints kinds, int32_t kind)
{
    return ints_equal(kinds, splat_int(kind));
}

#endif
