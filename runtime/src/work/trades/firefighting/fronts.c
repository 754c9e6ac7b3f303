/* The places at which a fire is fought. */
#include "base/error.h"
#include "base/ordering.h"
#include "work/trades/firefighting/parts.h"

void ranking_sort(struct ranking *ranking)
{
    qsort(ranking->entries, ranking->count, sizeof *ranking->entries, compare_uint64);
}

struct front {
    struct cell *targets;
    size_t count;
    size_t workable; /* those that nobody has found to be out of reach */
};

static void keep_burning_jobs(const struct firefighting *fighting, size_t task, struct front *front)
{
    const struct tasks *tasks = &fighting->board->tasks;
    const struct jobs *jobs = &fighting->board->jobs;
    const size_t first = (size_t)tasks->first_job[task];
    const size_t end = first + (size_t)MIN(tasks->total[task], 2 * MAX_FIRE_JOBS);
    for (size_t job = first; job < end; job++) {
        const thorp_box splash = splash_around(fighting, jobs->target[job]);
        if (jobs->state[job] == JOB_CLOSED ||
            !fire_burns_in(fighting->fire, tasks->map[task], &splash))
            continue;
        front->targets[front->count++] = jobs->target[job];
        front->workable += jobs->state[job] == JOB_OPEN || jobs->state[job] == JOB_TAKEN;
    }
}

static bool is_covered(const struct firefighting *fighting, const struct front *front,
                       struct cell flame)
{
    for (size_t i = 0; i < front->count; i++) {
        if (is_within_reach(front->targets[i], flame, fighting->rules.splash))
            return true;
    }
    return false;
}

/* An order takes a place over from an alarm, and either from work that gives way. */
static bool may_take(const struct board *board, ptrdiff_t task, int32_t map, struct cell flame)
{
    const ptrdiff_t job = board_job_at(board, map, flame);
    if (job < 0)
        return true;
    const size_t other = (size_t)board_task_row(board, board->jobs.task[job]);
    const bool ordered = task >= 0 && !board->tasks.automatic[task];
    return ordered ? board->tasks.automatic[other] : board_gives_way(board, other);
}

size_t front_choose(const struct firefighting *fighting, ptrdiff_t task,
                    const struct ranking *flames, struct cell *targets)
{
    const struct flames *all = fire_flames(fighting->fire);
    const size_t most = fighting->rules.max_jobs;
    struct front front = {.targets = targets};
    if (task >= 0)
        keep_burning_jobs(fighting, (size_t)task, &front);
    for (size_t i = 0; i < flames->count && front.workable < most && front.count < 2 * most; i++) {
        const size_t flame = ranking_row(flames, i);
        if (is_covered(fighting, &front, all->cell[flame]) ||
            !may_take(fighting->board, task, all->map[flame], all->cell[flame]))
            continue;
        targets[front.count++] = all->cell[flame];
        front.workable++;
    }
    return front.count;
}

thorp_status firefighting_plan(const struct firefighting *fighting, struct cell from,
                               struct posting *posting, thorp_error *error)
{
    const struct flames *flames = fire_flames(fighting->fire);
    const struct cell *nearest = NULL;
    for (size_t flame = 0; flame < flames->table->rows; flame++) {
        const struct cell *cell = &flames->cell[flame];
        if (flames->map[flame] == posting->map &&
            (nearest == NULL || cell_flat_square(*cell, from) < cell_flat_square(*nearest, from)))
            nearest = cell;
    }
    if (nearest == NULL)
        return FAIL(error, THORP_ERR_ORDER, "nothing is burning, so there is no fire to put out");
    posting->targets = malloc(sizeof *posting->targets);
    if (posting->targets == NULL)
        return OUT_OF_MEMORY(error);
    posting->targets[0] = *nearest;
    posting->target_count = 1;
    posting->max_workers = (int32_t)fighting->rules.max_jobs;
    return THORP_OK;
}
