/* What stands in each chunk of the world, kept up with its edits. */
#ifndef VIEWER_DRAW_PROPS_PLOTS_H
#define VIEWER_DRAW_PROPS_PLOTS_H

#include "draw/props/ground.h"
#include "draw/props/stock.h"

/* What the shader gets. The bytes run from -1 to 1. */
struct instance {
    v3 at;
    float bulk;     /* the radius of a ball that holds it */
    v2 size;        /* factors on its model's radius and height */
    int8_t turn[2]; /* the cosine and the sine */
    int8_t tint[2]; /* warmer, and lighter */
    int8_t lean[2], slope[2];
    int8_t unripe;
};

struct thing {
    struct instance instance;
    float middle; /* the height of that ball's */
    uint16_t look;
    int16_t floor, roof; /* it shows while the cutaway is above the one, and not above the other */
};

/* The largest come first. */
struct things {
    LIST(struct thing) list;
    v3 low, high;
};

struct plot {
    struct things open, roofed;
    bool waits;
};

struct plots {
    int32_t counts[2];
    struct plot *items; /* y varies fastest */
    LIST(int32_t) waiting;
    uint64_t version; /* of the world */
    struct ground ground;

    /* Plants grow without any edit, so the plots are also read again in turn. */
    int32_t turn;
    uint64_t round_tick; /* at which that last began */
};

struct plots *plots_create(const struct game *game);
void plots_destroy(struct plots *plots);

/* As a layer's `update`. */
float plots_update(struct plots *plots, const struct game *game, const struct stock *stock,
                   double deadline);

#endif
