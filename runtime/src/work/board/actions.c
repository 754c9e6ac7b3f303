/* Arranging the board from outside. */
#include "base/error.h"
#include "work/board/parts.h"

#define TASK_PARAMETER                                                         \
    {                                                                          \
        .name = "task", .type = ARGUMENT_INTEGER, .low = 1, .high = INT32_MAX, \
        .description = "The task's id."                                        \
    }

static thorp_status find_task(const struct board *board, const struct request *request,
                              const struct argument *argument, size_t *out, thorp_error *error)
{
    const int32_t id = (int32_t)argument->number;
    const ptrdiff_t task = board_task_row(board, id);
    if (task < 0)
        return FAIL(
            error, THORP_ERR_ACTION, "%s: %s %d; see the table of tasks", request->name,
            id <= *board->last_task_id ? "the board no longer has task" : "there is no task", id);
    *out = (size_t)task;
    return THORP_OK;
}

/* The player is about to arrange it. */
static void pin(const struct board *board, size_t task)
{
    board->tasks.pinned[task] = board->tasks.standing[task];
}

static thorp_status move(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    (void)context;
    struct board *board = self;
    size_t task = 0;
    TRY(find_task(board, &MOVE_TASK_ACTION, &arguments[0], &task, error));
    const size_t rank = MIN((size_t)arguments[1].number, board->tasks.table->rows - 1);
    pin(board, task);
    table_shift_row(board->tasks.table, task, rank);
    for (size_t moved = MIN(task, rank); moved <= MAX(task, rank); moved++) {
        if (board->tasks.forced[moved])
            board_recall_assigned(board, moved);
    }
    return board_reindex(board, error);
}

const struct request MOVE_TASK_ACTION = {
    .name = "Tasks.Move",
    .description = "Moves a task in the order of priority.",
    .act = move,
    .parameters = {TASK_PARAMETER,
                   {.name = "priority",
                    .type = ARGUMENT_INTEGER,
                    .high = INT32_MAX,
                    .description =
                        "Its new place: 0 is the top, and any number past the end is the bottom."}},
};

void board_pause(struct board *board, size_t task, bool paused, int64_t now)
{
    board->tasks.paused[task] = paused;
    if (paused) {
        board_recall_workers(board, task, now);
        return;
    }
    board_reopen(board, task, true);
    if (board->tasks.forced[task])
        board_recall_assigned(board, task);
}

static thorp_status set_paused(void *self, struct context *context,
                               const struct argument *arguments, thorp_error *error)
{
    struct board *board = self;
    size_t task = 0;
    TRY(find_task(board, &PAUSE_TASK_ACTION, &arguments[0], &task, error));
    pin(board, task);
    board_pause(board, task, !arguments[1].given || arguments[1].number != 0, *context->tick);
    return THORP_OK;
}

const struct request PAUSE_TASK_ACTION = {
    .name = "Tasks.Pause",
    .description =
        "Stops all work on a task, or resumes it and tries again the jobs that were given up.",
    .act = set_paused,
    .parameters = {TASK_PARAMETER,
                   {.name = "paused",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "False to resume it."}},
};

static thorp_status assign(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    struct board *board = self;
    const struct argument *who = &arguments[1];
    size_t task = 0;
    TRY(find_task(board, &ASSIGN_TASK_ACTION, &arguments[0], &task, error));
    if (who->count == 0 && board_is_errand(board, task))
        return FAIL(
            error, THORP_ERR_ACTION,
            "%s: task %d is personal, so it cannot be for anyone; name who does it, or cancel it",
            ASSIGN_TASK_ACTION.name, board->tasks.id[task]);
    pin(board, task);
    board_recall_workers(board, task, *context->tick);
    TRY(board_unassign_all(board, task, error));
    board->tasks.forced[task] &= who->count > 0;
    TRY(board_assign(board, task, who->rows, who->count, error));
    return board_reindex(board, error);
}

const struct request ASSIGN_TASK_ACTION = {
    .name = "Tasks.Assign",
    .description = "Says who may do a task.",
    .act = assign,
    .parameters =
        {TASK_PARAMETER,
         {.name = "who",
          .type = ARGUMENT_PEOPLE,
          .optional = true,
          .description =
              "A person or a list. Without it the task is for anyone, and no longer forced."}},
};

