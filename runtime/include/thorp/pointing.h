/* What lies along a line through a world, for a cursor or a camera. Positions are in voxels. */
#ifndef THORP_POINTING_H
#define THORP_POINTING_H

#include "world.h"

THORP_BEGIN

typedef struct thorp_ray {
    size_t size;        /* sizeof(thorp_ray) */
    float origin[3];    /* it may be outside the world */
    float direction[3]; /* of any length but 0 */
    float length;
    int32_t cutaway; /* cells from this z up count as air; THORP_MAX_WORLD_HEIGHT for none */
    bool fluids;     /* water and lava stop it too */
} thorp_ray;

typedef struct thorp_hit {
    bool found;
    int32_t cell[3];
    int32_t normal[3]; /* of the face that it entered by; all 0 if it starts in the cell */
    float distance;
    uint8_t terrain;
} thorp_hit;

/* The first cell on a ray that is solid or blocked by a rock. */
THORP_API thorp_status thorp_world_cast_ray(thorp_world *world, const thorp_ray *ray,
                                            thorp_hit *out, thorp_error *error);

/* The row of the `plants` table whose plant claims a cell, or -1. A plant claims its footprint, one
 * cell high, and its own column up to its height. */
THORP_API thorp_status thorp_world_plant_at(thorp_world *world, const int32_t cell[3], int64_t *out,
                                            thorp_error *error);

/* The rows of `plants`, `rocks`, `decorations` or `nodes` that stand in one chunk, with the table's
 * columns and their `row` in it (int64_t), which placing a plant may shift. Those that are gone are
 * left out. `x` and `y` count chunks. */
THORP_API thorp_status thorp_world_things_in_chunk(thorp_world *world, const char *table, int32_t x,
                                                   int32_t y, thorp_frame **out,
                                                   thorp_error *error);

THORP_END

#endif
