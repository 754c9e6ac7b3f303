/* The log that follows each task that the player asked for, from its posting to its end. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/board/parts.h"

static const char *const STEP_NAMES[WORK_STEPS] = {"posted",    "assigned",  "collected",
                                                   "delivered", "completed", "dropped"};

void work_log_declare(struct board *board, struct context *context)
{
    struct work_log *log = &board->work_log;
    log->size = (size_t)rules_number(rules_file(context->rules, "Taskmaster"), 0, "WorkLogSize");
    struct table *table = log->table = state_add(&context->state, "work_log", 0);
    table_limit(table, log->size);
    TABLE_BIND(table, "tick", log->tick);
    TABLE_BIND(table, "task", log->task);
    column_bind(keys_add_column(table, "job", board->kinds.rules), &log->kind);
    TABLE_BIND_LABELLED(table, "event", log->step, STEP_NAMES);
    TABLE_BIND(table, "who", log->who);
    column_bind(keys_add_column(table, "item", rules_file(context->rules, "Items")), &log->item);
    TABLE_BIND(table, "count", log->count);
    TABLE_BIND(board->totals, "work_logged", log->logged);
}

bool work_log_is_sound(const struct work_log *log)
{
    return *log->logged >= 0 && log->table->rows == MIN((size_t)*log->logged, log->size);
}

thorp_status work_log_add(struct board *board, int64_t now, size_t task, struct work_event event,
                          thorp_error *error)
{
    const struct work_log *log = &board->work_log;
    if (!board_is_awaited(board, task))
        return THORP_OK;
    if (log->table->rows < log->size)
        TRY(table_grow(log->table, 1, error));
    const size_t row = (size_t)(*log->logged)++ % log->size;
    log->tick[row] = now;
    log->task[row] = board->tasks.id[task];
    log->kind[row] = board->tasks.kind[task];
    log->step[row] = (int32_t)event.step;
    log->who[row] = event.who;
    log->item[row] = event.count > 0 ? event.item : -1;
    log->count[row] = event.count;
    return THORP_OK;
}

thorp_status board_log_work(struct board *board, int64_t now, int32_t task_id,
                            struct work_event event, thorp_error *error)
{
    const ptrdiff_t task = board_task_row(board, task_id);
    return task < 0 ? THORP_OK : work_log_add(board, now, (size_t)task, event, error);
}
