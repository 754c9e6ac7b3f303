/* How much lies in a district. */
#ifndef THORP_WORK_DISTRICTS_STOCK_H
#define THORP_WORK_DISTRICTS_STOCK_H

#include "items/items.h"
#include "work/districts/homes.h"

/* Adds what lies on the ground in a district's territory, stored or not, to `counts`, which has a
 * place for each item. It looks at every such stack, so call it once for all goods. */
void stock_count(const struct items *items, const struct homes *homes, size_t home,
                 int64_t *counts);

/* How much of a good is in those counts; with -1, of anything. */
int64_t stock_of_good(const struct catalogue *catalogue, const int64_t *counts, int32_t good);

#endif
