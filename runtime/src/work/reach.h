/* Where to stand to work on something that is in an open cell. Any thread may ask. */
#ifndef THORP_WORK_REACH_H
#define THORP_WORK_REACH_H

#include "nav/maps.h"

/* For work that is done from anywhere within `reach` of its target along every axis. */
static inline bool is_within_reach(struct cell feet, struct cell target, int32_t reach)
{
    return cell_columns_apart(feet, target) <= reach && abs(feet.z - target.z) <= reach;
}

/* Within reach, and with no wall between. */
bool reach_touches(const struct map *map, struct cell feet, struct cell target, int32_t reach);

/* A cell that `from` has a route to and that touches the target: `from` itself if it does, or else
 * one on that side if there is one. */
bool reach_find_stand(const struct map *map, struct cell from, struct cell target, int32_t reach,
                      struct cell *stand);

/* The same for a target that may stray or be scared off: as far from it as leaves it some room. */
bool reach_find_vantage(const struct map *map, struct cell from, struct cell target, int32_t reach,
                        struct cell *stand);

#endif
