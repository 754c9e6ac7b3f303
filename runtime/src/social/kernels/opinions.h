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

/* A change of d crowds out |d|% of what was there. That keeps opinions within +-100 without piling
 * them up at the ends. */
struct crowding {
    floats kept;
    floats gain;
};

SIMD_INLINE struct crowding crowding_by(const struct minds *minds, floats change)
{
    const floats size = magnitude(change);
    return (struct crowding){
        .kept = greatest(1.0F - size * 0.01F, splat(0)),
        .gain = 100.0F / greatest(size, splat(100)) * minds->unfade,
    };
}

SIMD_INLINE struct quads changed_causes(struct quads causes, struct quads change,
                                        struct crowding crowding)
{
    for (int cause = 0; cause < OPINION_CAUSES; cause++)
        causes.field[cause] =
            causes.field[cause] * crowding.kept + change.field[cause] * crowding.gain;
    return causes;
}

SIMD_INLINE void store_opinions(const struct minds *minds, const struct places *entries,
                                struct quads causes)
{
    store_quads(minds->causes, entries, causes);
    store_singles(minds->opinion, entries, sum_of_causes(causes));
}

SIMD_INLINE void change_one_opinion(const struct minds *minds, int32_t entry,
                                    enum opinion_cause cause, float amount)
{
    const struct crowding crowding = crowding_by(minds, splat(amount));
    quad change = {0};
    change[cause] = amount;
    quad *stored = (quad *)minds->causes[entry];
    const quad causes = *stored * crowding.kept[0] + change * crowding.gain[0];
    *stored = causes;
    minds->opinion[entry] = (causes[0] + causes[1]) + (causes[2] + causes[3]);
}

#endif
