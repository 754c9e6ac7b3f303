/* Towns. A town is a world whose tables `settlement`, `buildings`, `anchors` and the like have
 * rows, and a colony that is made on it moves in. */
#ifndef THORP_TOWN_H
#define THORP_TOWN_H

#include "world.h"

THORP_BEGIN

struct thorp_planet;

typedef struct thorp_town_def {
    size_t size; /* set by thorp_town_def_init */
    uint64_t seed;
    /* Rows of Styles.csv and TownSizes.csv. NULL stands for that of the tile's settlement. */
    const char *style, *town_size;
    /* The rest are as in thorp_world_def. */
    const struct thorp_planet *planet;
    int64_t tile;
    const char *const *features;
    size_t feature_count;
    const thorp_engine *engine;
    const thorp_watcher *watcher;
} thorp_town_def;

/* Fills in the defaults: a castle village on seed 1. Pass `sizeof *def`. */
THORP_API void thorp_town_def_init(thorp_town_def *def, size_t size);

/* Generates a district, and lays out a town on it. On a planet it takes the name of the tile's
 * settlement, and the tile's roads, if there are any. It fails like thorp_world_generate. */
THORP_API thorp_status thorp_town_generate(const thorp_rules *rules, const thorp_town_def *def,
                                           thorp_world **out, thorp_error *error);

/* What is wrong with a town as it stands: a row with the `fault`, the ids of its `building`,
 * `anchor` and `street` or 0, and its `cell`. A sound one has no rows. */
THORP_API thorp_status thorp_town_audit(thorp_world *world, thorp_frame **out, thorp_error *error);

/* Lengths are in voxels, and -1 leaves each to the plan. */
typedef struct thorp_building_def {
    size_t size;       /* set by thorp_building_def_init */
    const char *style; /* a row of Styles.csv */
    const char *plan;  /* a row of Plans.csv */
    int32_t width,
        depth;      /* of the whole, from 24 to 96 and 32 to 120, as near as its rooms allow */
    int32_t rise;   /* from one of its levels to the next, from 0 to 16 */
    int32_t floors; /* of its first section, from 1 to 24 */
    int32_t facing; /* its front is towards rising x, falling x, rising y or falling y: 0 to 3 */
    bool mirrored;
} thorp_building_def;

/* Fills in the defaults: a castle Cottage that faces rising y. Pass `sizeof *def`. */
THORP_API void thorp_building_def_init(thorp_building_def *def, size_t size);

/* A town of one furnished building, on level ground. THORP_ERR_RULES is for rules that it cannot
 * work with. */
THORP_API thorp_status thorp_town_of_building(const thorp_rules *rules,
                                              const thorp_building_def *def, thorp_world **out,
                                              thorp_error *error);

THORP_END

#endif
