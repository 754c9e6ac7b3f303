/* The public API of simulations, called carelessly. */
#include "base/macros.h"
#include "societies.h"

#include <string.h>

#define REFUSED(call) ck_assert_int_eq(call, THORP_ERR_ARGUMENT)

static thorp_rules *rules;
static thorp_sim *sim;
static thorp_sim_def def;

/* Nothing may be written to these. */
static thorp_sim *made;
static thorp_frame *frame;

static void set_up(void)
{
    sim = society_of(5, "{}");
    rules = thorp_sim_rules(sim);
    thorp_sim_def_init(&def, sizeof def);
}

static void tear_down(void)
{
    ck_assert_ptr_null(made);
    ck_assert_ptr_null(frame);
    thorp_sim_destroy(sim);
    thorp_rules_release(rules);
}

START_TEST(a_null_simulation_is_refused)
{
    char hash[THORP_HASH_SIZE];
    uint64_t generation = 0;
    void *bytes = NULL;
    size_t size = 0;
    REFUSED(thorp_sim_step(NULL, 0, NULL));
    REFUSED(thorp_sim_run(NULL, 1, NULL, NULL, NULL));
    REFUSED(thorp_sim_fork(NULL, NULL, NULL, &made, NULL));
    REFUSED(thorp_sim_hash(NULL, hash, NULL));
    REFUSED(thorp_sim_diff(NULL, sim, 1, &frame, NULL));
    REFUSED(thorp_sim_diff(sim, NULL, 1, &frame, NULL));
    REFUSED(thorp_sim_submit(NULL, "People.Join", NULL, NULL, NULL));
    REFUSED(thorp_sim_query(NULL, "groups", NULL, &frame, NULL));
    REFUSED(thorp_sim_table(NULL, "people", &frame, NULL));
    REFUSED(thorp_sim_view(NULL, "people", "id", &frame, NULL));
    REFUSED(thorp_sim_generation(NULL, "people", &generation, NULL));
    REFUSED(thorp_sim_save(NULL, "", NULL));
    REFUSED(thorp_sim_save_bytes(NULL, &bytes, &size, NULL));
}
END_TEST

START_TEST(other_null_arguments_are_refused)
{
    size_t size = 0;
    REFUSED(thorp_society_create(NULL, &def, &made, NULL));
    REFUSED(thorp_society_create(rules, NULL, &made, NULL));
    REFUSED(thorp_society_create(rules, &def, NULL, NULL));
    REFUSED(thorp_sim_fork(sim, NULL, NULL, NULL, NULL));
    REFUSED(thorp_sim_hash(sim, NULL, NULL));
    REFUSED(thorp_sim_diff(sim, sim, 1, NULL, NULL));
    REFUSED(thorp_sim_submit(sim, NULL, NULL, NULL, NULL));
    REFUSED(thorp_sim_query(sim, NULL, NULL, &frame, NULL));
    REFUSED(thorp_sim_query(sim, "groups", NULL, NULL, NULL));
    REFUSED(thorp_sim_table(sim, NULL, &frame, NULL));
    REFUSED(thorp_sim_view(sim, "people", NULL, &frame, NULL));
    REFUSED(thorp_sim_generation(sim, "people", NULL, NULL));
    REFUSED(thorp_sim_save(sim, NULL, NULL));
    REFUSED(thorp_sim_save_bytes(sim, NULL, &size, NULL));
    REFUSED(thorp_sim_load(NULL, NULL, &made, NULL));
    REFUSED(thorp_sim_load_bytes(NULL, 1, NULL, &made, NULL));
    REFUSED(thorp_pool_create(1, NULL, NULL));
    REFUSED(thorp_list_actions(NULL, NULL));
    REFUSED(thorp_list_queries(NULL, NULL));
}
END_TEST

