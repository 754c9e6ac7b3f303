/* Decorations.csv, scattered over the tiles. */
#ifndef THORP_WORLD_PAINTED_DECORATIONS_H
#define THORP_WORLD_PAINTED_DECORATIONS_H

#include "world/painted/map.h"

void decorations_declare(struct painted_map *map, struct state *state);
bool decorations_verify(const thorp_world *world);

/* Fills the table, once the nodes are there. */
thorp_status decorations_create(thorp_world *world, thorp_pool *pool, thorp_error *error);

/* Whether a blocking decoration stands in a column of the world. */
bool decorations_block(const thorp_world *world, int32_t x, int32_t y);

#endif
