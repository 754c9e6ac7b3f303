/* Fire. A flame is an open cell of the terrain Fire and a row of `flames`. It burns the plant that
 * stands in it and whatever it touches. */
#ifndef THORP_ELEMENTS_FIRE_H
#define THORP_ELEMENTS_FIRE_H

#include "nav/maps.h"

/* What gives a flame most of its fuel. */
enum burning {
    BURNING_NOTHING, /* it was placed */
    BURNING_GRASS,
    BURNING_PLANT,
    BURNING_BUILDING,
    BURNINGS
};

/* The last row takes the place of one that goes out. */
struct flames {
    struct table *table;
    int32_t *map;
    struct cell *cell;
    int32_t *burns;
    uint8_t *height;    /* of what burns, in voxels */
    float *fuel;        /* seconds left */
    float *vigour;      /* from 1 where the fire began, falling with each cell that it has come */
    int64_t *lit, *due; /* the ticks of its start and of its next step */
};

struct fire;

extern const struct system FIRE_SYSTEM;

const struct flames *fire_flames(const struct fire *fire);

/* A box given to these two may reach outside the map. */
bool fire_burns_in(const struct fire *fire, int32_t map, const thorp_box *box);

/* The ground is left scorched, and what was burning is saved. It fails only for memory. */
thorp_status fire_put_out(struct fire *fire, struct context *context, int32_t map,
                          const thorp_box *box, thorp_error *error);

#endif
