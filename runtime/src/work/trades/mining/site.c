/* Planning a pit of one size. */
#include "work/trades/mining/site.h"

#include "base/error.h"

enum {
    NEARBY = 4, /* columns within which other designations matter */
    GATES_TO_TRY = 10
};

/* `work` has no states if it is not yet on the board. */
static thorp_status dig_ahead(struct site *site, struct workload work, thorp_error *error)
{
    const thorp_box near = box_grown(&site->box, NEARBY, MAX_HEIGHT, 0);
    bool matters = false;
    for (size_t i = 0; i < work.count; i++)
        matters |= box_holds(&near, work.targets[i]);
    for (size_t i = 0; matters && i < work.count; i++) {
        struct edit edit = {.map = &site->future, .task = -1};
        if ((work.states == NULL || work.states[i] != JOB_CLOSED) &&
            dig_finds_work(edit.map->world, work.targets[i]))
            TRY(edit_dig(site->mining, &edit, work.targets[i], error));
    }
    return THORP_OK;
}

static thorp_status foresee(struct site *site, const struct pit_request *request,
                            thorp_error *error)
{
    const struct board *board = site->mining->board;
    TRY(map_borrow(site->present, &site->future, error));
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (board->tasks.map[task] == request->map && board_effect(board, task) == JOB_DIG)
            TRY(dig_ahead(site, workload_of(board, task), error));
    }
    for (size_t i = 0; i < request->earlier_count; i++) {
        const struct posting *step = &request->earlier[i];
        const struct workload digs = {.targets = step->targets, .count = step->target_count};
        if (board->kinds.list[step->kind].effect != JOB_CHORE)
            TRY(dig_ahead(site, digs, error));
    }
    return THORP_OK;
}

/* Hollows are listed too, as what is above may fall into them. Refuses a pit that has
 * indestructible voxels in it, or too many others. */
static thorp_status add_column(const struct site *site, struct cell cell, struct pit *pit,
                               thorp_error *error)
{
    const thorp_world *world = site->present->world;
    const size_t most = site->mining->rules.max_pit;
    const int32_t surface = voxels_surface(&world->voxels, cell.x, cell.y);
    const int32_t top = surface + site->mining->bodies->maps->walker.height; /* for rocks */
    for (; cell.z < MIN(top, site->box.end[2]); cell.z++) {
        const uint8_t terrain = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
        if (world->terrains.solid[terrain] && !world->terrains.diggable[terrain])
            return FAIL(error, THORP_ERR_ORDER,
                        "a pit %d deep meets indestructible %s at %d %d %d; make it shallower, or "
                        "move it",
                        pit->depth, rules_key(world->terrains.rules, terrain), cell.x, cell.y,
                        cell.z);
        if (cell.z >= surface && !dig_finds_work(world, cell))
            continue;
        if (pit->count == most)
            return FAIL(error, THORP_ERR_ORDER,
                        "a pit of %d by %d, %d deep, has more than %zu voxels, the most that one "
                        "order digs; make it smaller",
                        pit->width, pit->length, pit->depth, most);
        pit->cells[pit->count++] = cell;
    }
    return THORP_OK;
}

static thorp_status try_ramp(const struct site *site, const struct ramp *ramp, struct cell outside,
                             struct pit *pit, struct finding *out, thorp_error *error)
{
    pit->count = 0;
    for (int32_t x = site->box.min[0]; x < site->box.end[0]; x++) {
        for (int32_t y = site->box.min[1]; y < site->box.end[1]; y++)
            TRY(add_column(site, (struct cell){x, y, ramp_height(site, ramp, x, y)}, pit, error));
    }
    board_sort_targets(pit->cells, pit->count);
    return rehearse(site, pit, ramp, outside, out, error);
}

/* The smallest ramp is tried first, and then others from all round the pit. */
static thorp_status try_gates(const struct site *site, const struct gates *gates, struct pit *pit,
                              struct finding *out, thorp_error *error)
{
    struct ramp ramp;
    ramp.count = 0;
    out->flaw = gates->any_too_short ? FLAW_TOO_SMALL : FLAW_HOLLOW;
    if (!gates->any_route)
        out->flaw = FLAW_NO_ROUTE;
    else if (pit->depth == 1 || gates->lowest.z <= site->middle.z)
        TRY(try_ramp(site, &ramp, gates->lowest, pit, out, error));
    const size_t tries = MIN(gates->count, GATES_TO_TRY);
    for (size_t i = 0; i < tries && out->flaw != FLAW_NONE; i++) {
        const struct gate *gate = &gates->list[i * (gates->count - 1) / MAX(tries - 1, 1)];
        ramp_lay(site, gate, &ramp);
        TRY(try_ramp(site, &ramp, gate->outside, pit, out, error));
    }
    return THORP_OK;
}

thorp_status site_plan(struct site *site, const struct pit_request *request, struct pit *pit,
                       struct finding *out, thorp_error *error)
{
    struct gates gates = {0};
    site->future = (struct map){0};
    thorp_status status = foresee(site, request, error);
    if (status == THORP_OK)
        status = gates_find(site, &gates, error);
    if (status == THORP_OK)
        status = try_gates(site, &gates, pit, out, error);
    free(gates.list);
    map_release(&site->future);
    return status;
}
