/* The meshes of every chunk, kept up with edits. */
#ifndef THORP_WORLD_MESH_MESHER_H
#define THORP_WORLD_MESH_MESHER_H

#include "world/mesh/mesh.h"

enum {
    SURFACES = 2
};

struct thorp_mesher {
    thorp_world *world;
    struct mesh_setup setup; /* holds a reference to its pool */
    int32_t chunks[2];
    struct mesh (*meshes)[SURFACES]; /* y varies fastest */
    uint64_t version;                /* the world's, at the last update that finished */
    atomic_bool busy;
};

thorp_status mesher_create(thorp_world *world, const thorp_mesh_def *def,
                           const thorp_engine *engine, thorp_mesher **out, thorp_error *error);
void mesher_destroy(thorp_mesher *mesher);

/* The caller destroys `*rebuilt` whatever happens. */
thorp_status mesher_update(thorp_mesher *mesher, const thorp_watcher *watcher,
                           struct table **rebuilt, thorp_error *error);

#endif
