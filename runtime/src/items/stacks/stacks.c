/* Making, moving and spending. */
#include "items/stacks/index.h"

#include <math.h>
#include <string.h>

/* Items on their way from one stack to others. */
struct parcel {
    struct ware ware;
    int32_t count;
    float condition, rot, taint;
    ptrdiff_t vessel; /* unless -1, a row out of the index that its first new stack is to keep */
};

static bool holds_ware(const struct items *items, size_t stack, struct ware ware)
{
    const struct ware own = items_ware(items, stack);
    return own.item == ware.item && own.material == ware.material && own.quality == ware.quality;
}

float items_value(const struct items *items, size_t stack)
{
    const float whole_ones = (float)(items->stacks.count[stack] - 1);
    return ware_value(&items->catalogue, items_ware(items, stack)) *
           (whole_ones + items->stacks.condition[stack]);
}

/* With whatever the floors above keep for it, in columns or in followers. */
static void clear_row(const struct stacks *stacks, size_t stack)
{
    for (const struct table *table = stacks->table; table != NULL; table = table->next_follower) {
        for (size_t i = 0; i < table->column_count; i++) {
            const size_t bytes = table->stride * table->columns[i]->row_bytes;
            memset((char *)table->columns[i]->data + stack * bytes, 0, bytes);
        }
    }
    stacks->item[stack] = stacks->material[stack] = stacks->quality[stack] = -1;
}

static struct parcel parcel_of(const struct items *items, size_t stack, int32_t count)
{
    const struct stacks *stacks = &items->stacks;
    return (struct parcel){.ware = items_ware(items, stack),
                           .count = MIN(count, stacks->count[stack]),
                           .condition = stacks->condition[stack],
                           .rot = stacks->rot[stack],
                           .taint = stacks->taint[stack],
                           .vessel = -1};
}

static void take_off(struct items *items, size_t stack, int32_t count)
{
    const struct stacks *stacks = &items->stacks;
    if (count >= stacks->count[stack]) {
        index_drop(items, stack);
        clear_row(stacks, stack);
        return;
    }
    index_set_counts(items, stack, stacks->count[stack] - count, stacks->reserved[stack]);
    stacks->condition[stack] = 1;
}

static void top_up(struct items *items, size_t stack, struct parcel *parcel)
{
    const struct stacks *stacks = &items->stacks;
    const int32_t had = stacks->count[stack];
    const int32_t count = MIN(parcel->count, kind_of(items, stack)->stack_limit - had);
    if (count <= 0 || !holds_ware(items, stack, parcel->ware))
        return;
    const float share = (float)count / (float)(had + count);
    stacks->rot[stack] += (parcel->rot - stacks->rot[stack]) * share;
    stacks->taint[stack] += (parcel->taint - stacks->taint[stack]) * share;
    stacks->condition[stack] = MIN(stacks->condition[stack], parcel->condition);
    index_set_counts(items, stack, had + count, stacks->reserved[stack]);
    parcel->count -= count;
    parcel->condition = 1;
}

static thorp_status start_stack(struct items *items, struct parcel *parcel, struct berth at,
                                thorp_error *error)
{
    const struct stacks *stacks = &items->stacks;
    size_t stack = (size_t)parcel->vessel;
    if (parcel->vessel < 0) {
        TRY(index_free_row(items, &stack, error));
        stacks->id[stack] = ++*items->last_id;
    }
    stacks->item[stack] = parcel->ware.item;
    stacks->material[stack] = parcel->ware.material;
    stacks->quality[stack] = parcel->ware.quality;
    stacks->count[stack] = MIN(parcel->count, kind_of(items, stack)->stack_limit);
    stacks->condition[stack] = parcel->condition;
    stacks->rot[stack] = parcel->rot;
    stacks->taint[stack] = parcel->taint;
    stacks->keeping[stack] = (int32_t)at.keeping;
    stacks->holder[stack] = at.keeping == KEPT_ON_GROUND ? 0 : at.holder;
    stacks->map[stack] = at.map;
    stacks->cell[stack] = has_own_cell(at.keeping) ? at.cell : (struct cell){0};
    parcel->count -= stacks->count[stack];
    parcel->condition = 1;
    parcel->vessel = -1;
    return index_add(items, stack, error);
}

