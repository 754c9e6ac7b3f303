/* The temperature outside rooms: the weather's, which gives way to the ground's under cover. */
#ifndef THORP_ELEMENTS_AIR_H
#define THORP_ELEMENTS_AIR_H

#include "elements/weather.h"

struct air {
    const struct maps *maps;
    const struct weather *weather;
    int32_t deep_cover; /* voxels */
};

struct air air_read(const struct context *context);

/* In degrees Celsius. */
float air_in_the_open(const struct air *air, int32_t map);
float air_in_the_ground(const struct air *air, int32_t map);
float air_at(const struct air *air, int32_t map, struct cell cell);

/* The ground's share in the temperature of a cell of the map, from 0 to 1. */
float air_cover(const struct air *air, int32_t map, struct cell cell);

#endif
