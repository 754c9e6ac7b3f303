/* A district without a town, and the planet's roads across it. */
#ifndef THORP_TOWN_ROADS_H
#define THORP_TOWN_ROADS_H

#include "world/world.h"

#include <thorp/worldgen.h>

/* `def` has an engine. */
thorp_status country_generate(const thorp_rules *rules, const thorp_world_def *def,
                              thorp_world **out, thorp_error *error);

#endif
