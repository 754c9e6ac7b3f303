/* Smooth surfaces of a world, for drawing. Positions are in voxels, and the voxel (x, y, z) fills
 * the cube from there to (x + 1, y + 1, z + 1). Everything outside the world counts as air. */
#ifndef THORP_MESH_H
#define THORP_MESH_H

#include "world.h"

THORP_BEGIN

typedef enum thorp_surface {
    THORP_SURFACE_LAND = 0,
    THORP_SURFACE_WATER = 1 /* and lava */
} thorp_surface;

/* The caller releases both frames. */
typedef struct thorp_mesh {
    /* `position` and unit `normal` (3 floats each), and `color` (4 bytes: sRGB and opacity). A
     * textured mesh adds `uv` (2 floats) and `layers` (8 floats that sum to 1). */
    thorp_frame *vertices;
    /* `corners`: 3 rows of `vertices` as int32_t, counter-clockwise from outside. */
    thorp_frame *triangles;
} thorp_mesh;

typedef struct thorp_mesh_def {
    size_t size;       /* set by thorp_mesh_def_init */
    bool visible_only; /* leave out what lies deep under each chunk's lowest ground; the default */
    bool sides;        /* but keep the chunks at the world's edge down to the floor */
    bool textured;
    int32_t cutaway;            /* voxels from this z up count as air; by default none do */
    const thorp_engine *engine; /* NULL for the calling thread and the widest vectors */
    const bool *left_out;       /* NULL, or for each row of Terrains.csv: whether to hide it too */
} thorp_mesh_def;

/* Fills in the defaults: what is visible, untextured and uncut. Pass `sizeof *def`. */
THORP_API void thorp_mesh_def_init(thorp_mesh_def *def, size_t size);

/* The whole world as one mesh, whose land shares its vertices across the borders of chunks.
 * `watcher` may be NULL. It may give THORP_ERR_CANCELLED, and a mesh too large for 32-bit corners
 * THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_world_mesh(thorp_world *world, const thorp_mesh_def *def,
                                        thorp_surface surface, const thorp_watcher *watcher,
                                        thorp_mesh *out, thorp_error *error);

/* One chunk's triangles of that mesh. `x` and `y` count chunks. */
THORP_API thorp_status thorp_world_mesh_chunk(thorp_world *world, const thorp_mesh_def *def,
                                              thorp_surface surface, int32_t x, int32_t y,
                                              thorp_mesh *out, thorp_error *error);

/* Keeps the meshes of every chunk of one world. One thread at a time may use it: a call during
 * another gets THORP_ERR_BUSY. */
typedef struct thorp_mesher thorp_mesher;

/* Every mesh is empty until the first update. The world must outlast every update. */
THORP_API thorp_status thorp_mesher_create(thorp_world *world, const thorp_mesh_def *def,
                                           thorp_mesher **out, thorp_error *error);

/* No other thread may be using it. Meshes that it gave stay valid. */
THORP_API void thorp_mesher_destroy(thorp_mesher *mesher);

/* Rebuilds the chunks that edits have touched since the last update, and lists them in the column
 * `chunk` (2 int32_t: x and y). If it fails, the next update takes them all again. `watcher` may be
 * NULL, or end it with THORP_ERR_CANCELLED. */
THORP_API thorp_status thorp_mesher_update(thorp_mesher *mesher, const thorp_watcher *watcher,
                                           thorp_frame **rebuilt, thorp_error *error);

/* A chunk's mesh as it was last built. Nothing is copied, and later updates leave it as it is. */
THORP_API thorp_status thorp_mesher_chunk(thorp_mesher *mesher, thorp_surface surface, int32_t x,
                                          int32_t y, thorp_mesh *out, thorp_error *error);

THORP_END

#endif
