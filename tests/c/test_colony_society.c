/* Taking a colony's people out as a society. */
#include "allocations.h"
#include "societies.h"

struct scene {
    thorp_sim *colony;
    thorp_sim *society;
    struct hash expected;
};

static thorp_sim *talkative_colony(void)
{
    thorp_rules *rules = rules_with("{\"Social.ChatsPerDay\": 200}");
    thorp_world_def land;
    thorp_world_def_init(&land, sizeof land);
    land.columns[0] = land.columns[1] = 64;
    thorp_world *world = NULL;
    MUST(thorp_world_generate, rules, &land, &world);
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 5;
    thorp_sim *colony = NULL;
    MUST(thorp_colony_create, rules, world, &def, &colony);
    thorp_world_destroy(world);
    thorp_rules_release(rules);
    MUST(thorp_sim_submit, colony, "People.Join", "{}", NULL);
    MUST(thorp_sim_step, colony, (uint64_t)THORP_TICKS_PER_SECOND * (THORP_SECONDS_PER_DAY + 100));
    return colony;
}

static thorp_status attempt(void *context)
{
    struct scene *scene = context;
    return thorp_colony_society(scene->colony, &scene->society, NULL);
}

static void judge(void *context, thorp_status status)
{
    struct scene *scene = context;
    if (status != THORP_OK) {
        ck_assert_ptr_null(scene->society);
        ck_assert_int_eq(attempt(scene), THORP_OK);
    }
    const struct hash hash = hash_of(scene->society);
    ck_assert_str_eq(hash.text, scene->expected.text);
    thorp_sim_destroy(scene->society);
    scene->society = NULL;
}

START_TEST(the_society_outlives_its_colony)
{
    thorp_sim *colony = talkative_colony();
    thorp_sim *society = NULL;
    MUST(thorp_colony_society, colony, &society);
    thorp_sim_destroy(colony);
    ck_assert_int_eq(thorp_sim_kind_of(society), THORP_SOCIETY);
    ck_assert_uint_eq(thorp_sim_day(society), 1);
    exercise(society);
    thorp_sim_destroy(society);
}
END_TEST

START_TEST(any_allocation_may_fail_and_the_call_be_made_again)
{
    struct scene scene = {.colony = talkative_colony()};
    ck_assert_int_eq(attempt(&scene), THORP_OK);
    scene.expected = hash_of(scene.society);
    judge(&scene, THORP_OK);
    fail_each_allocation(&(struct trial){NULL, attempt, judge}, &scene);
    thorp_sim_destroy(scene.colony);
}
END_TEST

TESTS(the_society_outlives_its_colony, any_allocation_may_fail_and_the_call_be_made_again)