static thorp_status hand_over(struct items *items, struct parcel *parcel, struct berth to,
                              thorp_error *error)
{
    FOR_HELD (stack, items, to.keeping, to.holder)
        top_up(items, (size_t)stack, parcel);
    while (parcel->count > 0)
        TRY(start_stack(items, parcel, to, error));
    return THORP_OK;
}

static thorp_status pour(struct items *items, struct parcel *parcel, struct spill *spill,
                         thorp_error *error)
{
    while (parcel->count > 0) {
        struct cell cell;
        TRY(spill_next(spill, &cell, error));
        const ptrdiff_t stack = items_at(items, spill->map, cell);
        if (stack >= 0)
            top_up(items, (size_t)stack, parcel);
        else
            TRY(start_stack(items, parcel, on_ground(spill->map, cell), error));
    }
    return THORP_OK;
}

static struct cell inside_map(const struct items *items, int32_t map, struct cell cell)
{
    const int32_t *size = world_of(items, map)->voxels.size;
    return (struct cell){CLAMP(cell.x, 0, size[0] - 1), CLAMP(cell.y, 0, size[1] - 1),
                         CLAMP(cell.z, 0, size[2] - 1)};
}

static thorp_status deliver(struct items *items, struct parcel *parcel, struct berth to,
                            thorp_error *error)
{
    to.cell = inside_map(items, to.map, to.cell);
    if (to.keeping != KEPT_ON_GROUND)
        return hand_over(items, parcel, to, error);
    struct spill spill = {.items = items, .map = to.map, .origin = to.cell};
    const thorp_status status = pour(items, parcel, &spill, error);
    spill_release(&spill);
    return status;
}

thorp_status items_make(struct items *items, struct batch batch, struct berth to, enum cause cause,
                        thorp_error *error)
{
    if (batch.count <= 0)
        return THORP_OK;
    TRY(ledger_write(&items->ledger, batch.ware.item, cause, batch.count, error));
    struct parcel parcel = {.ware = batch.ware,
                            .count = batch.count,
                            .condition = 1,
                            .taint = CLAMP(batch.taint, 0, 1),
                            .vessel = -1};
    return deliver(items, &parcel, to, error);
}

thorp_status items_move(struct items *items, size_t stack, int32_t count, struct berth to,
                        thorp_error *error)
{
    struct parcel parcel = parcel_of(items, stack, count);
    if (parcel.count <= 0)
        return THORP_OK;
    take_off(items, stack, parcel.count);
    return deliver(items, &parcel, to, error);
}

thorp_status stack_resettle(struct items *items, size_t stack, struct spill *spill,
                            thorp_error *error)
{
    const struct stacks *stacks = &items->stacks;
    struct parcel parcel = parcel_of(items, stack, stacks->count[stack]);
    parcel.vessel = (ptrdiff_t)stack;
    index_drop(items, stack);
    spill_aim(spill, stacks->cell[stack]);
    TRY(pour(items, &parcel, spill, error));
    if (parcel.vessel >= 0)
        clear_row(stacks, stack);
    return THORP_OK;
}

thorp_status items_spend(struct items *items, size_t stack, int32_t count, enum cause cause,
                         thorp_error *error)
{
    count = MIN(count, items->stacks.count[stack]);
    if (count <= 0)
        return THORP_OK;
    TRY(ledger_write(&items->ledger, items->stacks.item[stack], cause, -count, error));
    take_off(items, stack, count);
    return THORP_OK;
}

thorp_status items_wear(struct items *items, size_t stack, float hit_points, thorp_error *error)
{
    const struct stacks *stacks = &items->stacks;
    if (stacks->id[stack] == 0 || hit_points <= 0)
        return THORP_OK;
    const float left = stacks->condition[stack] -
                       hit_points / ware_hit_points(&items->catalogue, items_ware(items, stack));
    /* What is more than the top one can take passes to those under it. */
    const float lost = left > 0 ? 0 : MIN(floorf(-left) + 1, (float)stacks->count[stack]);
    TRY(items_spend(items, stack, (int32_t)lost, CAUSE_WORN_OUT, error));
    if (stacks->id[stack] != 0)
        stacks->condition[stack] = left + lost;
    return THORP_OK;
}

void items_reserve(struct items *items, size_t stack, int32_t count)
{
    const struct stacks *stacks = &items->stacks;
    const int64_t reserved = (int64_t)stacks->reserved[stack] + count;
    if (stacks->id[stack] != 0)
        index_set_counts(items, stack, stacks->count[stack],
                         (int32_t)CLAMP(reserved, 0, INT32_MAX));
}
