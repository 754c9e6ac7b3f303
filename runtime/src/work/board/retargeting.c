/* Moving a task's jobs to other cells. */
#include "base/error.h"
#include "work/board/parts.h"

static bool is_own(const struct board *board, size_t task, ptrdiff_t job)
{
    return job >= 0 && board->jobs.task[job] == board->tasks.id[task];
}

static ptrdiff_t rival(const struct board *board, size_t task, struct cell target)
{
    return board_job_on(board, subject_of(board, task), board->tasks.map[task], target);
}

static bool has_just(const struct board *board, size_t task, const struct cell *targets,
                     size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!is_own(board, task, rival(board, task, targets[i])))
            return false;
    }
    return (size_t)board->tasks.left[task] == count;
}

/* The new row takes over its state and its worker. */
static void carry_over(struct board *board, size_t from, size_t to)
{
    const struct jobs *jobs = &board->jobs;
    table_copy_row(jobs->table, from, to);
    if (jobs->state[from] == JOB_TAKEN)
        board->claims.job[life_row_of_id(board->life, jobs->worker[from])] = (int32_t)to + 1;
    jobs->state[from] = JOB_CLOSED;
    jobs->worker[from] = 0;
}

/* Their rows belong to no task afterwards. */
static void withdraw(struct board *board, size_t first, size_t end, int64_t now)
{
    const struct jobs *jobs = &board->jobs;
    for (size_t job = first; job < end; job++) {
        if (jobs->state[job] != JOB_CLOSED)
            board_strike_job(board, job, now);
        jobs->task[job] = 0;
    }
}

thorp_status board_retarget(struct board *board, struct context *context, size_t task,
                            struct cell *targets, size_t count, thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    if (count == 0)
        return board_end_task(board, context, task, TASK_DONE, 0, error);
    if (has_just(board, task, targets, count) ||
        board_check_room(board, 0, count, NULL) != THORP_OK)
        return THORP_OK;
    const size_t old = (size_t)tasks->first_job[task];
    const size_t old_end = old + (size_t)tasks->total[task];
    const size_t first = board->jobs.table->rows;
    TRY(table_grow(board->jobs.table, count, error));
    board_sort_targets(targets, count);
    tasks->total[task] = 0;
    bool took_over = false;
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t earlier = rival(board, task, targets[i]);
        took_over |= earlier >= 0 && !is_own(board, task, earlier);
        if (is_own(board, task, earlier))
            carry_over(board, (size_t)earlier, first + i);
        else if (earlier >= 0)
            board_strike_job(board, (size_t)earlier, *context->tick);
        board_add_job(board, task, first + i, targets[i]);
    }
    tasks->first_job[task] = (int32_t)first;
    tasks->settled[task] = 0;
    withdraw(board, old, old_end, *context->tick);
    tasks->left[task] = tasks->total[task];
    TRY(took_over ? board_sweep(board, context, error) : board_index_new_jobs(board, error));
    return board_compact_jobs(board, error);
}
