/* A table whose rows are told apart by its first column, to be compared with an earlier one. */
#ifndef THORP_BASE_KEYED_ROWS_H
#define THORP_BASE_KEYED_ROWS_H

#include "base/row_map.h"
#include "base/table.h"

/* It starts as zeros, which have no rows. */
struct keyed_rows {
    struct table *table;
    struct row_map index;
};

/* Indexes `table`, which it owns from here on. It refuses a key that is unfit or repeats. */
thorp_status keyed_rows_index(struct keyed_rows *rows, thorp_error *error);
void keyed_rows_release(struct keyed_rows *rows);

enum row_fate {
    ROW_ADDED,
    ROW_CHANGED,
    ROW_REMOVED,
    ROW_FATES
};

/* Makes a table of the rows of each fate. The caller destroys them, even after a failure. */
thorp_status keyed_rows_compare(const struct keyed_rows *before, const struct keyed_rows *now,
                                struct table *out[ROW_FATES], thorp_error *error);

#endif
