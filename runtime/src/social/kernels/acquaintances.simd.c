#include "social/kernels/acquaintances.h"

#include "base/macros.h"

#include <stdlib.h>

enum {
    SLOT_BITS_IN_RANK = MAX_ACQUAINTANCES - 1,
    LISTS_AHEAD = 3 /* how early a list is asked for from memory */
};

SIMD_INLINE void prefetch_list(const void *list, int32_t count)
{
    prefetch_bytes(list, (size_t)count * sizeof(int32_t));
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

static int32_t weakest_slot_exactly(const float *opinions, const int32_t *ids, int32_t count)
{
    int32_t weakest = 0;
    for (int32_t slot = 1; slot < count; slot++) {
        const float strength = fabsf(opinions[slot]);
        const float least = fabsf(opinions[weakest]);
        if (strength < least || (strength == least && ids[slot] < ids[weakest]))
            weakest = slot;
    }
    return weakest;
}

/* The bits of a magnitude sort as the number does. */
SIMD_INLINE ints rank(const float *opinions, int32_t slot)
{
    return ((ints)load(opinions + slot) & (INT32_MAX - SLOT_BITS_IN_RANK)) |
           (lane_numbers() + slot);
}

/* The slot of a full list whose opinion is nearest 0. Among equals, the one of the lowest id. */
SIMD_INLINE int32_t weakest_slot(const float *opinions, const int32_t *ids, int32_t count)
{
    /* With the slot in place of its last bits, the least strength says where it is. That settles
     * it unless another is the same but for those bits. */
    const int32_t last = (count - 1) / LANES * LANES;
    ints least = choose_ints(first_lanes(count - last), rank(opinions, last), splat_int(INT32_MAX));
    ints second = splat_int(INT32_MAX);
    for (int32_t slot = 0; slot < last; slot += LANES) {
        const ints next = rank(opinions, slot);
        second = least_ints(second, greatest_ints(least, next));
        least = least_ints(least, next);
    }
    const int32_t best = least_lane(least);
    const ints others = choose_ints(ints_equal(least, splat_int(best)), second, least);
    if (mask_bits(ints_below(others, splat_int((best | SLOT_BITS_IN_RANK) + 1))) != 0)
        return weakest_slot_exactly(opinions, ids, count);
    return best & SLOT_BITS_IN_RANK;
}

/* Neighbours mostly have ids close together. Keeping those at the front of the list, whatever
 * comes and goes behind them, halves the memory that a day's talk touches. */
SIMD_INLINE int32_t make_room_in_front(const struct minds *minds, int32_t row, int32_t free_entry)
{
    const int32_t first = first_entry(minds, row);
    uint32_t far = 0;
    for (int32_t slot = 0; slot < FRONT_SLOTS; slot += LANES) {
        const ints distance = load_ints(minds->other + first + slot) - minds->id[row];
        far |= mask_bits(ints_below(splat_int(FRONT_SLOTS), distance) |
                         ints_below(distance, splat_int(-FRONT_SLOTS)))
               << slot;
    }
    if (far == 0)
        return free_entry;
    const int32_t moved = first + __builtin_ctz(far);
    minds_move_entry(minds, (size_t)moved, (size_t)free_entry);
    return moved;
}

SIMD_INLINE int32_t free_slot(const struct minds *minds, int32_t row)
{
    const int32_t first = first_entry(minds, row);
    const int32_t count = minds->acquaintances[row];
    if (count < (int32_t)minds->tuning->max_acquaintances)
        return minds->acquaintances[row]++;
    minds_note_forgotten(minds, (size_t)row);
    return weakest_slot(minds->opinion + first, minds->other + first, count);
}

SIMD_INLINE void add_entry(const struct minds *minds, const struct search *stranger)
{
    const int32_t row = stranger->row;
    int32_t entry = *stranger->entry;
    const bool near = abs(stranger->id - minds->id[row]) <= FRONT_SLOTS;
    if (near && entry >= first_entry(minds, row) + FRONT_SLOTS)
        entry = *stranger->entry = make_room_in_front(minds, row, entry);
    sieve_add(&minds->sieves[row], stranger->id);
    /* In a large society, most others are never met again. */
    if (near || minds->people <= HINTS)
        leave_hint(minds, row, stranger->id, entry - first_entry(minds, row));
    minds_clear_entry(minds, (size_t)entry);
    minds->other[entry] = stranger->id;
}

void SIMD_NAME(add_entries)(const struct minds *minds, const struct searches *searches)
{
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
