/* Giving each tile its row of Biomes.csv. */
#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "planet/generation/conditions.h"

#define RAIN_A_DEGREE 100.0F /* millimetres that are as far off as one degree */

enum {
    NO_BIOME = -1
};

struct biome {
    struct conditions conditions;
    struct range elevation, swampiness;
    bool water;
    double priority, patch;
    uint64_t address;
};

static struct biome biome_read(const struct rules_file *file, size_t row)
{
    return (struct biome){
        .conditions = conditions_read(file, row),
        .elevation = range_read(file, row, "MinElev", "MaxElev"),
        .swampiness = range_read(file, row, "MinSwamp", "MaxSwamp"),
        .water = rules_number(file, row, "Water") != 0,
        .priority = rules_number(file, row, "Priority"),
        .patch = rules_number(file, row, "Patch"),
        .address = draw_address_of(rules_key(file, row)),
    };
}

static bool fits(const struct biome *biome, const struct tiles *tiles, int32_t tile)
{
    return biome->water == tiles->water[tile] && conditions_hold(&biome->conditions, tiles, tile) &&
           range_holds(biome->elevation, tiles->elevation[tile]) &&
           range_holds(biome->swampiness, tiles->swampiness[tile]);
}

static bool beats(const struct biome *biome, const struct biome *other, uint64_t seed, int32_t tile)
{
    if (biome->priority != other->priority)
        return biome->priority > other->priority;
    return draw(seed, DRAW_BIOME_TIE, biome->address, (uint64_t)tile) >
           draw(seed, DRAW_BIOME_TIE, other->address, (uint64_t)tile);
}

/* Gives one biome the tiles that it fits and wins. */
static void claim(const struct making *making, const struct biome *biomes, int32_t row)
{
    const thorp_planet *planet = making->planet;
    const struct biome *biome = &biomes[row];
    float *patches = making->scratch[0];
    uint64_t edge = 0;
    if (biome->patch > 0) {
        const uint64_t luck = draw(*planet->seed, DRAW_BIOME_PATCH, biome->address, 0);
        sample_noise(making, luck, planet_setting(planet, "PatchSize"), 2, patches);
        edge = rank_threshold(making, patches, biome->patch);
    }
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (!fits(biome, &planet->tiles, tile) ||
            (edge > 0 && rank_key(patches[tile], tile) < edge))
            continue;
        int32_t *holder = &planet->tiles.biome[tile];
        if (*holder == NO_BIOME || beats(biome, &biomes[*holder], *planet->seed, tile))
            *holder = row;
    }
}

static float gap(struct range range, float value)
{
    return MAX(range.least - value, 0.0F) + MAX(value - range.most, 0.0F);
}

/* Among the biomes that are not patches. Of equals, the lowest priority wins, since the higher ones
 * are the special cases; then the earlier row. */
static int32_t nearest_by_climate(const thorp_planet *planet, const struct biome *biomes,
                                  int32_t tile)
{
    const struct tiles *tiles = &planet->tiles;
    int32_t best = NO_BIOME;
    float least = INFINITY;
    for (int32_t row = 0; row < (int32_t)rules_rows(planet->biomes); row++) {
        const struct biome *biome = &biomes[row];
        if (biome->water != tiles->water[tile] || biome->patch > 0)
            continue;
        const float off = gap(biome->conditions.temperature, tiles->temperature[tile]) +
                          gap(biome->conditions.rainfall, tiles->rainfall[tile]) / RAIN_A_DEGREE;
        if (best == NO_BIOME || off < least ||
            (off == least && biome->priority < biomes[best].priority)) {
            least = off;
            best = row;
        }
    }
    return best;
}

thorp_status choose_biomes(struct making *making, thorp_error *error)
{
    const thorp_planet *planet = making->planet;
    const struct tiles *tiles = &planet->tiles;
    struct biome biomes[MAX_BIOMES] = {0};
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        tiles->biome[tile] = NO_BIOME;
    for (size_t row = 0; row < rules_rows(planet->biomes); row++) {
        biomes[row] = biome_read(planet->biomes, row);
        claim(making, biomes, (int32_t)row);
    }
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (tiles->biome[tile] == NO_BIOME)
            tiles->biome[tile] = nearest_by_climate(planet, biomes, tile);
        if (tiles->biome[tile] == NO_BIOME)
            return FAIL(error, THORP_ERR_RULES,
                        "Biomes.csv has no biome for the planet's %s; add a row whose Water is %s "
                        "and whose Patch is 0",
                        tiles->water[tile] ? "water" : "land",
                        tiles->water[tile] ? "true" : "false");
    }
    return THORP_OK;
}
