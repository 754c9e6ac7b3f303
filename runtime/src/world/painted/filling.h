/* Writing every chunk of a new world, on several threads. */
#ifndef THORP_WORLD_PAINTED_FILLING_H
#define THORP_WORLD_PAINTED_FILLING_H

#include "world/world.h"

struct filling {
    /* Writes the cells of `box`, which is the part of one chunk that is inside the world. */
    void (*fill)(void *context, const thorp_box *box, struct chunk *chunk);
    void *context;
    thorp_pool *pool;
    const thorp_watcher *watcher;
    double first_share, last_share; /* of the whole call, as told to the watcher */
};

thorp_status fill_chunks(struct voxels *voxels, const struct filling *filling, thorp_error *error);

#endif
