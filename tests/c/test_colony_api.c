/* The public API of colonies and replays, called carelessly. */
#include "colonies.h"

#include <string.h>

#define REFUSED(call) ck_assert_int_eq(call, THORP_ERR_ARGUMENT)

static thorp_sim *colony;
static thorp_rules *rules;
static thorp_world *world;
static thorp_sim_def def;
static thorp_error error;

/* Nothing may be written to these. */
static thorp_sim *made;
static thorp_world *map;
static thorp_replay *replay;
static void *bytes;
static size_t size;
static bool done;

static void set_up(void)
{
    colony = busy_camp();
    rules = thorp_sim_rules(colony);
    world = meadow(rules);
    thorp_sim_def_init(&def, sizeof def);
    def.people = 2;
}

static void tear_down(void)
{
    ck_assert(made == NULL && map == NULL && replay == NULL && bytes == NULL && size == 0 && !done);
    thorp_sim_destroy(colony);
    thorp_world_destroy(world);
    thorp_rules_release(rules);
}

static void expect_every_call_refused(thorp_sim *sim)
{
    REFUSED(thorp_colony_world(sim, 0, &map, NULL));
    REFUSED(thorp_colony_start_world(sim, 0, &map, NULL));
    REFUSED(thorp_colony_society(sim, &made, NULL));
    REFUSED(thorp_colony_work(sim, 1, &done, NULL));
    REFUSED(thorp_colony_hash_every_tick(sim, true, NULL));
    REFUSED(thorp_colony_save_replay(sim, "", NULL));
    REFUSED(thorp_colony_save_replay_bytes(sim, &bytes, &size, NULL));
}

START_TEST(null_and_a_society_are_no_colonies)
{
    expect_every_call_refused(NULL);
    thorp_sim *society = society_of(3, "{}");
    expect_every_call_refused(society);
    MUST(thorp_sim_step, society, 1);
    thorp_sim_destroy(society);
}
END_TEST

START_TEST(null_arguments_and_unknown_maps_are_refused)
{
    REFUSED(thorp_colony_create(NULL, world, &def, &made, NULL));
    REFUSED(thorp_colony_create(rules, NULL, &def, &made, NULL));
    REFUSED(thorp_colony_create(rules, world, NULL, &made, NULL));
    REFUSED(thorp_colony_create(rules, world, &def, NULL, NULL));
    REFUSED(thorp_colony_world(colony, 0, NULL, NULL));
    REFUSED(thorp_colony_world(colony, 1, &map, NULL));
    REFUSED(thorp_colony_start_world(colony, SIZE_MAX, &map, NULL));
    REFUSED(thorp_colony_work(colony, 1, NULL, NULL));
    REFUSED(thorp_colony_save_replay(colony, NULL, NULL));
    REFUSED(thorp_colony_save_replay_bytes(colony, NULL, &size, NULL));
    REFUSED(thorp_replay_load(NULL, NULL, &replay, NULL));
    REFUSED(thorp_replay_load_bytes("", 0, NULL, NULL, NULL));
    REFUSED(thorp_replay_seek(NULL, 0, NULL));
    REFUSED(thorp_replay_colony(NULL, &made, NULL));
    ck_assert(thorp_replay_first_tick(NULL) + thorp_replay_last_tick(NULL) +
                  thorp_replay_tick(NULL) ==
              0);
    thorp_replay_destroy(NULL);
}
END_TEST

START_TEST(a_colony_that_cannot_be_founded_is_explained)
{
    def.people = THORP_MAX_COLONISTS + 1;
    ck_assert_int_eq(thorp_colony_create(rules, world, &def, &made, &error), THORP_ERR_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "at most 50000"));
    def.people = 1;
    def.details = &(thorp_person){.profession = "Famer"};
    REFUSED(thorp_colony_create(rules, world, &def, &made, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "mean 'Farmer'"));
    def.details = NULL;
    def.size--;
    REFUSED(thorp_colony_create(rules, world, &def, &made, NULL));
    def.size++;

    thorp_rules *other = rules_with("{\"Terrains.Soil.bSolid\": 0}");
    ck_assert_int_eq(thorp_colony_create(other, world, &def, &made, NULL), THORP_ERR_RULES);
    thorp_rules_release(other);
}
END_TEST

static bool call_from_within(void *context, uint64_t steps_done)
{
    (void)context;
    (void)steps_done;
    ck_assert_int_eq(thorp_colony_world(colony, 0, &map, NULL), THORP_ERR_BUSY);
    ck_assert_int_eq(thorp_colony_work(colony, 1, &done, NULL), THORP_ERR_BUSY);
    ck_assert_int_eq(thorp_colony_save_replay_bytes(colony, &bytes, &size, NULL), THORP_ERR_BUSY);
    return false;
}

START_TEST(a_busy_colony_is_refused)
{
    const uint64_t before = thorp_sim_tick(colony);
    MUST(thorp_sim_run, colony, 50, call_from_within, NULL);
    ck_assert_uint_eq(thorp_sim_tick(colony), before + THORP_TICKS_PER_SECOND);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    tcase_add_test(test_case, null_and_a_society_are_no_colonies);
    tcase_add_test(test_case, null_arguments_and_unknown_maps_are_refused);
    tcase_add_test(test_case, a_colony_that_cannot_be_founded_is_explained);
    tcase_add_test(test_case, a_busy_colony_is_refused);
}
