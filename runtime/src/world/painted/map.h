/* The part of a world that a painted map adds: tiles, regions, resource nodes and decorations. */
#ifndef THORP_WORLD_PAINTED_MAP_H
#define THORP_WORLD_PAINTED_MAP_H

#include "world/world.h"

#include <thorp/painted.h>

enum {
    MAX_MAP_BIOMES = 255,
    MAX_DECORATION_KINDS = 1024
};

enum painted_purpose {
    DRAW_RELIEF = 0x500,
    DRAW_NODE_SITE = 0x501,
    DRAW_DECORATION = 0x502
};

/* Things that stand on the ground, in the order of their tiles. Rows are never removed. */
struct scatter {
    struct table *table;
    struct column *x, *y, *z; /* the cell above the ground */
    struct column *standing;
};

struct regions {
    struct table *table;
    struct column *biome, *tiles, *x, *y, *cap;
    struct column *waited; /* towards its next node; see resources.c */
    struct column *regrowing;
};

struct nodes {
    struct scatter sites;
    struct column *resource; /* the biome, labelled with its resource */
    struct column *region;
};

struct decorations {
    struct scatter sites;
    struct column *kind, *offset_x, *offset_y, *scale, *yaw, *blocking;
};

struct painted_map {
    const struct rules_file *biomes; /* MapColors.csv */
    const struct rules_file *kinds;  /* Decorations.csv */
    int32_t *tile_side;              /* 0 if the world was not painted */
    struct table *tiles;             /* y varies fastest */
    struct column *tile_biome;
    struct regions regions;
    struct nodes nodes;
    struct decorations decorations;
};

extern const struct world_part PAINTED_PART;

static inline struct painted_map *painted_map(const thorp_world *world)
{
    return world_part(world, &PAINTED_PART);
}

/* These two are for a world that was painted. */
thorp_grid map_tiles(const thorp_world *world);
uint8_t map_biome_at(const thorp_world *world, int32_t x, int32_t y);

/* For each column. */
void map_read_biomes(const thorp_world *world, uint8_t *out);
thorp_status map_read_regions(const thorp_world *world, int32_t *out, thorp_error *error);

#endif
