/* Answering a query with some of the stacks. */
#ifndef THORP_ITEMS_STACKS_LISTING_H
#define THORP_ITEMS_STACKS_LISTING_H

#include "items/items.h"
#include "nav/list.h"

/* Gives the empty table `out` a row for each of the `chosen` rows of the stacks, with their id,
 * item, material, quality, count, x, y and z. `cells` has one for each, or is NULL for their own.
 */
thorp_status stacks_list(const struct items *items, const struct list *chosen,
                         const struct cell *cells, struct table *out, thorp_error *error);

/* Adds more of the stacks' columns to it, for the caller to check as complete. */
void stacks_list_columns(const struct items *items, const struct list *chosen,
                         const char *const *names, size_t count, struct table *out);

#endif
