/* Generating and editing a world through the C API, with bad arguments and without memory. */
#include "allocations.h"
#include "base/macros.h"
#include "societies.h"

#include <string.h>

struct scene {
    thorp_rules *rules;
    thorp_world *original;
    thorp_world *world;
    thorp_box edit;
    struct hash before, after;
};

static struct hash world_hash_of(thorp_world *world)
{
    struct hash hash;
    MUST(thorp_world_hash, world, hash.text);
    return hash;
}

static thorp_world_def small_world(void)
{
    static const char *const features[] = {"River", "LavaCaves"};
    thorp_world_def def;
    thorp_world_def_init(&def, sizeof def);
    def.columns[0] = 20;
    def.columns[1] = 17;
    def.height = 70;
    def.features = features;
    def.feature_count = COUNT_OF(features);
    return def;
}

static thorp_status generate(void *context)
{
    struct scene *scene = context;
    const thorp_world_def def = small_world();
    return thorp_world_generate(scene->rules, &def, &scene->world, NULL);
}

static void judge_generation(void *context, thorp_status status)
{
    struct scene *scene = context;
    ck_assert((scene->world != NULL) == (status == THORP_OK));
    if (status == THORP_OK)
        ck_assert(strcmp(world_hash_of(scene->world).text, scene->before.text) == 0);
    thorp_world_destroy(scene->world);
    scene->world = NULL;
}

static void fork_original(void *context)
{
    struct scene *scene = context;
    MUST(thorp_world_fork, scene->original, &scene->world);
}

static thorp_status dig(void *context)
{
    struct scene *scene = context;
    return thorp_world_set_terrain(scene->world, &scene->edit, "Air", NULL);
}

static void judge_digging(void *context, thorp_status status)
{
    struct scene *scene = context;
    const struct hash *expected = status == THORP_OK ? &scene->after : &scene->before;
    ck_assert(strcmp(world_hash_of(scene->world).text, expected->text) == 0);
    thorp_world_destroy(scene->world);
}

static struct scene set_scene(void)
{
    struct scene scene = {
        .rules = rules_with("{\"WorldGen.RockDensityScale\": 30}"),
        .edit = {{0, 0, 15}, {20, 17, 16}},
    };
    ck_assert_int_eq(generate(&scene), THORP_OK);
    scene.original = scene.world;
    scene.world = NULL;
    scene.before = world_hash_of(scene.original);
    return scene;
}

static void clear_scene(struct scene *scene)
{
    thorp_world_destroy(scene->original);
    thorp_rules_release(scene->rules);
}

START_TEST(generation_survives_any_failed_allocation)
{
    struct scene scene = set_scene();
    fail_each_allocation(&(struct trial){.attempt = generate, .judge = judge_generation}, &scene);
    clear_scene(&scene);
}
END_TEST

START_TEST(digging_through_rocks_happens_wholly_or_not_at_all)
{
    struct scene scene = set_scene();
    fork_original(&scene);
    ck_assert_int_eq(dig(&scene), THORP_OK);
    scene.after = world_hash_of(scene.world);
    thorp_world_destroy(scene.world);
    fail_each_allocation(&(struct trial){fork_original, dig, judge_digging}, &scene);
    clear_scene(&scene);
}
END_TEST

static bool stop_halfway(void *context, double done)
{
    (void)context;
    return done < 0.5;
}

START_TEST(bad_definitions_and_cancelling_make_no_world)
{
    struct scene scene = set_scene();
    thorp_world_def defs[] = {small_world(), small_world(), small_world(), small_world()};
    defs[0].size--;
    defs[1].features = NULL;
    defs[2].height = -1;
    defs[3].watcher = &(thorp_watcher){.report = stop_halfway};
    const thorp_status expected[] = {THORP_ERR_ARGUMENT, THORP_ERR_ARGUMENT, THORP_ERR_LIMIT,
                                     THORP_ERR_CANCELLED};
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        ck_assert_int_eq(thorp_world_generate(scene.rules, &defs[i], &scene.world, NULL),
                         expected[i]);
    ck_assert_ptr_null(scene.world);
    int64_t row = 0;
    ck_assert_int_eq(thorp_world_rock_at(scene.original, (int32_t[]){20, 0, 0}, &row, NULL),
                     THORP_ERR_ARGUMENT);
    clear_scene(&scene);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_test(test_case, generation_survives_any_failed_allocation);
    tcase_add_test(test_case, digging_through_rocks_happens_wholly_or_not_at_all);
    tcase_add_test(test_case, bad_definitions_and_cancelling_make_no_world);
}
