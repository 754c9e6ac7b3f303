/* Stacks on the ground follow the map: they fall, are pushed aside, and are lost in lava. */
#include "items/stacks/index.h"
#include "nav/list.h"

struct unsettled {
    const struct items *items;
    struct list stacks;
};

/* True if memory ran out. */
static bool note_if_unsettled(void *visitor, size_t stack)
{
    struct unsettled *unsettled = visitor;
    const struct stacks *stacks = &unsettled->items->stacks;
    return !items_can_rest_in(unsettled->items, stacks->map[stack], stacks->cell[stack]) &&
           !list_add(&unsettled->stacks, (uint32_t)stack);
}

static thorp_status settle(struct items *items, size_t stack, struct spill *spill,
                           thorp_error *error)
{
    const struct stacks *stacks = &items->stacks;
    const thorp_world *world = world_of(items, stacks->map[stack]);
    const struct cell cell = stacks->cell[stack];
    if (!cell_is_solid(world, cell) && cell_is_lava(world, floor_below(world, cell)))
        return items_spend(items, stack, stacks->count[stack], CAUSE_BURNED, error);
    return stack_resettle(items, stack, spill, error);
}

static thorp_status burn_column(struct items *items, int32_t map, struct cell cell,
                                thorp_error *error)
{
    for (stack_link link = columns_lowest(items, map, cell); link != 0;) {
        const size_t stack = link - 1;
        link = items->index->above[stack];
        if (cell_is_lava(world_of(items, map), items->stacks.cell[stack]))
            TRY(items_spend(items, stack, items->stacks.count[stack], CAUSE_BURNED, error));
    }
    return THORP_OK;
}

/* This takes from stores too, which otherwise stay as they are. */
static thorp_status burn_in_lava(struct items *items, int32_t map, const thorp_box *box,
                                 thorp_error *error)
{
    thorp_box columns = *box;
    columns.end[2] = columns.min[2] + 1;
    FOR_CELLS (cell, &columns)
        TRY(burn_column(items, map, cell, error));
    return THORP_OK;
}

thorp_status stacks_follow_edit(struct items *items, int32_t map, const thorp_box *box,
                                thorp_error *error)
{
    if (items_stack_count(items) == 0)
        return THORP_OK;
    TRY(burn_in_lava(items, map, box, error));
    const thorp_box touched = box_grown(box, 0, 0, 1);
    struct unsettled unsettled = {.items = items};
    thorp_status status = items_visit(items, map, &touched, note_if_unsettled, &unsettled)
                              ? OUT_OF_MEMORY(error)
                              : THORP_OK;
    struct spill spill = {.items = items, .map = map};
    for (size_t i = 0; status == THORP_OK && i < unsettled.stacks.count; i++)
        status = settle(items, unsettled.stacks.items[i], &spill, error);
    spill_release(&spill);
    free(unsettled.stacks.items);
    return status;
}
