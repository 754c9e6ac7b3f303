/* Towns. A town is a world whose tables `settlement`, `buildings`, `anchors` and the like have
 * rows, and a colony that is made on it moves in. */
#ifndef THORP_TOWN_H
#define THORP_TOWN_H

#include "world.h"

THORP_BEGIN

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

/* A town of one furnished building, on level ground. */
THORP_API thorp_status thorp_town_of_building(const thorp_rules *rules,
                                              const thorp_building_def *def, thorp_world **out,
                                              thorp_error *error);

THORP_END

#endif
