/* The easiest way overland between two tiles. */
#ifndef THORP_PLANET_WAYS_H
#define THORP_PLANET_WAYS_H

#include "planet/planet.h"

struct waypoint {
    int32_t tile;
    bool by_road;  /* the step to it */
    double effort; /* from the start */
};

/* From the start to the end. Its owner frees `points`. */
struct way {
    struct waypoint *points;
    size_t count; /* 0 if no land joins them */
};

/* Both tiles exist. Of equally easy ways to a tile, the first that is found is taken. */
thorp_status planet_find_way(const thorp_planet *planet, int32_t from, int32_t to, struct way *out,
                             thorp_error *error);

#endif
