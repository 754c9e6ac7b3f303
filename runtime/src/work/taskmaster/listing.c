/* The board as the outside sees it, with why each task and job waits. */
#include "base/error.h"
#include "base/text_buffer.h"
#include "rules/keys.h"
#include "work/taskmaster/parts.h"

#include <string.h>

/* A job that is set aside waits for its obstacle, so these follow those. */
enum wait {
    WAIT_PAUSED = OBSTACLES,
    WAIT_NOTHING_TO_DO,
    WAIT_NOBODY,
    WAIT_FULL,
    WAIT_LAYER,
    WAIT_BUSY,
    WAITS
};

static int32_t *add_why(struct table *out)
{
    const char *reasons[WAITS] = {
        [WAIT_PAUSED] = "its task is paused",
        [WAIT_NOTHING_TO_DO] = "it has no jobs just now",
        [WAIT_NOBODY] = "nobody may do it",
        [WAIT_FULL] = "its task has all the workers it takes",
        [WAIT_LAYER] = "the layer above comes first",
        [WAIT_BUSY] = "everyone who may do it is busy",
    };
    memcpy(reasons, OBSTACLE_REASONS, sizeof OBSTACLE_REASONS);
    return TABLE_LABELLED_VALUES(out, "why", reasons);
}

static bool may_take(const struct taskmaster *taskmaster, size_t task, size_t person)
{
    const struct board *board = taskmaster->board;
    if (is_held(taskmaster, person) || !picking_is_allowed(taskmaster, task, person))
        return false;
    return !board_is_errand(board, task) ||
           !board->assignments.done[board_assignment(board, task, person)];
}

/* Why nobody takes the next open job of a task. */
static int32_t wait_of_task(const struct taskmaster *taskmaster, size_t task)
{
    const struct tasks *tasks = &taskmaster->board->tasks;
    if (tasks->paused[task])
        return WAIT_PAUSED;
    const bool errand = board_is_errand(taskmaster->board, task);
    if (tasks->left[task] == 0)
        return WAIT_NOTHING_TO_DO;
    if (!errand && board_hold_up(taskmaster->board, task) != OBSTACLE_NONE)
        return (int32_t)board_hold_up(taskmaster->board, task);
    if (tasks->workers[task] >= MIN(tasks->max_workers[task], tasks->left[task]))
        return WAIT_FULL;
    int32_t wait = WAIT_NOBODY;
    for (size_t person = 0; person < taskmaster->life->people->rows; person++) {
        if (!may_take(taskmaster, task, person))
            continue;
        if (errand || !picking_is_cut_off(taskmaster, task, person))
            return WAIT_BUSY;
        wait = OBSTACLE_NO_ROUTE;
    }
    return wait;
}

/* A job that has only opened for another try still waits for what held it up at the last. */
static bool awaits_retry(const struct board *board, size_t task, size_t job, int32_t wait)
{
    return wait == WAIT_BUSY && board->tasks.workers[task] == 0 &&
           board->jobs.obstacle[job] != OBSTACLE_NONE;
}

static int32_t why_task_waits(const struct taskmaster *taskmaster, size_t task)
{
    const struct board *board = taskmaster->board;
    if (board->tasks.workers[task] > 0)
        return OBSTACLE_NONE;
    const int32_t wait = wait_of_task(taskmaster, task);
    if (board_is_errand(board, task) || wait == WAIT_PAUSED || wait == WAIT_NOTHING_TO_DO)
        return wait;
    const ptrdiff_t open = board_first_job(board, task, JOB_OPEN);
    if (open >= 0 && !awaits_retry(board, task, (size_t)open, wait))
        return wait;
    int32_t obstacle = OBSTACLE_NONE; /* the last in their order says most */
    for (int32_t i = 0; i < board->tasks.total[task]; i++) {
        const int32_t job = board->tasks.first_job[task] + i;
        obstacle = board->jobs.state[job] == JOB_CLOSED ? obstacle
                                                        : MAX(obstacle, board->jobs.obstacle[job]);
    }
    return obstacle;
}

