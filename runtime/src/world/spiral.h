/* Walking outwards over a grid, one square ring after another. */
#ifndef THORP_WORLD_SPIRAL_H
#define THORP_WORLD_SPIRAL_H

#include "world/cell.h"

/* It starts as zeros, at the middle. */
struct spiral {
    int32_t x, y;
};

static inline int32_t spiral_ring(struct spiral spiral)
{
    return MAX(abs(spiral.x), abs(spiral.y));
}

static inline void spiral_advance(struct spiral *spiral)
{
    const int32_t ring = spiral_ring(*spiral);
    if (spiral->y == -ring)
        spiral->x++;
    else if (spiral->x == -ring)
        spiral->y--;
    else if (spiral->y == ring)
        spiral->x--;
    else
        spiral->y++;
}

#endif
