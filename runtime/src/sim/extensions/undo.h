/* What calls have overwritten in their tables, so that one that fails can be taken back. */
#ifndef THORP_SIM_EXTENSIONS_UNDO_H
#define THORP_SIM_EXTENSIONS_UNDO_H

#include "base/text_buffer.h"
#include "life/life.h"

/* Starts as zeros, but for `life`. */
struct undo {
    const struct life *life;
    struct text_buffer records; /* each is its data, and then what that is */
};

/* These come before the change, and are false if memory ran out. */
bool undo_keep_values(struct undo *undo, struct table *table, struct column *column, size_t first,
                      size_t count);
bool undo_keep_length(struct undo *undo, struct table *table);

static inline size_t undo_mark(const struct undo *undo)
{
    return undo->records.length;
}

bool undo_back_to(struct undo *undo, size_t mark);

static inline void undo_forget(struct undo *undo)
{
    undo->records.length = 0;
}

void undo_release(struct undo *undo);

#endif
