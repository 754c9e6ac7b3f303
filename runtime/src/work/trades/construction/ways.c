/* Whether a change would take away the last way to other work. */
#include "work/trades/construction/attempt.h"

/* A design's doorstep will lead to all of it, once its ground is level. */
static bool will_be_reached(const struct attempt *attempt, size_t task, size_t job)
{
    const struct construction *construction = attempt->construction;
    const struct board *board = construction->board;
    if (board->claims.task[attempt->builder] != board->tasks.id[task])
        return false;
    const struct works works = works_of_task(construction, task);
    return construction->blueprints.kind[works.blueprint] == PLAN_DESIGN &&
           is_groundwork(&attempt->change->piece) &&
           construction->pieces.stage[works.first_piece + job - works.first_job] > PIECE_FILL;
}

static bool strands_task(const struct attempt *attempt, const struct map *after, size_t task,
                         const thorp_box *window)
{
    const struct construction *construction = attempt->construction;
    const struct board *board = construction->board;
    const struct reach reach = board_effect(board, task) == JOB_DIG
                                   ? construction->mining->rules.stretched
                                   : construction->rules.reach;
    const size_t first = (size_t)board->tasks.first_job[task];
    const size_t own = (size_t)board->claims.job[attempt->builder] - 1;
    for (size_t job = first; job < first + (size_t)board->tasks.total[task]; job++) {
        const struct cell target = board->jobs.target[job];
        if (job == own || board->jobs.state[job] == JOB_CLOSED || !box_holds(window, target) ||
            board->jobs.obstacle[job] == OBSTACLE_BURIED ||
            reaches(reach, attempt->refuge, target) ||
            can_get_in_reach(reach, after->nav, attempt->refuge, target) ||
            will_be_reached(attempt, task, job))
            continue;
        if (after == attempt->map ||
            can_get_in_reach(reach, attempt->map->nav, attempt->from, target))
            return true;
    }
    return false;
}

bool attempt_strands_work(const struct attempt *attempt, const struct map *after, int32_t columns)
{
    const struct board *board = attempt->construction->board;
    const int32_t map = attempt->construction->bodies->map[attempt->builder];
    const thorp_box window = box_grown(&attempt->shadow, columns, MAX_HEIGHT, MAX_HEIGHT);
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (box_meets_between(&window, board->tasks.min[task], board->tasks.max[task]) &&
            board->tasks.map[task] == map && !board_is_errand(board, task) &&
            !board->tasks.standing[task] && strands_task(attempt, after, task, &window))
            return true;
    }
    return false;
}
