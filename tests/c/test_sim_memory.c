/* Running out of memory in a simulation: the call is refused, and nothing is changed or lost. */
#include "allocations.h"
#include "base/macros.h"
#include "known_rules.h"
#include "scenes.h"

#include <stdio.h>
#include <string.h>

static thorp_status create(struct scene *scene)
{
    thorp_rules *rules = thorp_sim_rules(scene->sim);
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 3;
    def.names = (const char *[]){"Ada", "Bram", "Zo\xC3\xAB"};
    const thorp_status status = thorp_society_create(rules, &def, &scene->made, NULL);
    thorp_rules_release(rules);
    return status;
}

static thorp_status step(struct scene *scene)
{
    return thorp_sim_step(scene->sim, 1, NULL);
}

static thorp_status copy_table(struct scene *scene)
{
    return thorp_sim_table(scene->sim, "people", &scene->frame, NULL);
}

static thorp_status view(struct scene *scene)
{
    return thorp_sim_view(scene->sim, "people", "profession", &scene->frame, NULL);
}

static thorp_status list_actions(struct scene *scene)
{
    return thorp_list_actions(&scene->frame, NULL);
}

static thorp_status diff(struct scene *scene)
{
    return thorp_sim_diff(scene->sim, scene->original, 10, &scene->frame, NULL);
}

static thorp_status save(struct scene *scene)
{
    return thorp_sim_save_bytes(scene->sim, &scene->bytes, &scene->size, NULL);
}

static thorp_status load(struct scene *scene)
{
    return thorp_sim_load_bytes(scene->save, scene->save_size, NULL, &scene->made, NULL);
}

static const struct call CALLS[] = {
    {.make = create},
    {.make = step},
    {submit, "People.Join", "{\"name\": \"Zed\", \"traits\": {\"Piety\": 1}}"},
    {submit, "People.Leave", "{\"who\": \"Ada\"}"},
    {submit, "Social.ReportEvent", "{\"who\": 2, \"event\": \"Theft\"}"},
    {query, "relations", NULL},
    {query, "explain", "{\"who\": 1, \"other\": 2}"},
    {query, "standing", NULL},
    {query, "groups", NULL},
    {query, "cliques", NULL},
    {query, "memories", "{\"who\": 1}"},
    {query, "events", NULL},
    {.make = copy_table},
    {.make = view},
    {.make = list_actions},
    {.make = diff},
    {.make = fork_it},
    {.make = save},
    {.make = load},
};

static void set_up(void *context)
{
    struct scene *scene = context;
    const uint64_t seed = 2;
    MUST(thorp_sim_fork, scene->original, NULL, &seed, &scene->sim);
    MUST(thorp_sim_view, scene->sim, "people", "mood", &scene->view);
}

static size_t logged_actions(thorp_sim *sim)
{
    thorp_frame *log = NULL;
    MUST(thorp_sim_table, sim, "actions", &log);
    const size_t rows = thorp_frame_rows(log);
    thorp_frame_release(log);
    return rows;
}

static void expect_no_change(const struct scene *scene)
{
    thorp_frame *changes = NULL;
    MUST(thorp_sim_diff, scene->sim, scene->original, 2, &changes);
    ck_assert_msg(thorp_frame_rows(changes) == 1, "more than the seed differs");
    thorp_frame_release(changes);
    ck_assert_uint_eq(logged_actions(scene->sim), logged_actions(scene->original));
    ck_assert(scene->made == NULL && scene->frame == NULL && scene->bytes == NULL);
}

/* The first outcome, which met no failure, is what the later ones must match. */
static void expect_the_usual_outcome(struct scene *scene)
{
    char outcome[sizeof scene->expected];
    (void)snprintf(outcome, sizeof outcome, "%s %zu %zu",
                   hash_of(scene->made ? scene->made : scene->sim).text,
                   thorp_frame_rows(scene->frame), scene->size);
    if (scene->expected[0] == '\0')
        memcpy(scene->expected, outcome, sizeof outcome);
    ck_assert_str_eq(outcome, scene->expected);
}

static void judge(void *context, thorp_status status)
{
    struct scene *scene = context;
    /* A day stands even if its costly metrics, which come after it, fail. */
    const bool stepped = thorp_sim_day(scene->sim) > thorp_sim_day(scene->original);
    if (status != THORP_OK && !stepped) {
        expect_no_change(scene);
        ck_assert_int_eq(attempt(scene), THORP_OK);
    }
    expect_the_usual_outcome(scene);
    clear_scene(scene);
}

START_TEST(any_allocation_may_fail_and_the_call_be_made_again)
{
    struct scene scene = {.call = &CALLS[_i], .original = busy_hamlet()};
    remember_rules_of(scene.original);
    MUST(thorp_sim_save_bytes, scene.original, &scene.save, &scene.save_size);
    set_up(&scene);
    judge(&scene, attempt(&scene));
    fail_each_allocation(&(struct trial){set_up, attempt, judge}, &scene);
    thorp_free(scene.save);
    thorp_sim_destroy(scene.original);
}
END_TEST

static void judge_reckoning(void *context, thorp_status status)
{
    struct scene *scene = context;
    thorp_error error = {0};
    const bool stepped = thorp_sim_day(scene->sim) > thorp_sim_day(scene->original);
    if (status != THORP_OK && !stepped && thorp_sim_step(scene->sim, 1, &error) != THORP_OK)
        ck_assert_ptr_nonnull(strstr(error.message, "has halted"));
    else if (status == THORP_OK || !stepped)
        expect_the_usual_outcome(scene);
    clear_scene(scene);
}

START_TEST(a_reckoning_that_runs_out_of_memory_halts_or_can_be_taken_up_again)
{
    thorp_sim *town = society_of(30, "{\"Life.AgingSpeed\": 60, \"Aging.ReckoningDays\": 2,"
                                     " \"Aging.FlatDeathsPerYear\": 0.2,"
                                     " \"Families.FlatBirthsPerYear\": 0.2}");
    MUST(thorp_sim_step, town, 4);
    struct scene scene = {.call = &(struct call){.make = step}, .original = town};
    set_up(&scene);
    judge_reckoning(&scene, attempt(&scene));
    fail_each_allocation(&(struct trial){set_up, attempt, judge_reckoning}, &scene);
    thorp_sim_destroy(town);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_test(test_case, a_reckoning_that_runs_out_of_memory_halts_or_can_be_taken_up_again);
    tcase_add_loop_test(test_case, any_allocation_may_fail_and_the_call_be_made_again, 0,
                        COUNT_OF(CALLS));
}
