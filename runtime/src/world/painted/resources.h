/* Regions, and the resource nodes that they keep up. */
#ifndef THORP_WORLD_PAINTED_RESOURCES_H
#define THORP_WORLD_PAINTED_RESOURCES_H

#include "world/cell.h"
#include "world/painted/map.h"

void resources_declare(struct painted_map *map, struct state *state);
bool resources_verify(const thorp_world *world);

/* Fills both tables, once the tiles and the voxels are there. */
thorp_status resources_create(thorp_world *world, uint32_t lanes, thorp_error *error);

/* The node that stands in a cell, or -1. */
ptrdiff_t resources_node_at(const thorp_world *world, struct cell cell);
struct cell resources_cell(const thorp_world *world, size_t node);
const char *resources_name(const thorp_world *world, size_t node);

thorp_status resources_harvest(thorp_world *world, int64_t node, const char **resource,
                               thorp_error *error);
thorp_status resources_regrow(thorp_world *world, double seconds, int64_t *regrown,
                              thorp_error *error);

#endif
