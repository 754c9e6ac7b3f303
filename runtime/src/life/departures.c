#include "life/departures.h"

#include "base/error.h"

#include <stdlib.h>

const struct event_kind PERSON_LEAVING = {"leaving"};

thorp_status life_reserve_leavers(struct life *life, size_t count, thorp_error *error)
{
    struct leavers *leavers = &life->leavers;
    if (count > leavers->capacity) {
        size_t *rows = realloc(leavers->rows, count * sizeof *rows);
        if (rows == NULL)
            return OUT_OF_MEMORY(error);
        leavers->rows = rows;
        leavers->capacity = count;
    }
    return table_reserve(life->people, 0, error);
}

thorp_status life_dismiss(struct life *life, struct context *context, size_t row,
                          thorp_error *error)
{
    struct leavers *leavers = &life->leavers;
    if (leavers->count == 0 || leavers->count == leavers->capacity)
        TRY(life_reserve_leavers(life, leavers->count + 1, error));
    const struct event leaving = {.kind = &PERSON_LEAVING, .who = life_id(life, row)};
    TRY(events_emit(&context->events, &leaving, error));
    leavers->rows[leavers->count++] = row;
    return THORP_OK;
}

thorp_status life_hear(void *self, struct context *context, const struct event *event,
                       thorp_error *error)
{
    (void)context;
    (void)error;
    struct life *life = self;
    if (life_is_last_to_leave(life, event)) {
        table_remove_rows(life->people, life->leavers.rows, life->leavers.count);
        life->leavers.count = 0;
    }
    return THORP_OK;
}

void life_release_leavers(struct life *life)
{
    free(life->leavers.rows);
}

static thorp_status leave(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    return life_dismiss(self, context, arguments[0].row, error);
}

const struct request LEAVE_ACTION = {
    .name = "People.Leave",
    .description = "A person leaves for good, and all opinions of them go.",
    .act = leave,
    .parameters = {PERSON_PARAMETER("who", "The one who leaves.")},
};
