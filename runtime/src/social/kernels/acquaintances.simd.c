#include "social/kernels/acquaintances.h"

#include "base/macros.h"

#include <stdlib.h>

enum {
    FRONT_SLOTS = 32,
    ENTRIES_PER_LINE = 16,
    LISTS_AHEAD = 3 /* how early a list is asked for from memory */
};

SIMD_INLINE void prefetch_list(const void *list, int32_t count)
{
    for (int32_t slot = 0; slot < count; slot += ENTRIES_PER_LINE)
        __builtin_prefetch((const int32_t *)list + slot);
}

SIMD_INLINE int32_t first_entry(const struct minds *minds, int32_t row)
{
    return row * (int32_t)minds->stride;
}

/* Someone met once must not take the hint of a neighbour. */
SIMD_INLINE void leave_hint(const struct minds *minds, int32_t row, int32_t id, int32_t slot)
{
    uint16_t *hint = hint_of(minds, row, id);
    const int32_t hinted = minds->other[first_entry(minds, row) + *hint];
    const bool taken = (*hint < FRONT_SLOTS) & (slot >= FRONT_SLOTS) & ((hinted ^ id) % HINTS == 0);
    *hint = taken ? *hint : (uint16_t)slot;
}

SIMD_INLINE int32_t search(const struct minds *minds, int32_t row, int32_t id)
{
    const int32_t first = first_entry(minds, row);
    const int32_t count = minds->acquaintances[row];
    ints found = splat_int(INT32_MAX);
    for (int32_t slot = 0; slot < count; slot += LANES) {
        const mask here = ints_equal(load_ints(minds->other + first + slot), splat_int(id));
        found = choose_ints(here, lane_numbers() + slot, found);
    }
    const int32_t slot = least_lane(found);
    if (slot == INT32_MAX)
        return STRANGER;
    leave_hint(minds, row, id, slot);
    return first + slot;
}

void SIMD_NAME(search_entries)(const struct minds *minds, struct searches *searches)
{
    size_t strangers = 0;
    size_t doubts = 0;
    struct search doubtful[COUNT_OF(searches->list)];
    for (size_t s = 0; s < searches->count; s++) {
        const struct search next = searches->list[s];
        const bool doubt = sieve_may_hold(&minds->sieves[next.row], next.id);
        *next.entry = STRANGER;
        doubtful[doubts] = next;
        searches->list[strangers] = next;
        doubts += doubt;
        strangers += !doubt;
    }
    for (size_t d = 0; d < doubts; d++)
        prefetch_list(minds->other + first_entry(minds, doubtful[d].row),
                      minds->acquaintances[doubtful[d].row]);
    for (size_t d = 0; d < doubts; d++) {
        const int32_t entry = search(minds, doubtful[d].row, doubtful[d].id);
        *doubtful[d].entry = entry;
        searches->list[strangers] = doubtful[d];
        strangers += entry == STRANGER;
    }
    searches->count = strangers;
}

/* The bits of a magnitude sort as the number does. */
SIMD_INLINE ints strengths(const float *opinions)
{
    return (ints)magnitude(load(opinions));
}

static int32_t lowest_id_of_strength(const float *opinions, const int32_t *ids, int32_t count,
                                     int32_t strength)
{
    int32_t found = STRANGER;
    for (int32_t slot = 0; slot < count; slot += LANES) {
        const mask tied =
            ints_equal(strengths(opinions + slot), splat_int(strength)) & first_lanes(count - slot);
        for (uint32_t lanes = mask_bits(tied); lanes != 0; lanes &= lanes - 1) {
            const int32_t candidate = slot + __builtin_ctz(lanes);
            found = found == STRANGER || ids[candidate] < ids[found] ? candidate : found;
        }
    }
    return found;
}

