#include "api/guard.h"
#include "base/macros.h"
#include "world/painted/decorations.h"
#include "world/painted/from_array.h"
#include "world/painted/from_image.h"
#include "world/painted/labels.h"
#include "world/painted/png.h"
#include "world/painted/resources.h"

#include <string.h>

static thorp_status check_width(size_t bytes, thorp_error *error)
{
    if (bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "integers are 1, 2, 4 or 8 bytes wide, not %zu", bytes);
}

void thorp_array_def_init(thorp_array_def *def, size_t size)
{
    const thorp_array_def defaults = {.size = size, .seed = 1, .id_bytes = 1};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status thorp_world_from_array(const thorp_rules *rules, const thorp_array_def *def,
                                    thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_array_def_init", error));
    REQUIRE(def->ids && def->palette, error);
    for (size_t i = 0; i < def->palette_count; i++)
        REQUIRE(def->palette[i], error);
    TRY(check_width(def->id_bytes, error));
    thorp_array_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, world_from_array(rules, &checked, out, error));
}

thorp_status thorp_png_read(const thorp_png *png, thorp_image *out, thorp_error *error)
{
    REQUIRE(png && (png->path || png->bytes) && out, error);
    return png_read(png, 1, 1, out, error);
}

void thorp_image_def_init(thorp_image_def *def, size_t size)
{
    const thorp_image_def defaults = {.size = size, .seed = 1, .scale = 3};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status thorp_world_from_image(const thorp_rules *rules, const thorp_image_def *def,
                                    thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_image_def_init", error));
    REQUIRE(def->png.path || def->png.bytes, error);
    for (size_t i = 0; i < def->color_count; i++)
        REQUIRE(def->colors && def->colors[i].biome, error);
    thorp_image_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(
        &guard,
        world_from_image(rules, &checked, cpu_lanes_within(checked.engine->max_lanes), out, error));
}

int32_t thorp_world_tile_side(const thorp_world *world)
{
    return world == NULL ? 0 : *painted_map(world)->tile_side;
}

const char *thorp_world_biome_name(const thorp_world *world, size_t biome)
{
    if (world == NULL)
        return NULL;
    const struct painted_map *map = painted_map(world);
    if (*map->tile_side == 0)
        return biome == 0 ? "Unpainted" : NULL;
    return biome < rules_rows(map->biomes) ? rules_key(map->biomes, biome) : NULL;
}

thorp_status thorp_world_biome_map(thorp_world *world, uint8_t *out, thorp_error *error)
{
    REQUIRE(world && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    map_read_biomes(world, out);
    return guard_leave(&guard, THORP_OK);
}

thorp_status thorp_world_region_map(thorp_world *world, int32_t *out, thorp_error *error)
{
    REQUIRE(world && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    return guard_leave(&guard, map_read_regions(world, out, error));
}

thorp_status thorp_world_harvest(thorp_world *world, int64_t node, const char **resource,
                                 thorp_error *error)
{
    REQUIRE(world, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, WRITING, error));
    return guard_leave(&guard, resources_harvest(world, node, resource, error));
}

thorp_status thorp_world_regrow(thorp_world *world, double seconds, int64_t *regrown,
                                thorp_error *error)
{
    REQUIRE(world, error);
    int64_t unwanted = 0;
    struct guard guard;
    TRY(guard_enter_world(&guard, world, WRITING, error));
    return guard_leave(&guard,
                       resources_regrow(world, seconds, regrown ? regrown : &unwanted, error));
}

static bool is_flooded(const thorp_world *world, int32_t x, int32_t y)
{
    const int32_t z = voxels_surface(&world->voxels, x, y);
    const uint8_t cover = z < world->voxels.size[2] ? voxels_get(&world->voxels, x, y, z) : AIR;
    return world->terrains.fluid[cover] &&
           rules_number(world->terrains.rules, cover, "MoveSpeed") == 0;
}

thorp_status thorp_world_is_blocked(thorp_world *world, int32_t x, int32_t y, bool *out,
                                    thorp_error *error)
{
    REQUIRE(world && out && voxels_contain(&world->voxels, x, y, 0), error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    *out = is_flooded(world, x, y) || decorations_block(world, x, y);
    return guard_leave(&guard, THORP_OK);
}

thorp_status thorp_label_regions(const thorp_grid *grid, const thorp_engine *engine,
                                 int32_t *labels, thorp_frame **out, thorp_error *error)
{
    REQUIRE(grid && grid->values && grid->shape[0] >= 0 && grid->shape[1] >= 0, error);
    REQUIRE(labels && out, error);
    TRY(check_width(grid->value_bytes, error));
    TRY(check_engine(&engine, error));
    if ((int64_t)grid->shape[0] * grid->shape[1] > THORP_MAX_GRID_CELLS)
        return FAIL(error, THORP_ERR_LIMIT, "a grid of %d x %d is past the limit of 2^30 cells",
                    grid->shape[0], grid->shape[1]);
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    struct table *regions = table_create("regions", 0);
    const thorp_status status = regions != NULL ? label_regions(cpu_lanes_within(engine->max_lanes),
                                                                grid, labels, regions, error)
                                                : OUT_OF_MEMORY(error);
    return guard_leave(&guard, frame_finish(regions, status, out));
}
