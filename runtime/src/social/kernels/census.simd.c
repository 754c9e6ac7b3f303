/* Counting friends, foes and members. Sums are of whole numbers, so their order is no matter. */
#include "social/kernels.h"

/* A lane takes 2,000 opinions of +-100 before it overflows, and one person adds at most 1,024. */
enum {
    ADDITIONS_BEFORE_EMPTYING = 1000
};

struct opinion_sums {
    ints steps;
    ints squared;
    ints friends;
    ints foes;
    int32_t additions;
};

SIMD_INLINE void empty_into(struct tally *tally, struct opinion_sums *sums)
{
    tally->opinion += sum_lanes_widely(sums->steps);
    tally->opinion_squared += sum_lanes_widely(sums->squared);
    tally->friends += sum_lanes(sums->friends);
    tally->foes += sum_lanes(sums->foes);
    *sums = (struct opinion_sums){0};
}

void SIMD_NAME(count_opinions)(const struct minds *minds, struct block block, struct tally *tally)
{
    const float to_steps = minds_steps_per_stored(minds);
    const float to_squared = minds->fade * minds->fade * STEPS_PER_SQUARE;
    const ints friend_steps = splat_int(minds->tuning->friend_steps);
    const ints foe_steps = splat_int(minds->tuning->foe_steps);
    struct opinion_sums sums = {0};
    for (size_t row = block.first; row < block.end; row++) {
        const float *opinions = minds->opinion + row * minds->stride;
        const int32_t count = minds->acquaintances[row];
        mask any_friend = {0};
        for (int32_t slot = 0; slot < count; slot += LANES) {
            const mask known = first_lanes(count - slot);
            const floats stored = load(opinions + slot);
            const ints steps =
                rounded(clamp(stored * to_steps, -MAX_OPINION_STEPS, MAX_OPINION_STEPS));
            const mask friends = ints_below(friend_steps, steps) & known;
            sums.steps += steps;
            sums.squared += rounded(stored * stored * to_squared);
            sums.friends = count_where(sums.friends, friends);
            sums.foes = count_where(sums.foes, ints_below(steps, foe_steps) & known);
            sums.additions++;
            any_friend |= friends;
        }
        tally->acquaintances += count;
        tally->isolated += mask_bits(any_friend) == 0;
        if (sums.additions > ADDITIONS_BEFORE_EMPTYING)
            empty_into(tally, &sums);
    }
    empty_into(tally, &sums);
}

void SIMD_NAME(count_groups)(const struct minds *minds, struct block block, struct tally *tally)
{
    const struct groups *groups = &minds->tuning->groups;
    for (size_t g = 0; g < groups->count; g++) {
        const float *affiliations = minds->stances[groups->first_subject + g];
        ints members = {0};
        ints opponents = {0};
        ints fervour = {0};
        ints power = {0};
        for (size_t row = block.first; row < block.end; row += LANES) {
            const floats affiliation = load(affiliations + row);
            const mask member = below(splat(groups->member_above), affiliation);
            const floats devotion = choose(member, affiliation, splat(0)) * (float)STEPS_PER_UNIT;
            members = count_where(members, member);
            opponents = count_where(opponents, below(affiliation, splat(-groups->member_above)));
            fervour += rounded(devotion);
            power += rounded(devotion * (1.0F + load(minds->reputation + row) * 0.01F));
        }
        tally->groups[g].members += sum_lanes(members);
        tally->groups[g].opponents += sum_lanes(opponents);
        tally->groups[g].fervour += sum_lanes(fervour);
        tally->groups[g].power += sum_lanes(power);
    }
}
