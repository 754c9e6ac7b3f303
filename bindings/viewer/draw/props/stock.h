/* Every look's model at every detail, in one pair of buffers. */
#ifndef VIEWER_DRAW_PROPS_STOCK_H
#define VIEWER_DRAW_PROPS_STOCK_H

#include "draw/props/kit.h"
#include "game/game.h"

enum {
    VERTEX_ATTRIBUTES = 7 /* the locations that the stock takes; an instance's follow */
};

/* Some of the buffer of corners. */
struct run {
    size_t first, count;
};

struct stocked {
    struct run runs[DETAILS][STUFFS];
    size_t triangles[DETAILS];
    float low, high, radius; /* of the cylinder that holds it */
};

struct stock {
    struct catalogue looks;
    struct stocked *models; /* one for each look */
    GLuint array, vertices, corners, dabs;
};

struct stock stock_create(const struct game *game, int quality);
void stock_release(struct stock *stock);

#endif
