/* Generating and auditing a town through the C API, with bad arguments and without memory. */
#include "allocations.h"
#include "base/macros.h"
#include "societies.h"

#include <string.h>

enum {
    STRIDE = 5 /* most allocations are the district's and the nav's, which have their own tests */
};

struct scene {
    thorp_rules *rules;
    thorp_world *world;
    thorp_frame *faults;
    struct hash expected;
};

static thorp_rules *tiny_rules(void)
{
    return rules_with("{\"TownSizes.village.Side\": 192, \"TownSizes.village.Buildings\": 2,"
                      " \"Towns.Height\": 96, \"Towns.Ground\": 20}");
}

static thorp_town_def default_town(void)
{
    thorp_town_def def;
    thorp_town_def_init(&def, sizeof def);
    def.style = "nacre";
    return def;
}

static thorp_status generate_and_audit(void *context)
{
    struct scene *scene = context;
    const thorp_town_def def = default_town();
    const thorp_status status = thorp_town_generate(scene->rules, &def, &scene->world, NULL);
    return status == THORP_OK ? thorp_town_audit(scene->world, &scene->faults, NULL) : status;
}

static void judge(void *context, thorp_status status)
{
    struct scene *scene = context;
    ck_assert((scene->faults != NULL) == (status == THORP_OK));
    if (status == THORP_OK) {
        struct hash hash;
        MUST(thorp_world_hash, scene->world, hash.text);
        ck_assert_str_eq(hash.text, scene->expected.text);
        ck_assert_uint_eq(thorp_frame_rows(scene->faults), 0);
    }
    thorp_frame_release(scene->faults);
    thorp_world_destroy(scene->world);
    scene->faults = NULL;
    scene->world = NULL;
}

START_TEST(a_town_survives_failed_allocations)
{
    struct scene scene = {.rules = tiny_rules()};
    ck_assert_int_eq(generate_and_audit(&scene), THORP_OK);
    MUST(thorp_world_hash, scene.world, scene.expected.text);
    judge(&scene, THORP_OK);
    fail_some_allocations(&(struct trial){.attempt = generate_and_audit, .judge = judge}, &scene,
                          STRIDE);
    thorp_rules_release(scene.rules);
}
END_TEST

static bool stop_at(void *context, double done)
{
    return done < *(const double *)context;
}

START_TEST(bad_definitions_and_cancelling_make_no_town)
{
    thorp_rules *rules = tiny_rules();
    thorp_town_def defs[] = {default_town(), default_town(), default_town(), default_town(),
                             default_town()};
    defs[0].size--;
    defs[1].style = NULL;
    defs[2].town_size = "metropolis";
    defs[3].watcher = &(thorp_watcher){.report = stop_at, .context = &(double){0.3}};
    defs[4].watcher = &(thorp_watcher){.report = stop_at, .context = &(double){0.9}};
    thorp_world *world = NULL;
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        ck_assert_int_eq(thorp_town_generate(rules, &defs[i], &world, NULL),
                         defs[i].watcher ? THORP_ERR_CANCELLED : THORP_ERR_ARGUMENT);
    ck_assert_ptr_null(world);
    thorp_rules_release(rules);
}
END_TEST

TESTS(a_town_survives_failed_allocations, bad_definitions_and_cancelling_make_no_town)
