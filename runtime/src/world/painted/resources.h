/* Regions, and the resource nodes that they keep up. */
#ifndef THORP_WORLD_PAINTED_RESOURCES_H
#define THORP_WORLD_PAINTED_RESOURCES_H

#include "world/painted/map.h"

void resources_declare(struct painted_map *map, struct state *state);
bool resources_verify(const thorp_world *world);

/* Fills both tables, once the tiles and the voxels are there. */
thorp_status resources_create(thorp_world *world, uint32_t lanes, thorp_error *error);

thorp_status resources_harvest(thorp_world *world, int64_t node, const char **resource,
                               thorp_error *error);
thorp_status resources_regrow(thorp_world *world, double seconds, int64_t *regrown,
                              thorp_error *error);

#endif
