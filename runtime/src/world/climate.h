/* The `climate` table: one row, which a world keeps for life. */
#ifndef THORP_WORLD_CLIMATE_H
#define THORP_WORLD_CLIMATE_H

#include "planet/site.h"
#include "world/world.h"

extern const struct world_part CLIMATE_PART;

/* A new world has that of Climate.csv. */
struct climate climate_of(const thorp_world *world);
void climate_set(thorp_world *world, struct climate climate);

struct climate climate_read(const thorp_rules *rules);

#endif
