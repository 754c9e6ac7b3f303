/* What a chunk's columns show from above. */
#ifndef VIEWER_DRAW_LAND_SURVEY_H
#define VIEWER_DRAW_LAND_SURVEY_H

#include "common/colour.h"
#include "game/game.h"

enum {
    SIDE = THORP_CHUNK_SIDE,
    TERRAIN_LAYERS = 8
};

/* A row of Terrains.csv. */
struct material {
    struct colour top, side;
    uint8_t top_layer, side_layer;
    bool drawn, fluid, lava;
};

struct materials {
    struct material rows[UINT8_MAX + 1];
    size_t count;
    const bool *masonry; /* the rows that a town's layer draws, or NULL */
    float side_normal_z, top_normal_z, fluid_inset;
};

struct column {
    uint16_t ground; /* the z above its highest drawn voxel */
    uint16_t level;  /* and above the fluid on that */
    uint16_t walled; /* and above the masonry on the ground */
    uint8_t top, under, fluid;
    bool cut; /* the cutaway runs through its ground */
};

struct survey {
    struct column columns[SIDE][SIDE]; /* by x, then y */
    int32_t lowest, highest;           /* ground, and level */
    int32_t sky;                       /* a cutaway from here up changes nothing */
};

void materials_read(struct materials *materials, const struct game *game);

/* The cells of a chunk that are inside the world. */
thorp_box chunk_box(const struct game *game, int32_t x, int32_t y);

void survey_take(struct survey *survey, const struct game *game, const struct materials *materials,
                 int32_t x, int32_t y, int32_t cutaway);

#endif
