/* People's names, indexed so that finding one takes no longer among many. */
#ifndef THORP_ORDERS_WORDS_ROSTER_H
#define THORP_ORDERS_WORDS_ROSTER_H

#include "base/column.h"
#include "orders/words/dictionary.h"

/* Starts zeroed. It borrows the column. */
struct roster {
    const struct column *names;
    size_t count;
    struct dictionary words;
    size_t *alike; /* by row: the row before it whose name has the same plain spelling, or itself */
};

/* The roster needs freeing even if this fails. */
thorp_status roster_read(struct roster *roster, const struct column *names, size_t count,
                         thorp_error *error);
void roster_free(struct roster *roster);

static inline const char *roster_name(const struct roster *roster, size_t row)
{
    return column_text(roster->names, row);
}

/* Who a matched name means. Where several differ only in accents or hyphens it is the one spelled
 * as `typed`, or -1. */
ptrdiff_t roster_choose(const struct roster *roster, const struct meaning *name, const char *typed);

/* NULL if there is nobody. */
const char *roster_nearest(const struct roster *roster, const char *typed);

#endif
