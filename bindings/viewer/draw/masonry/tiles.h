/* The roofs of a block, as a smooth height over each of their columns. */
#ifndef VIEWER_DRAW_MASONRY_TILES_H
#define VIEWER_DRAW_MASONRY_TILES_H

#include "draw/masonry/block.h"

enum {
    ROOFS_OVER_A_COLUMN = 2
};

/* A run of a roof's voxels with air above it. */
struct tile {
    int16_t low, end; /* `end` is 0 where there is none */
    uint8_t terrain;
    uint8_t under; /* the wall that it lies on, or 0 for eaves */
    bool is_drawn;
    float height;
};

struct tiles {
    struct tile columns[BLOCK_SIDE][BLOCK_SIDE][ROOFS_OVER_A_COLUMN];
};

#define TILES(tiles, x, y) ((tiles)->columns[(x) + BORDER][(y) + BORDER])

/* Their voxels are no longer drawn as cubes after this. */
void tiles_find(struct tiles *tiles, struct block *block);

/* The tile of a column that is part of the same roof as another, or NULL. */
struct tile *tiles_joined(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y);

/* The roof of a tile at a point between columns that it touches. */
float tiles_height(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y);
v3 tiles_normal(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y);

#endif
