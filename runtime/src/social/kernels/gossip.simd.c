/* Gossip: too little of a batch to fill vectors, so it goes one conversation at a time. */
#include "social/kernels/opinions.h"
#include "social/kernels/talks.h"

/* People gossip about someone they remember talking to. */
SIMD_INLINE void recall(const struct minds *minds, const struct encounters *encounters,
                        struct talks *talks, int32_t i, struct rumour *rumour,
                        struct searches *searches)
{
    const size_t teller = (size_t)encounters->rows[ACTOR][i];
    const int32_t remembered =
        minds->chats[teller * minds->tuning->max_chats + (size_t)talks->about[i]].other;
    const int32_t third = remembered == talks->id[AUDIENCE][i] ? 0 : remembered;
    talks->about[i] = third;
    rumour->third = third;
    for (int role = ACTOR; role < ROLES; role++) {
        rumour->entry[role] = STRANGER;
        if (third != 0)
            find_entry(minds, encounters->rows[role][i], third, &rumour->entry[role], searches);
    }
}

/* From -1 to 1. */
SIMD_INLINE float view_in(const struct minds *minds, int32_t entry)
{
    return entry == STRANGER ? 0 : minds->opinion[entry] * minds->fade * 0.01F;
}

SIMD_INLINE float trust_in(const struct minds *minds, int32_t entry)
{
    const struct tuning *tuning = minds->tuning;
    const float trusts[] = {tuning->gossip_trust, 1, 0, 0};
    const float opinion = clamp_one(minds->opinion[entry] * minds->fade, -100, 100);
    return trusts[(opinion > tuning->friend_above) + 2 * (opinion < tuning->avoid_below)];
}

SIMD_INLINE void tell(const struct minds *minds, const struct encounters *encounters,
                      struct talks *talks, int32_t i, struct rumour *rumour)
{
    const struct tuning *tuning = minds->tuning;
    const int32_t topic = talks->topic[i];
    const float meant = view_in(minds, rumour->entry[ACTOR]) + tuning->topics.lean[topic];
    const float told =
        clamp_one(meant + tuning->topics.spread[topic] * talks->exaggeration_draw[i], -1, 1);
    /* Gossips agree as far as they like or dislike the same person. */
    talks->on_third[i] = told * view_in(minds, rumour->entry[AUDIENCE]);
    rumour->listener = encounters->rows[AUDIENCE][i];
    rumour->topic = topic;
    rumour->amount =
        told * trust_in(minds, talks->entry[AUDIENCE][i]) * (100.0F * tuning->gossip_strength);
    if (rumour->third == 0)
        rumour->amount = 0;
}

void SIMD_NAME(tell_rumours)(const struct minds *minds, const struct encounters *encounters,
                             struct talks *talks, size_t batch, struct rumours *rumours)
{
    const size_t first = batch == 0 ? 0 : talks->gossip_end[batch - 1];
    const size_t count = talks->gossip_end[batch] - first;
    const int32_t *gossip = talks->gossip + first;
    struct searches searches;
    searches.count = 0;
    for (size_t g = 0; g < count; g++)
        recall(minds, encounters, talks, gossip[g], &rumours->list[g], &searches);
    if (searches.count > 0)
        SIMD_NAME(search_entries)(minds, &searches);
    for (size_t g = 0; g < count; g++)
        tell(minds, encounters, talks, gossip[g], &rumours->list[g]);
    rumours->count = count;
}

void SIMD_NAME(spread_rumours)(const struct minds *minds, struct rumours *rumours,
                               struct tally *tally)
{
    struct searches searches;
    searches.count = 0;
    for (size_t r = 0; r < rumours->count; r++) {
        struct rumour *rumour = &rumours->list[r];
        if (rumour->amount == 0)
            continue;
        tally->influence[rumour->topic] +=
            rounded(splat(fabsf(rumour->amount) * STEPS_PER_POINT))[0];
        if (rumour->entry[AUDIENCE] == STRANGER)
            searches.list[searches.count++] =
                (struct search){rumour->listener, rumour->third, &rumour->entry[AUDIENCE]};
    }
    if (searches.count > 0)
        SIMD_NAME(add_entries)(minds, &searches);
    for (size_t r = 0; r < rumours->count; r++) {
        const struct rumour *rumour = &rumours->list[r];
        if (rumour->amount != 0)
            change_one_opinion(minds, rumour->entry[AUDIENCE], CAUSE_HEARSAY, rumour->amount);
    }
}
