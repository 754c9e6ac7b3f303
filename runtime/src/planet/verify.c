/* Whether a loaded planet keeps every invariant that the code relies on. */
#include "planet/planet.h"

#define LARGEST_VALUE 1e7F /* beyond any that the rules can give */

static bool river_is_sound(const thorp_planet *planet, int32_t tile)
{
    const int32_t size = planet->tiles.river[tile];
    const int32_t next = planet->tiles.river_to[tile];
    const bool adjacent = grid_side(&planet->grid, tile, next) >= 0;
    return size >= NO_RIVER && size <= HUGE_RIVER && (next == NO_TILE || adjacent);
}

static bool is_factor(float value)
{
    return value >= 0 && value <= LARGEST_MAP_FACTOR;
}

static bool tile_is_sound(const thorp_planet *planet, int32_t tile)
{
    const struct tiles *tiles = &planet->tiles;
    const int flags =
        tiles->water[tile] | tiles->lake[tile] | tiles->coast[tile] | tiles->lakeshore[tile];
    return flags <= 1 && tiles->biome[tile] >= 0 && tiles->hilliness[tile] >= 0 &&
           tiles->state[tile] >= 0 && tiles->effort[tile] >= 0 &&
           tiles->effort[tile] <= LARGEST_EFFORT && is_factor(tiles->height_scale[tile]) &&
           is_factor(tiles->plant_density[tile]) &&
           fabsf(tiles->water_table[tile]) <= LARGEST_WATER_TABLE && river_is_sound(planet, tile);
}

bool planet_verify(const thorp_planet *planet)
{
    bool sound = grid_check_tile(&planet->grid, *planet->start, NULL) == THORP_OK;
    const struct table *table = state_find(&planet->state, "tiles");
    for (size_t i = 0; i < table->column_count; i++) {
        if (table->columns[i]->about.type == THORP_FLOAT32)
            sound &= column_is_bounded(table->columns[i], table->rows, LARGEST_VALUE);
    }
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        sound &= tile_is_sound(planet, tile);
    const int32_t *owners = planet->features.tile->data;
    const int32_t *features = planet->features.feature->data;
    for (size_t row = 0; row < planet->features.table->rows; row++)
        sound &= owners[row] >= 0 && owners[row] < planet->grid.count && features[row] >= 0;
    return sound && settled_verify(planet);
}
