/* The board's rules and tables, and its share of the tick. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/board/parts.h"

static const char *const OUTCOME_NAMES[] = {"done", "cancelled", "replaced", "failed"};

static void declare_tasks(struct tasks *tasks, struct state *state, const struct rules_file *kinds)
{
    struct table *table = tasks->table = state_add(state, "tasks", 0);
    table_limit(table, MAX_TASKS);
    TABLE_BIND(table, "id", tasks->id);
    column_bind(keys_add_column(table, "job", kinds), &tasks->kind);
    TABLE_BIND(table, "map", tasks->map);
    TABLE_BIND(table, "home", tasks->home);
    table_bind_cells(table, "min", &tasks->min);
    table_bind_cells(table, "max", &tasks->max);
    TABLE_BIND(table, "forced", tasks->forced);
    TABLE_BIND(table, "automatic", tasks->automatic);
    TABLE_BIND(table, "standing", tasks->standing);
    TABLE_BIND(table, "pinned", tasks->pinned);
    TABLE_BIND(table, "paused", tasks->paused);
    TABLE_BIND(table, "advanced", tasks->advanced);
    TABLE_BIND(table, "max_workers", tasks->max_workers);
    TABLE_BIND(table, "workers", tasks->workers);
    TABLE_BIND(table, "assigned", tasks->assigned);
    TABLE_BIND(table, "total", tasks->total);
    TABLE_BIND(table, "left", tasks->left);
    TABLE_BIND(table, "first_job", tasks->first_job);
    TABLE_BIND(table, "settled", tasks->settled);
    TABLE_BIND(table, "retry", tasks->retry);
}

static void declare_jobs(struct jobs *jobs, struct state *state)
{
    struct table *table = jobs->table = state_add(state, "jobs", 0);
    table_limit(table, 3 * (size_t)MAX_JOBS); /* those of ended tasks linger */
    TABLE_BIND(table, "id", jobs->id);
    TABLE_BIND(table, "task", jobs->task);
    table_bind_cells(table, "target", &jobs->target);
    TABLE_BIND(table, "state", jobs->state);
    TABLE_BIND(table, "obstacle", jobs->obstacle);
    TABLE_BIND(table, "failures", jobs->failures);
    TABLE_BIND(table, "progress", jobs->progress);
    TABLE_BIND(table, "worker", jobs->worker);
    TABLE_BIND(table, "about", jobs->about);
}

static void declare_workers(struct board *board, struct state *state)
{
    struct table *table = board->assignments.table = state_add(state, "assignments", 0);
    TABLE_BIND(table, "task", board->assignments.task);
    TABLE_BIND(table, "who", board->assignments.who);
    TABLE_BIND(table, "done", board->assignments.done);

    table = state_add_follower(state, "claims", board->life->people, 1);
    TABLE_BIND(table, "task", board->claims.task);
    TABLE_BIND(table, "job", board->claims.job);
    TABLE_BIND(table, "since", board->claims.since);
    TABLE_BIND(table, "pace", board->claims.pace);
    TABLE_BIND(table, "recalled", board->claims.recalled);
}

static void declare_records(struct board *board, struct context *context)
{
    struct task_log *log = &board->log;
    struct table *table = log->table = state_add(&context->state, "task_log", 0);
    table_limit(table, log->size);
    TABLE_BIND(table, "tick", log->tick);
    TABLE_BIND(table, "task", log->task);
    column_bind(keys_add_column(table, "job", board->kinds.rules), &log->kind);
    TABLE_BIND_LABELLED(table, "outcome", log->outcome, OUTCOME_NAMES);
    TABLE_BIND(table, "who", log->who);

    table = board->totals = state_add(&context->state, "board", 1);
    TABLE_BIND(table, "last_task_id", board->last_task_id);
    TABLE_BIND(table, "last_job_id", board->last_job_id);
    TABLE_BIND(table, "tasks_logged", log->logged);
    TALLY_BIND(context, "jobs_done", board->jobs_today);
    TALLY_BIND(context, "tasks_done", board->tasks_today);
    TABLE_BIND(context->metrics, "jobs_left", board->open_by_day);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct board *board = self;
    const struct rules_file *rules = rules_file(context->rules, "Taskmaster");
    board->life = context_system(context, &LIFE_SYSTEM);
    board->homes = context_system(context, &HOMES_SYSTEM);
    board->retry_ticks = ticks_of(rules_number(rules, 0, "RetrySeconds"));
    board->max_failures = (int32_t)rules_number(rules, 0, "MaxFailures");
    board->jobs_per_worker = (int32_t)rules_number(rules, 0, "JobsPerWorker");
    board->crew_size = (int32_t)rules_number(rules, 0, "CrewSize");
    board->log.size = (size_t)rules_number(rules, 0, "TaskLogSize");
    board->task_done_event = keys_find(rules_file(context->rules, "SocialEvents"), "TaskDone");
    if (!INHERIT(context, board->kinds))
        TRY(job_kinds_read(&board->kinds, context->rules, error));
    declare_tasks(&board->tasks, &context->state, board->kinds.rules);
    declare_jobs(&board->jobs, &context->state);
    declare_workers(board, &context->state);
    declare_records(board, context);
    work_log_declare(board, context);
    return THORP_OK;
}

static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    struct board *board = self;
    const bool fresh = board->generation == board->life->people->generation + 1;
    return fresh ? THORP_OK : board_reindex(board, error);
}

static thorp_status retry_jobs(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct board *board = self;
    const int64_t now = *context->tick;
    if (!context_every(context, TICKS_PER_SECOND, 0))
        return THORP_OK;
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        board_retry_if_advanced(board, task);
        if (board->tasks.retry[task] != 0 && board->tasks.retry[task] <= now)
            board_reopen(board, task, false);
    }
    return THORP_OK;
}

/* A standing task stays with its district, whose next survey gives it other jobs. */
static thorp_status share_out_tasks(struct board *board, thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    for (size_t task = 0; task < tasks->table->rows; task++) {
        if (!tasks->standing[task])
            tasks->home[task] =
                (int32_t)homes_nearest(board->homes, tasks->map[task], board_middle(board, task));
    }
    return board_reindex(board, error);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct board *board = self;
    if (event->kind == &HOME_FOUNDED)
        return share_out_tasks(board, error);
    return board_forget_person(board, context, (size_t)life_row_of_id(board->life, event->who),
                               error);
}

static void end_day(void *self, struct context *context)
{
    const struct board *board = self;
    const size_t day = context->metrics->rows - 1;
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (!board_is_errand(board, task) && board_is_awaited(board, task))
            board->open_by_day[day] += board->tasks.left[task];
    }
}

static void release(void *self)
{
    board_release_indexes(self);
}

static const struct request *const REQUESTS[] = {
    &ERRAND_ACTION,      &MOVE_TASK_ACTION,   &PAUSE_TASK_ACTION,
    &ASSIGN_TASK_ACTION, &FORCE_TASK_ACTION,  &SET_WORKERS_ACTION,
    &CANCEL_TASK_ACTION, &DESIGNATIONS_QUERY, NULL,
};

const struct system BOARD_SYSTEM = {
    .size = sizeof(struct board),
    .colony_only = true,
    .declare = declare,
    .verify = board_verify,
    .refresh = refresh,
    .phases = {[PHASE_INPUT] = retry_jobs},
    .hear = hear,
    .hears = {&PERSON_LEAVING, &HOME_FOUNDED, &PERSON_CHANGED_MAP},
    .end_day = end_day,
    .release = release,
    .requests = REQUESTS,
};
