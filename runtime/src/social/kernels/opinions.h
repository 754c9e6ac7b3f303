/* Finding and changing opinions, for the kernels. */
#ifndef THORP_SOCIAL_KERNELS_OPINIONS_H
#define THORP_SOCIAL_KERNELS_OPINIONS_H

#include "base/simd_quads.h"
#include "social/kernels.h"

/* The entry in which `row` keeps an opinion of `id`, or -1. */
int32_t SIMD_NAME(search)(const struct minds *minds, int32_t row, int32_t id);

SIMD_INLINE uint16_t *hint_of(const struct minds *minds, int32_t row, int32_t id)
{
    return &minds->hints[(size_t)row * HINTS + (uint32_t)id % HINTS];
}

/* A hint is only a guess, so nothing has to keep it up to date. */
SIMD_INLINE int32_t hinted_entry(const struct minds *minds, int32_t row, int32_t id)
{
    return row * (int32_t)minds->stride + *hint_of(minds, row, id);
}

SIMD_INLINE float opinion_or_zero(const struct minds *minds, int32_t row, int32_t id)
{
    int32_t entry = hinted_entry(minds, row, id);
    if (minds->other[entry] != id)
        entry = SIMD_NAME(search)(minds, row, id);
    return entry < 0 ? 0 : minds->opinion[entry] * minds->fade;
}

SIMD_INLINE int32_t entry_for(const struct minds *minds, int32_t row, int32_t id)
{
    const int32_t entry = hinted_entry(minds, row, id);
    return __builtin_expect(minds->other[entry] == id, 1) ? entry
                                                          : SIMD_NAME(acquaint)(minds, row, id);
}

SIMD_INLINE floats sum_of_causes(struct quads causes)
{
    return (causes.field[0] + causes.field[1]) + (causes.field[2] + causes.field[3]);
}

SIMD_INLINE floats opinion_from(const struct minds *minds, struct quads causes)
{
    return clamp(sum_of_causes(causes) * minds->fade, -100, 100);
}

/* Adds `change` to the `causes` that were loaded from `entries`, and returns the new opinions. A
 * change of d crowds out |d|% of what was there, which keeps opinions within +-100 without piling
 * them up at the ends. */
SIMD_INLINE floats change_opinions(const struct minds *minds, const int32_t *entries,
                                   struct quads causes, struct quads change)
{
    const floats size = magnitude(sum_of_causes(change));
    const floats kept = greatest(1.0F - size * 0.01F, splat(0));
    const floats gain = 100.0F / greatest(size, splat(100)) * minds->unfade;
    for (int cause = 0; cause < CAUSES; cause++)
        causes.field[cause] = causes.field[cause] * kept + change.field[cause] * gain;
    store_quads(minds->causes, entries, causes);

    float sums[LANES];
    float *opinion = minds->opinion;
    store(sums, sum_of_causes(causes));
#pragma GCC unroll 16
    for (int lane = LANES - 1; lane >= 0; lane--)
        opinion[entries[lane]] = sums[lane];
    return opinion_from(minds, causes);
}

#endif
