/* Measuring a world, for pictures and statistics. */
#ifndef THORP_SURVEY_H
#define THORP_SURVEY_H

#include "world.h"

THORP_BEGIN

/* A column as it is seen from the sky. */
typedef struct thorp_column_top {
    int16_t surface; /* as thorp_world_surface gives it */
    int16_t depth;   /* how many voxels of water or lava are above the surface */
    uint8_t ground;  /* the terrain under the surface, or 0 if there is none */
    uint8_t fluid;   /* the highest of those fluids, or 0 */
} thorp_column_top;

/* For each column, y varying fastest. */
THORP_API thorp_status thorp_world_tops(thorp_world *world, thorp_column_top *out,
                                        thorp_error *error);

/* A row for each terrain, in order: how many `voxels` hold it, and how many of them are
 * `underground`, which is below their column's surface. */
THORP_API thorp_status thorp_world_census(thorp_world *world, thorp_frame **out,
                                          thorp_error *error);

THORP_END

#endif