static thorp_status force(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    struct board *board = self;
    const bool forced = !arguments[1].given || arguments[1].number != 0;
    size_t task = 0;
    TRY(find_task(board, &FORCE_TASK_ACTION, &arguments[0], &task, error));
    if (forced && board->tasks.assigned[task] == 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: task %d is for anyone; first say whose it is with %s",
                    FORCE_TASK_ACTION.name, board->tasks.id[task], ASSIGN_TASK_ACTION.name);
    if (!forced && board_is_errand(board, task))
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: task %d is personal, so it is always an order; cancel it instead",
                    FORCE_TASK_ACTION.name, board->tasks.id[task]);
    if (forced && board->tasks.standing[task])
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: task %d is standing work, which never ends; move it to the top instead",
                    FORCE_TASK_ACTION.name, board->tasks.id[task]);
    board->tasks.forced[task] = forced;
    board_recall_workers(board, task, *context->tick);
    if (forced) {
        board_recall_assigned(board, task);
        table_shift_row(board->tasks.table, task, 0);
    }
    return board_reindex(board, error);
}

const struct request FORCE_TASK_ACTION = {
    .name = "Tasks.Force",
    .description =
        "Makes a task a direct order to those it is assigned to, and moves it to the top.",
    .act = force,
    .parameters = {TASK_PARAMETER,
                   {.name = "forced",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "False to make it ordinary work again."}},
};

static thorp_status set_workers(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    struct board *board = self;
    size_t task = 0;
    TRY(find_task(board, &SET_WORKERS_ACTION, &arguments[0], &task, error));
    pin(board, task);
    board->tasks.max_workers[task] = (int32_t)arguments[1].number;
    if (board->tasks.workers[task] > board->tasks.max_workers[task])
        board_recall_workers(board, task, *context->tick);
    return THORP_OK;
}

const struct request SET_WORKERS_ACTION = {
    .name = "Tasks.SetWorkers",
    .description = "Limits how many people work on a task at once.",
    .act = set_workers,
    .parameters = {TASK_PARAMETER,
                   {.name = "workers",
                    .type = ARGUMENT_INTEGER,
                    .low = 1,
                    .high = THORP_MAX_COLONISTS,
                    .description = "The most at once."}},
};

static thorp_status cancel(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    size_t task = 0;
    TRY(find_task(self, &CANCEL_TASK_ACTION, &arguments[0], &task, error));
    return board_end_task(self, context, task, TASK_CANCELLED, 0, error);
}

const struct request CANCEL_TASK_ACTION = {
    .name = "Tasks.Cancel",
    .description = "Removes a task with all of its jobs.",
    .act = cancel,
    .parameters = {TASK_PARAMETER},
};

static thorp_status post_errand(void *self, struct context *context,
                                const struct argument *arguments, thorp_error *error)
{
    struct board *board = self;
    const struct argument *who = &arguments[0];
    const struct argument *place = &arguments[2];
    const struct job_kind *kind = &board->kinds.list[arguments[1].row];
    if (who->count == 0)
        return FAIL(error, THORP_ERR_ACTION, "%s: who is an empty list; name somebody",
                    ERRAND_ACTION.name);
    if (kind->work_type >= 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s is work, not a personal job; use an action such as Tasks.Mine",
                    ERRAND_ACTION.name, arguments[1].text);
    if (kind->effect == JOB_HELD)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s befalls a person, and is no errand; name a job such as Goto",
                    ERRAND_ACTION.name, arguments[1].text);
    if (kind->effect == JOB_STAY)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s is for a resident's routines or People.Use; name a job such as Goto",
                    ERRAND_ACTION.name, arguments[1].text);
    if (place->given != (kind->effect == JOB_GOTO))
        return FAIL(error, THORP_ERR_ACTION, "%s: %s %s", ERRAND_ACTION.name, arguments[1].text,
                    place->given ? "takes no place; leave it out" : "needs a place; give one");
    const struct bodies *bodies = board->homes->bodies;
    struct posting posting = {
        .kind = (int32_t)arguments[1].row,
        .map = bodies->map[who->rows[0]],
        .people = who->rows,
        .people_count = who->count,
        .forced = true,
    };
    if (place->given)
        TRY(bodies_find_goal(bodies, who->rows[0], place, "Tasks.Errand: place", &posting.place,
                             error));
    TRY(board_check_room(board, 1, 0, error));
    int32_t id = 0;
    TRY(board_post(board, context, &posting, &id, error));
    context->created = id;
    return THORP_OK;
}

const struct request ERRAND_ACTION = {
    .name = "Tasks.Errand",
    .description = "Orders people to do a personal job once, after their other orders.",
    .act = post_errand,
    .parameters = {{.name = "who", .type = ARGUMENT_PEOPLE, .description = "A person or a list."},
                   {.name = "job",
                    .type = ARGUMENT_KEY,
                    .file = "Jobs",
                    .description = "A job without a WorkType, such as Sleep or Goto."},
                   {.name = "place",
                    .type = ARGUMENT_PLACE,
                    .optional = true,
                    .low = 2,
                    .high = 3,
                    .description = "Where a Goto leads: a cell, or a column for its top."}},
};
