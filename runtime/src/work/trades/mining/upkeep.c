/* Keeping the board true to the ground. */
#include "base/error.h"
#include "elements/edits.h"
#include "work/trades/mining/parts.h"

enum {
    SMALL_EDIT = 1024 /* cells; for a larger one it pays to ask first which tasks it touches */
};

/* Its hollows need no digging for now, and what is buried has to wait. */
static thorp_status mind_new_task(const struct mining *mining, struct context *context, size_t task,
                                  thorp_error *error)
{
    struct board *board = mining->board;
    const thorp_world *world = map_of(mining, board->tasks.map[task])->world;
    const size_t first = (size_t)board->tasks.first_job[task];
    for (size_t job = first; job < first + (size_t)board->tasks.total[task]; job++) {
        const struct cell target = board->jobs.target[job];
        if (board->jobs.state[job] != JOB_OPEN)
            continue;
        if (!dig_finds_work(world, target)) {
            const bool last = board->tasks.left[task] == 1;
            TRY(board_close_job(board, context, job, 0, error));
            if (last)
                break;
        } else if (!is_exposed(world, target)) {
            board_set_aside(board, job, OBSTACLE_BURIED, false, *context->tick);
        }
    }
    return THORP_OK;
}

static thorp_status mind_cell(const struct mining *mining, struct context *context, int32_t map,
                              struct cell cell, thorp_error *error)
{
    const thorp_world *world = map_of(mining, map)->world;
    const ptrdiff_t job = board_job_of_effect_at(mining->board, JOB_DIG, map, cell);
    if (job < 0)
        return THORP_OK;
    if (!dig_finds_work(world, cell))
        return board_close_job(mining->board, context, (size_t)job, 0, error);
    if (mining->board->jobs.state[job] == JOB_BLOCKED && is_exposed(world, cell))
        board_unbury(mining->board, (size_t)job);
    return THORP_OK;
}

static thorp_status mind_box(const struct mining *mining, struct context *context, int32_t map,
                             const thorp_box *box, thorp_error *error)
{
    if (box_volume(box) <= SMALL_EDIT) {
        FOR_CELLS (cell, box)
            board_expect_job_at(mining->board, map, cell);
    }
    FOR_CELLS (cell, box)
        TRY(mind_cell(mining, context, map, cell, error));
    return THORP_OK;
}

/* The common edit. The digger has closed their own job, and a cell that is open from above was
 * unburied when that was dug. */
static thorp_status mind_dig(const struct mining *mining, struct context *context,
                             const struct event *edit, thorp_error *error)
{
    const struct voxels *voxels = &map_of(mining, edit->map)->world->voxels;
    const struct cell dug = box_corner(&edit->box);
    for (size_t face = 0; face < FACES_OF_CELL; face++) {
        const struct cell cell = cell_beside(dug, face);
        if (voxels_contain(voxels, cell.x, cell.y, cell.z) &&
            (cell.z != dug.z ? cell.z < voxels_surface(voxels, cell.x, cell.y)
                             : cell.z + 1 < voxels_surface(voxels, cell.x, cell.y)))
            TRY(mind_cell(mining, context, edit->map, cell, error));
    }
    return THORP_OK;
}

static thorp_status mind_edit(const struct mining *mining, struct context *context,
                              const struct event *edit, thorp_error *error)
{
    const struct board *board = mining->board;
    const thorp_box around = box_grown(&edit->box, 1, 1, 1);
    if (board->tasks_of_effect[JOB_DIG] == 0)
        return THORP_OK;
    if (edit->who != 0 && box_volume(&edit->box) == 1)
        return mind_dig(mining, context, edit, error);
    if (box_volume(&around) <= SMALL_EDIT)
        return mind_box(mining, context, edit->map, &around, error);
    /* Tasks may end on the way. The later ones then move up, so none is missed from the end. */
    for (size_t task = board->tasks.table->rows; task-- > 0;) {
        if (task >= board->tasks.table->rows || board_effect(board, task) != JOB_DIG)
            continue;
        const thorp_box box = box_of_task(board, task);
        const thorp_box shared = box_overlap(&box, &around);
        TRY(mind_box(mining, context, edit->map, &shared, error));
    }
    return THORP_OK;
}

static thorp_status mind_loosening(const struct mining *mining, struct context *context,
                                   const struct event *event, thorp_error *error)
{
    struct edit edit = {.map = map_of(mining, event->map), .task = -1, .changed = event->box};
    TRY(edit_settle(mining, &edit, error));
    if (!edit.fell)
        return THORP_OK;
    TRY(nav_update(edit.map->nav, &edit.changed, error));
    const struct event edited = {.kind = &MAP_EDITED, .map = event->map, .box = edit.changed};
    return events_emit(&context->events, &edited, error);
}

thorp_status mining_hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    const struct mining *mining = self;
    if (event->kind == &MAP_EDITED)
        return mind_edit(mining, context, event, error);
    if (event->kind == &GROUND_LOOSENED)
        return mind_loosening(mining, context, event, error);
    const ptrdiff_t task =
        event->kind == &TASK_POSTED ? board_task_row(mining->board, event->what) : -1;
    return task < 0 || board_effect(mining->board, (size_t)task) != JOB_DIG
               ? THORP_OK
               : mind_new_task(mining, context, (size_t)task, error);
}
