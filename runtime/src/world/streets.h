/* The streets and lots of a town, as its generator left them. Ids and corners are as in
 * world/settlement.h. */
#ifndef THORP_WORLD_STREETS_H
#define THORP_WORLD_STREETS_H

#include "world/cell.h"
#include "world/world.h"

enum street_kind {
    STREET_MAIN, /* part of a road from the square to the map's edge */
    STREET_LANE,
    STREET_TRACK, /* to something on the outskirts */
    STREET_KINDS
};

/* Why a lot was not built on. */
enum rejection {
    LOT_ACCEPTED,
    REJECTED_WATER,
    REJECTED_CAVE,
    REJECTED_RELIEF,
    REJECTED_HEADROOM,
    REJECTED_STREET,
    REJECTED_NO_ROOM, /* for its building anywhere; the lot is one cell of the square */
    REJECTIONS
};

struct streets {
    struct table *table;
    int32_t *kind, *width;
    int32_t *length, *bridged; /* in points */

    /* The feet cells along their middles, in order, each a step from the last. */
    struct table *points;
    int32_t *street;
    struct cell *cell;

    struct table *square; /* one row, if there is one */
    struct cell *square_min, *square_max;

    struct table *lots;
    struct column *plan;
    int32_t *building, *frontage; /* ids, or 0; a lot on the square has no street */
    int32_t *rejection;
    struct cell *min, *max; /* the feet cells on its pad */
};

extern const struct world_part STREETS_PART;

#endif
