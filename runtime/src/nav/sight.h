/* What can be seen from where. */
#ifndef THORP_NAV_SIGHT_H
#define THORP_NAV_SIGHT_H

#include "world/cell.h"
#include "world/voxels.h"

/* Whether no solid voxel lies on the line between two cells' centres, the two included. Where the
 * line runs exactly along an edge it takes one way round, so it slips through no diagonal wall, and
 * the same way in both directions. Beyond the world is air. */
bool sight_is_clear(const struct voxels *voxels, struct cell a, struct cell b);

/* The same, where a flag for each terrain says whether it is in the way. */
bool sight_passes(const struct voxels *voxels, const bool *blocks, struct cell a, struct cell b);

#endif
