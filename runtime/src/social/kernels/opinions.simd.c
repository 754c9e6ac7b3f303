#include "social/kernels/opinions.h"

int32_t SIMD_NAME(search)(const struct minds *minds, int32_t row, int32_t id)
{
    const int32_t first = row * (int32_t)minds->stride;
    const int32_t count = minds->acquaintances[row];
    ints found = splat_int(INT32_MAX);
    for (int32_t slot = 0; slot < count; slot += LANES) {
        const mask here = ints_equal(load_ints(minds->other + first + slot), splat_int(id));
        found = choose_ints(here, lane_numbers() + slot, found);
    }
    const int32_t slot = least_lane(found);
    if (slot == INT32_MAX)
        return -1;
    *hint_of(minds, row, id) = (uint16_t)slot;
    return first + slot;
}

/* The slot of a full list whose opinion is nearest 0. Among equals, the lowest id. */
static int32_t weakest_slot(const float *opinions, const int32_t *ids, int32_t count)
{
    const ints none = splat_int(INT32_MAX);
    ints weakest = none;
    for (int32_t slot = 0; slot < count; slot += LANES) {
        /* The bits of a magnitude sort as the number does. */
        const ints strength = (ints)magnitude(load(opinions + slot));
        weakest = least_ints(weakest, choose_ints(first_lanes(count - slot), strength, none));
    }
    weakest = splat_int(least_lane(weakest));

    ints lowest_id = none;
    ints its_slot = none;
    for (int32_t slot = 0; slot < count; slot += LANES) {
        const ints id = load_ints(ids + slot);
        const mask better = ints_equal((ints)magnitude(load(opinions + slot)), weakest) &
                            first_lanes(count - slot) & ints_below(id, lowest_id);
        lowest_id = choose_ints(better, id, lowest_id);
        its_slot = choose_ints(better, lane_numbers() + slot, its_slot);
    }
    const mask winner = ints_equal(lowest_id, splat_int(least_lane(lowest_id)));
    return least_lane(choose_ints(winner, its_slot, none));
}

int32_t SIMD_NAME(acquaint)(const struct minds *minds, int32_t row, int32_t id)
{
    const int32_t known = SIMD_NAME(search)(minds, row, id);
    if (known >= 0)
        return known;
    const int32_t first = row * (int32_t)minds->stride;
    int32_t slot = minds->acquaintances[row];
    if (slot < (int32_t)minds->tuning->max_acquaintances)
        minds->acquaintances[row]++;
    else
        slot = weakest_slot(minds->opinion + first, minds->other + first, slot);

    const int32_t entry = first + slot;
    *hint_of(minds, row, id) = (uint16_t)slot;
    minds->other[entry] = id;
    minds->opinion[entry] = 0;
    memset(minds->causes[entry], 0, sizeof minds->causes[entry]);
    return entry;
}

void SIMD_NAME(impress)(const struct minds *minds, struct impressions *impressions,
                        enum cause cause)
{
    const size_t count = impressions->count;
    if (count == 0)
        return;
    int32_t entries[MAX_ENCOUNTERS + MAX_LANES];
    for (size_t i = 0; i < count; i++)
        entries[i] = entry_for(minds, impressions->rows[i], impressions->ids[i]);
    pad_indexes(entries, count);
    store(impressions->amounts + count, splat(0));
    for (size_t i = 0; i < count; i += LANES) {
        struct quads change = {0};
        change.field[cause] = load(impressions->amounts + i);
        change_opinions(minds, entries + i, load_quads(minds->causes, entries + i), change);
    }
    impressions->count = 0;
}
