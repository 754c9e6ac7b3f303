/* Routes through a world. */
#ifndef THORP_PATHS_H
#define THORP_PATHS_H

#include "world.h"

THORP_BEGIN

enum {
    THORP_MAX_WALKER_WIDTH = 16,
    THORP_MAX_WALKER_HEIGHT = 48
};

/* The size of a body, in voxels. A colonist is 3 wide and 7 high, steps up 1 and drops 3. */
typedef struct thorp_walker {
    int32_t width, height, step_up, max_drop;
} thorp_walker;

THORP_END

#endif
