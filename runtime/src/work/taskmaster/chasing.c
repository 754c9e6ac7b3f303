/* Jobs on things that move: following them until they are in reach, and giving up in time. */
#include "base/error.h"
#include "work/taskmaster/parts.h"

static const struct map *map_under(const struct taskmaster *taskmaster, size_t person)
{
    return &taskmaster->bodies->maps->list[taskmaster->bodies->map[person]];
}

/* A job on what is gone is taken on the spot, so that it closes. */
enum obstacle chasing_approach(const struct taskmaster *taskmaster, size_t person, struct cell from,
                               size_t job, struct cell *stand)
{
    struct whereabouts where;
    *stand = from;
    const bool found =
        !board_locate(taskmaster->board, job, &where) ||
        reach_find_vantage(map_under(taskmaster, person), from, where.cell, where.reach, stand);
    return found ? OBSTACLE_NONE : OBSTACLE_NO_ROUTE;
}

bool chasing_is_in_reach(const struct taskmaster *taskmaster, size_t person)
{
    struct whereabouts where;
    return board_locate(taskmaster->board, (size_t)job_of(taskmaster, person), &where) &&
           reach_touches(map_under(taskmaster, person), taskmaster->bodies->cell[person],
                         where.cell, where.reach);
}

thorp_status chasing_go_on(struct taskmaster *taskmaster, struct context *context, size_t person,
                           bool counts, thorp_error *error)
{
    struct board *board = taskmaster->board;
    const size_t job = (size_t)job_of(taskmaster, person);
    struct whereabouts where;
    if (!board_locate(board, job, &where)) {
        doing_stop(taskmaster, person);
        return board_close_job(board, context, job, 0, error);
    }
    board->jobs.progress[job] = 0;
    board->claims.since[person] = 0;
    uint8_t *tries = &taskmaster->brains.tries[person];
    *tries = counts ? (uint8_t)(*tries + 1) : 0;
    struct cell stand;
    struct outcome outcome = {.refused = OBSTACLE_GOT_AWAY};
    if (*tries < taskmaster->rules.max_chases)
        outcome.refused =
            picking_approach(taskmaster, person, taskmaster->bodies->cell[person], job, &stand);
    if (outcome.refused != OBSTACLE_NONE)
        return working_settle(taskmaster, context, person, outcome, error);
    taskmaster->brains.place[person] = stand;
    return doing_proceed(taskmaster, context, person, error);
}
