/* Which cells a step looks at, and in what order. */
#include "base/error.h"
#include "elements/fluids/parts.h"
#include "nav/list.h"

#include <string.h>

enum {
    DIGIT_BITS = 10,
    DIGITS = 1 << DIGIT_BITS,
    PLACE_BITS = 40
};

_Static_assert(MAX_MAPS <= 1 << (PLACE_BITS - 32), "the sort sees every bit of a place");

static inline bool wake(struct fluids *fluids, const struct voxels *voxels, int32_t map,
                        struct cell cell)
{
    const struct filling filling = filling_at(fluids, voxels, cell);
    if (filling.stuff >= FLUIDS)
        return true;
    struct places *waking = &fluids->list[filling.stuff].waking;
    NEED(RESERVE(waking->items, waking->room, waking->count + 1));
    waking->items[waking->count++] = place_of(map, cell);
    return true;
}

thorp_status wake_around(struct fluids *fluids, int32_t map, struct cell cell, thorp_error *error)
{
    const struct voxels *voxels = voxels_of(fluids, map);
    bool fits = wake(fluids, voxels, map, cell);
#pragma GCC unroll 6
    for (size_t face = 0; face < FACES_OF_CELL; face++)
        fits &= wake(fluids, voxels, map, cell_beside(cell, face));
    return fits ? THORP_OK : OUT_OF_MEMORY(error);
}

static int axes_outside(const thorp_box *box, struct cell cell)
{
    return (cell.x < box->min[0] || cell.x >= box->end[0]) +
           (cell.y < box->min[1] || cell.y >= box->end[1]) +
           (cell.z < box->min[2] || cell.z >= box->end[2]);
}

thorp_status wake_box(struct fluids *fluids, int32_t map, const thorp_box *box, thorp_error *error)
{
    if (box_volume(box) == 1)
        return wake_around(fluids, map, box_corner(box), error);
    const struct voxels *voxels = voxels_of(fluids, map);
    const thorp_box around = box_grown(box, 1, 1, 1);
    FOR_CELLS (cell, &around) {
        if (axes_outside(box, cell) <= 1 && !wake(fluids, voxels, map, cell))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status keep_woken(struct fluid *fluid, const uint64_t *places, size_t count,
                               thorp_error *error)
{
    const size_t first = fluid->woken->rows;
    TRY(table_grow(fluid->woken, count, error));
    for (size_t i = 0; i < count; i++) {
        fluid->woken_map[first + i] = (int32_t)(places[i] >> 32);
        fluid->woken_cell[first + i] = cell_unpack((uint32_t)places[i]);
    }
    return THORP_OK;
}

/* Sorts by radix, and drops repeats. */
static bool put_in_order(struct places *places, struct places *spare)
{
    NEED(RESERVE(spare->items, spare->room, places->count));
    uint64_t *from = places->items, *to = spare->items;
    for (int shift = 0; shift < PLACE_BITS; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < places->count; i++)
            starts[(from[i] >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < places->count; i++)
            to[starts[(from[i] >> shift) % DIGITS]++] = from[i];
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    size_t kept = 0;
    for (size_t i = 0; i < places->count; i++) {
        if (kept == 0 || from[i] != places->items[kept - 1])
            places->items[kept++] = from[i];
    }
    places->count = kept;
    return true;
}

thorp_status wake_finish(struct fluids *fluids, thorp_error *error)
{
    for (struct fluid *fluid = fluids->list; fluid < fluids->list + FLUIDS; fluid++) {
        const size_t count = fluid->waking.count;
        fluid->waking.count = 0;
        if (count > 0)
            TRY(keep_woken(fluid, fluid->waking.items, count, error));
    }
    return THORP_OK;
}

/* Past the budget, steps go through the places in turn, so that no flood holds up another. */
thorp_status wake_take_batch(struct fluids *fluids, struct fluid *fluid, thorp_error *error)
{
    struct places *batch = &fluids->batch;
    if (!RESERVE(batch->items, batch->room, fluid->woken->rows))
        return OUT_OF_MEMORY(error);
    batch->count = fluid->woken->rows;
    for (size_t row = 0; row < batch->count; row++)
        batch->items[row] = place_of(fluid->woken_map[row], fluid->woken_cell[row]);
    if (!put_in_order(batch, &fluids->spare))
        return OUT_OF_MEMORY(error);

    size_t first = 0;
    while (batch->count > fluid->budget && first < batch->count &&
           batch->items[first] < *fluid->resume)
        first++;
    const size_t end = MIN(first + fluid->budget, batch->count);
    *fluid->resume = end < batch->count ? batch->items[end] : 0;
    TRY(table_reserve(fluid->woken, 0, error));
    table_truncate(fluid->woken, 0);
    TRY(keep_woken(fluid, batch->items, first, error));
    TRY(keep_woken(fluid, batch->items + end, batch->count - end, error));
    batch->count = end - first;
    memmove(batch->items, batch->items + first, batch->count * sizeof *batch->items);
    return THORP_OK;
}
