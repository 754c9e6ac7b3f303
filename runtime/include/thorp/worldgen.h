/* Generating a world from a seed, or from a tile of a planet. */
#ifndef THORP_WORLDGEN_H
#define THORP_WORLDGEN_H

#include "world.h"

THORP_BEGIN

struct thorp_planet;

typedef struct thorp_world_def {
    size_t size; /* set by thorp_world_def_init */
    uint64_t seed;
    int64_t columns[2]; /* along x and y */
    int64_t height;     /* at least 16 */
    /* Unless NULL, the world is the district of `tile`, and takes that tile's seed and roads. */
    const struct thorp_planet *planet;
    int64_t tile;
    /* Caves, Coast, Island, Lake, LavaCaves, LavaFlow, LavaLake, River or Ruins, besides any that
     * the tile has. */
    const char *const *features;
    size_t feature_count;
    const thorp_engine *engine;   /* NULL for the calling thread and the widest vectors */
    const thorp_watcher *watcher; /* may be NULL */
} thorp_world_def;

/* Fills in the defaults: seed 1337 and 256 x 256 x 192 voxels. Pass `sizeof *def`. */
THORP_API void thorp_world_def_init(thorp_world_def *def, size_t size);

/* The world keeps its own reference to `rules`, and its own copy of the planet. A size past the
 * limits is THORP_ERR_LIMIT, THORP_ERR_RULES is for rules that it cannot work with, and a watcher
 * or an extension's stage may end it with THORP_ERR_CANCELLED or THORP_ERR_CALLBACK. */
THORP_API thorp_status thorp_world_generate(const thorp_rules *rules, const thorp_world_def *def,
                                            thorp_world **out, thorp_error *error);

/* The row of the `rocks` table whose rock blocks a cell, or -1. */
THORP_API thorp_status thorp_world_rock_at(thorp_world *world, const int32_t cell[3], int64_t *out,
                                           thorp_error *error);

THORP_END

#endif
