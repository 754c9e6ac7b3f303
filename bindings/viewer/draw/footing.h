/* The ground near something that stands on it. It is sought from nearby and not from the sky, so it
 * may be under a roof. */
#ifndef VIEWER_DRAW_FOOTING_H
#define VIEWER_DRAW_FOOTING_H

#include "control/control.h"

/* Moves a point up or down to the ground, or to the top of water if `fluids`, if that is near. */
v3 footing_under(const struct game *game, v3 point, bool fluids);

/* How far the ground rises for each voxel along x and along y, over `reach` voxels either way. */
v3 footing_slope(const struct game *game, v3 point, float reach);

#endif
