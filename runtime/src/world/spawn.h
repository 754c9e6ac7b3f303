/* The `spawn` table: one row for the cell where people arrive, or none if the world names none. */
#ifndef THORP_WORLD_SPAWN_H
#define THORP_WORLD_SPAWN_H

#include "world/cell.h"
#include "world/world.h"

extern const struct world_part SPAWN_PART;

/* In place of any that it has. */
thorp_status spawn_set(thorp_world *world, const int32_t cell[3], thorp_error *error);

/* The middle of the map if the world names none. */
struct cell spawn_of(const thorp_world *world);

#endif
