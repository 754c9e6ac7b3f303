/* What water, lava, flames, falls and falling ground do to people. */
#ifndef THORP_LIFE_HAZARDS_H
#define THORP_LIFE_HAZARDS_H

#include "base/system.h"

struct hazards;

extern const struct system HAZARDS_SYSTEM;

/* Before a run of solid voxels in one column drops: it harms whoever is in its way. */
thorp_status hazards_crush(const struct hazards *hazards, int32_t map, const thorp_box *run,
                           int32_t drop, thorp_error *error);

#endif
