#include "world/painted/map.h"

#include "base/error.h"
#include "world/painted/decorations.h"
#include "world/painted/labels.h"
#include "world/painted/resources.h"
#include "world/painted/scatter.h"

#include <string.h>

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct painted_map *map = self;
    map->biomes = rules_file(world->rules, "MapColors");
    map->kinds = rules_file(world->rules, "Decorations");
    struct table *about = state_add(&world->state, "painting", 1);
    map->tile_side = column_values(table_add(about, "tile_side", THORP_INT32));
    map->tiles = state_add(&world->state, "tiles", 0);
    map->tile_biome = table_add(map->tiles, "biome", THORP_UINT8);
    table_settle(map->tiles);
    resources_declare(map, &world->state);
    decorations_declare(map, &world->state);
    return state_check_declared(&world->state, error);
}

static bool verify_tiles(const struct painted_map *map, const thorp_world *world)
{
    const int32_t side = *map->tile_side;
    const int32_t *size = world->voxels.size;
    if (side < 1 || size[0] % side != 0 || size[1] % side != 0 ||
        map->tiles->rows != (size_t)(size[0] / side) * (size_t)(size[1] / side))
        return false;
    const uint8_t *biome = map->tile_biome->data;
    const size_t count = rules_rows(map->biomes);
    bool known = true;
    for (size_t tile = 0; tile < map->tiles->rows; tile++)
        known &= biome[tile] < count;
    return known;
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct painted_map *map = self;
    if (state_find(&world->state, "painting")->rows != 1)
        return false;
    if (*map->tile_side == 0)
        return map->tiles->rows == 0 && map->regions.table->rows == 0 &&
               map->nodes.sites.table->rows == 0 && map->decorations.sites.table->rows == 0;
    return verify_tiles(map, world) && resources_verify(world) && decorations_verify(world);
}

static void edited(void *self, thorp_world *world, const thorp_box *box, thorp_box *changed)
{
    const struct painted_map *map = self;
    scatter_drop_misfits(&map->nodes.sites, world, box, changed);
    scatter_drop_misfits(&map->decorations.sites, world, box, changed);
}

const struct world_part PAINTED_PART = {
    .size = sizeof(struct painted_map), .declare = declare, .verify = verify, .edited = edited};

thorp_grid map_tiles(const thorp_world *world)
{
    const struct painted_map *map = painted_map(world);
    const int32_t *size = world->voxels.size;
    return (thorp_grid){.values = map->tile_biome->data,
                        .shape = {size[0] / *map->tile_side, size[1] / *map->tile_side},
                        .value_bytes = 1};
}

uint8_t map_biome_at(const thorp_world *world, int32_t x, int32_t y)
{
    const int32_t side = *painted_map(world)->tile_side;
    const thorp_grid tiles = map_tiles(world);
    return ((const uint8_t *)tiles.values)[x / side * tiles.shape[1] + y / side];
}

/* Turns a value for each tile into one for each column, in place and so from the end. */
static inline __attribute__((always_inline)) void spread(const thorp_world *world, void *values,
                                                         size_t bytes)
{
    const size_t side = (size_t)*painted_map(world)->tile_side;
    const size_t length = (size_t)world->voxels.size[1];
    for (size_t x = (size_t)world->voxels.size[0] / side; side > 1 && x-- > 0;) {
        const char *tiles = (char *)values + x * (length / side) * bytes;
        char *line = (char *)values + x * side * length * bytes;
        for (size_t y = length / side; y-- > 0;) {
            for (size_t i = side; i-- > 0;)
                memmove(line + (y * side + i) * bytes, tiles + y * bytes, bytes);
        }
        for (size_t i = 1; i < side; i++)
            memcpy(line + i * length * bytes, line, length * bytes);
    }
}

static size_t column_count(const thorp_world *world)
{
    return (size_t)world->voxels.size[0] * (size_t)world->voxels.size[1];
}

void map_read_biomes(const thorp_world *world, uint8_t *out)
{
    const struct painted_map *map = painted_map(world);
    if (*map->tile_side == 0) {
        memset(out, 0, column_count(world));
        return;
    }
    memcpy(out, map->tile_biome->data, map->tiles->rows);
    spread(world, out, sizeof *out);
}

/* Labelling again is quicker than copying, hashing and saving a label for each tile would be. */
thorp_status map_read_regions(const thorp_world *world, int32_t *out, thorp_error *error)
{
    if (*painted_map(world)->tile_side == 0) {
        memset(out, 0, column_count(world) * sizeof *out);
        return THORP_OK;
    }
    const thorp_grid tiles = map_tiles(world);
    TRY(label_regions(cpu_widest_lanes(), &tiles, out, NULL, error));
    spread(world, out, sizeof *out);
    return THORP_OK;
}
