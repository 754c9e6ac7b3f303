/* A planet: its grid, which follows from the rules, and the tables of what is on it. */
#ifndef THORP_PLANET_PLANET_H
#define THORP_PLANET_PLANET_H

#include "base/state.h"
#include "planet/grid.h"
#include "planet/settled.h"

#include <thorp/planet.h>

enum hilliness {
    FLAT,
    SMALL_HILLS,
    LARGE_HILLS,
    MOUNTAINS,
    HILLINESS_COUNT
};

enum river_size {
    NO_RIVER,
    CREEK,
    RIVER,
    LARGE_RIVER,
    HUGE_RIVER
};

enum district_state {
    UNEXPLORED,
    KNOWN,
    VISITED,
    COLONY,
    DISTRICT_STATE_COUNT
};

extern const char *const DISTRICT_STATE_NAMES[DISTRICT_STATE_COUNT];

enum planet_purpose {
    DRAW_PLANET_NOISE = 0x300,
    DRAW_PIT_FILL = 0x301,
    DRAW_BIOME_PATCH = 0x302,
    DRAW_BIOME_TIE = 0x303,
    DRAW_LAND_FEATURE = 0x304,
    DRAW_SECONDARY_FEATURE = 0x305,
    DRAW_LANDMARK_NAME = 0x306,
    DRAW_START_TILE = 0x307,
    DRAW_MAP_SEED = 0x308,
    DRAW_SURFACE_NOISE = 0x309,
    DRAW_SETTLEMENT_SITE = 0x30A,
    DRAW_SETTLEMENT_NAME = 0x30B,
    DRAW_CULTURE = 0x30C
};

/* The most rows that the schemas allow. */
enum {
    MAX_BIOMES = 256,
    MAX_LAND_FEATURES = 1024,
    MAX_ROAD_KINDS = 16
};

/* However many features add to them, a map's settings stay within these. */
#define LARGEST_MAP_FACTOR 20.0F
#define LARGEST_WATER_TABLE 256.0F

/* Of a tile, so that the cost of a way over all of them fits 32 bits. */
#define LARGEST_EFFORT 100.0F

/* The columns of the table "tiles", which docs/planet.md describes. */
struct tiles {
    float *latitude, *longitude, *elevation, *temperature, *rainfall;
    int32_t *biome;
    uint8_t *water;
    int32_t *river, *river_to;
    int32_t *landmark; /* a row of LandFeatures.csv, or -1 */
    struct column *landmark_name;
    int32_t *hilliness;
    float *swampiness;
    uint8_t *lake, *coast, *lakeshore;
    float *area;
    int32_t *state;
    uint64_t *map_seed;
    float *height_scale, *water_table, *plant_density;
    float *effort; /* of crossing it without a road; 0 for water */
    int32_t *road; /* the best row of RoadKinds.csv on it, or -1 */
};

/* A row for each feature of each tile, in the order of the tiles. */
struct tile_features {
    struct table *table;
    struct column *tile, *feature;
};

struct thorp_planet {
    thorp_rules *rules;
    const struct rules_file *settings, *biomes, *land_features;
    struct grid grid;
    struct state state;
    uint64_t *seed;
    int32_t *start;
    struct tiles tiles;
    struct tile_features features;
    struct settled settled;
    atomic_int users; /* the readers, or -1 for a writer; see api/guard.h */

    /* See kept.h. A kept planet has the last two, and any other may have the first. */
    const thorp_planet *_Atomic kept;
    atomic_size_t keepers;
    uint64_t print; /* a hash of its tables */
};

/* A column whose values are rows of a file. */
struct column *table_add_reference(struct table *table, const char *name,
                                   const struct rules_file *file);

/* A planet whose tables hold zeros. */
thorp_status planet_create(const thorp_rules *rules, thorp_planet **out, thorp_error *error);

/* Hands a new planet over if `status` is good, and destroys it if not. Returns `status`. */
thorp_status planet_finish(thorp_planet *planet, thorp_status status, thorp_planet **out);
void planet_destroy(thorp_planet *planet);

thorp_status planet_generate(const thorp_rules *rules, uint64_t seed, const thorp_engine *engine,
                             thorp_planet **out, thorp_error *error);
bool planet_verify(const thorp_planet *planet);
thorp_status planet_fork(const thorp_planet *planet, thorp_planet **out, thorp_error *error);

thorp_status planet_set_state(thorp_planet *planet, int64_t tile, const char *state,
                              thorp_error *error);

/* Fills `out`, which has a row for each direction; see thorp_planet_surface. */
thorp_status planet_surface(const thorp_planet *planet, const float *directions,
                            const thorp_engine *engine, struct table *out, thorp_error *error);

/* A key of Planet.csv. */
static inline float planet_setting(const thorp_planet *planet, const char *key)
{
    return (float)rules_number(planet->settings, 0, key);
}

#endif
