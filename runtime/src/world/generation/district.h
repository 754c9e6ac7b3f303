/* A district while it is generated. The stages plan each column, then work on masks of solid, water
 * and lava, and only the last of them write voxels. district.c lists them in order. */
#ifndef THORP_WORLD_GENERATION_DISTRICT_H
#define THORP_WORLD_GENERATION_DISTRICT_H

#include "base/draw.h"
#include "base/error.h"
#include "base/noise.h"
#include "planet/site.h"
#include "world/generation/bits.h"
#include "world/generation/tuning.h"
#include "world/world.h"

#include <math.h>
#include <thorp/worldgen.h>

/* A purpose never changes its number, so new ones go at the end. */
enum district_purpose {
    DRAW_RELIEF = 0x400,
    DRAW_MOISTURE,
    DRAW_PATCH,
    DRAW_REGION,
    DRAW_ENTRANCE,
    DRAW_GROVE,
    DRAW_SHORE,
    DRAW_LAKE,
    DRAW_RIVER,
    DRAW_BEARING,
    DRAW_RUIN,
    DRAW_LAVA_LAKE,
    DRAW_LAVA_SOURCE,
    DRAW_CAVES,
    DRAW_AQUIFER,
    DRAW_ROCK,
    DRAW_PLANT
};

enum feature {
    FEATURE_CAVES,
    FEATURE_COAST,
    FEATURE_ISLAND,
    FEATURE_LAKE,
    FEATURE_LAVA_CAVES,
    FEATURE_LAVA_FLOW,
    FEATURE_LAVA_LAKE,
    FEATURE_RIVER,
    FEATURE_RUINS,
    FEATURE_COUNT
};

enum {
    MIN_DISTRICT_HEIGHT = 16,
    SKY = 8,                    /* the voxels of air that the planned ground leaves above it */
    STEP = 4,                   /* of the lattice on which noise is sampled */
    POSTS = SECTION / STEP + 1, /* its points along a chunk's side */
    CHUNK_COLUMNS = SECTION * SECTION,
    FULL = UINT8_MAX /* 1, in a byte that holds a share */
};

/* What fills a column from its bed up to its level. */
enum body {
    BODY_LAKE,
    BODY_RIVER,
    BODY_SEA,
    BODY_LAVA
};

/* What is known of one column. */
struct plot {
    float height;                           /* of the ground, before crags and caves */
    uint8_t moisture, patch, region, grove; /* noises, spread evenly from 0 to FULL */
    uint8_t calm;                           /* FULL keeps crags and entrances away altogether */
    uint8_t level;
    uint8_t bed;                /* the lowest z that is outside the ground */
    uint8_t top;                /* the z above the highest solid */
    uint8_t cover, cover_depth; /* the terrain over the rock, or AIR */
    uint8_t plant;              /* 1 more than its row of Plants.csv, or 0 */
    uint8_t body : 2;
    bool taken : 1; /* by a building, a crater, a rock or a plant */
};

/* The columns from `min` up to, but not including, `end`. */
struct area {
    int32_t min[2], end[2];
};

#define FOR_COLUMNS(x, y, area)                                 \
    for (int32_t x = (area).min[0]; (x) < (area).end[0]; (x)++) \
        for (int32_t y = (area).min[1]; (y) < (area).end[1]; (y)++)

struct district {
    thorp_world *world;
    struct site site;
    bool features[FEATURE_COUNT];
    struct district_tuning tuning;
    const thorp_engine *engine; /* for its extensions */
    thorp_pool *pool;
    uint32_t lanes;

    int32_t size[3];
    int32_t words;                  /* in each mask */
    struct plot *plots;             /* y varies fastest */
    uint64_t *solid, *water, *lava; /* `lava` is NULL without a lava feature */
    int32_t average, water_table;   /* levels */
    int32_t spawn[2];
    uint8_t swaps[TERRAIN_IDS]; /* what the biome makes of each terrain on the surface */

    /* Single blocks that one stage leaves for later ones. */
    struct aquifers *aquifers;
    struct surface_rules *surface_rules;
    struct palette *palette;
    struct flora *flora;

    atomic_bool out_of_memory; /* set by work on a chunk */
};

thorp_status district_site(const thorp_rules *rules, const thorp_world_def *def, struct site *out,
                           thorp_error *error);

/* `def` has an engine. Its features are added to those of the site. */
thorp_status district_generate(const thorp_rules *rules, const struct site *site,
                               const thorp_world_def *def, thorp_world **out, thorp_error *error);

