/* What has changed since the last frame, for a renderer that keeps a scene of its own. A tracker
 * follows the rows of a query or a table. For the map, see thorp_colony_refresh_world. */
#ifndef THORP_CHANGES_H
#define THORP_CHANGES_H

#include "sim.h"

THORP_BEGIN

/* It holds the rows that it last saw, and no simulation. One thread at a time may use it: a second
 * caller gets THORP_ERR_BUSY. */
typedef struct thorp_tracker thorp_tracker;

typedef struct thorp_tracker_def {
    size_t size;           /* set by thorp_tracker_def_init */
    const char *query;     /* such as "poses" */
    const char *arguments; /* the query's, as JSON, or NULL */
    const char *table;     /* a state table, in place of a query */
    const char *key;       /* the column that tells rows apart: integers, at most 8 bytes a row */
    const char *const *columns; /* those to compare and report besides the key, or NULL for all */
    size_t column_count;
} thorp_tracker_def;

/* Each frame has the key and the tracked columns, with rows in the order of their source. */
typedef struct thorp_changes {
    thorp_frame *added;
    thorp_frame *changed; /* the rows in which any bit differs, as they are now */
    thorp_frame *removed; /* as they last were */
} thorp_changes;

/* Fills in the defaults: the key "id", and all columns. Pass `sizeof *def`. */
THORP_API void thorp_tracker_def_init(thorp_tracker_def *def, size_t size);

/* Copies the definition, which names a query or a table. Unknown names are refused by an update. */
THORP_API thorp_status thorp_tracker_create(const thorp_tracker_def *def, thorp_tracker **out,
                                            thorp_error *error);

/* No other thread may be using it. Changes that it gave stay valid. */
THORP_API void thorp_tracker_destroy(thorp_tracker *tracker);

/* Compares the rows of `sim` with those of the last update, however many ticks lie between; in the
 * first, all are added. `sim` may be another each time, such as a fork or a moment of a replay. It
 * refuses a key that repeats. After a failure, the next update reports all that this one missed. */
THORP_API thorp_status thorp_tracker_update(thorp_tracker *tracker, thorp_sim *sim,
                                            thorp_changes *out, thorp_error *error);

/* Releases the three frames, and sets them to NULL. Any thread may call it. */
THORP_API void thorp_changes_release(thorp_changes *changes);

THORP_END

#endif
