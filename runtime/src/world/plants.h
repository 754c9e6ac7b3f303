/* The `plants` table: at most one a column, sorted by x, then y. A plant's cell is the one that
 * stands on its ground. */
#ifndef THORP_WORLD_PLANTS_H
#define THORP_WORLD_PLANTS_H

#include "world/standing.h"

enum {
    MAX_PLANT_KINDS = 255
};

struct plants {
    struct standing standing;
    uint8_t reach[MAX_PLANT_KINDS]; /* of each kind's footprint, from its centre */
    uint8_t height[MAX_PLANT_KINDS];
};

extern const struct world_part PLANTS_PART;

/* A plant claims its footprint, one cell high, and its own column up to its height. This gives the
 * first row that claims a cell of a box within the world, or -1. */
int64_t plants_claiming(const struct plants *plants, const thorp_box *box);

#endif
