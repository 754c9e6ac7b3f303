/* Standing tasks: one for each district and kind of job, whose jobs a system's survey renews. */
#include "base/error.h"
#include "work/board/parts.h"

ptrdiff_t board_standing_task(const struct board *board, int32_t kind, size_t home)
{
    return row_map_get(&board->task_by_id, standing_key(kind, home));
}

/* Gives how many targets there are: those that no other task has, and those that somebody is at. */
static size_t choose_targets(const struct board *board, const struct standing_work *work,
                             ptrdiff_t task, struct cell *out)
{
    const struct jobs *jobs = &board->jobs;
    const enum job_subject subject = job_subject_of(board->kinds.list[work->kind].effect);
    const int32_t id = task < 0 ? 0 : board->tasks.id[task];
    size_t count = 0;
    for (size_t i = 0; i < work->count; i++) {
        const ptrdiff_t job =
            board_job_on(board, subject, board->homes->map[work->home], work->targets[i]);
        if (job < 0 || (jobs->task[job] == id && jobs->state[job] != JOB_TAKEN))
            out[count++] = work->targets[i];
    }
    for (int32_t i = 0; task >= 0 && i < board->tasks.total[task]; i++) {
        const int32_t job = board->tasks.first_job[task] + i;
        if (jobs->state[job] == JOB_TAKEN)
            out[count++] = jobs->target[job];
    }
    return count;
}

static thorp_status empty(struct board *board, struct context *context, size_t task,
                          thorp_error *error)
{
    if (!board->tasks.pinned[task])
        return board_end_task(board, context, task, TASK_DONE, 0, error);
    const size_t first = (size_t)board->tasks.first_job[task];
    for (size_t job = first; job < first + (size_t)board->tasks.total[task]; job++) {
        if (board->jobs.state[job] != JOB_CLOSED)
            board_strike_job(board, job, *context->tick);
    }
    return THORP_OK;
}

static thorp_status renew(struct board *board, struct context *context,
                          const struct standing_work *work, ptrdiff_t task, struct cell *targets,
                          thorp_error *error)
{
    const size_t count = choose_targets(board, work, task, targets);
    if (task >= 0 && count == 0)
        return empty(board, context, (size_t)task, error);
    if (task >= 0 && work->max_workers > 0 && !board->tasks.pinned[task])
        board->tasks.max_workers[task] = work->max_workers;
    if (task >= 0)
        return board_retarget(board, context, (size_t)task, targets, count, error);
    if (count == 0 || board_check_room(board, 1, count, NULL) != THORP_OK)
        return THORP_OK;
    const struct posting posting = {.kind = work->kind,
                                    .map = board->homes->map[work->home],
                                    .targets = targets,
                                    .target_count = count,
                                    .automatic = true,
                                    .standing = true,
                                    .home = work->home,
                                    .max_workers = work->max_workers};
    int32_t id = 0;
    return board_post(board, context, &posting, &id, error);
}

thorp_status board_keep_standing(struct board *board, struct context *context,
                                 const struct standing_work *work, thorp_error *error)
{
    const ptrdiff_t task = board_standing_task(board, work->kind, work->home);
    if (task < 0 && work->count == 0)
        return THORP_OK;
    const size_t kept = task < 0 ? 0 : (size_t)board->tasks.workers[task];
    struct cell *targets = malloc((work->count + kept + 1) * sizeof *targets);
    if (targets == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = renew(board, context, work, task, targets, error);
    free(targets);
    return status;
}
