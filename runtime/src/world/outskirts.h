/* What lies around a town: its farms, its wall and the signposts on its roads. Ids and corners are
 * as in world/settlement.h, and the gates are in world/gates.h. */
#ifndef THORP_WORLD_OUTSKIRTS_H
#define THORP_WORLD_OUTSKIRTS_H

#include "world/cell.h"
#include "world/world.h"

enum {
    MAX_CATTLE = 32 /* in one pasture */
};

enum wall_part {
    WALL_TOWER,
    WALL_GATEHOUSE,
    WALL_STAIRS,
    WALL_PARTS
};

struct farms {
    struct table *table;
    int32_t *building, *street; /* its shed and its track */
    struct cell *min, *max;
};

/* The fields or the pastures, which a colony marks as zones when it moves in. */
struct farmland {
    struct table *table;
    int32_t *farm;
    struct column *kind;    /* a row of Plants.csv, or of Fauna.csv */
    int32_t *count;         /* of the plants or the animals that it starts with */
    struct cell *min, *max; /* its feet cells, within any fence */
};

struct town_wall {
    struct table *parts;
    int32_t *kind;
    struct cell *min, *max;
    struct cell *landing; /* a feet cell on it, at the height of the walk */

    /* The feet cells along the middle of its walk, once around, each a step from the last. */
    struct table *walk;
    struct cell *cell;
};

/* A row for each arm. */
struct signposts {
    struct table *table;
    int32_t *fitting; /* or 0 */
    int32_t *street;  /* that the arm points along */
    struct cell *cell;
    int32_t *facing;
    struct column *destination;
    int32_t *tile, *distance; /* where that is on the planet, or -1; and how many tiles away */
};

struct outskirts {
    struct farms farms;
    struct farmland fields, pastures;
    struct town_wall wall;
    struct signposts signposts;
};

extern const struct world_part OUTSKIRTS_PART;

#endif
