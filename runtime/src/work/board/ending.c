/* Closing jobs, taking people off tasks, and clearing up after tasks that end. */
#include "base/error.h"
#include "work/board/parts.h"
#include "work/trade.h"

static thorp_status log_outcome(struct board *board, int64_t now, size_t task,
                                enum task_outcome outcome, int32_t who, thorp_error *error)
{
    const struct task_log *log = &board->log;
    if (log->table->rows < log->size)
        TRY(table_grow(log->table, 1, error));
    const size_t row = (size_t)(*log->logged)++ % log->size;
    log->tick[row] = now;
    log->task[row] = board->tasks.id[task];
    log->kind[row] = board->tasks.kind[task];
    log->outcome[row] = (int32_t)outcome;
    log->who[row] = who;
    return THORP_OK;
}

/* Removes the assignments whose task has been set to 0. */
static thorp_status compact_assignments(const struct assignments *assignments, thorp_error *error)
{
    size_t kept = 0;
    TRY(table_reserve(assignments->table, 0, error));
    for (size_t row = 0; row < assignments->table->rows; row++) {
        if (assignments->task[row] == 0)
            continue;
        assignments->task[kept] = assignments->task[row];
        assignments->who[kept] = assignments->who[row];
        assignments->done[kept++] = assignments->done[row];
    }
    table_truncate(assignments->table, kept);
    return THORP_OK;
}

thorp_status board_unassign_all(struct board *board, size_t task, thorp_error *error)
{
    const struct assignments *assignments = &board->assignments;
    if (board->tasks.assigned[task] == 0)
        return THORP_OK;
    for (size_t row = 0; row < assignments->table->rows; row++) {
        if (assignments->task[row] == board->tasks.id[task])
            assignments->task[row] = 0;
    }
    board->tasks.assigned[task] = 0;
    return compact_assignments(assignments, error);
}

thorp_status board_compact_jobs(struct board *board, thorp_error *error)
{
    const struct jobs *jobs = &board->jobs;
    size_t kept = 0;
    for (size_t task = 0; task < board->tasks.table->rows; task++)
        kept += board_is_errand(board, task) ? 0 : (size_t)board->tasks.total[task];
    if (2 * kept >= jobs->table->rows)
        return THORP_OK;
    TRY(table_reserve(jobs->table, 0, error));
    kept = 0;
    for (size_t job = 0; job < jobs->table->rows; job++) {
        const ptrdiff_t task = board_task_row(board, jobs->task[job]);
        if (task < 0)
            continue;
        if ((size_t)board->tasks.first_job[task] == job)
            board->tasks.first_job[task] = (int32_t)kept;
        if (jobs->state[job] == JOB_TAKEN)
            board->claims.job[life_row_of_id(board->life, jobs->worker[job])] = (int32_t)kept + 1;
        table_copy_row(jobs->table, job, kept++);
    }
    table_truncate(jobs->table, kept);
    board->targets_indexed = 0;
    return board_reindex(board, error);
}

const struct event_kind TASK_OVERRULED = {"overruled"};

thorp_status board_end_task(struct board *board, struct context *context, size_t task,
                            enum task_outcome outcome, int32_t who, thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    const struct guild guild = board_guild(board, tasks->kind[task]);
    if (guild.trade != NULL && guild.trade->end != NULL)
        TRY(guild.trade->end(guild.self, task, error));
    const struct event overruled = {.kind = &TASK_OVERRULED,
                                    .what = tasks->kind[task],
                                    .map = board->homes->map[tasks->home[task]],
                                    .box = box_of_cell(board->homes->cell[tasks->home[task]])};
    if (outcome == TASK_CANCELLED && tasks->automatic[task])
        TRY(events_emit(&context->events, &overruled, error));
    board_recall_workers(board, task, *context->tick);
    for (int32_t i = 0; !board_is_errand(board, task) && i < tasks->total[task]; i++)
        board->jobs.state[tasks->first_job[task] + i] = JOB_CLOSED;
    if (board_is_awaited(board, task)) {
        *board->tasks_today += outcome == TASK_DONE;
        TRY(log_outcome(board, *context->tick, task, outcome, who, error));
    }
    const struct work_event end = {.step = outcome == TASK_DONE ? WORK_COMPLETED : WORK_DROPPED,
                                   .who = who};
    TRY(work_log_add(board, *context->tick, task, end, error));
    TRY(board_unassign_all(board, task, error));
    TRY(table_reserve(tasks->table, 0, error));
    table_remove(tasks->table, task);
    TRY(board_reindex(board, error));
    return board_compact_jobs(board, error);
}

