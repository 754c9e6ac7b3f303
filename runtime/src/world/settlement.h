/* The tables of a world that has a town: what its generator laid out, which never changes after.
 * They are empty in any other world. An id is one more than its row, and rows of the rules are kept
 * by name, so that a colony on other mods can still move in. Corners are included. */
#ifndef THORP_WORLD_SETTLEMENT_H
#define THORP_WORLD_SETTLEMENT_H

#include "world/cell.h"
#include "world/world.h"

/* In the order of the choices of Plans.csv's Use. */
enum building_use {
    BUILDING_HOME,
    BUILDING_MARKET,
    BUILDING_WORKSHOP,
    BUILDING_INN,
    BUILDING_HALL,
    BUILDING_FARM, /* its shed */
    BUILDING_USES
};

enum anchor_kind {
    ANCHOR_BED,
    ANCHOR_SEAT,
    ANCHOR_WORK,
    ANCHOR_DOOR,
    ANCHOR_KINDS
};

struct buildings {
    struct table *table;
    struct column *plan;
    int32_t *use, *floors;
    struct cell *min, *max;
    int32_t *facing;                   /* the side that its front is on, as for cell_beside */
    struct cell *porch;                /* the feet cell on the ground where the street ends */
    int32_t *body_width, *body_height; /* of those whom it is built for */
};

struct building_rooms {
    struct table *table;
    int32_t *building;
    struct column *role;
    int32_t *floor;
    struct cell *min, *max; /* of its air */
};

struct doorways {
    struct table *table;
    int32_t *building, *room; /* the room that it leads into */
    uint8_t *outer;           /* the other side is out of doors */
    int32_t *facing;          /* out of that room */
    struct cell *min, *max;
};

struct hearths {
    struct table *table;
    int32_t *building, *room;
    int32_t *facing; /* into the room */
    struct cell *min, *max;
    struct cell *chimney; /* the air over its pot */
};

/* The furniture that a colony puts up when it moves in. */
struct fittings {
    struct table *table;
    int32_t *building, *room; /* either may be 0 */
    struct column *furniture;
    struct cell *cell; /* these two as in a colony's furniture */
    int32_t *facing;
};

/* The feet cells from which things are used, each by one person. */
struct anchors {
    struct table *table;
    int32_t *building, *fitting; /* either may be 0 */
    int32_t *kind;
    struct cell *cell;
    int32_t *facing;
};

struct settlement {
    struct table *about; /* one row, if there is a town */
    struct column *name, *style, *size;
    struct cell *centre;

    struct buildings buildings;
    struct building_rooms rooms;
    struct doorways doorways;
    struct hearths hearths;
    struct fittings fittings;
    struct anchors anchors;
};

extern const struct world_part SETTLEMENT_PART;

/* For a world that has none yet. */
thorp_status settlement_found(thorp_world *world, const char *name, const char *style,
                              const char *size, struct cell centre, thorp_error *error);

/* Binds the columns `min` and `max`. */
void table_bind_corners(struct table *table, struct cell **min, struct cell **max);

/* For verifying a loaded table: whether a column holds good values in all of its rows. */
bool cells_are_inside(const thorp_world *world, const struct table *table,
                      const struct cell *cells);
bool boxes_are_inside(const thorp_world *world, const struct table *table, const struct cell *min,
                      const struct cell *max);
bool are_within(const struct table *table, const int32_t *values, int32_t least, size_t most);

#endif
