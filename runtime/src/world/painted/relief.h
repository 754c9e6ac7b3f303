/* From biomes to the height of each column, and from there to voxels. */
#ifndef THORP_WORLD_PAINTED_RELIEF_H
#define THORP_WORLD_PAINTED_RELIEF_H

#include "base/noise.h"
#include "world/painted/map.h"

struct landform {
    uint8_t ground, water;
    int32_t ground_depth;
    float extent; /* the most that it rises or sinks */
    float slope, roughness;
};

struct relief {
    struct landform biomes[MAX_MAP_BIOMES];
    int8_t forms[MAX_MAP_BIOMES]; /* 1 for raised, 0 for level and -1 for sunk */
    uint8_t mantle, rock;
    int32_t mantle_depth;
    int32_t level; /* the surface of level land, and of all water */
    struct noise noise;

    thorp_grid tiles;
    int32_t tile_side;
    uint8_t *surface; /* for each column, y varying fastest; the caller frees it */
    int32_t highest;  /* at least `level` */
};

/* `relief` starts as zeros. */
thorp_status relief_read(struct relief *relief, const thorp_rules *rules, uint64_t seed,
                         thorp_error *error);
thorp_status relief_shape(struct relief *relief, const thorp_grid *tiles, int32_t tile_side,
                          thorp_pool *pool, uint32_t lanes, thorp_error *error);

/* The `fill` of a `struct filling` whose context is the relief. */
void relief_fill(void *context, const thorp_box *box, struct chunk *chunk);

#endif
