/* Building the mesh of a world or of one chunk. */
#ifndef THORP_WORLD_MESH_MESH_H
#define THORP_WORLD_MESH_MESH_H

#include "world/mesh/style.h"
#include "world/world.h"

#include <thorp/mesh.h>

struct mesh {
    struct table *vertices;
    struct table *triangles;
};

/* All that stays the same from one build of a world to the next. */
struct mesh_setup {
    const thorp_world *world;
    struct mesh_style style;
    const struct mesh_kernels *kernels;
    thorp_pool *pool;
    bool visible_only;
    bool sides;
    bool textured;
    int32_t ceiling; /* the cutaway, or the world's height */
};

void mesh_setup_init(struct mesh_setup *setup, const thorp_world *world, const thorp_mesh_def *def,
                     const thorp_engine *engine);

/* `chunk` is NULL for the whole world. One chunk is built on the calling thread. */
thorp_status mesh_build(const struct mesh_setup *setup, thorp_surface surface, const int32_t *chunk,
                        const thorp_watcher *watcher, struct mesh *out, thorp_error *error);

/* Another mesh on the same memory. `source` may be all zeros, which gives an empty mesh. */
thorp_status mesh_share(const struct mesh *source, bool textured, struct mesh *out,
                        thorp_error *error);

/* Leaves it all zeros. */
void mesh_release(struct mesh *mesh);

enum {
    CHUNKS_BETWEEN_REPORTS = 512
};

#endif
