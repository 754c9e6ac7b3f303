/* A cache of where the boxes of a table's rows lie, so that a search passes over those far away. */
#ifndef THORP_WORLD_BOX_INDEX_H
#define THORP_WORLD_BOX_INDEX_H

#include "base/buffer.h"
#include "world/cell.h"

/* The columns of a table. `stamp` is above 0, and changes with any of them along x or y. */
struct box_rows {
    const struct cell *min, *max;
    size_t count;
    uint64_t stamp;
};

/* It starts as zeros. */
struct box_index {
    uint64_t stamp;
    size_t words;
    struct buffer *bands; /* for each axis and each band of columns, a bit for each row */
};

thorp_status box_index_refresh(struct box_index *index, struct box_rows rows, thorp_error *error);
void box_index_release(struct box_index *index);

/* The first row from `first` on that meets a box, or their count. An index that has not been
 * refreshed gives the same answer, more slowly. */
size_t box_index_next(const struct box_index *index, struct box_rows rows, const thorp_box *box,
                      size_t first);

#endif
