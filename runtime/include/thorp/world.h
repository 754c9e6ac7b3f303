/* Worlds: maps of voxels 25 cm wide, indexed [x, y, z] with z up. Each voxel holds a row of
 * Terrains.csv, and row 0 is air. worldgen.h and painted.h make worlds. */
#ifndef THORP_WORLD_H
#define THORP_WORLD_H

#include "sim.h"

THORP_BEGIN

/* Any number of threads may read a world at once. A call that would change it during another call,
 * or read it during a change, gets THORP_ERR_BUSY. */
typedef struct thorp_world thorp_world;

enum {
    THORP_MAX_WORLD_SIDE = 4096,
    THORP_MAX_WORLD_HEIGHT = 256, /* and at most 2^31 voxels in all */
    THORP_CHUNK_SIDE = 16         /* a chunk is this many columns square, from floor to sky */
};

/* The cells from `min` up to, but not including, `end`. */
typedef struct thorp_box {
    int32_t min[3];
    int32_t end[3];
} thorp_box;

/* Called now and then on the calling thread with the share done, from 0 to 1. Returning false ends
 * the call with THORP_ERR_CANCELLED. */
typedef struct thorp_watcher {
    bool (*report)(void *context, double done);
    void *context;
} thorp_watcher;

/* No other thread may be using it. Frames, forks and colonies that came from it stay valid. */
THORP_API void thorp_world_destroy(thorp_world *world);

/* An independent copy, which shares voxels with the original until either changes them. */
THORP_API thorp_status thorp_world_fork(thorp_world *world, thorp_world **out, thorp_error *error);

/* The box of all its cells. */
THORP_API thorp_box thorp_world_bounds(const thorp_world *world);

/* The seed that it was made with. */
THORP_API uint64_t thorp_world_seed(const thorp_world *world);

/* A new reference to its rules. */
THORP_API thorp_rules *thorp_world_rules(const thorp_world *world);

/* Copies a box, or everything if it is NULL, with z varying fastest and x slowest. */
THORP_API thorp_status thorp_world_voxels(thorp_world *world, const thorp_box *box, uint8_t *out,
                                          thorp_error *error);

/* For each column, y varying fastest: the z above its highest solid voxel, or 0 if it has none. */
THORP_API thorp_status thorp_world_surface(thorp_world *world, int16_t *out, thorp_error *error);

/* Fills a box, or changes nothing if it fails. Plants and rocks that no longer fit are removed. */
THORP_API thorp_status thorp_world_set_terrain(thorp_world *world, const thorp_box *box,
                                               const char *terrain, thorp_error *error);

/* Starts at 1 and rises with each edit. It is neither hashed nor saved. */
THORP_API thorp_status thorp_world_version(thorp_world *world, uint64_t *out, thorp_error *error);

/* The chunks whose voxels or mesh may have changed after version `since`: their `x` and `y`,
 * counted in chunks, and the `version` that last did so. */
THORP_API thorp_status thorp_world_dirty_chunks(thorp_world *world, uint64_t since,
                                                thorp_frame **out, thorp_error *error);

/* The name of a table, which lasts as long as the world; NULL past the last. */
THORP_API const char *thorp_world_table_name(const thorp_world *world, size_t table);

/* A copy of one of its tables, which never changes. */
THORP_API thorp_status thorp_world_table(thorp_world *world, const char *table, thorp_frame **out,
                                         thorp_error *error);

/* Covers the voxels and the tables, but not the rules. */
THORP_API thorp_status thorp_world_hash(thorp_world *world, char out[THORP_HASH_SIZE],
                                        thorp_error *error);

THORP_END

#endif
