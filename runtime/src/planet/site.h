/* What one tile of the planet asks of its district's map. */
#ifndef THORP_PLANET_SITE_H
#define THORP_PLANET_SITE_H

#include "rules/rules.h"

enum {
    MAX_SITE_TAGS = 64,
    MAX_NEIGHBOURS = 6,
    MAX_DESTINATIONS = 2
};

struct destination {
    const char *name;
    int32_t tile, distance; /* the latter in steps along the road */
};

/* The roads that cross one border. There are none without a destination. */
struct way_out {
    const char *kind;                                  /* the best of them, in RoadKinds.csv */
    int32_t rank;                                      /* its row there */
    float direction[2];                                /* like the border's, but beside any river */
    struct destination destinations[MAX_DESTINATIONS]; /* the nearest first */
    size_t destination_count;
};

/* All are NULL on a tile without one. */
struct site_settlement {
    const char *name, *style, *size;
};

/* Something across one border of the tile. The direction is a unit vector: x is east, y is south.
 */
struct border {
    float direction[2];
    bool sea, lake;
    int32_t river_in;  /* 0 for none, then creek, river, large and huge */
    int32_t river_out; /* at most one border has this */
    struct way_out road;
};

struct climate {
    float temperature; /* the yearly mean, in degrees Celsius */
    float rainfall;    /* millimetres a year */
    float latitude;    /* degrees north */
};

/* Without a planet, a district is made from SITE_PLAIN, a climate and a seed. Texts belong to the
 * rules or the planet. */
struct site {
    uint64_t seed;
    uint64_t species_seed; /* the same all over a planet */
    float ground_level;    /* unless 0, in place of WorldGen.GroundLevel */
    float height_scale;    /* multiplies the ground's relief */
    float water_table;     /* voxels, added to WorldGen.WaterTableOffset */
    float plant_density;   /* multiplies WorldGen.WildDensityScale */
    struct climate climate;
    int32_t biome;    /* a row of Biomes.csv, whose TerrainSwap applies; or -1 */
    bool under_water; /* the tile is itself sea or lake */
    int32_t river;    /* its size on this tile; without a way out, it ends in a basin here */
    struct border borders[MAX_NEIGHBOURS];
    size_t border_count;
    /* Of its land features. The map shows Caves, Lake, Island, Ruins, LavaLake, LavaFlow and
     * LavaCaves. */
    const char *tags[MAX_SITE_TAGS];
    size_t tag_count;
    struct site_settlement settlement;
};

#define SITE_PLAIN ((struct site){.height_scale = 1, .plant_density = 1, .biome = -1})

/* Public handles are defined by their floors; this is thorp/planet.h's. */
struct thorp_planet;

/* Refuses a tile that does not exist. */
thorp_status planet_site(const struct thorp_planet *planet, int64_t tile, struct site *out,
                         thorp_error *error);

#endif
