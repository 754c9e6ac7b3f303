#include "world/painted/from_image.h"

#include "base/error.h"
#include "base/macros.h"
#include "world/painted/colours.h"
#include "world/painted/decorations.h"
#include "world/painted/filling.h"
#include "world/painted/png.h"
#include "world/painted/relief.h"
#include "world/painted/resources.h"
#include "world/species.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Rough shares of the time, for the watcher. */
#define SHARE_READ 0.15
#define SHARE_SHAPED 0.3
#define SHARE_FILLED 0.8
#define SHARE_STOCKED 0.85

struct painting {
    const thorp_rules *rules;
    const thorp_image_def *def;
    uint32_t lanes;
    struct legend legend;
    struct relief relief;
    uint8_t *biomes;
    thorp_grid tiles;
    thorp_odd_pixels odd_pixels;
    thorp_world *world;
};

static thorp_status read_tiles(struct painting *painting, thorp_error *error)
{
    const thorp_image_def *def = painting->def;
    thorp_image image;
    TRY(png_read(&def->png, def->scale, def->height == 0 ? 1 : def->height, &image, error));
    painting->biomes = malloc((size_t)image.width * (size_t)image.height);
    painting->tiles = (thorp_grid){painting->biomes, {image.width, image.height}, 1};
    if (painting->biomes != NULL)
        painting->odd_pixels =
            legend_apply(&painting->legend, &image, def->engine->pool, painting->biomes);
    free(image.rgba);
    return painting->biomes != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status create_world(struct painting *painting, thorp_error *error)
{
    const thorp_image_def *def = painting->def;
    const int32_t *tiles = painting->tiles.shape;
    const int32_t highest = painting->relief.highest;
    const double headroom = rules_number(rules_file(painting->rules, "Painting"), 0, "Headroom");
    const int32_t fitting = MIN(ROUND_UP(highest + (int32_t)headroom, SECTION), MAX_HEIGHT);
    const int64_t size[3] = {tiles[0] * def->scale, tiles[1] * def->scale,
                             def->height == 0 ? fitting : def->height};
    if (size[2] <= highest)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "height is %" PRId64 ", but this map's ground reaches %d; give more than that, "
                    "leave it out, or lower a Rise in MapColors or Painting.GroundLevel",
                    size[2], highest);
    TRY(world_create(painting->rules, size, def->seed, &painting->world, error));
    TRY(species_invent(painting->world, def->seed, error));
    const struct painted_map *map = painted_map(painting->world);
    *map->tile_side = (int32_t)def->scale;
    TRY(table_grow(map->tiles, (size_t)tiles[0] * (size_t)tiles[1], error));
    memcpy(map->tile_biome->data, painting->biomes, map->tiles->rows);
    return THORP_OK;
}

static thorp_status paint(struct painting *painting, thorp_error *error)
{
    const thorp_image_def *def = painting->def;
    thorp_pool *pool = def->engine->pool;
    TRY(legend_read(&painting->legend, painting->rules, def, error));
    TRY(relief_read(&painting->relief, painting->rules, def->seed, error));
    TRY(read_tiles(painting, error));
    TRY(watcher_report(def->watcher, SHARE_READ, error));
    TRY(relief_shape(&painting->relief, &painting->tiles, (int32_t)def->scale, pool,
                     painting->lanes, error));
    TRY(watcher_report(def->watcher, SHARE_SHAPED, error));
    TRY(create_world(painting, error));
    const struct filling filling = {.fill = relief_fill,
                                    .context = &painting->relief,
                                    .pool = pool,
                                    .watcher = def->watcher,
                                    .first_share = SHARE_SHAPED,
                                    .last_share = SHARE_FILLED};
    TRY(fill_chunks(&painting->world->voxels, &filling, error));
    TRY(resources_create(painting->world, painting->lanes, error));
    TRY(watcher_report(def->watcher, SHARE_STOCKED, error));
    TRY(decorations_create(painting->world, pool, error));
    return watcher_report(def->watcher, 1, error);
}

thorp_status world_from_image(const thorp_rules *rules, const thorp_image_def *def, uint32_t lanes,
                              thorp_world **out, thorp_error *error)
{
    if (def->scale < 1)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "scale is %" PRId64 "; give 1 or more columns for each pixel", def->scale);
    struct painting painting = {.rules = rules, .def = def, .lanes = lanes};
    const thorp_status status = paint(&painting, error);
    free(painting.legend.colours);
    free(painting.relief.surface);
    free(painting.biomes);
    if (status == THORP_OK && def->odd_pixels != NULL)
        *def->odd_pixels = painting.odd_pixels;
    return painting.world == NULL ? status : world_finish(painting.world, status, out);
}
