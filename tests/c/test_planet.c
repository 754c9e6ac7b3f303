/* Planets from C: one result however it is computed, districts' sites, and what can fail. */
#include "allocations.h"
#include "base/macros.h"
#include "planet/planet.h"
#include "societies.h"

#include <fenv.h>
#include <string.h>

/* Of seed 1337, with enough tiles for threads. A change needs a reason in its commit. */
#define GOLDEN_PARAMS "{\"Planet.Frequency\": 48}"
#define GOLDEN_HASH "da9126a8b9fc33161342705e56892f96"

static thorp_planet *planet_with(const char *params, const thorp_engine *engine)
{
    thorp_rules *rules = rules_with(params);
    thorp_planet_def def;
    thorp_planet_def_init(&def, sizeof def);
    def.engine = engine;
    thorp_planet *planet = NULL;
    MUST(thorp_planet_generate, rules, &def, &planet);
    thorp_rules_release(rules);
    return planet;
}

START_TEST(every_engine_and_rounding_mode_gives_the_golden_hash)
{
    const uint32_t lanes[] = {4, 8, 16};
    for (size_t i = 0; i < COUNT_OF(lanes); i++) {
        thorp_engine engine = {.size = sizeof engine, .max_lanes = lanes[i]};
        MUST(thorp_pool_create, (uint32_t)i + 1, &engine.pool);
        ck_assert_int_eq(fesetround(i == 1 ? FE_UPWARD : FE_TONEAREST), 0);
        thorp_planet *planet = planet_with(GOLDEN_PARAMS, &engine);
        ck_assert_int_eq(fesetround(FE_TONEAREST), 0);
        char hash[THORP_HASH_SIZE];
        MUST(thorp_planet_hash, planet, hash);
        ck_assert_str_eq(hash, GOLDEN_HASH);
        thorp_planet_destroy(planet);
        thorp_pool_release(engine.pool);
    }
}
END_TEST

START_TEST(trigonometry_agrees_with_the_c_library)
{
    for (int step = -314; step <= 314; step++) {
        const double angle = step / 100.0;
        ck_assert_double_eq_tol(sphere_sine(2 * angle), sin(2 * angle), 1e-14);
        ck_assert_double_eq_tol(sphere_angle(3 * sin(angle), 3 * cos(angle)), angle, 1e-12);
    }
}
END_TEST

/* The bearing of navigation: clockwise from north, where a map's y points south. */
static void check_direction(const struct tiles *tiles, int32_t from, int32_t to,
                            const float direction[2])
{
    const double here = tiles->latitude[from] * DEGREE;
    const double there = tiles->latitude[to] * DEGREE;
    const double across = (tiles->longitude[to] - tiles->longitude[from]) * DEGREE;
    const double bearing = atan2(sin(across) * cos(there),
                                 cos(here) * sin(there) - sin(here) * cos(there) * cos(across));
    ck_assert(fabs(direction[0] - sin(bearing)) + fabs(direction[1] + cos(bearing)) < 1e-4);
}

static bool has_tag(const struct site *site, const char *tag)
{
    for (size_t i = 0; i < site->tag_count; i++) {
        if (strcmp(site->tags[i], tag) == 0)
            return true;
    }
    return false;
}

START_TEST(sites_show_their_borders_rivers_and_tags)
{
    thorp_planet *planet = planet_with("{\"Planet.Frequency\": 16}", NULL);
    const struct tiles *tiles = &planet->tiles;
    int32_t flowing_in = 0;
    int32_t flowing_out = 0;
    struct site site;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        MUST(planet_site, planet, tile, &site);
        bool sea = false;
        for (size_t side = 0; side < site.border_count; side++) {
            const struct border *border = &site.borders[side];
            check_direction(tiles, tile, planet->grid.neighbours[tile][side], border->direction);
            flowing_in += border->river_in;
            flowing_out += border->river_out;
            sea |= border->sea;
        }
        ck_assert(has_tag(&site, "Coast") == (sea && !site.under_water));
        ck_assert(has_tag(&site, "River") == (site.river != NO_RIVER));
    }
    ck_assert_int_gt(flowing_in, 100);
    ck_assert_int_eq(flowing_in, flowing_out);
    ck_assert_int_eq(planet_site(planet, planet->grid.count, &site, NULL), THORP_ERR_ARGUMENT);
    thorp_planet_destroy(planet);
}
END_TEST

