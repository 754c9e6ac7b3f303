#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

enum {
    TILES_A_TASK = 16384
};

static planet_stage lay_out;

static planet_stage *const STAGES[] = {
    lay_out,    raise_land,    find_lakes,     fill_pits,        measure_hills,     set_climate,
    run_rivers, choose_biomes, place_features, settle_districts, found_settlements, lay_roads,
};

struct sampling {
    const struct making *making;
    struct noise noise;
    float *out;
};

static size_t task_count(const struct making *making)
{
    return ((size_t)making->planet->grid.count + TILES_A_TASK - 1) / TILES_A_TASK;
}

static size_t task_end(const struct making *making, size_t task)
{
    return MIN((task + 1) * TILES_A_TASK, (size_t)making->planet->grid.count);
}

static void sample_part(void *context, size_t task, size_t worker)
{
    (void)worker;
    const struct sampling *sampling = context;
    const struct making *making = sampling->making;
    const size_t first = task * TILES_A_TASK;
    noise_sample(making->lanes, &sampling->noise, making->points[0] + first,
                 making->points[1] + first, making->points[2] + first,
                 task_end(making, task) - first, sampling->out + first);
}

void sample_noise(const struct making *making, uint64_t luck, float size, int32_t octaves,
                  float *out)
{
    const float frequency = (float)(1 / (size * DEGREE));
    struct sampling sampling = {
        .making = making,
        .noise = {.seed = luck, .frequency = {frequency, frequency, frequency}, .octaves = octaves},
    };
    sampling.out = out;
    pool_run(making->pool, task_count(making), sample_part, &sampling);
}

void sample_field(const struct making *making, enum field field, float size, int32_t octaves,
                  float *out)
{
    const uint64_t luck = draw(*making->planet->seed, DRAW_PLANET_NOISE, field, 0);
    sample_noise(making, luck, size, octaves, out);
}

uint64_t rank_key(float value, int32_t tile)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint32_t ordered = bits >> 31 ? ~bits : bits | 1U << 31;
    return (uint64_t)ordered << 32 | (uint32_t)tile;
}

uint64_t rank_threshold(const struct making *making, const float *values, double share)
{
    int32_t count = making->planet->grid.count;
    int32_t wanted = (int32_t)rint(share * count);
    if (wanted == 0)
        return UINT64_MAX;
    uint64_t *keys = making->keys;
    for (int32_t tile = 0; tile < count; tile++)
        keys[tile] = rank_key(values[tile], tile);
    /* Keeps the keys that share each byte with the answer, from the highest byte down. */
    for (int shift = 56; count > 1; shift -= 8) {
        int32_t tally[256] = {0};
        for (int32_t i = 0; i < count; i++)
            tally[keys[i] >> shift & 255]++;
        uint64_t byte = 255;
        for (; tally[byte] < wanted; byte--)
            wanted -= tally[byte];
        int32_t kept = 0;
        for (int32_t i = 0; i < count; i++) {
            keys[kept] = keys[i];
            kept += (keys[i] >> shift & 255) == byte;
        }
        count = kept;
    }
    return keys[0];
}

static void lay_out_part(void *context, size_t task, size_t worker)
{
    (void)worker;
    const struct making *making = context;
    const struct grid *grid = &making->planet->grid;
    const struct tiles *tiles = &making->planet->tiles;
    for (size_t tile = task * TILES_A_TASK; tile < task_end(making, task); tile++) {
        const struct vector centre = grid->centres[tile];
        tiles->latitude[tile] = (float)sphere_latitude(centre);
        tiles->longitude[tile] = (float)sphere_longitude(centre);
        tiles->area[tile] = (float)grid_area(grid, (int32_t)tile);
        making->points[0][tile] = (float)centre.x;
        making->points[1][tile] = (float)centre.y;
        making->points[2][tile] = (float)centre.z;
    }
}

static thorp_status lay_out(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    pool_run(making->pool, task_count(making), lay_out_part, making);
    const float size = planet_setting(planet, "ContinentSize");
    const float warp = planet_setting(planet, "Warp") * size * (float)DEGREE;
    for (int axis = 0; axis < 3; axis++)
        sample_field(making, (enum field)(FIELD_WARP + axis), size * 0.7F, 2,
                     making->scratch[axis]);
    for (int axis = 0; axis < 3; axis++) {
        for (int32_t tile = 0; tile < planet->grid.count; tile++)
            making->points[axis][tile] += warp * making->scratch[axis][tile];
    }
    return THORP_OK;
}

/* Gives every array a part of one block, which the caller frees. NULL if memory ran out. */
static void *allocate_arrays(struct making *making)
{
    float **const floats[] = {
        &making->points[0], &making->points[1],  &making->points[2],  &making->ridges,
        &making->slopes,    &making->scratch[0], &making->scratch[1], &making->scratch[2],
    };
    const size_t room = ROUND_UP((size_t)making->planet->grid.count, MAX_LANES);
    making->keys =
        calloc(room, sizeof(uint64_t) + 2 * sizeof(int32_t) + COUNT_OF(floats) * sizeof(float));
    if (making->keys == NULL)
        return NULL;
    making->counts = (int32_t *)(making->keys + room);
    making->queue = making->counts + room;
    for (size_t i = 0; i < COUNT_OF(floats); i++)
        *floats[i] = (float *)(making->queue + room) + i * room;
    return making->keys;
}

thorp_status planet_generate(const thorp_rules *rules, uint64_t seed, const thorp_engine *engine,
                             thorp_planet **out, thorp_error *error)
{
    struct making making = {.pool = engine->pool, .lanes = cpu_lanes_within(engine->max_lanes)};
    TRY(planet_create(rules, &making.planet, error));
    *making.planet->seed = seed;
    void *arrays = allocate_arrays(&making);
    thorp_status status = arrays != NULL ? THORP_OK : OUT_OF_MEMORY(error);
    for (size_t i = 0; i < COUNT_OF(STAGES) && status == THORP_OK; i++)
        status = STAGES[i](&making, error);
    free(arrays);
    return planet_finish(making.planet, status, out);
}
