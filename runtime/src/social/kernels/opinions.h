/* Changing opinions, for the kernels. */
#ifndef THORP_SOCIAL_KERNELS_OPINIONS_H
#define THORP_SOCIAL_KERNELS_OPINIONS_H

#include "base/simd_quads.h"
#include "social/kernels/acquaintances.h"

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
SIMD_INLINE floats change_opinions(const struct minds *minds, const struct places *entries,
                                   struct quads causes, struct quads change)
{
    const floats size = magnitude(sum_of_causes(change));
    const floats kept = greatest(1.0F - size * 0.01F, splat(0));
    const floats gain = 100.0F / greatest(size, splat(100)) * minds->unfade;
    for (int cause = 0; cause < CAUSES; cause++)
        causes.field[cause] = causes.field[cause] * kept + change.field[cause] * gain;
    store_quads(minds->causes, entries, causes);
    store_singles(minds->opinion, entries, sum_of_causes(causes));
    return opinion_from(minds, causes);
}

#endif
