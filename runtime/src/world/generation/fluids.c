/* Lakes, flooded caves, and the barriers that keep every fluid from air and water from lava. */
#include "world/generation/district.h"

#include <stdlib.h>

enum {
    MAX_LAYERS = MAX_HEIGHT / 16,
    WARP = 10 /* how far noise bends the borders between aquifers */
};

struct aquifer {
    float x, y;    /* its centre, which is halfway up its layer */
    int32_t level; /* 0 if it is dry */
    bool lava;
};

/* One near each corner of a grid, in each layer. Layers vary fastest, and x slowest. */
struct aquifers {
    int32_t across, layers;
    struct aquifer all[];
};

static struct aquifer plan_aquifer(const struct district *district, int32_t i, int32_t j,
                                   int32_t layer)
{
    const struct district_tuning *tuning = &district->tuning;
    const uint64_t luck = district_draw(district, DRAW_AQUIFER,
                                        (uint64_t)i << 32 | (uint64_t)j << 8 | (uint64_t)layer);
    struct aquifer aquifer = {
        .x = ((float)i + 0.6F * roll(luck, 0) - 0.3F) * (float)tuning->aquifer_size,
        .y = ((float)j + 0.6F * roll(luck, 1) - 0.3F) * (float)tuning->aquifer_size,
    };
    const float ground = plot_at(district, CLAMP((int32_t)aquifer.x, 0, district->size[0] - 1),
                                 CLAMP((int32_t)aquifer.y, 0, district->size[1] - 1))
                             ->height;
    const float thickness = (float)tuning->aquifer_height;
    const float middle = ((float)layer + 0.5F) * thickness;
    const float chance =
        blend(tuning->deep_flood_chance, tuning->shallow_flood_chance, MIN(middle / ground, 1.0F));
    if (ground < (float)district->water_table + 1 && middle + thickness / 2 > ground) {
        aquifer.level = district->water_table;
    } else if (roll(luck, 2) < chance) {
        aquifer.level = MIN((int32_t)(middle + (roll(luck, 3) - 0.4F) * 0.8F * thickness),
                            district->water_table);
        aquifer.lava = district->features[FEATURE_LAVA_CAVES] &&
                       (float)aquifer.level < ground - tuning->cave_lava_depth &&
                       roll(luck, 4) < tuning->cave_lava_chance;
    }
    return aquifer;
}

thorp_status plan_aquifers(struct district *district, thorp_error *error)
{
    const struct district_tuning *tuning = &district->tuning;
    const int32_t along = district->size[0] / tuning->aquifer_size + 2;
    const int32_t across = district->size[1] / tuning->aquifer_size + 2;
    const int32_t layers = district->water_table / tuning->aquifer_height + 1;
    const int32_t count = along * across * layers;
    struct aquifers *aquifers = district->aquifers =
        malloc(sizeof *aquifers + (size_t)count * sizeof(struct aquifer));
    if (aquifers == NULL)
        return OUT_OF_MEMORY(error);
    aquifers->across = across;
    aquifers->layers = layers;
    for (int32_t i = 0; i < count; i++)
        aquifers->all[i] =
            plan_aquifer(district, i / layers / across, i / layers % across, i % layers);
    return THORP_OK;
}

/* The aquifer nearest to each column of a chunk, in one layer. */
struct nearest {
    int32_t index[CHUNK_COLUMNS];
    float squared_distance[CHUNK_COLUMNS];
};

/* Of equals, the first that is offered stays. */
static void offer(struct nearest *restrict nearest, const float *x, const float *y,
                  struct aquifer aquifer, int32_t index)
{
    for (size_t i = 0; i < CHUNK_COLUMNS; i++) {
        const float squared =
            (aquifer.x - x[i]) * (aquifer.x - x[i]) + (aquifer.y - y[i]) * (aquifer.y - y[i]);
        const int32_t nearer = -(int32_t)(squared < nearest->squared_distance[i]);
        nearest->index[i] = (index & nearer) | (nearest->index[i] & ~nearer);
        nearest->squared_distance[i] = MIN(squared, nearest->squared_distance[i]);
    }
}

/* Among the corners of the squares of the grid that the chunk lies in. */
static void find_nearest(const struct district *district, struct area chunk, struct nearest *out)
{
    float warped[2][CHUNK_COLUMNS] = {0};
    FOR_COLUMNS (x, y, chunk) {
        const struct plot *plot = plot_at(district, x, y);
        warped[0][in_chunk(x, y)] = (float)x + ((float)plot->patch / FULL - 0.5F) * WARP / 2;
        warped[1][in_chunk(x, y)] = (float)y + ((float)plot->grove / FULL - 0.5F) * WARP * 2;
    }
    const struct aquifers *aquifers = district->aquifers;
    const int32_t size = district->tuning.aquifer_size;
    const struct area corners = {{chunk.min[0] / size, chunk.min[1] / size},
                                 {(chunk.end[0] - 1) / size + 2, (chunk.end[1] - 1) / size + 2}};
    for (int32_t layer = 0; layer < aquifers->layers; layer++) {
        for (size_t i = 0; i < CHUNK_COLUMNS; i++) {
            out[layer].index[i] = 0;
            out[layer].squared_distance[i] = INFINITY;
        }
        FOR_COLUMNS (i, j, corners) {
            const int32_t index = (i * aquifers->across + j) * aquifers->layers + layer;
            offer(&out[layer], warped[0], warped[1], aquifers->all[index], index);
        }
    }
}

