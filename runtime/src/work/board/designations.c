/* The player's work that is left, column by column, for drawing it. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/board/parts.h"
#include "work/trade.h"

struct designations {
    int32_t *task, *job, *x, *y, *low, *high;
    uint8_t *forced, *paused, *stuck;
    size_t rows;
    struct row_map by_column; /* of the task in hand */
};

static void start_column(struct designations *out, const struct tasks *tasks, size_t task,
                         struct cell top)
{
    const size_t row = out->rows++;
    out->task[row] = tasks->id[task];
    out->job[row] = tasks->kind[task];
    out->x[row] = top.x;
    out->y[row] = top.y;
    out->high[row] = top.z;
    out->forced[row] = tasks->forced[task];
    out->paused[row] = tasks->paused[task];
    out->stuck[row] = 1;
}

static bool is_designated(const struct board *board, size_t task)
{
    return !board_is_errand(board, task) && !board->tasks.automatic[task];
}

/* No fewer than the columns in which a task has jobs left. */
static size_t most_columns(const struct board *board, size_t task)
{
    const struct tasks *tasks = &board->tasks;
    const thorp_box box = box_between(tasks->min[task], tasks->max[task]);
    const size_t area = box_volume(&box) / (size_t)(box.end[2] - box.min[2]);
    if (!is_designated(board, task))
        return 0;
    const bool moves = board_guild(board, tasks->kind[task]).trade->locate != NULL;
    return moves ? (size_t)tasks->left[task] : MIN(area, (size_t)tasks->left[task]);
}

/* Its jobs run from the top down. */
static thorp_status list_task(const struct board *board, size_t task, struct designations *out,
                              thorp_error *error)
{
    const struct tasks *tasks = &board->tasks;
    const size_t first = (size_t)tasks->first_job[task];
    TRY(row_map_reset(&out->by_column, most_columns(board, task), error));
    for (size_t job = first; job < first + (size_t)tasks->total[task]; job++) {
        const uint8_t state = board->jobs.state[job];
        if (state == JOB_CLOSED)
            continue;
        const struct cell target = board_place_of_job(board, job);
        const uint64_t column = cell_pack(target) >> 8;
        ptrdiff_t row = row_map_get(&out->by_column, column);
        if (row < 0) {
            row = (ptrdiff_t)out->rows;
            row_map_put(&out->by_column, column, out->rows);
            start_column(out, tasks, task, target);
        }
        out->low[row] = target.z;
        out->stuck[row] &= state == JOB_ASIDE || state == JOB_BLOCKED;
    }
    return THORP_OK;
}

static thorp_status list_designations(const void *self, const struct context *context,
                                      const struct argument *arguments, struct table *out,
                                      thorp_error *error)
{
    (void)context;
    const struct board *board = self;
    int32_t map = 0;
    TRY(maps_read(board->homes->bodies->maps, &arguments[0], "map", THORP_ERR_ARGUMENT, &map,
                  error));
    const size_t tasks = board->tasks.table->rows;
    for (size_t task = 0; task < tasks; task++)
        out->rows += most_columns(board, task);
    struct designations found = {0};
    found.task = TABLE_VALUES(out, "task", int32_t);
    found.job = column_values(keys_add_column(out, "job", board->kinds.rules));
    found.x = TABLE_VALUES(out, "x", int32_t);
    found.y = TABLE_VALUES(out, "y", int32_t);
    found.low = TABLE_VALUES(out, "low", int32_t);
    found.high = TABLE_VALUES(out, "high", int32_t);
    found.forced = TABLE_VALUES(out, "forced", uint8_t);
    found.paused = TABLE_VALUES(out, "paused", uint8_t);
    found.stuck = TABLE_VALUES(out, "stuck", uint8_t);
    thorp_status status = table_check_complete(out, error);
    for (size_t task = 0; task < tasks && status == THORP_OK; task++) {
        if (is_designated(board, task) && board->tasks.map[task] == map)
            status = list_task(board, task, &found, error);
    }
    row_map_release(&found.by_column);
    table_truncate(out, found.rows);
    return status;
}

const struct request DESIGNATIONS_QUERY = {
    .name = "designations",
    .description = "For each task, the columns in which it has jobs left, and their lowest and "
                   "highest cells.",
    .answer = list_designations,
    .parameters = {MAP_PARAMETER},
};
