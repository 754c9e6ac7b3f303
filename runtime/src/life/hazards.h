/* What water, lava, flames, falls and falling ground do to people. */
#ifndef THORP_LIFE_HAZARDS_H
#define THORP_LIFE_HAZARDS_H

#include "life/harm.h"
#include "world/cell.h"

struct hazards;

extern const struct system HAZARDS_SYSTEM;

struct peril {
    enum harm_kind kind;
    float amount;
};

/* What is done once in so many ticks to a body that is engulfed, by the terrain that scorches it,
 * which may be air, and by what is at its mouth. */
int32_t hazards_interval(const struct hazards *hazards);
struct peril hazards_peril(const struct hazards *hazards, const thorp_world *world,
                           uint8_t scorcher, struct cell mouth);

/* Before a run of solid voxels in one column drops: it harms whoever is in its way. */
thorp_status hazards_crush(const struct hazards *hazards, int32_t map, const thorp_box *run,
                           int32_t drop, thorp_error *error);

#endif
