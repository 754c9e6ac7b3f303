/* What each tile asks of its map, and where the first colony stands. */
#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/macros.h"
#include "planet/generation/conditions.h"

static const char *const HEIGHT_KEYS[HILLINESS_COUNT] = {"FlatHeight", "SmallHillsHeight",
                                                         "LargeHillsHeight", "MountainsHeight"};

struct effects {
    float plant_density, height_scale, water_table;
};

static void start_from_biomes(const thorp_planet *planet)
{
    const struct tiles *tiles = &planet->tiles;
    float heights[HILLINESS_COUNT];
    for (int hills = 0; hills < HILLINESS_COUNT; hills++)
        heights[hills] = planet_setting(planet, HEIGHT_KEYS[hills]);
    struct effects effects[MAX_BIOMES] = {0};
    for (size_t row = 0; row < rules_rows(planet->biomes); row++) {
        effects[row].plant_density = (float)rules_number(planet->biomes, row, "PlantDensity");
        effects[row].water_table = (float)rules_number(planet->biomes, row, "WaterTable");
    }
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        tiles->map_seed[tile] = draw(*planet->seed, DRAW_MAP_SEED, (uint64_t)tile, 0);
        tiles->height_scale[tile] = heights[tiles->hilliness[tile]];
        tiles->plant_density[tile] = effects[tiles->biome[tile]].plant_density;
        tiles->water_table[tile] = effects[tiles->biome[tile]].water_table;
    }
}

static void multiply(float *value, float factor)
{
    *value = MIN(*value * factor, LARGEST_MAP_FACTOR);
}

static void apply_features(const thorp_planet *planet)
{
    const struct rules_file *file = planet->land_features;
    struct effects effects[MAX_LAND_FEATURES] = {0};
    for (size_t row = 0; row < rules_rows(file); row++) {
        effects[row].plant_density = (float)rules_number(file, row, "PlantDensity");
        effects[row].height_scale = (float)rules_number(file, row, "HeightScale");
        effects[row].water_table = (float)rules_number(file, row, "WaterTable");
    }
    const int32_t *owners = planet->features.tile->data;
    const int32_t *features = planet->features.feature->data;
    for (size_t row = 0; row < planet->features.table->rows; row++) {
        const struct effects *effect = &effects[features[row]];
        multiply(&planet->tiles.plant_density[owners[row]], effect->plant_density);
        multiply(&planet->tiles.height_scale[owners[row]], effect->height_scale);
        float *level = &planet->tiles.water_table[owners[row]];
        *level = CLAMP(*level + effect->water_table, -LARGEST_WATER_TABLE, LARGEST_WATER_TABLE);
    }
}

void read_settleable(const thorp_planet *planet, bool out[MAX_BIOMES])
{
    for (size_t row = 0; row < rules_rows(planet->biomes); row++)
        out[row] = rules_number(planet->biomes, row, "Settleable") != 0;
}

/* Each wish outweighs all those after it, and a roll decides among equals. */
static int32_t choose_start(const thorp_planet *planet)
{
    const struct tiles *tiles = &planet->tiles;
    const struct range mild = range_read(planet->settings, 0, "StartMinTemp", "StartMaxTemp");
    const float least_rain = planet_setting(planet, "StartMinRain");
    bool settleable[MAX_BIOMES];
    read_settleable(planet, settleable);

    const uint64_t luck = draw(*planet->seed, DRAW_START_TILE, 0, 0);
    int32_t best = 0;
    uint64_t best_score = 0;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const bool wishes[] = {
            !tiles->water[tile],
            settleable[tiles->biome[tile]],
            range_holds(mild, tiles->temperature[tile]),
            tiles->hilliness[tile] <= SMALL_HILLS,
            tiles->rainfall[tile] >= least_rain,
            tiles->swampiness[tile] < 0.5F,
            tiles->landmark[tile] < 0,
            tiles->river[tile] != NO_RIVER,
        };
        uint64_t score = 0;
        for (size_t i = 0; i < COUNT_OF(wishes); i++)
            score = 2 * score + wishes[i];
        score = score << 32 | draw_within(luck, (uint64_t)tile) >> 32;
        if (score > best_score) {
            best_score = score;
            best = tile;
        }
    }
    return best;
}

thorp_status settle_districts(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    start_from_biomes(planet);
    apply_features(planet);
    const int32_t start = choose_start(planet);
    *planet->start = start;
    planet->tiles.state[start] = COLONY;
    for (int side = 0; side < grid_sides(start); side++)
        planet->tiles.state[planet->grid.neighbours[start][side]] = KNOWN;
    return THORP_OK;
}