START_TEST(calls_without_a_status_take_null_as_nothing)
{
    thorp_sim_def_init(NULL, sizeof def);
    thorp_sim_destroy(NULL);
    thorp_pool_release(NULL);
    thorp_frame_release(NULL);
    thorp_free(NULL);
    ck_assert_uint_eq(thorp_sim_tick(NULL) + thorp_sim_day(NULL) + thorp_sim_seed(NULL), 0);
    ck_assert_uint_eq(thorp_frame_rows(NULL) + thorp_frame_column_count(NULL), 0);
    ck_assert_ptr_null(thorp_sim_rules(NULL));
    ck_assert_ptr_null(thorp_sim_table_name(NULL, 0));
    ck_assert_ptr_null(thorp_frame_column(NULL, 0));
    ck_assert_ptr_null(thorp_frame_find(NULL, "id"));
    ck_assert_ptr_null(thorp_frame_text(NULL, NULL, 0));
}
END_TEST

START_TEST(reading_outside_a_frame_gives_null)
{
    thorp_frame *people = NULL;
    MUST(thorp_sim_table, sim, "people", &people);
    const thorp_column *name = thorp_frame_find(people, "name");
    ck_assert_str_eq(thorp_frame_text(people, name, 0), "Ada");
    ck_assert_ptr_null(thorp_frame_text(people, name, 5));
    ck_assert_ptr_null(thorp_frame_text(people, thorp_frame_find(people, "id"), 0));
    ck_assert_ptr_null(thorp_frame_column(people, thorp_frame_column_count(people)));
    ck_assert_ptr_null(thorp_frame_find(people, "nose"));
    ck_assert_ptr_null(thorp_sim_table_name(sim, SIZE_MAX));
    thorp_frame_release(people);
}
END_TEST

START_TEST(a_bad_definition_is_refused_with_its_cause)
{
    const size_t size = sizeof def;
    const struct {
        thorp_sim_def def;
        thorp_status status;
        const char *cause;
    } cases[] = {
        {{.size = 0}, THORP_ERR_ARGUMENT, "thorp_sim_def_init"},
        {{size, .measures = 4}, THORP_ERR_ARGUMENT, "measures"},
        {{size, .engine = &(thorp_engine){0}}, THORP_ERR_ARGUMENT, "sizeof(thorp_engine)"},
        {{size, .engine = &(thorp_engine){sizeof(thorp_engine), .max_lanes = 5}},
         THORP_ERR_ARGUMENT,
         "5 lanes"},
        {{size, .people = THORP_MAX_PEOPLE + 1}, THORP_ERR_LIMIT, "at most"},
        {{size, .people = SIZE_MAX}, THORP_ERR_LIMIT, "at most"},
        {{size, .people = 2, .names = (const char *[]){"Ada", NULL}}, THORP_ERR_ARGUMENT, "empty"},
        {{size, .people = 2, .names = (const char *[]){"Ada", "ADA"}}, THORP_ERR_ARGUMENT, "two"},
        {{size, .people = 1, .names = (const char *[]){"\xFF"}}, THORP_ERR_ARGUMENT, "UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        thorp_error error = {0};
        ck_assert_int_eq(thorp_society_create(rules, &cases[i].def, &made, &error),
                         cases[i].status);
        ck_assert_int_eq(error.status, cases[i].status);
        ck_assert_msg(strstr(error.message, cases[i].cause), "%s", error.message);
    }
    thorp_pool *pool = NULL;
    REFUSED(thorp_pool_create(0, &pool, NULL));
    ck_assert_int_eq(thorp_pool_create(THORP_MAX_THREADS + 1, &pool, NULL), THORP_ERR_LIMIT);
}
END_TEST

START_TEST(arguments_that_python_cannot_send_are_refused)
{
    const char *const cases[] = {
        "",
        "[]",
        "{\"who\": 1",
        "{\"who\": 1} 2",
        "{\"who\": 1, \"WHO\": 2}",
        "{\"who\": 1e999}",
        "{\"who\": [1]}",
        "{\"who\": \"\xFF\"}",
        "{\"who\": \"Ada\\u0000 Lovelace\"}",
    };
    const struct hash before = hash_of(sim);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_msg(thorp_sim_submit(sim, "People.Leave", cases[i], NULL, NULL) ==
                          THORP_ERR_ACTION,
                      "case %zu", i);
        REFUSED(thorp_sim_query(sim, "memories", cases[i], &frame, NULL));
    }
    ck_assert_int_eq(thorp_sim_submit(sim, "groups", NULL, NULL, NULL), THORP_ERR_ACTION);
    REFUSED(thorp_sim_query(sim, "People.Join", NULL, &frame, NULL));
    const struct hash after = hash_of(sim);
    ck_assert_str_eq(after.text, before.text);
}
END_TEST

