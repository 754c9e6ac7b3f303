#include "world/painted/relief.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"
#include "world/painted/shores.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH = 256 /* columns whose noise is sampled at once */
};

/* Noise seldom leaves +-0.4, so this spreads its size over 0 to 1. */
#define NOISE_GAIN 2.5F

/* `owner` is the row of MapColors.csv, or NULL in Painting.csv. */
static thorp_status read_terrain(const struct terrains *terrains, const struct rules_file *file,
                                 size_t row, const char *owner, const char *column, uint8_t *out,
                                 thorp_error *error)
{
    const bool fluid = strcmp(column, "Water") == 0;
    const int32_t id = rules_index(file, row, column);
    if (id < 0 || !(fluid ? terrains->fluid : terrains->solid)[id])
        return FAIL(error, THORP_ERR_RULES, "%s%s.%s is '%s'; name a %s terrain",
                    owner ? "MapColors." : "Painting", owner ? owner : "", column,
                    id < 0 ? "" : rules_key(terrains->rules, (size_t)id),
                    fluid ? "water or lava" : "solid");
    *out = (uint8_t)id;
    return THORP_OK;
}

static thorp_status read_biome(struct relief *relief, const struct terrains *terrains,
                               const struct rules_file *file, size_t row, thorp_error *error)
{
    const char *name = rules_key(file, row);
    const int32_t rise = (int32_t)rules_number(file, row, "Rise");
    const int32_t depth = (int32_t)rules_number(file, row, "WaterDepth");
    if (rise > 0 && depth > 0)
        return FAIL(error, THORP_ERR_RULES,
                    "MapColors.csv: '%s' has both a Rise and a WaterDepth; set one to 0", name);
    struct landform *biome = &relief->biomes[row];
    biome->ground_depth = (int32_t)rules_number(file, row, "GroundDepth");
    biome->extent = (float)(rise + depth);
    biome->slope = (float)rules_number(file, row, "Slope");
    biome->roughness = (float)rules_number(file, row, "Roughness");
    relief->forms[row] = (int8_t)((rise > 0) - (depth > 0));
    relief->level = MAX(relief->level, relief->mantle_depth + 1 + depth);
    if (depth > 0)
        TRY(read_terrain(terrains, file, row, name, "Water", &biome->water, error));
    return read_terrain(terrains, file, row, name, "Ground", &biome->ground, error);
}

thorp_status relief_read(struct relief *relief, const thorp_rules *rules, uint64_t seed,
                         thorp_error *error)
{
    const struct rules_file *painting = rules_file(rules, "Painting");
    const struct rules_file *biomes = rules_file(rules, "MapColors");
    const float frequency = (float)(1 / rules_number(painting, 0, "NoiseSize"));
    relief->noise = (struct noise){.seed = draw(seed, DRAW_RELIEF, 0, 0),
                                   .frequency = {frequency, frequency, frequency},
                                   .octaves = (int32_t)rules_number(painting, 0, "NoiseOctaves")};
    relief->mantle_depth = (int32_t)rules_number(painting, 0, "MantleDepth");
    relief->level = (int32_t)rules_number(painting, 0, "GroundLevel");
    struct terrains terrains = {0};
    TRY(terrains_read(&terrains, rules, error));
    TRY(read_terrain(&terrains, painting, 0, NULL, "Mantle", &relief->mantle, error));
    TRY(read_terrain(&terrains, painting, 0, NULL, "Rock", &relief->rock, error));
    for (size_t row = 0; row < rules_rows(biomes); row++)
        TRY(read_biome(relief, &terrains, biomes, row, error));
    return THORP_OK;
}

struct shaping {
    const struct relief *relief;
    uint16_t *shores;
    uint32_t lanes;
    /* For each x or y of a column: its own tile, the next nearest, and the latter's weight. */
    struct between {
        int32_t own, other;
        float weight;
    } between[2][THORP_MAX_WORLD_SIDE];
};

static void find_between(struct between *between, int32_t tiles, int32_t side)
{
    for (int32_t column = 0; column < tiles * side; column++) {
        const int32_t own = column / side;
        const float off_centre = ((float)(column % side) + 0.5F) / (float)side - 0.5F;
        const int32_t other = off_centre < 0 ? MAX(own - 1, 0) : MIN(own + 1, tiles - 1);
        between[column] = (struct between){own, other, fabsf(off_centre)};
    }
}

/* Negative on the far side of the shore. */
static float inland(const struct shaping *shaping, int8_t form, int32_t x, int32_t y)
{
    const thorp_grid *tiles = &shaping->relief->tiles;
    const int32_t tile = x * tiles->shape[1] + y;
    const bool same = shaping->relief->forms[((const uint8_t *)tiles->values)[tile]] == form;
    return (float)(same ? shaping->shores[tile] : -shaping->shores[tile]);
}

/* In columns. Blending between tiles keeps their squares out of the slopes. */
static float distance_inland(const struct shaping *shaping, int8_t form, int32_t x, int32_t y)
{
    const struct between *a = &shaping->between[0][x], *b = &shaping->between[1][y];
    const float own = inland(shaping, form, a->own, b->own) * (1 - b->weight) +
                      inland(shaping, form, a->own, b->other) * b->weight;
    const float other = inland(shaping, form, a->other, b->own) * (1 - b->weight) +
                        inland(shaping, form, a->other, b->other) * b->weight;
    const float steps = own * (1 - a->weight) + other * a->weight;
    return steps * (float)shaping->relief->tile_side / STEPS_PER_TILE;
}

