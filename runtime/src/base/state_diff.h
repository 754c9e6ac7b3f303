/* Lists the cells in which two states differ; see thorp_sim_diff. */
#ifndef THORP_BASE_STATE_DIFF_H
#define THORP_BASE_STATE_DIFF_H

#include "base/state.h"

enum {
    LEFT,
    RIGHT,
    SIDES
};

struct diff {
    struct table *table;
    size_t limit;
    struct column *table_name, *column_name, *part, *row, *type;
    struct column *number[SIDES], *text[SIDES];
};

/* The empty table `out` will take at most `limit` differences. */
thorp_status diff_open(struct diff *diff, struct table *out, size_t limit, thorp_error *error);

static inline bool diff_is_full(const struct diff *diff)
{
    return diff->table->rows == diff->limit;
}

/* `prefix` goes before the name of each table. */
thorp_status diff_states(const struct diff *diff, const struct state *left,
                         const struct state *right, const char *prefix, thorp_error *error);

/* For state that is kept outside tables. */
struct text_difference {
    const char *table, *column;
    int64_t row;
    const char *texts[SIDES];
};

thorp_status diff_add(const struct diff *diff, const struct text_difference *found,
                      thorp_error *error);

#endif
