/* Daily hooks and conversation rules, from C. */
#include "allocations.h"
#include "colonies.h"

#include <math.h>
#include <string.h>

static bool convert_two(void *context, thorp_sim *sim)
{
    const char *stances = "{\"subject\": \"Home\", \"who\": [2, 1], \"stances\": [0.1, -1]}";
    MUST(thorp_sim_submit, sim, "Social.SetStances", stances, NULL);
    ck_assert_int_eq(thorp_sim_step(sim, 1, NULL), THORP_ERR_BUSY);
    return thorp_sim_day(sim) != *(const uint64_t *)context;
}

static void expect_same_state(thorp_sim *one, thorp_sim *other)
{
    const struct hash hashes[] = {hash_of(one), hash_of(other)};
    ck_assert_str_eq(hashes[0].text, hashes[1].text);
}

START_TEST(a_hook_acts_after_each_day_and_can_end_the_run)
{
    uint64_t last_day = 3;
    thorp_sim *hooked = society_of(9, "{}");
    thorp_sim *by_hand = NULL;
    MUST(thorp_sim_set_hook, hooked, convert_two, &last_day);
    MUST(thorp_sim_fork, hooked, NULL, NULL, &by_hand);
    ck_assert_int_eq(thorp_sim_step(hooked, 10, NULL), THORP_ERR_CALLBACK);

    /* The same two floats, packed. */
    const char *packed = "{\"subject\": \"Home\", \"who\": [2, 1], \"stances\": \"zczMPQAAgL8=\"}";
    for (uint64_t day = 0; day < last_day; day++) {
        MUST(thorp_sim_step, by_hand, 1);
        MUST(thorp_sim_submit, by_hand, "Social.SetStances", packed, NULL);
    }
    MUST(thorp_sim_set_hook, hooked, NULL, NULL);
    MUST(thorp_sim_step, hooked, 2);
    MUST(thorp_sim_step, by_hand, 2);
    expect_same_state(hooked, by_hand);
    ck_assert_int_eq(thorp_sim_set_hook(NULL, NULL, NULL, NULL), THORP_ERR_ARGUMENT);
    thorp_sim_destroy(by_hand);
    thorp_sim_destroy(hooked);
}
END_TEST

START_TEST(a_colonys_hook_is_in_its_replay)
{
    uint64_t never = 0;
    thorp_sim *colony = busy_camp();
    thorp_sim *played = NULL;
    run_to_nightfall(colony);
    MUST(thorp_sim_set_hook, colony, convert_two, &never);
    MUST(thorp_sim_step, colony, 1);
    thorp_frame *stances = NULL;
    MUST(thorp_sim_table, colony, "stances", &stances);
    ck_assert_float_eq(((const float *)thorp_frame_find(stances, "Home")->data)[1], 0.1F);
    MUST(replay_of, colony, &played);
    expect_same_state(colony, played);
    thorp_frame_release(stances);
    thorp_sim_destroy(played);
    thorp_sim_destroy(colony);
}
END_TEST

/* `context` counts down to a call that gives NaN. */
static int32_t mingle(void *context, size_t count, const thorp_talk *talks, const float *traits,
                      thorp_change *changes)
{
    for (size_t i = 0; i < count; i++) {
        for (int side = 0; side < 2; side++) {
            const thorp_talk *talk = &talks[i];
            changes[i].opinion[side] = 9 * traits[talk->first_trait[!side]] + talk->draw[side];
            changes[i].stance[side] = (talk->stance[!side] - talk->stance[side]) / 4;
        }
    }
    if (context != NULL && --*(int *)context == 0)
        changes[count - 1].stance[1] = NAN;
    return THORP_RULE_DONE;
}

static const thorp_rule MINGLE = {.name = "mingle", .version = "2", .function = mingle};

static thorp_rules *naming_mingle(thorp_sim *sim)
{
    thorp_rules *plain = thorp_sim_rules(sim);
    thorp_rules *rules = NULL;
    thorp_rules_builder *builder = NULL;
    MUST(thorp_rules_builder_create, plain, &builder);
    MUST(thorp_rules_builder_set_text, builder, "Simulation.ConversationRule", "mingle");
    MUST(thorp_rules_builder_set_text, builder, "Simulation.ConversationRuleVersion", "2");
    MUST(thorp_rules_builder_finish, builder, &rules);
    thorp_rules_builder_release(builder);
    thorp_rules_release(plain);
    return rules;
}

/* Takes the simulation over. */
static thorp_sim *mingling(thorp_sim *sim, const thorp_rule *rule)
{
    thorp_rules *rules = naming_mingle(sim);
    thorp_sim *fork = NULL;
    ck_assert_int_eq(thorp_sim_fork(sim, rules, NULL, &fork, NULL), THORP_ERR_RULES);
    MUST(thorp_sim_fork_with_rule, sim, rules, NULL, rule, &fork);
    thorp_rules_release(rules);
    thorp_sim_destroy(sim);
    return fork;
}