/* Those that the engine's extensions have for a finished world. */
thorp_status run_last_stages(thorp_world *world, const thorp_engine *engine, thorp_error *error);

/* A stage works on the whole district, or on each chunk in any order and on any thread. */
typedef thorp_status whole_stage(struct district *district, thorp_error *error);
typedef void chunk_stage(struct district *district, struct area chunk);

chunk_stage raise_relief, shape_shores, flood, part_lava_from_water, raise_barriers, find_tops,
    cover_ground, plant_narrow, paint_chunk;
whole_stage set_water_table, carve_rivers, choose_spawn, build_ruins, open_craters, drop_floating,
    plan_aquifers, prop_floating, read_swaps, read_surface_rules, mix_palette, scatter_rocks,
    read_flora, plant_wide, list_plants, reshape_relief, repaint_cover;
SIMD_DECLARE(chunk_stage, carve_shape);

static inline size_t column_at(const struct district *district, int32_t x, int32_t y)
{
    return (size_t)x * (size_t)district->size[1] + (size_t)y;
}

static inline struct plot *plot_at(const struct district *district, int32_t x, int32_t y)
{
    return &district->plots[column_at(district, x, y)];
}

static inline uint64_t *mask_at(const struct district *district, uint64_t *masks, int32_t x,
                                int32_t y)
{
    return &masks[column_at(district, x, y) * (size_t)district->words];
}

static inline struct area whole_area(const struct district *district)
{
    return (struct area){.end = {district->size[0], district->size[1]}};
}

/* The part of a square around a column that is inside the district. */
static inline struct area area_around(const struct district *district, int32_t x, int32_t y,
                                      int32_t reach)
{
    return (struct area){
        .min = {MAX(x - reach, 0), MAX(y - reach, 0)},
        .end = {MIN(x + reach + 1, district->size[0]), MIN(y + reach + 1, district->size[1])},
    };
}

static inline struct area chunk_area(const struct district *district, size_t chunk)
{
    const int32_t across = district->world->voxels.sections[1];
    const int32_t x = (int32_t)chunk / across * SECTION;
    const int32_t y = (int32_t)chunk % across * SECTION;
    return (struct area){
        .min = {x, y},
        .end = {MIN(x + SECTION, district->size[0]), MIN(y + SECTION, district->size[1])},
    };
}

/* A column's place among the CHUNK_COLUMNS of its chunk. */
static inline size_t in_chunk(int32_t x, int32_t y)
{
    return (size_t)(x & (SECTION - 1)) * SECTION + (size_t)(y & (SECTION - 1));
}

static inline uint64_t district_draw(const struct district *district, enum district_purpose purpose,
                                     uint64_t subject)
{
    return draw(district->site.seed, purpose, subject, 0);
}

/* A column's address for draws. */
static inline uint64_t address_of(int32_t x, int32_t y)
{
    return (uint64_t)x * THORP_MAX_WORLD_SIDE + (uint64_t)y;
}

/* One of several values from 0 to 1 that a draw leads to. */
static inline float roll(uint64_t luck, uint64_t address)
{
    return (float)(draw_within(luck, address) >> 40) * 0x1p-24F;
}

static inline float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline float spawn_distance(const struct district *district, int32_t x, int32_t y)
{
    return length_of((float)(x - district->spawn[0]), (float)(y - district->spawn[1]));
}

static inline float blend(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline void calm_plot(struct plot *plot, float share)
{
    plot->calm = MAX(plot->calm, (uint8_t)(share * FULL));
}

/* A row's place in a table of rules, from 0 for the winner: by Priority, then later rows first. */
size_t rank_of(const struct rules_file *file, size_t row);

/* Noise over a chunk, indexed by in_chunk. chunk_shares spreads it about evenly from 0 to 1. */
void chunk_noise(const struct district *district, struct area chunk, uint64_t luck, float size,
                 int32_t octaves, float out[CHUNK_COLUMNS]);
void chunk_shares(const struct district *district, struct area chunk, enum district_purpose purpose,
                  float size, float out[CHUNK_COLUMNS]);

/* Nearly what chunk_shares gives for one column, without a district. */
float share_at(uint32_t lanes, uint64_t luck, float size, int32_t x, int32_t y);

/* Keeps a planned height between the mantle and the sky. */
static inline float fit_height(const struct district *district, float height)
{
    return CLAMP(height, (float)district->tuning.mantle_thickness + 1,
                 (float)(district->size[2] - SKY));
}

#endif
