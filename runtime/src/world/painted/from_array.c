#include "world/painted/from_array.h"

#include "base/error.h"
#include "world/painted/filling.h"
#include "world/species.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct source {
    const thorp_array_def *def;
    uint8_t *terrains; /* for each entry of the palette */
    atomic_bool has_stray;
};

/* A negative id comes back as a huge one. */
static inline uint64_t read_id(const thorp_array_def *def, const char *at, uint32_t bytes)
{
    const uint32_t spare_bits = 64 - 8 * bytes;
    uint64_t id = 0;
    memcpy(&id, at, bytes);
    id = def->ids_swapped ? __builtin_bswap64(id) : id << spare_bits;
    return def->ids_signed ? (uint64_t)((int64_t)id >> spare_bits) : id >> spare_bits;
}

static const char *column_at(const thorp_array_def *def, int32_t x, int32_t y)
{
    return (const char *)def->ids + x * def->strides[0] + y * def->strides[1];
}

/* Returns how many ids came before one outside the palette. Inlined, so `bytes` is a constant. */
static inline __attribute__((always_inline)) int32_t
translate(const struct source *source, const char *column, uint32_t bytes, uint8_t *restrict out)
{
    const thorp_array_def *def = source->def;
    const int32_t height = (int32_t)def->shape[2];
    const int32_t run = (int32_t)(sizeof(uint64_t) / bytes);
    int32_t z = 0;
    while (z < height) {
        const char *at = column + z * def->strides[2];
        const uint64_t id = read_id(def, at, bytes);
        if (id >= def->palette_count)
            break;
        const uint8_t terrain = source->terrains[id];
        out[z++] = terrain;
        /* Columns are mostly long runs, which are compared and written a word at a time. */
        while (def->strides[2] == bytes && z + run <= height &&
               memcmp(at, at + bytes, sizeof(uint64_t)) == 0) {
            memset(out + z, terrain, (size_t)run);
            z += run;
            at += sizeof(uint64_t);
        }
    }
    return z;
}

static int32_t translate_column(const struct source *source, int32_t x, int32_t y, uint8_t *out)
{
    const char *column = column_at(source->def, x, y);
    switch (source->def->id_bytes) {
    case 1:
        return translate(source, column, 1, out);
    case 2:
        return translate(source, column, 2, out);
    case 4:
        return translate(source, column, 4, out);
    default:
        return translate(source, column, 8, out);
    }
}

static void fill(void *context, const thorp_box *box, struct chunk *chunk)
{
    struct source *source = context;
    for (int32_t x = box->min[0]; x < box->end[0] && !source->has_stray; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            uint8_t *column = chunk->cells[x % SECTION][y % SECTION];
            if (translate_column(source, x, y, column) < box->end[2])
                source->has_stray = true;
        }
    }
}

/* Names the first in the array's own order, whichever a thread met. */
static thorp_status refuse_stray(const struct source *source, thorp_error *error)
{
    const thorp_array_def *def = source->def;
    for (int32_t column = 0; column < def->shape[0] * def->shape[1]; column++) {
        const int32_t x = column / (int32_t)def->shape[1];
        const int32_t y = column % (int32_t)def->shape[1];
        const int32_t z = translate_column(source, x, y, (uint8_t[MAX_HEIGHT]){0});
        if (z == def->shape[2])
            continue;
        const uint64_t id = read_id(def, column_at(def, x, y) + z * def->strides[2], def->id_bytes);
        const bool negative = def->ids_signed && id > INT64_MAX;
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "ids[%d, %d, %d] is %s%" PRIu64 ", which is outside the palette; keep ids from "
                    "0 to %zu, or give more names",
                    x, y, z, negative ? "-" : "", negative ? -id : id, def->palette_count - 1);
    }
    return FAIL(error, THORP_ERR_ARGUMENT, "the ids changed while they were read; pass a copy");
}

static thorp_status copy_voxels(thorp_world *world, struct source *source, thorp_error *error)
{
    const thorp_array_def *def = source->def;
    if (source->terrains == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < def->palette_count; i++)
        TRY(terrains_find(&world->terrains, def->palette[i], &source->terrains[i], error));
    const struct filling filling = {.fill = fill,
                                    .context = source,
                                    .pool = def->engine->pool,
                                    .watcher = def->watcher,
                                    .last_share = 1};
    TRY(fill_chunks(&world->voxels, &filling, error));
    return source->has_stray ? refuse_stray(source, error) : THORP_OK;
}

thorp_status world_from_array(const thorp_rules *rules, const thorp_array_def *def,
                              thorp_world **out, thorp_error *error)
{
    if (def->palette_count == 0)
        return FAIL(error, THORP_ERR_ARGUMENT, "the palette is empty; name a terrain for each id");
    thorp_world *world = NULL;
    TRY(world_create(rules, def->shape, def->seed, &world, error));
    struct source source = {.def = def, .terrains = malloc(def->palette_count)};
    thorp_status status = copy_voxels(world, &source, error);
    if (status == THORP_OK)
        status = species_invent(world, def->seed, error);
    free(source.terrains);
    return world_finish(world, status, out);
}
