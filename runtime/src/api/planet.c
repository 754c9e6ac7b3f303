#include "api/guard.h"
#include "base/macros.h"
#include "base/text.h"

#include <string.h>

void thorp_planet_def_init(thorp_planet_def *def, size_t size)
{
    const thorp_planet_def defaults = {.size = size, .seed = 1337};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status thorp_planet_generate(const thorp_rules *rules, const thorp_planet_def *def,
                                   thorp_planet **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_planet_def_init", error));
    const thorp_engine *engine = def->engine;
    struct guard guard;
    TRY(check_engine(&engine, error));
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, planet_generate(rules, def->seed, engine, out, error));
}

void thorp_planet_destroy(thorp_planet *planet)
{
    if (planet != NULL)
        planet_destroy(planet);
}

thorp_status thorp_planet_fork(thorp_planet *planet, thorp_planet **out, thorp_error *error)
{
    REQUIRE(planet && out, error);
    struct guard guard;
    TRY(guard_enter_planet(&guard, planet, READING, error));
    return guard_leave(&guard, planet_fork(planet, out, error));
}

uint64_t thorp_planet_seed(const thorp_planet *planet)
{
    return planet == NULL ? 0 : *planet->seed;
}

size_t thorp_planet_tile_count(const thorp_planet *planet)
{
    return planet == NULL ? 0 : (size_t)planet->grid.count;
}

int32_t thorp_planet_start(const thorp_planet *planet)
{
    return planet == NULL ? NO_TILE : *planet->start;
}

thorp_rules *thorp_planet_rules(const thorp_planet *planet)
{
    return planet == NULL ? NULL : rules_retain(planet->rules);
}

thorp_status thorp_planet_table(thorp_planet *planet, const char *table, thorp_frame **out,
                                thorp_error *error)
{
    REQUIRE(planet && table && out, error);
    struct guard guard;
    TRY(guard_enter_planet(&guard, planet, READING, error));
    return guard_leave(&guard, frame_of_table(&planet->state, table, out, error));
}

static float *write_point(float *out, struct vector point)
{
    out[0] = (float)point.x;
    out[1] = (float)point.y;
    out[2] = (float)point.z;
    return out + 3;
}

thorp_status thorp_planet_grid(const thorp_planet *planet, float *centers, int32_t *neighbors,
                               float *corners, thorp_error *error)
{
    REQUIRE(planet, error);
    const struct grid *grid = &planet->grid;
    const struct vector none = {NAN, NAN, NAN};
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    if (neighbors != NULL)
        memcpy(neighbors, grid->neighbours, (size_t)grid->count * sizeof *grid->neighbours);
    for (int32_t tile = 0; centers != NULL && tile < grid->count; tile++)
        centers = write_point(centers, grid->centres[tile]);
    for (int32_t tile = 0; corners != NULL && tile < grid->count; tile++) {
        for (int side = 0; side < MAX_NEIGHBOURS; side++)
            corners = write_point(corners,
                                  side < grid_sides(tile) ? grid_corner(grid, tile, side) : none);
    }
    return guard_leave(&guard, THORP_OK);
}

thorp_status thorp_planet_find_tile(const thorp_planet *planet, double latitude, double longitude,
                                    int32_t *out, thorp_error *error)
{
    REQUIRE(planet && out, error);
    if (!isfinite(latitude) || !isfinite(longitude))
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the latitude or the longitude is not finite; give both in degrees");
    if (fabs(latitude) > 90)
        return FAIL(error, THORP_ERR_ARGUMENT, "the latitude is %s; give -90 to 90 degrees",
                    NUMBER_TEXT(latitude));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    *out = grid_find(&planet->grid, sphere_point(latitude, longitude), 0);
    return guard_leave(&guard, THORP_OK);
}

thorp_status thorp_planet_distance(const thorp_planet *planet, int64_t from, int64_t to,
                                   int32_t *out, thorp_error *error)
{
    REQUIRE(planet && out, error);
    return grid_distance(&planet->grid, from, to, out, error);
}

thorp_status thorp_planet_set_state(thorp_planet *planet, int64_t tile, const char *state,
                                    thorp_error *error)
{
    REQUIRE(planet && state, error);
    struct guard guard;
    TRY(guard_enter_planet(&guard, planet, WRITING, error));
    return guard_leave(&guard, planet_set_state(planet, tile, state, error));
}

thorp_status thorp_planet_surface(const thorp_planet *planet, const float *directions, size_t count,
                                  const thorp_engine *engine, thorp_frame **out, thorp_error *error)
{
    REQUIRE(planet && (directions || count == 0) && count <= INT32_MAX && out, error);
    struct guard guard;
    TRY(check_engine(&engine, error));
    TRY(guard_enter(&guard, NULL, error));
    struct table *table = table_create("surface", count);
    const thorp_status status = planet_surface(planet, directions, engine, table, error);
    return guard_leave(&guard, frame_finish(table, status, out));
}

thorp_status thorp_planet_hash(thorp_planet *planet, char out[THORP_HASH_SIZE], thorp_error *error)
{
    REQUIRE(planet && out, error);
    struct guard guard;
    TRY(guard_enter_planet(&guard, planet, READING, error));
    return guard_leave(&guard, state_hash(&planet->state, out, error));
}
