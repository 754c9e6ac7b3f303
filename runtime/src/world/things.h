/* What the tables `plants`, `rocks`, `decorations` and `nodes` have in common: a cell for each row,
 * and whether it still stands there. */
#ifndef THORP_WORLD_THINGS_H
#define THORP_WORLD_THINGS_H

#include "world/world.h"

struct things {
    const struct table *table;
    const int32_t *x, *y;
    const uint8_t *standing;
};

/* False for any other of a world's tables. */
bool things_of(const struct table *table, struct things *out);

/* Fills the empty table `out`; see thorp_world_things_in_chunk. The chunk is inside the world. */
thorp_status things_in_chunk(const thorp_world *world, const struct things *things, int32_t x,
                             int32_t y, struct table *out, thorp_error *error);

#endif