/* From 1 to the extent: it starts at the slope and levels off, and noise cuts valleys in it. */
static int32_t departure(const struct landform *biome, float distance, float noise)
{
    const float straight = biome->slope * distance / biome->extent;
    const float share = straight / sqrtf(1 + straight * straight);
    const float valley = MIN(NOISE_GAIN * fabsf(noise), 1);
    const int32_t voxels = (int32_t)(biome->extent * share * (1 - biome->roughness * valley)) + 1;
    return CLAMP(voxels, 1, (int32_t)biome->extent);
}

static void shape_line(void *context, size_t line, size_t worker)
{
    (void)worker;
    const struct shaping *shaping = context;
    const struct relief *relief = shaping->relief;
    const int32_t x = (int32_t)line, length = relief->tiles.shape[1] * relief->tile_side;
    const uint8_t *biomes = (const uint8_t *)relief->tiles.values +
                            (ptrdiff_t)shaping->between[0][x].own * relief->tiles.shape[1];
    uint8_t *surface = relief->surface + line * (size_t)length;
    memset(surface, relief->level, (size_t)length);

    float xs[BATCH], ys[BATCH] = {0}, noise[BATCH];
    for (size_t i = 0; i < BATCH; i++)
        xs[i] = (float)x;
    for (int32_t next = 0; next < length;) {
        size_t count = 0;
        for (; next < length && count < BATCH; next++) {
            ys[count] = (float)next;
            count += relief->forms[biomes[shaping->between[1][next].own]] != 0;
        }
        noise_sample(shaping->lanes, &relief->noise, xs, ys, NULL, count, noise);
        for (size_t i = 0; i < count; i++) {
            const int32_t y = (int32_t)ys[i];
            const uint8_t biome = biomes[shaping->between[1][y].own];
            const int8_t form = relief->forms[biome];
            const float distance = distance_inland(shaping, form, x, y);
            surface[y] = (uint8_t)(relief->level +
                                   form * departure(&relief->biomes[biome], distance, noise[i]));
        }
    }
}

thorp_status relief_shape(struct relief *relief, const thorp_grid *tiles, int32_t tile_side,
                          thorp_pool *pool, uint32_t lanes, thorp_error *error)
{
    const size_t tile_count = (size_t)tiles->shape[0] * (size_t)tiles->shape[1];
    const size_t columns = tile_count * (size_t)tile_side * (size_t)tile_side;
    relief->tiles = *tiles;
    relief->tile_side = tile_side;
    relief->surface = malloc(columns);
    struct shaping *shaping = malloc(sizeof *shaping + tile_count * sizeof *shaping->shores);
    if (relief->surface == NULL || shaping == NULL) {
        free(shaping);
        return OUT_OF_MEMORY(error);
    }
    shaping->relief = relief;
    shaping->shores = (uint16_t *)(shaping + 1);
    shaping->lanes = lanes;
    for (int axis = 0; axis < 2; axis++)
        find_between(shaping->between[axis], tiles->shape[axis], tile_side);
    measure_shores(tiles, relief->forms, shaping->shores);
    pool_run(pool, (size_t)tiles->shape[0] * (size_t)tile_side, shape_line, shaping);
    free(shaping);

    uint8_t highest = (uint8_t)relief->level;
    for (size_t column = 0; column < columns; column++)
        highest = MAX(highest, relief->surface[column]);
    relief->highest = highest;
    return THORP_OK;
}

static void fill_column(const struct relief *relief, const struct landform *biome, int32_t surface,
                        int32_t height, uint8_t *cells)
{
    const int32_t rock_top = MAX(surface - biome->ground_depth, relief->mantle_depth);
    const int32_t water_top = MAX(surface, relief->level);
    memset(cells, relief->mantle, (size_t)relief->mantle_depth);
    memset(cells + relief->mantle_depth, relief->rock, (size_t)(rock_top - relief->mantle_depth));
    memset(cells + rock_top, biome->ground, (size_t)(surface - rock_top));
    memset(cells + surface, biome->water, (size_t)(water_top - surface));
    memset(cells + water_top, AIR, (size_t)(height - water_top));
}

void relief_fill(void *context, const thorp_box *box, struct chunk *chunk)
{
    const struct relief *relief = context;
    const int32_t side = relief->tile_side;
    const ptrdiff_t length = relief->tiles.shape[1];
    const uint8_t *filled = NULL; /* most columns are copies of the last that was filled */
    int32_t filled_kind = -1;
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        const uint8_t *biomes = (const uint8_t *)relief->tiles.values + x / side * length;
        const uint8_t *surface = relief->surface + x * length * side;
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            uint8_t *cells = chunk->cells[x % SECTION][y % SECTION];
            const uint8_t biome = biomes[y / side];
            const int32_t kind = biome * MAX_HEIGHT + surface[y];
            if (filled != NULL && kind == filled_kind) {
                memcpy(cells, filled, (size_t)box->end[2]);
                continue;
            }
            fill_column(relief, &relief->biomes[biome], surface[y], box->end[2], cells);
            filled = cells;
            filled_kind = kind;
        }
    }
}