static void flood_column(struct district *district, const struct nearest *nearest, int32_t x,
                         int32_t y)
{
    const struct plot *plot = plot_at(district, x, y);
    const size_t i = in_chunk(x, y);
    const int32_t thickness = district->tuning.aquifer_height;
    const int32_t layers = district->aquifers->layers;
    uint64_t fluids[2][MAX_WORDS] = {0}; /* water, then lava */
    int32_t low = 0;
    for (int32_t layer = 0; layer < layers; layer++) {
        /* Above `end`, the next layer's centre is the nearer. */
        int32_t end = plot->bed;
        if (layer + 1 < layers) {
            const float further =
                nearest[layer + 1].squared_distance[i] - nearest[layer].squared_distance[i];
            end = MIN(end, (layer + 1) * thickness + (int32_t)(further / (float)(2 * thickness)));
        }
        const struct aquifer *aquifer = &district->aquifers->all[nearest[layer].index[i]];
        if (low < MIN(end, aquifer->level))
            bits_set(fluids[aquifer->lava], low, MIN(end, aquifer->level));
        low = MAX(low, end);
    }
    if (plot->bed < plot->level)
        bits_set(fluids[plot->body == BODY_LAVA], plot->bed, plot->level);

    const size_t at = column_at(district, x, y) * (size_t)district->words;
    for (size_t word = 0; word < (size_t)district->words; word++) {
        district->water[at + word] = fluids[0][word] & ~district->solid[at + word];
        if (district->lava != NULL)
            district->lava[at + word] = fluids[1][word] & ~district->solid[at + word];
    }
}

void flood(struct district *district, struct area chunk)
{
    struct nearest nearest[MAX_LAYERS];
    find_nearest(district, chunk, nearest);
    FOR_COLUMNS (x, y, chunk)
        flood_column(district, nearest, x, y);
}

/* The masks of a line of columns along y, with a word to spare at each end. */
typedef uint64_t line_masks[SECTION * MAX_WORDS + 2];

/* Adds the masks of the three by three columns around each of a chunk's columns at `x`. */
static void gather_around(const struct district *district, uint64_t *masks, struct area chunk,
                          int32_t x, uint64_t *out)
{
    const ptrdiff_t words = district->words;
    const ptrdiff_t count = (chunk.end[1] - chunk.min[1]) * words;
    const ptrdiff_t first_with_before = chunk.min[1] > 0 ? 0 : words;
    const ptrdiff_t end_with_after = chunk.end[1] < district->size[1] ? count : count - words;
    for (int32_t row = MAX(x - 1, 0); row < MIN(x + 2, district->size[0]); row++) {
        const uint64_t *line = mask_at(district, masks, row, chunk.min[1]);
        for (ptrdiff_t i = 0; i < count; i++)
            out[i] |= line[i];
        for (ptrdiff_t i = first_with_before; i < count; i++)
            out[i] |= line[i - words];
        for (ptrdiff_t i = 0; i < end_with_after; i++)
            out[i] |= line[i + words];
    }
}

/* No fluid is in the top or bottom bit of a column, so none leaks into the next column's mask. */
static uint64_t with_those_below(const uint64_t *word)
{
    return word[0] | word[0] >> 1 | word[1] << (WORD_BITS - 1);
}

void part_lava_from_water(struct district *district, struct area chunk)
{
    for (int32_t x = chunk.min[0]; district->lava != NULL && x < chunk.end[0]; x++) {
        line_masks around = {0};
        gather_around(district, district->water, chunk, x, around + 1);
        uint64_t *solid = mask_at(district, district->solid, x, chunk.min[1]);
        uint64_t *lava = mask_at(district, district->lava, x, chunk.min[1]);
        for (int32_t i = 0; i < (chunk.end[1] - chunk.min[1]) * district->words; i++) {
            const uint64_t wet = with_those_below(&around[i + 1]) | around[i + 1] << 1 |
                                 around[i] >> (WORD_BITS - 1);
            solid[i] |= lava[i] & wet;
            lava[i] &= ~wet;
        }
    }
}

/* Corners count too, so that the voxels of a slanting barrier share faces. */
void raise_barriers(struct district *district, struct area chunk)
{
    for (int32_t x = chunk.min[0]; x < chunk.end[0]; x++) {
        line_masks around = {0};
        gather_around(district, district->water, chunk, x, around);
        if (district->lava != NULL)
            gather_around(district, district->lava, chunk, x, around);
        uint64_t *solid = mask_at(district, district->solid, x, chunk.min[1]);
        const uint64_t *water = mask_at(district, district->water, x, chunk.min[1]);
        const uint64_t *lava =
            district->lava ? mask_at(district, district->lava, x, chunk.min[1]) : water;
        for (int32_t i = 0; i < (chunk.end[1] - chunk.min[1]) * district->words; i++)
            solid[i] |= with_those_below(&around[i]) & ~(water[i] | lava[i]);
    }
}
