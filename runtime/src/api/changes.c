#include "api/guard.h"
#include "base/keyed_rows.h"

#include <stdlib.h>
#include <string.h>
#include <thorp/changes.h>
#include <thorp/requests.h>
#include <thorp/tables.h>

struct thorp_tracker {
    atomic_bool busy;
    bool reads_table, takes_all;
    char *source, *arguments;
    struct keyed_rows seen;
    size_t name_count;
    char *names[]; /* the key's, and then those of the chosen columns */
};

void thorp_tracker_def_init(thorp_tracker_def *def, size_t size)
{
    const thorp_tracker_def defaults = {.size = size, .key = "id"};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

void thorp_tracker_destroy(thorp_tracker *tracker)
{
    if (tracker == NULL)
        return;
    for (size_t i = 0; i < tracker->name_count; i++)
        free(tracker->names[i]);
    keyed_rows_release(&tracker->seen);
    free(tracker->source);
    free(tracker->arguments);
    free(tracker);
}

static bool copy_def(thorp_tracker *tracker, const thorp_tracker_def *def)
{
    tracker->reads_table = def->table != NULL;
    tracker->takes_all = def->columns == NULL;
    tracker->source = strdup(def->table != NULL ? def->table : def->query);
    tracker->arguments = strdup(def->arguments != NULL ? def->arguments : "{}");
    bool copied = tracker->source != NULL && tracker->arguments != NULL;
    for (size_t i = 0; copied && i <= def->column_count; i++) {
        tracker->names[tracker->name_count] = strdup(i == 0 ? def->key : def->columns[i - 1]);
        copied = tracker->names[tracker->name_count++] != NULL;
    }
    return copied;
}

thorp_status thorp_tracker_create(const thorp_tracker_def *def, thorp_tracker **out,
                                  thorp_error *error)
{
    REQUIRE(def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_tracker_def_init", error));
    REQUIRE(def->key && (def->columns || def->column_count == 0), error);
    for (size_t i = 0; i < def->column_count; i++)
        REQUIRE(def->columns[i], error);
    if ((def->query == NULL) == (def->table == NULL))
        return FAIL(error, THORP_ERR_ARGUMENT, "a tracker follows a query or a table; name one");
    if (def->table != NULL && def->arguments != NULL)
        return FAIL(error, THORP_ERR_ARGUMENT, "a table takes no arguments; leave them out");

    thorp_tracker *tracker = calloc(1, sizeof *tracker + (def->column_count + 1) * sizeof(char *));
    if (tracker == NULL || !copy_def(tracker, def)) {
        thorp_tracker_destroy(tracker);
        return OUT_OF_MEMORY(error);
    }
    *out = tracker;
    return THORP_OK;
}

/* Moves the named columns to the front, and drops the others unless all are tracked. */
static thorp_status choose_columns(const thorp_tracker *tracker, struct table *table,
                                   thorp_error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < tracker->name_count; i++) {
        const struct column *wanted = NULL;
        TRY(find_column(table, tracker->names[i], &wanted, error));
        size_t place = 0;
        while (table->columns[place] != wanted)
            place++;
        if (place < kept)
            continue;
        struct column *column = table->columns[place];
        for (; place > kept; place--)
            table->columns[place] = table->columns[place - 1];
        table->columns[kept++] = column;
    }
    while (!tracker->takes_all && table->column_count > kept)
        column_destroy(table->columns[--table->column_count]);
    return THORP_OK;
}

/* The caller releases `now`, even after a failure. */
static thorp_status look(const thorp_tracker *tracker, thorp_sim *sim, struct keyed_rows *now,
                         thorp_error *error)
{
    thorp_frame *frame = NULL;
    TRY(tracker->reads_table
            ? thorp_sim_table(sim, tracker->source, &frame, error)
            : thorp_sim_query(sim, tracker->source, tracker->arguments, &frame, error));
    now->table = (struct table *)frame;
    thorp_status status = choose_columns(tracker, now->table, error);
    if (status == THORP_OK)
        status = keyed_rows_index(now, error);
    return error_name_request(tracker->source, status, error);
}

static thorp_status report(const struct keyed_rows *before, const struct keyed_rows *now,
                           thorp_changes *out, thorp_error *error)
{
    struct table *tables[ROW_FATES] = {0};
    const thorp_status status = keyed_rows_compare(before, now, tables, error);
    (void)frame_finish(tables[ROW_ADDED], status, &out->added);
    (void)frame_finish(tables[ROW_CHANGED], status, &out->changed);
    return frame_finish(tables[ROW_REMOVED], status, &out->removed);
}

thorp_status thorp_tracker_update(thorp_tracker *tracker, thorp_sim *sim, thorp_changes *out,
                                  thorp_error *error)
{
    REQUIRE(tracker && sim && out, error);
    if (atomic_exchange(&tracker->busy, true))
        return FAIL(error, THORP_ERR_BUSY,
                    "the tracker is in use by another call; give each thread its own");
    struct keyed_rows now = {0};
    thorp_status status = look(tracker, sim, &now, error);
    if (status == THORP_OK)
        status = report(&tracker->seen, &now, out, error);
    keyed_rows_release(status == THORP_OK ? &tracker->seen : &now);
    if (status == THORP_OK)
        tracker->seen = now;
    tracker->busy = false;
    return status;
}

void thorp_changes_release(thorp_changes *changes)
{
    if (changes == NULL)
        return;
    thorp_frame_release(changes->added);
    thorp_frame_release(changes->changed);
    thorp_frame_release(changes->removed);
    *changes = (thorp_changes){0};
}
