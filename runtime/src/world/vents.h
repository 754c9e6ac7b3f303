/* The cells from which lava pours once a colony starts. A world alone keeps still. */
#ifndef THORP_WORLD_VENTS_H
#define THORP_WORLD_VENTS_H

#include "world/cell.h"
#include "world/world.h"

struct vents {
    struct table *table;
    struct cell *cell;
};

extern const struct world_part VENTS_PART;

thorp_status vents_add(thorp_world *world, struct cell cell, thorp_error *error);

#endif
