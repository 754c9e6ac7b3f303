/* Taking jobs, letting go of them and setting them aside. */
#include "work/board/parts.h"

#include <string.h>

const char *const OBSTACLE_REASONS[OBSTACLES] = {
    [OBSTACLE_NONE] = "",
    [OBSTACLE_BURIED] = "it is buried",
    [OBSTACLE_NO_FOOTING] = "there is nowhere to stand within reach of it",
    [OBSTACLE_NO_ROUTE] = "there is no route to it",
    [OBSTACLE_WAY_IN] = "it is the way to other jobs",
    [OBSTACLE_DANGER] = "it is too near a flood, lava or a fire",
    [OBSTACLE_WAY_HOME] = "it would cut off somebody's way home",
    [OBSTACLE_STUCK] = "the worker could not get to it",
    [OBSTACLE_NOT_FOR_THEM] = "nobody who is free is able to do it",
    [OBSTACLE_NO_STATION] = "there is no station for it",
    [OBSTACLE_IN_USE] = "somebody else is using its station",
    [OBSTACLE_DELIVERY] = "its materials are on their way",
    [OBSTACLE_NO_MATERIALS] = "it lacks materials",
    [OBSTACLE_NO_ROOM] = "no stockpile has room for it",
    [OBSTACLE_NOT_YET] = "it comes after other parts of its blueprint",
    [OBSTACLE_UNSUPPORTED] = "nothing would hold it up",
    [OBSTACLE_BEARS_LOAD] = "something would fall without it",
    [OBSTACLE_GOT_AWAY] = "it got away",
    [OBSTACLE_OCCUPIED] = "something else is in its place",
};

/* Its trade says when it is gone, so there is no use in trying again before. */
static bool is_lifted_by_trade(enum obstacle obstacle)
{
    return obstacle == OBSTACLE_BURIED || obstacle == OBSTACLE_NOT_YET;
}

void board_claim(struct board *board, size_t person, size_t task, ptrdiff_t job)
{
    board->claims.task[person] = board->tasks.id[task];
    board->claims.job[person] = (int32_t)job + 1;
    board->tasks.workers[task]++;
    if (job < 0)
        return;
    board->jobs.state[job] = JOB_TAKEN;
    board->jobs.obstacle[job] = OBSTACLE_NONE;
    board->jobs.worker[job] = life_id(board->life, person);
}

static int64_t progress_with(const struct board *board, size_t job, size_t person, int64_t now)
{
    const int64_t since = board->claims.since[person];
    const int64_t ticks = since == 0 ? 0 : MAX(now - (since - 1), 0);
    return board->jobs.progress[job] + (int64_t)((double)ticks * board->claims.pace[person]);
}

int64_t board_progress(const struct board *board, size_t job, int64_t now)
{
    if (board->jobs.state[job] != JOB_TAKEN)
        return board->jobs.progress[job];
    return progress_with(board, job, (size_t)life_row_of_id(board->life, board->jobs.worker[job]),
                         now);
}

void board_put_down(struct board *board, size_t person, int64_t now)
{
    const struct claims *claims = &board->claims;
    if (claims->job[person] == 0)
        return;
    const size_t job = (size_t)claims->job[person] - 1;
    board->jobs.progress[job] = (int32_t)MIN(progress_with(board, job, person, now), INT32_MAX);
    board->jobs.state[job] = JOB_OPEN;
    board->jobs.worker[job] = 0;
    claims->job[person] = 0;
    claims->since[person] = 0;
}

void board_release(struct board *board, size_t person, int64_t now)
{
    if (board->claims.task[person] == 0)
        return;
    board_put_down(board, person, now);
    board->tasks.workers[board_task_row(board, board->claims.task[person])]--;
    board->claims.task[person] = 0;
}

void board_recall(struct board *board, size_t person, int64_t now)
{
    board_release(board, person, now);
    board->claims.recalled[person] = RECALL;
}

void board_recall_workers(struct board *board, size_t task, int64_t now)
{
    for (size_t person = 0; board->tasks.workers[task] > 0; person++) {
        if (board->claims.task[person] == board->tasks.id[task])
            board_recall(board, person, now);
    }
}

void board_recall_assigned(struct board *board, size_t task)
{
    const struct assignments *assignments = &board->assignments;
    for (size_t row = 0; row < assignments->table->rows; row++) {
        if (assignments->task[row] == board->tasks.id[task] && !assignments->done[row])
            board->claims.recalled[life_row_of_id(board->life, assignments->who[row])] |=
                RECALL_IF_HIGHER;
    }
}

void board_set_aside(struct board *board, size_t job, enum obstacle obstacle, bool failed,
                     int64_t now)
{
    const struct jobs *jobs = &board->jobs;
    jobs->obstacle[job] = (uint8_t)obstacle;
    const ptrdiff_t task = board_task_row(board, jobs->task[job]);
    jobs->failures[job] += failed && !board->tasks.standing[task];
    const bool blocked = is_lifted_by_trade(obstacle) || jobs->failures[job] >= board->max_failures;
    jobs->state[job] = blocked ? JOB_BLOCKED : JOB_ASIDE;
    if (!blocked)
        board->tasks.retry[task] = now + board->retry_ticks;
}

void board_unbury(struct board *board, size_t job)
{
    const struct jobs *jobs = &board->jobs;
    if (jobs->state[job] == JOB_BLOCKED && is_lifted_by_trade(jobs->obstacle[job])) {
        jobs->state[job] = JOB_OPEN;
        jobs->obstacle[job] = OBSTACLE_NONE;
    }
}

void board_reopen(struct board *board, size_t task, bool afresh)
{
    const struct jobs *jobs = &board->jobs;
    const size_t first = (size_t)board->tasks.first_job[task];
    const size_t count = board_is_errand(board, task) ? 0 : (size_t)board->tasks.total[task];
    for (size_t job = first; job < first + count; job++) {
        const bool given_up =
            jobs->state[job] == JOB_BLOCKED && !is_lifted_by_trade(jobs->obstacle[job]);
        if (jobs->state[job] == JOB_ASIDE || (afresh && given_up))
            jobs->state[job] = JOB_OPEN;
        if (afresh)
            jobs->failures[job] = 0;
    }
    board->tasks.retry[task] = 0;
    if (afresh)
        board->tasks.advanced[task] = 0;
}

ptrdiff_t board_first_job(const struct board *board, size_t task, enum job_state state)
{
    const uint8_t *states = board->jobs.state;
    const struct tasks *tasks = &board->tasks;
    const uint8_t *found = memchr(states + tasks->first_job[task] + tasks->settled[task],
                                  (int)state, (size_t)(tasks->total[task] - tasks->settled[task]));
    return found == NULL ? -1 : found - states;
}

void board_retry_if_advanced(struct board *board, size_t task)
{
    if (board->tasks.advanced[task] && board_first_job(board, task, JOB_OPEN) < 0 &&
        board_first_job(board, task, JOB_TAKEN) < 0)
        board_reopen(board, task, true);
}