START_TEST(a_save_needs_its_rule_and_then_goes_on_alike_on_any_engine)
{
    thorp_sim *sim = mingling(society_of(900, "{}"), &MINGLE);
    exercise(sim);
    void *bytes = NULL;
    size_t size = 0;
    MUST(thorp_sim_save_bytes, sim, &bytes, &size);

    thorp_sim *loaded = NULL;
    thorp_error error;
    ck_assert_int_eq(thorp_sim_load_bytes(bytes, size, NULL, &loaded, &error), THORP_ERR_SAVE);
    ck_assert_ptr_nonnull(strstr(error.message, "'mingle', version '2'"));
    thorp_engine engine = {.size = sizeof engine, .max_lanes = 4, .rule = &(thorp_rule){0}};
    ck_assert_int_eq(thorp_sim_load_bytes(bytes, size, &engine, &loaded, NULL), THORP_ERR_ARGUMENT);

    engine.rule = &MINGLE;
    MUST(thorp_pool_create, 3, &engine.pool);
    MUST(thorp_sim_load_bytes, bytes, size, &engine, &loaded);
    MUST(thorp_sim_step, sim, 2);
    MUST(thorp_sim_step, loaded, 2);
    expect_same_state(sim, loaded);
    thorp_pool_release(engine.pool);
    thorp_free(bytes);
    thorp_sim_destroy(loaded);
    thorp_sim_destroy(sim);
}
END_TEST

START_TEST(a_day_on_which_the_rule_fails_is_taken_back)
{
    int calls_left = 9;
    const thorp_rule faulty = {"mingle", "2", mingle, &calls_left};
    thorp_sim *sim = mingling(busy_hamlet(), &faulty);
    thorp_sim *sound = mingling(busy_hamlet(), &MINGLE);
    ck_assert_int_eq(thorp_sim_step(sim, 3, NULL), THORP_ERR_CALLBACK);
    expect_same_state(sim, sound);
    MUST(thorp_sim_step, sim, 3);
    MUST(thorp_sim_step, sound, 3);
    expect_same_state(sim, sound);
    thorp_sim_destroy(sound);
    thorp_sim_destroy(sim);
}
END_TEST

START_TEST(a_colony_reports_a_failed_conversation_after_its_tick_and_goes_on)
{
    int calls_left = 2;
    const thorp_rule faulty = {"mingle", "2", mingle, &calls_left};
    thorp_sim *colony = mingling(busy_camp(), &faulty);
    thorp_error error;
    ck_assert_int_eq(thorp_sim_step(colony, 20000, &error), THORP_ERR_CALLBACK);
    ck_assert_ptr_nonnull(strstr(error.message, "NaN as the change of stance"));
    ck_assert_int_le(calls_left, 0);
    calls_left = 0;
    MUST(thorp_sim_step, colony, 3000);
    ck_assert_int_lt(calls_left, 0);
    thorp_sim_destroy(colony);
}
END_TEST

struct scene {
    thorp_sim *start, *finished, *sim;
};

static void set_up(void *context)
{
    struct scene *scene = context;
    MUST(thorp_sim_fork, scene->start, NULL, NULL, &scene->sim);
}

static thorp_status attempt(void *context)
{
    const char *opinions = "{\"who\": [1, 2], \"other\": [2, 3], \"opinions\": [5, -5]}";
    return thorp_sim_submit(((struct scene *)context)->sim, "Social.SetOpinions", opinions, NULL,
                            NULL);
}

static void judge(void *context, thorp_status status)
{
    struct scene *scene = context;
    if (status != THORP_OK)
        ck_assert_int_eq(attempt(scene), THORP_OK);
    MUST(thorp_sim_step, scene->sim, 1);
    expect_same_state(scene->sim, scene->finished);
    thorp_sim_destroy(scene->sim);
}

START_TEST(any_allocation_for_a_rule_or_a_bulk_action_may_fail)
{
    struct scene scene = {.start = mingling(busy_hamlet(), &MINGLE)};
    set_up(&scene);
    ck_assert_int_eq(attempt(&scene), THORP_OK);
    MUST(thorp_sim_step, scene.sim, 1);
    scene.finished = scene.sim;
    fail_each_allocation(&(struct trial){set_up, attempt, judge}, &scene);
    thorp_sim_destroy(scene.finished);
    thorp_sim_destroy(scene.start);
}
END_TEST

TESTS(a_hook_acts_after_each_day_and_can_end_the_run, a_colonys_hook_is_in_its_replay,
      a_save_needs_its_rule_and_then_goes_on_alike_on_any_engine,
      a_day_on_which_the_rule_fails_is_taken_back,
      a_colony_reports_a_failed_conversation_after_its_tick_and_goes_on,
      any_allocation_for_a_rule_or_a_bulk_action_may_fail)
