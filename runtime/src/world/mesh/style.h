/* What Mesh.csv and Terrains.csv say about how a world looks. */
#ifndef THORP_WORLD_MESH_STYLE_H
#define THORP_WORLD_MESH_STYLE_H

#include "world/terrains.h"

enum {
    TEXTURE_LAYERS = 8,
    FULL_FLUID = 8,
    CHANNEL_BITS = 10
};

/* Runs of consecutive ids, which vectors can test without a table. */
struct terrain_set {
    int count;
    struct {
        uint8_t first;
        uint8_t length;
    } runs[TERRAIN_IDS / 2];
};

struct mesh_style {
    /* The top colour in the low half and the side colour in the high, or 0 if it is not drawn. Red,
     * green and blue are CHANNEL_BITS apart, which leaves room to add up four voxels at once. */
    uint64_t land_colours[TERRAIN_IDS];
    uint64_t fluid_colours[TERRAIN_IDS]; /* red, green, blue and opacity, 16 bits apart */
    uint8_t top_layer[TERRAIN_IDS];
    uint8_t side_layer[TERRAIN_IDS];
    uint8_t amount[TERRAIN_IDS]; /* 0 unless it is a fluid */
    bool drawn[TERRAIN_IDS];     /* solid and not hidden */

    struct terrain_set drawn_set;
    struct terrain_set fluid_set;
    struct terrain_set calm_set; /* solids and full water: no face lies between two of these */

    float own_weight;
    int32_t visible_depth;
    float side_normal_z;
    float top_normal_z;
    float uv_scale;
    float fluid_inset;
    int32_t full_fluid_weight;
    float bank_reach;
};

/* `left_out` is as in thorp_mesh_def. */
void mesh_style_read(struct mesh_style *style, const thorp_rules *rules,
                     const struct terrains *terrains, const bool *left_out);

#endif
