/* What the night does to each person: moodlets fade, stances drift home and loyalties compete.
 * Lanes past the last person hold zeros, and every rule here leaves them so. */
#include "base/simd_quads.h"
#include "social/kernels/acquaintances.h"

/* The fields of struct memory, as quads. */
enum {
    FEELING = 0,
    SECOND = 3
};

SIMD_INLINE floats add_moodlets(floats mood, const struct memory *memories, size_t slots,
                                const struct feelings *feelings, ints rows, uint32_t now)
{
    struct places firsts;
    places_set(&firsts, rows * (int32_t)slots);
    /* These reads stride too far for the processor to foresee the next people's. */
    const struct memory *next = memories + ((size_t)rows[0] + LANES) * slots;
    for (size_t slot = 0; slot < slots; slot++) {
        prefetch_bytes(next + slot * LANES, LANES * sizeof *next);
        const struct quads memory = load_quads(memories + slot, &firsts);
        const ints feeling = (ints)memory.field[FEELING] & FEELING_BITS;
        const floats age = to_floats((ints)(now - (uints)memory.field[SECOND]) & INT32_MAX);
        const floats left =
            1.0F - age * look_up(feelings->fade_per_second, feelings->count, feeling);
        mood += look_up(feelings->mood, feelings->count, feeling) * greatest(left, splat(0));
    }
    return mood;
}

int32_t SIMD_NAME(feel)(const struct minds *minds, struct block block, const float *base)
{
    const struct tuning *tuning = minds->tuning;
    ints total = {0};
    for (size_t row = block.first; row < block.end; row += LANES) {
        const mask present = first_lanes((ptrdiff_t)(block.end - row));
        const ints rows = choose_ints(present, lane_numbers(), splat_int(0)) + (int32_t)row;
        floats mood = load(base + row);
        mood = add_moodlets(mood, minds->chats, tuning->max_chats, &tuning->chat_feelings, rows,
                            minds->now);
        mood = add_moodlets(mood, minds->memories, tuning->max_memories, &tuning->event_feelings,
                            rows, minds->now);
        mood = choose(present, clamp(mood, 0, 100), splat(0));
        store(minds->mood + row, mood);
        total += rounded(mood * (float)STEPS_PER_POINT);
    }
    return sum_lanes(total);
}

static void pull_to_convictions(const struct minds *minds, struct block block, size_t subject,
                                struct stance_tally *tally)
{
    float *stances = minds->stances[subject];
    const float *convictions = minds->convictions[subject];
    const float pull = minds->tuning->conviction_pull;
    ints sum = {0};
    ints squared = {0};
    for (size_t row = block.first; row < block.end; row += LANES) {
        floats stance = load(stances + row);
        stance += pull * (load(convictions + row) - stance);
        store(stances + row, stance);
        sum += rounded(stance * (float)STEPS_PER_UNIT);
        squared += rounded(stance * stance * (float)STEPS_PER_UNIT);
    }
    tally->sum += sum_lanes(sum);
    tally->squared += sum_lanes(squared);
}

static void settle_loyalties(const struct minds *minds, size_t row)
{
    const struct groups *groups = &minds->tuning->groups;
    float *const *affiliations = minds->stances + groups->first_subject;
    floats eroded[MAX_GROUPS];
    floats settled[MAX_GROUPS];
    for (size_t g = 0; g < groups->count; g++) {
        eroded[g] = load(affiliations[g] + row) * (1.0F - groups->erosion);
        settled[g] = eroded[g];
    }
    for (size_t g = 0; g < groups->count; g++) {
        const int32_t rival = groups->rival[g];
        if (rival >= 0)
            settled[rival] -=
                groups->rivalry * greatest(eroded[g], splat(0)) * (1.0F + settled[rival]);
    }
    floats loyalty = splat(0);
    for (size_t g = 0; g < groups->count; g++)
        loyalty += greatest(settled[g], splat(0));
    const floats room = groups->loyalty_limit / greatest(loyalty, splat(groups->loyalty_limit));
    for (size_t g = 0; g < groups->count; g++)
        store(affiliations[g] + row, least(settled[g] * room, settled[g]));
}

void SIMD_NAME(settle)(const struct minds *minds, struct block block, struct tally *tally)
{
    for (size_t subject = 0; subject < minds->tuning->topics.subject_total; subject++)
        pull_to_convictions(minds, block, subject, &tally->stances[subject]);
    for (size_t row = block.first; row < block.end; row += LANES)
        settle_loyalties(minds, row);
}
