/* The stages that make a planet, and what they share. */
#ifndef THORP_PLANET_GENERATION_STAGES_H
#define THORP_PLANET_GENERATION_STAGES_H

#include "base/noise.h"
#include "planet/planet.h"

/* Each has a draw of its own. */
enum field {
    FIELD_WARP, /* and the next two */
    FIELD_CONTINENTS = 3,
    FIELD_RIDGES,
    FIELD_RANGES,
    FIELD_HILLS,
    FIELD_HOLLOWS,
    FIELD_WARMTH,
    FIELD_BANDS,
    FIELD_SHOWERS,
    FIELD_SWAMPS
};

/* Every array has a value for each tile, and room for a whole vector more. */
struct making {
    thorp_planet *planet;
    thorp_pool *pool;
    uint32_t lanes;
    float *points[3];  /* the tiles' centres, warped so that no noise shows its lattice */
    float *ridges;     /* from 0 to 1, on the crest of a range */
    float *slopes;     /* metres a degree */
    float *scratch[3]; /* these three hold nothing from one stage to the next */
    int32_t *counts, *queue;
    uint64_t *keys;
};

typedef thorp_status planet_stage(struct making *making, thorp_error *error);

planet_stage raise_land, find_lakes, fill_pits, measure_hills, set_climate, run_rivers,
    choose_biomes, place_features, settle_districts, found_settlements, lay_roads;

/* Noise at every tile. `size` is that of its largest features, in degrees. */
void sample_noise(const struct making *making, uint64_t luck, float size, int32_t octaves,
                  float *out);
void sample_field(const struct making *making, enum field field, float size, int32_t octaves,
                  float *out);

/* A key that sorts as `value` does, and among equals as `tile`. */
uint64_t rank_key(float value, int32_t tile);

static inline int32_t tile_of_key(uint64_t key)
{
    return (int32_t)(uint32_t)key;
}

/* The key at or above which exactly the highest `share` of the tiles lie, to the nearest tile. */
uint64_t rank_threshold(const struct making *making, const float *values, double share);

void read_settleable(const thorp_planet *planet, bool out[MAX_BIOMES]);

/* Each gets a name that no other of its kind has, while the names last. A faction is named after
 * its capital. */
thorp_status name_landmarks(thorp_planet *planet, thorp_error *error);
thorp_status name_settlements(thorp_planet *planet, thorp_error *error);

#endif
