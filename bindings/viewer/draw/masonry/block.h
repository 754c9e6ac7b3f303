/* A chunk's voxels with some of its neighbours', as the masonry's mesh is made from them. */
#ifndef VIEWER_DRAW_MASONRY_BLOCK_H
#define VIEWER_DRAW_MASONRY_BLOCK_H

#include "draw/land/survey.h"
#include "game/town.h"

enum {
    BORDER = 5, /* as far as a roof's smoothing looks */
    BLOCK_SIDE = SIDE + 2 * BORDER,
    BLOCK_HEIGHT = THORP_MAX_WORLD_HEIGHT + 4
};

/* Bits. */
enum trait {
    TRAIT_LAND = 1,
    TRAIT_OPAQUE = 2, /* masonry that hides what touches it */
    TRAIT_BOXED = 4,  /* it is drawn as a cube */
    TRAIT_WINDOW = 8,
    TRAIT_INDOORS = 16,
    TRAIT_CUT = 32, /* the cutaway took what was on it */
    TRAIT_FIREBOX = 64
};

struct voxel {
    uint8_t terrain, traits;
};

struct block {
    const struct town *town;
    int32_t corner[2]; /* the chunk's first column */
    int32_t low, end;  /* the heights of its masonry */
    int32_t sky;       /* a cutaway from here up changes nothing */
    int32_t cutaway;
    struct voxel voxels[BLOCK_SIDE][BLOCK_SIDE][BLOCK_HEIGHT];
    uint8_t read[BLOCK_SIDE * BLOCK_SIDE * THORP_MAX_WORLD_HEIGHT];
};

/* Returns whether there is any masonry to draw. */
bool block_read(struct block *block, const struct game *game, const int32_t chunk[2],
                int32_t cutaway);

/* `x` and `y` count from the chunk's corner, and `z` may be 2 beyond its masonry. */
#define VOXEL(block, x, y, z) ((block)->voxels[(x) + BORDER][(y) + BORDER][(z) + 2])

static inline const struct fabric *block_fabric(const struct block *block, struct voxel voxel)
{
    return &block->town->fabrics[voxel.terrain];
}

/* The four level ways, as the API numbers them. */
static const int WAYS[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

#endif
