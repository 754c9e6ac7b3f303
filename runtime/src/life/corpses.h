/* What the dead leave. A corpse has an id of its own, and rots away unless it is buried. */
#ifndef THORP_LIFE_CORPSES_H
#define THORP_LIFE_CORPSES_H

#include "life/bodies.h"
#include "life/health.h"

struct corpses;

extern const struct system CORPSES_SYSTEM;

struct remains {
    struct creature creature; /* who it was */
    uint64_t key;
    int32_t sex, stage;
    int32_t map;
    struct cell cell;
    struct flat heading;
    int64_t lasts; /* ticks */
};

/* Before health_forget. People leave theirs without this being called. */
thorp_status corpses_lay(struct corpses *corpses, struct context *context,
                         const struct remains *remains, thorp_error *error);

#endif