thorp_status board_sweep(struct board *board, struct context *context, thorp_error *error)
{
    TRY(board_reindex(board, error));
    for (size_t task = board->tasks.table->rows; task-- > 0;) {
        if (board->tasks.left[task] == 0 && !board->tasks.pinned[task])
            TRY(board_end_task(board, context, task, TASK_REPLACED, 0, error));
    }
    return THORP_OK;
}

void board_strike_job(struct board *board, size_t job, int64_t now)
{
    const struct jobs *jobs = &board->jobs;
    if (jobs->state[job] == JOB_TAKEN) {
        const size_t worker = (size_t)life_row_of_id(board->life, jobs->worker[job]);
        board_put_down(board, worker, now);
        board->claims.recalled[worker] = RECALL;
    }
    jobs->state[job] = JOB_CLOSED;
    const struct tasks *tasks = &board->tasks;
    const ptrdiff_t task = board_task_row(board, jobs->task[job]);
    tasks->left[task]--;
    while (tasks->left[task] > 0 &&
           jobs->state[tasks->first_job[task] + tasks->settled[task]] == JOB_CLOSED)
        tasks->settled[task]++;
}

thorp_status board_close_job(struct board *board, struct context *context, size_t job, int32_t who,
                             thorp_error *error)
{
    const size_t task = (size_t)board_task_row(board, board->jobs.task[job]);
    board_strike_job(board, job, *context->tick);
    board->tasks.advanced[task] = 1;
    *board->jobs_today += who != 0 && board_is_awaited(board, task);
    if (board->tasks.left[task] > 0 || board->tasks.pinned[task])
        return THORP_OK;
    const struct event deed = {.kind = &DEED_DONE, .who = who, .what = board->task_done_event};
    if (who != 0 && deed.what >= 0 && board_is_awaited(board, task))
        TRY(events_emit(&context->events, &deed, error));
    return board_end_task(board, context, task, TASK_DONE, who, error);
}

thorp_status board_cancel_jobs(struct board *board, struct context *context, enum job_effect effect,
                               int32_t map, const thorp_box *box, thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    for (size_t task = tasks->table->rows; task-- > 0;) {
        if (board_effect(board, task) != effect || tasks->map[task] != map)
            continue;
        const size_t first = (size_t)tasks->first_job[task];
        for (size_t job = first; job < first + (size_t)tasks->total[task]; job++) {
            if (board->jobs.state[job] != JOB_CLOSED && box_holds(box, board->jobs.target[job]))
                board_strike_job(board, job, *context->tick);
        }
        if (tasks->left[task] == 0 && !tasks->pinned[task])
            TRY(board_end_task(board, context, task, TASK_CANCELLED, 0, error));
    }
    return THORP_OK;
}

thorp_status board_end_errand(struct board *board, struct context *context, size_t person,
                              bool done, thorp_error *error)
{
    const size_t task = (size_t)board_task_row(board, board->claims.task[person]);
    const int32_t who = life_id(board->life, person);
    board_release(board, person, *context->tick);
    board->assignments.done[board_assignment(board, task, person)] = 1;
    if (--board->tasks.left[task] == 0)
        return board_end_task(board, context, task, done ? TASK_DONE : TASK_FAILED, who, error);
    return done ? THORP_OK : log_outcome(board, *context->tick, task, TASK_FAILED, who, error);
}

/* Marks the assignment for compact_assignments. */
static void take_off(struct board *board, struct duty duty, int64_t now)
{
    const struct tasks *tasks = &board->tasks;
    const size_t task = (size_t)duty.task;
    if (board->claims.task[duty.person] == tasks->id[task])
        board_release(board, (size_t)duty.person, now);
    board->assignments.task[duty.assignment] = 0;
    tasks->assigned[task]--;
    if (board_is_errand(board, task)) {
        tasks->total[task]--;
        tasks->left[task] -= !board->assignments.done[duty.assignment];
    } else if (tasks->assigned[task] == 0) {
        tasks->forced[task] = 0;
    }
}

static thorp_status take_off_all(struct board *board, struct context *context, const size_t *people,
                                 size_t count, bool only_forced, thorp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        const size_t person = people[i];
        for (int32_t duty = board->first_duty[person]; duty < board->first_duty[person + 1];
             duty++) {
            if (!only_forced || board->tasks.forced[board->duties[duty].task])
                take_off(board, board->duties[duty], *context->tick);
        }
        board->claims.recalled[person] = RECALL;
    }
    TRY(compact_assignments(&board->assignments, error));
    return board_sweep(board, context, error);
}

thorp_status board_drop_orders(struct board *board, struct context *context, const size_t *people,
                               size_t count, thorp_error *error)
{
    return take_off_all(board, context, people, count, true, error);
}

thorp_status board_forget_person(struct board *board, struct context *context, size_t person,
                                 thorp_error *error)
{
    board_release(board, person, *context->tick);
    return take_off_all(board, context, &person, 1, false, error);
}