static bool set_names(const struct board *board, size_t task, struct column *who)
{
    const struct assignments *assignments = &board->assignments;
    struct text_buffer names = {0};
    for (size_t row = 0; board->tasks.assigned[task] > 0 && row < assignments->table->rows; row++) {
        if (assignments->task[row] != board->tasks.id[task])
            continue;
        text_buffer_add(&names, names.length > 0 ? ", " : "");
        text_buffer_add(&names,
                        column_text(board->life->name,
                                    (size_t)life_row_of_id(board->life, assignments->who[row])));
    }
    char *text = text_buffer_take(&names);
    const bool stored = text != NULL && column_set_text(who, task, text);
    free(text);
    return stored;
}

static void add_copy(struct table *out, const struct table *source, const char *name)
{
    const struct column *original = table_find(source, name);
    struct column *copy = table_declare(out, &original->about);
    if (copy != NULL)
        (void)column_copy(copy, original, source->rows); /* only text can fail */
}

static thorp_status list_tasks(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    (void)arguments;
    static const char *const copied[] = {"forced",  "automatic",   "paused", "left", "total",
                                         "workers", "max_workers", "min",    "max"};
    const struct taskmaster *taskmaster = self;
    const struct tasks *tasks = &taskmaster->board->tasks;
    TRY(table_grow(out, tasks->table->rows, error));
    add_copy(out, tasks->table, "id");
    int32_t *priority = TABLE_VALUES(out, "priority", int32_t);
    add_copy(out, tasks->table, "job");
    struct column *who = table_add(out, "who", THORP_TEXT);
    int32_t *why = add_why(out);
    int32_t *district = TABLE_VALUES(out, "district", int32_t);
    for (size_t i = 0; i < COUNT_OF(copied); i++)
        add_copy(out, tasks->table, copied[i]);
    TRY(table_check_complete(out, error));
    for (size_t task = 0; task < out->rows; task++) {
        priority[task] = (int32_t)task;
        why[task] = why_task_waits(taskmaster, task);
        district[task] = tasks->home[task];
        if (!set_names(taskmaster->board, task, who))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request TASKS_QUERY = {
    .name = "tasks",
    .description = "The tasks in order of priority, with whose each is and why it waits.",
    .answer = list_tasks,
};

enum filter {
    FILTER_ID,
    FILTER_TASK,
    FILTER_WORK_TYPE,
    FILTER_DISTRICT,
    FILTER_TARGET
};

static bool passes(const struct argument *filter, int32_t value)
{
    return !filter->given || filter->number == value;
}

/* The rows of a task's jobs that the filters leave. */
static struct block rows_asked_for(const struct board *board, size_t task,
                                   const struct argument *filters)
{
    const struct tasks *tasks = &board->tasks;
    const struct argument *type = &filters[FILTER_WORK_TYPE];
    if (board_is_errand(board, task) || !passes(&filters[FILTER_TASK], tasks->id[task]) ||
        !passes(&filters[FILTER_DISTRICT], tasks->home[task]) ||
        (type->given && (int32_t)type->row != board->kinds.list[tasks->kind[task]].work_type))
        return (struct block){0, 0};
    int64_t first = tasks->first_job[task];
    int64_t end = first + tasks->total[task];
    if (filters[FILTER_ID].given) {
        /* A task's ids are consecutive. */
        const int64_t row = first + (int64_t)filters[FILTER_ID].number - board->jobs.id[first];
        first = MAX(first, row);
        end = MIN(end, row + 1);
    }
    if (filters[FILTER_TARGET].given) {
        const int32_t *at = filters[FILTER_TARGET].place;
        const int64_t row = board_job_of_effect_at(
            board, board_effect(board, task), tasks->map[task], (struct cell){at[0], at[1], at[2]});
        first = MAX(first, row);
        end = MIN(end, row + 1);
    }
    return (struct block){(size_t)first, (size_t)MAX(first, end)};
}

struct job_columns {
    int64_t *id;
    int32_t *task, *kind, *work_type, *district, *x, *y, *z, *state, *worker, *why;
    double *progress;
    size_t rows;
};

static struct job_columns add_job_columns(struct table *out, const struct board *board,
                                          const struct context *context)
{
    static const char *const states[] = {"open", "taken", "set aside", "blocked"};
    struct job_columns columns = {0};
    columns.id = TABLE_VALUES(out, "id", int64_t);
    columns.task = TABLE_VALUES(out, "task", int32_t);
    columns.kind = column_values(keys_add_column(out, "job", board->kinds.rules));
    columns.work_type =
        column_values(keys_add_column(out, "work_type", rules_file(context->rules, "WorkTypes")));
    columns.district = TABLE_VALUES(out, "district", int32_t);
    columns.x = TABLE_VALUES(out, "x", int32_t);
    columns.y = TABLE_VALUES(out, "y", int32_t);
    columns.z = TABLE_VALUES(out, "z", int32_t);
    columns.state = TABLE_LABELLED_VALUES(out, "state", states);
    columns.progress = TABLE_VALUES(out, "progress", double);
    columns.worker = TABLE_VALUES(out, "worker", int32_t);
    columns.why = add_why(out);
    return columns;
}

static void list_jobs_of(const struct taskmaster *taskmaster, size_t task, struct block rows,
                         int64_t now, struct job_columns *out)
{
    const struct board *board = taskmaster->board;
    const struct jobs *jobs = &board->jobs;
    const int32_t wait = wait_of_task(taskmaster, task);
    const ptrdiff_t open = board_first_job(board, task, JOB_OPEN);
    const ptrdiff_t taken = board_first_job(board, task, JOB_TAKEN);
    const int32_t top =
        MAX(open < 0 ? 0 : jobs->target[open].z, taken < 0 ? 0 : jobs->target[taken].z);
    for (size_t job = rows.first; job < rows.end; job++) {
        if (jobs->state[job] == JOB_CLOSED)
            continue;
        const size_t row = out->rows++;
        const double progress =
            (double)board_progress(board, job, now) / (double)working_ticks_of_job(taskmaster, job);
        out->id[row] = jobs->id[job];
        out->task[row] = jobs->task[job];
        out->kind[row] = board->tasks.kind[task];
        out->work_type[row] = board->kinds.list[board->tasks.kind[task]].work_type;
        out->district[row] = board->tasks.home[task];
        const struct cell place = board_place_of_job(board, job);
        out->x[row] = place.x;
        out->y[row] = place.y;
        out->z[row] = place.z;
        out->state[row] = jobs->state[job];
        out->progress[row] = MIN(progress, 1);
        out->worker[row] = jobs->worker[job];
        if (jobs->state[job] == JOB_OPEN ? awaits_retry(board, task, job, wait)
                                         : wait != WAIT_PAUSED)
            out->why[row] = jobs->obstacle[job];
        else
            out->why[row] =
                wait >= WAIT_FULL && board_is_layered(board, task) && jobs->target[job].z < top
                    ? WAIT_LAYER
                    : wait;
    }
}

static thorp_status list_jobs(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    const struct taskmaster *taskmaster = self;
    const struct board *board = taskmaster->board;
    size_t count = 0;
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        const struct block rows = rows_asked_for(board, task, arguments);
        for (size_t job = rows.first; job < rows.end; job++)
            count += board->jobs.state[job] != JOB_CLOSED;
    }
    TRY(table_grow(out, count, error));
    struct job_columns columns = add_job_columns(out, board, context);
    TRY(table_check_complete(out, error));
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        const struct block rows = rows_asked_for(board, task, arguments);
        if (rows.first < rows.end)
            list_jobs_of(taskmaster, task, rows, *context->tick, &columns);
    }
    return THORP_OK;
}

const struct request JOBS_QUERY = {
    .name = "jobs",
    .description = "The jobs of work that are left, task by task, with why each waits.",
    .answer = list_jobs,
    .parameters =
        {
            [FILTER_ID] = {.name = "id",
                           .type = ARGUMENT_INTEGER,
                           .optional = true,
                           .high = 0x1p53,
                           .description = "Only this job."},
            [FILTER_TASK] = {.name = "task",
                             .type = ARGUMENT_INTEGER,
                             .optional = true,
                             .high = INT32_MAX,
                             .description = "Only this task's."},
            [FILTER_WORK_TYPE] = {.name = "work_type",
                                  .type = ARGUMENT_KEY,
                                  .optional = true,
                                  .file = "WorkTypes",
                                  .description = "Only of this kind."},
            [FILTER_DISTRICT] = {.name = "district",
                                 .type = ARGUMENT_INTEGER,
                                 .optional = true,
                                 .high = INT32_MAX,
                                 .description = "Only in this district."},
            [FILTER_TARGET] = {.name = "target",
                               .type = ARGUMENT_PLACE,
                               .optional = true,
                               .low = 3,
                               .high = 3,
                               .description = "Only for this cell."},
        },
};
