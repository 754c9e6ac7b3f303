/* The performances under way, and who watches them. */
#include "base/error.h"
#include "rules/keys.h"
#include "work/taskmaster/parts.h"

static thorp_status list_performances(const void *self, const struct context *context,
                                      const struct argument *arguments, struct table *out,
                                      thorp_error *error)
{
    (void)arguments;
    const struct taskmaster *taskmaster = self;
    const struct brains *brains = &taskmaster->brains;
    const size_t people = taskmaster->life->people->rows;
    size_t count = 0;
    for (size_t person = 0; person < people; person++)
        count += performing_is_on(taskmaster, person);
    TRY(table_grow(out, count, error));
    int32_t *who = TABLE_VALUES(out, "who", int32_t);
    int32_t *job = column_values(keys_add_column(out, "job", taskmaster->board->kinds.rules));
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    double *seconds_left = TABLE_VALUES(out, "seconds_left", double);
    int32_t *audience = TABLE_VALUES(out, "audience", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t person = 0, row = 0; person < people; person++) {
        if (!performing_is_on(taskmaster, person))
            continue;
        who[row] = life_id(taskmaster->life, person);
        job[row] = brains->job[person];
        x[row] = taskmaster->bodies->cell[person].x;
        y[row] = taskmaster->bodies->cell[person].y;
        z[row] = taskmaster->bodies->cell[person].z;
        seconds_left[row++] =
            ((double)brains->until[person] - (double)*context->tick) / TICKS_PER_SECOND;
    }
    for (size_t person = 0; person < people; person++) {
        for (size_t row = 0; row < count && taskmaster_is_watching(taskmaster, person); row++)
            audience[row] += who[row] == brains->partner[person];
    }
    return THORP_OK;
}

const struct request PERFORMANCES_QUERY = {
    .name = "performances",
    .description = "Who is performing now and where, for how much longer, and how many watch.",
    .answer = list_performances,
};

static thorp_status list_audiences(const void *self, const struct context *context,
                                   const struct argument *arguments, struct table *out,
                                   thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct taskmaster *taskmaster = self;
    const size_t people = taskmaster->life->people->rows;
    size_t count = 0;
    for (size_t person = 0; person < people; person++)
        count += taskmaster_is_watching(taskmaster, person);
    TRY(table_grow(out, count, error));
    int32_t *who = TABLE_VALUES(out, "who", int32_t);
    int32_t *performer = TABLE_VALUES(out, "performer", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t person = 0, row = 0; person < people; person++) {
        if (!taskmaster_is_watching(taskmaster, person))
            continue;
        who[row] = life_id(taskmaster->life, person);
        performer[row++] = taskmaster->brains.partner[person];
    }
    return THORP_OK;
}

const struct request AUDIENCES_QUERY = {
    .name = "audiences",
    .description = "Who is watching a performance now, and whose.",
    .answer = list_audiences,
};
