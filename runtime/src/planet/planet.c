#include "planet/planet.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "planet/kept.h"

#include <stdlib.h>

static const char *const HILLINESS_NAMES[] = {"Flat", "SmallHills", "LargeHills", "Mountains"};
const char *const DISTRICT_STATE_NAMES[] = {"Unexplored", "Known", "Visited", "Colony"};

static void *add(struct table *table, const char *name, thorp_type type)
{
    return column_values(table_add(table, name, type));
}

struct column *table_add_reference(struct table *table, const char *name,
                                   const struct rules_file *file)
{
    const char *keys[MAX_LAND_FEATURES];
    for (size_t row = 0; row < rules_rows(file); row++)
        keys[row] = rules_key(file, row);
    return table_add_labelled(table, name, keys, rules_rows(file));
}

static void declare_tiles(thorp_planet *planet)
{
    struct table *table = state_add(&planet->state, "tiles", (size_t)planet->grid.count);
    struct tiles *tiles = &planet->tiles;
    tiles->latitude = add(table, "latitude", THORP_FLOAT32);
    tiles->longitude = add(table, "longitude", THORP_FLOAT32);
    tiles->elevation = add(table, "elevation", THORP_FLOAT32);
    tiles->temperature = add(table, "temperature", THORP_FLOAT32);
    tiles->rainfall = add(table, "rainfall", THORP_FLOAT32);
    tiles->biome = column_values(table_add_reference(table, "biome", planet->biomes));
    tiles->water = add(table, "water", THORP_UINT8);
    tiles->river = add(table, "river", THORP_INT32);
    tiles->river_to = add(table, "river_to", THORP_INT32);
    tiles->landmark = column_values(table_add_reference(table, "landmark", planet->land_features));
    tiles->landmark_name = table_add(table, "landmark_name", THORP_TEXT);
    tiles->hilliness =
        column_values(table_add_labelled(table, "hilliness", HILLINESS_NAMES, HILLINESS_COUNT));
    tiles->swampiness = add(table, "swampiness", THORP_FLOAT32);
    tiles->lake = add(table, "lake", THORP_UINT8);
    tiles->coast = add(table, "coast", THORP_UINT8);
    tiles->lakeshore = add(table, "lakeshore", THORP_UINT8);
    tiles->area = add(table, "area", THORP_FLOAT32);
    tiles->state = column_values(
        table_add_labelled(table, "state", DISTRICT_STATE_NAMES, DISTRICT_STATE_COUNT));
    tiles->map_seed = add(table, "map_seed", THORP_UINT64);
    tiles->height_scale = add(table, "height_scale", THORP_FLOAT32);
    tiles->water_table = add(table, "water_table", THORP_FLOAT32);
    tiles->plant_density = add(table, "plant_density", THORP_FLOAT32);
    tiles->effort = add(table, "effort", THORP_FLOAT32);
    tiles->road =
        column_values(table_add_reference(table, "road", rules_file(planet->rules, "RoadKinds")));
}

static thorp_status declare(thorp_planet *planet, thorp_error *error)
{
    planet->settings = rules_file(planet->rules, "Planet");
    planet->biomes = rules_file(planet->rules, "Biomes");
    planet->land_features = rules_file(planet->rules, "LandFeatures");
    TRY(grid_create(&planet->grid, (int32_t)planet_setting(planet, "Frequency"), error));

    struct table *about = state_add(&planet->state, "planet", 1);
    planet->seed = add(about, "seed", THORP_UINT64);
    planet->start = add(about, "start", THORP_INT32);
    declare_tiles(planet);
    struct tile_features *features = &planet->features;
    features->table = state_add(&planet->state, "features", 0);
    features->tile = table_add(features->table, "tile", THORP_INT32);
    features->feature = table_add_reference(features->table, "feature", planet->land_features);
    settled_declare(planet);
    return state_check_declared(&planet->state, error);
}

thorp_status planet_create(const thorp_rules *rules, thorp_planet **out, thorp_error *error)
{
    thorp_planet *planet = calloc(1, sizeof *planet);
    if (planet == NULL)
        return OUT_OF_MEMORY(error);
    planet->rules = rules_retain(rules);
    return planet_finish(planet, declare(planet, error), out);
}

thorp_status planet_finish(thorp_planet *planet, thorp_status status, thorp_planet **out)
{
    if (status == THORP_OK)
        *out = planet;
    else
        planet_destroy(planet);
    return status;
}

void planet_destroy(thorp_planet *planet)
{
    planet_release(planet->kept);
    state_release(&planet->state);
    grid_release(&planet->grid);
    rules_release(planet->rules);
    free(planet);
}

thorp_status planet_fork(const thorp_planet *planet, thorp_planet **out, thorp_error *error)
{
    thorp_planet *twin = NULL;
    TRY(planet_create(planet->rules, &twin, error));
    return planet_finish(twin, state_copy(&twin->state, &planet->state, error), out);
}

thorp_status planet_set_state(thorp_planet *planet, int64_t tile, const char *state,
                              thorp_error *error)
{
    TRY(grid_check_tile(&planet->grid, tile, error));
    for (size_t i = 0; i < COUNT_OF(DISTRICT_STATE_NAMES); i++) {
        if (text_same_name(state, DISTRICT_STATE_NAMES[i])) {
            planet->tiles.state[tile] = (int32_t)i;
            return THORP_OK;
        }
    }
    return FAIL(error, THORP_ERR_ARGUMENT,
                "there is no district state '%s'; give Unexplored, Known, Visited or Colony",
                EXCERPT(state));
}
