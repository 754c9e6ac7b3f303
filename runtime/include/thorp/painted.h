/* Worlds made by hand: from an array of voxels, or from a painted map. */
#ifndef THORP_PAINTED_H
#define THORP_PAINTED_H

#include "world.h"

THORP_BEGIN

typedef struct thorp_array_def {
    size_t size; /* set by thorp_array_def_init */
    uint64_t seed;
    const void *ids;    /* the integer at [0, 0, 0]; each is an index into the palette */
    int64_t shape[3];   /* x, y, z */
    int64_t strides[3]; /* in bytes; they may be negative or 0 */
    uint32_t id_bytes;  /* 1, 2, 4 or 8 */
    bool ids_signed;
    bool ids_swapped;           /* their bytes are not in this machine's order */
    const char *const *palette; /* names of terrains */
    size_t palette_count;
    const thorp_engine *engine;   /* NULL for the calling thread alone */
    const thorp_watcher *watcher; /* or NULL */
} thorp_array_def;

/* Fills in the defaults: seed 1, and ids of one unsigned byte. Pass `sizeof *def`. */
THORP_API void thorp_array_def_init(thorp_array_def *def, size_t size);

/* The voxels are taken as they are: nothing is added, and nothing falls or flows. */
THORP_API thorp_status thorp_world_from_array(const thorp_rules *rules, const thorp_array_def *def,
                                              thorp_world **out, thorp_error *error);

THORP_END

#endif