/* The slot of a full list whose opinion is nearest 0. Among equals, the one of the lowest id. */
SIMD_INLINE int32_t weakest_slot(const float *opinions, const int32_t *ids, int32_t count)
{
    /* Each lane keeps its weakest, where that is, and whether it has met its equal. */
    const int32_t last = (count - 1) / LANES * LANES;
    ints weakest =
        choose_ints(first_lanes(count - last), strengths(opinions + last), splat_int(INT32_MAX));
    ints place = splat_int(last);
    ints tied_at = splat_int(INT32_MAX);
    for (int32_t slot = 0; slot < last; slot += LANES) {
        const ints strength = strengths(opinions + slot);
        tied_at = choose_ints(ints_equal(strength, weakest), strength, tied_at);
        place = choose_ints(ints_below(strength, weakest), splat_int(slot), place);
        weakest = least_ints(weakest, strength);
    }
    const int32_t least = least_lane(weakest);
    const uint32_t lanes = mask_bits(ints_equal(weakest, splat_int(least)));
    if ((lanes & (lanes - 1)) != 0 || mask_bits(ints_equal(tied_at, splat_int(least))) != 0)
        return lowest_id_of_strength(opinions, ids, count, least);
    return place[__builtin_ctz(lanes)] + __builtin_ctz(lanes);
}

/* Neighbours mostly have ids close together. Keeping those at the front of the list, whatever
 * comes and goes behind them, halves the memory that a day's talk touches. */
static int32_t make_room_in_front(const struct minds *minds, int32_t row, int32_t free_entry)
{
    const int32_t first = first_entry(minds, row);
    int32_t moved = free_entry;
    int32_t furthest = FRONT_SLOTS;
    for (int32_t entry = first; entry < first + FRONT_SLOTS; entry++) {
        const int32_t distance = abs(minds->other[entry] - minds->id[row]);
        moved = distance > furthest ? entry : moved;
        furthest = MAX(distance, furthest);
    }
    minds_move_entry(minds, (size_t)moved, (size_t)free_entry);
    return moved;
}

SIMD_INLINE int32_t free_slot(const struct minds *minds, int32_t row)
{
    const int32_t first = first_entry(minds, row);
    const int32_t count = minds->acquaintances[row];
    if (count < (int32_t)minds->tuning->max_acquaintances)
        return minds->acquaintances[row]++;
    if (++minds->sieves[row].forgotten == FORGOTTEN_BEFORE_REFILL)
        sieve_refill(&minds->sieves[row], minds->other + first, count);
    return weakest_slot(minds->opinion + first, minds->other + first, count);
}

SIMD_INLINE void add_entry(const struct minds *minds, const struct search *stranger)
{
    const int32_t row = stranger->row;
    int32_t entry = *stranger->entry;
    if (abs(stranger->id - minds->id[row]) <= FRONT_SLOTS &&
        entry >= first_entry(minds, row) + FRONT_SLOTS)
        entry = *stranger->entry = make_room_in_front(minds, row, entry);
    sieve_add(&minds->sieves[row], stranger->id);
    leave_hint(minds, row, stranger->id, entry - first_entry(minds, row));
    minds_clear_entry(minds, (size_t)entry);
    minds->other[entry] = stranger->id;
}

void SIMD_NAME(search_or_add_entries)(const struct minds *minds, struct searches *searches)
{
    if (searches->count == 0)
        return;
    SIMD_NAME(search_entries)(minds, searches);
    const struct search *strangers = searches->list;
    const int32_t most = (int32_t)minds->tuning->max_acquaintances;

    /* All the entries are chosen before any is written, so that their memory arrives together. */
    for (size_t s = 0; s < searches->count + LISTS_AHEAD; s++) {
        if (s < searches->count && minds->acquaintances[strangers[s].row] == most)
            prefetch_list(minds->opinion + first_entry(minds, strangers[s].row), most);
        if (s < LISTS_AHEAD)
            continue;
        const struct search *stranger = &strangers[s - LISTS_AHEAD];
        *stranger->entry = first_entry(minds, stranger->row) + free_slot(minds, stranger->row);
        __builtin_prefetch(minds->causes[*stranger->entry]);
        __builtin_prefetch(&minds->other[*stranger->entry]);
    }
    for (size_t s = 0; s < searches->count; s++)
        add_entry(minds, &strangers[s]);
}
