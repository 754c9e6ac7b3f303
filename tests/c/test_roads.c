/* A planet's settlements and roads from C, and running out of memory while they are made. */
#include "allocations.h"
#include "planet/planet.h"
#include "societies.h"
#include "world/settlement.h"
#include "world/streets.h"

#include <thorp/town.h>
#include <thorp/worldgen.h>

enum {
    STRIDE = 5
};

struct scene {
    thorp_rules *rules;
    thorp_planet *planet;
    thorp_world *world;
};

static struct scene small_scene(void)
{
    return (struct scene){
        .rules = rules_with("{\"Planet.Frequency\": 4, \"Settlements.Density\": 1,"
                            " \"TownSizes.city.Side\": 256, \"TownSizes.city.Buildings\": 2}")};
}

static thorp_status make_planet(struct scene *scene)
{
    thorp_planet_def def;
    thorp_planet_def_init(&def, sizeof def);
    return thorp_planet_generate(scene->rules, &def, &scene->planet, NULL);
}

static thorp_status make_roadside(void *context)
{
    struct scene *scene = context;
    const thorp_status status = make_planet(scene);
    if (status != THORP_OK)
        return status;
    thorp_world_def def;
    thorp_world_def_init(&def, sizeof def);
    def.columns[0] = 70;
    def.columns[1] = 53;
    def.height = 96;
    def.planet = scene->planet;
    def.tile = scene->planet->settled.roads.tile[1];
    return thorp_world_generate(scene->rules, &def, &scene->world, NULL);
}

static void judge(void *context, thorp_status status)
{
    struct scene *scene = context;
    ck_assert((scene->world != NULL) == (status == THORP_OK));
    if (status == THORP_OK) {
        const struct streets *streets = world_part(scene->world, &STREETS_PART);
        ck_assert_uint_gt(streets->table->rows, 0);
    }
    thorp_world_destroy(scene->world);
    thorp_planet_destroy(scene->planet);
    *scene = (struct scene){.rules = scene->rules};
}

START_TEST(roads_survive_failed_allocations)
{
    struct scene scene = small_scene();
    fail_some_allocations(&(struct trial){.attempt = make_roadside, .judge = judge}, &scene,
                          STRIDE);
    thorp_rules_release(scene.rules);
}
END_TEST

START_TEST(a_town_without_a_style_or_a_size_is_its_tiles_settlement)
{
    struct scene scene = small_scene();
    ck_assert_int_eq(make_planet(&scene), THORP_OK);
    thorp_town_def def;
    thorp_town_def_init(&def, sizeof def);
    def.style = def.town_size = NULL;
    def.planet = scene.planet;
    def.tile = thorp_planet_start(scene.planet);
    ck_assert_int_eq(thorp_town_generate(scene.rules, &def, &scene.world, NULL),
                     THORP_ERR_ARGUMENT);

    def.tile = scene.planet->settled.factions.capital[0];
    MUST(thorp_town_generate, scene.rules, &def, &scene.world);
    const struct settlement *town = world_part(scene.world, &SETTLEMENT_PART);
    const size_t row = (size_t)settlement_on(scene.planet, (int32_t)def.tile);
    ck_assert_str_eq(column_text(town->name, 0),
                     column_text(scene.planet->settled.settlements.name, row));
    ck_assert_str_eq(column_text(town->size, 0), "city");
    judge(&scene, THORP_OK);
    thorp_rules_release(scene.rules);
}
END_TEST

TESTS(roads_survive_failed_allocations, a_town_without_a_style_or_a_size_is_its_tiles_settlement)