static bool meddle_until_day_3(void *context, uint64_t steps_done)
{
    ck_assert_uint_eq(thorp_sim_day(sim), steps_done);
    ck_assert_int_eq(thorp_sim_step(sim, 1, NULL), THORP_ERR_BUSY);
    ck_assert_int_eq(thorp_sim_submit(sim, "People.Join", NULL, NULL, NULL), THORP_ERR_BUSY);
    ck_assert_int_eq(thorp_sim_table(sim, "people", &frame, NULL), THORP_ERR_BUSY);
    ck_assert_int_eq(thorp_sim_fork(sim, NULL, NULL, &made, NULL), THORP_ERR_BUSY);
    ck_assert_int_eq(thorp_sim_diff(context, sim, 1, &frame, NULL), THORP_ERR_BUSY);
    return steps_done < 3;
}

START_TEST(a_running_simulation_is_busy_and_can_be_stopped)
{
    thorp_sim *twin = NULL;
    MUST(thorp_sim_fork, sim, NULL, NULL, &twin);
    MUST(thorp_sim_run, sim, 10, meddle_until_day_3, twin);
    MUST(thorp_sim_step, twin, 3);
    ck_assert(strcmp(hash_of(sim).text, hash_of(twin).text) == 0);
    thorp_sim_destroy(twin);
}
END_TEST

/* For the sanitizers: the smallest and the widest layouts, on every vector path. */
static const char *const ODD_RULES[] = {
    "{\"Social.DistrictSize\": 2, \"Social.MaxAcquaintances\": 1, \"Social.MaxChatMemories\": 1,"
    " \"Social.MaxMemories\": 1, \"Simulation.EventLogSize\": 1, \"Social.OpinionDecayPerDay\": 1}",
    "{\"Social.DistrictSize\": 1000, \"Social.MaxAcquaintances\": 4096, \"Social.HomeSpacing\": 1,"
    " \"Social.MaxChatMemories\": 255, \"Social.AgreementStrength\": 100, \"Social.HarmonyBias\": "
    "1,"
    " \"Social.GossipStrength\": 1, \"SocialEvents.Theft.ChancePerDay\": 0.1}",
};

START_TEST(odd_rules_give_one_result_on_every_vector_path)
{
    thorp_rules *odd = rules_with(ODD_RULES[_i]);
    struct hash first = {{0}};
    for (uint32_t lanes = 4; lanes <= 16; lanes *= 2) {
        const thorp_engine engine = {.size = sizeof engine, .max_lanes = lanes};
        thorp_sim_def wide = def;
        wide.people = 257;
        wide.engine = &engine;
        thorp_sim *society = NULL;
        MUST(thorp_society_create, odd, &wide, &society);
        MUST(thorp_sim_step, society, 3);
        exercise(society);
        const struct hash hash = hash_of(society);
        thorp_sim_destroy(society);
        first = lanes == 4 ? hash : first;
        ck_assert_str_eq(hash.text, first.text);
    }
    thorp_rules_release(odd);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    tcase_add_test(test_case, a_null_simulation_is_refused);
    tcase_add_test(test_case, other_null_arguments_are_refused);
    tcase_add_test(test_case, calls_without_a_status_take_null_as_nothing);
    tcase_add_test(test_case, reading_outside_a_frame_gives_null);
    tcase_add_test(test_case, a_bad_definition_is_refused_with_its_cause);
    tcase_add_test(test_case, arguments_that_python_cannot_send_are_refused);
    tcase_add_test(test_case, a_running_simulation_is_busy_and_can_be_stopped);
    tcase_add_loop_test(test_case, odd_rules_give_one_result_on_every_vector_path, 0,
                        COUNT_OF(ODD_RULES));
}