static thorp_status reload(thorp_planet *planet, thorp_planet **out)
{
    void *bytes = NULL;
    size_t size = 0;
    thorp_status status = thorp_planet_save_bytes(planet, &bytes, &size, NULL);
    if (status == THORP_OK)
        status = thorp_planet_load_bytes(bytes, size, out, NULL);
    thorp_free(bytes);
    return status;
}

START_TEST(a_save_with_an_impossible_value_is_refused)
{
    thorp_planet *planet = planet_with(
        "{\"Planet.Frequency\": 4, \"Settlements.Density\": 1, \"Settlements.Spacing\": 2}", NULL);
    const struct settled *settled = &planet->settled;
    ck_assert_uint_gt(settled->roads.table->rows, 0);
    const struct {
        int32_t *place;
        int32_t value;
    } faults[] = {
        {planet->start, 162},
        {planet->tiles.biome, -1},
        {planet->tiles.river, 5},
        {planet->tiles.river_to, 0},
        {planet->features.tile->data, 162},
        {planet->features.feature->data, -1},
        {settled->factions.capital, *planet->start},
        {settled->factions.culture, -1},
        {settled->settlements.tile, 162},
        {settled->settlements.style, -1},
        {settled->settlements.faction, -1},
        {settled->roads.origin, -1},
        {settled->roads.kind, -1},
        {settled->roads.length, INT32_MAX},
        {settled->roads.road, 1},
        {&settled->roads.tile[1], 162},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const int32_t sound = *faults[i].place;
        *faults[i].place = faults[i].value;
        thorp_planet *loaded = NULL;
        ck_assert_int_eq(reload(planet, &loaded), THORP_ERR_SAVE);
        *faults[i].place = sound;
    }
    thorp_planet_destroy(planet);
}
END_TEST

struct scene {
    thorp_rules *rules;
    thorp_planet *planet, *twin;
    thorp_frame *frame;
};

static thorp_status use_a_planet(void *context)
{
    struct scene *scene = context;
    thorp_planet_def def;
    thorp_planet_def_init(&def, sizeof def);
    int32_t steps = 0;
    thorp_status status = thorp_planet_generate(scene->rules, &def, &scene->planet, NULL);
    if (status == THORP_OK)
        status = thorp_planet_fork(scene->planet, &scene->twin, NULL);
    if (status == THORP_OK)
        status = thorp_planet_distance(scene->twin, 0, 1, &steps, NULL);
    if (status == THORP_OK)
        status =
            thorp_planet_surface(scene->twin, (float[]){1, 2, 3}, 1, NULL, &scene->frame, NULL);
    return status;
}

static void clear_away(void *context, thorp_status status)
{
    struct scene *scene = context;
    ck_assert((scene->frame != NULL) == (status == THORP_OK));
    thorp_planet_destroy(scene->planet);
    thorp_planet_destroy(scene->twin);
    thorp_frame_release(scene->frame);
    *scene = (struct scene){.rules = scene->rules};
}

START_TEST(running_out_of_memory_is_an_error)
{
    struct scene scene = {
        .rules = rules_with("{\"Planet.Frequency\": 1, \"Planet.LandmarkDensity\": 1000}")};
    fail_each_allocation(&(struct trial){.attempt = use_a_planet, .judge = clear_away}, &scene);
    thorp_rules_release(scene.rules);
}
END_TEST

TESTS(every_engine_and_rounding_mode_gives_the_golden_hash, trigonometry_agrees_with_the_c_library,
      sites_show_their_borders_rivers_and_tags, a_save_with_an_impossible_value_is_refused,
      running_out_of_memory_is_an_error)
