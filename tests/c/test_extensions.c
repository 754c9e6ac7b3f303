/* Extensions, from C: misuse, failures and memory. */
#include "allocations.h"
#include "colonies.h"

#include <string.h>

#define TALLY "tally.marks"

static thorp_status add_mark(thorp_call *call, thorp_error *error)
{
    size_t row = 0;
    void *value = NULL;
    thorp_status status = thorp_call_append(call, TALLY, 1, &row, error);
    if (status == THORP_OK)
        status = thorp_call_write(call, TALLY, "who", THORP_INT32, row, 1, &value, error);
    if (status == THORP_OK)
        *(int32_t *)value = call->who;
    return status;
}

/* Its context says whether to fail at the end. */
static thorp_status leave(thorp_call *call, thorp_error *error)
{
    thorp_status status = add_mark(call, error);
    if (status == THORP_OK)
        status = thorp_call_original(call, NULL, error);
    if (status == THORP_OK && *(const bool *)call->context)
        return thorp_refuse(error, "second thoughts");
    return status;
}

static thorp_status misuse(thorp_call *call, thorp_error *error)
{
    void *values = NULL;
    size_t row = 0;
    const thorp_status outcomes[] = {
        thorp_call_write(call, "people", "id", THORP_INT32, 0, 1, &values, NULL),
        thorp_call_write(call, TALLY, "who", THORP_FLOAT32, 0, 0, &values, NULL),
        thorp_call_write(call, TALLY, "who", THORP_INT32, 0, 1, &values, NULL),
        thorp_call_write(call, TALLY, "who", THORP_INT32, SIZE_MAX, 2, &values, NULL),
        thorp_call_write_text(call, TALLY, "who", 0, "text", NULL),
        thorp_call_append(call, "tally.none", 1, &row, NULL),
        thorp_call_append(NULL, TALLY, 1, &row, NULL),
        thorp_call_remove(call, TALLY, &row, 1, NULL),
        thorp_call_original(call, NULL, NULL),
    };
    for (size_t i = 0; i < sizeof outcomes / sizeof *outcomes; i++)
        ck_assert_msg(outcomes[i] == THORP_ERR_ARGUMENT, "misuse %zu gave %d", i, outcomes[i]);
    return thorp_refuse(error, "all were refused");
}

static bool fails;

static const thorp_own_column COLUMNS[] = {{"who", THORP_INT32}, {0}};
static const thorp_extension TALLIES = {
    .size = sizeof TALLIES,
    .name = "tally",
    .version = "1",
    .context = &fails,
    .tables = (const thorp_own_table[]){{.name = TALLY, .columns = COLUMNS}, {0}},
    .actions = (const thorp_own_action[]){{"People.Leave", leave, .replaces = true},
                                          {"Tally.Misuse", .handler = misuse},
                                          {0}},
    .listeners = (const thorp_own_listener[]){{"left", .hear = add_mark}, {0}},
};
static const thorp_extension *const LIST[] = {&TALLIES};
static const thorp_engine ENGINE = {
    .size = sizeof ENGINE, .extensions = LIST, .extension_count = 1};

static thorp_status make_society(const thorp_rules *rules, thorp_sim **out, thorp_error *error)
{
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 3;
    def.engine = &ENGINE;
    return thorp_society_create(rules, &def, out, error);
}

static thorp_sim *tallied_society(void)
{
    thorp_rules *base = rules_with("{}");
    thorp_rules *rules = NULL;
    thorp_sim *sim = NULL;
    ck_assert_int_eq(make_society(base, &sim, NULL), THORP_ERR_RULES);
    MUST(thorp_rules_extend, base, LIST, 1, &rules);
    MUST(make_society, rules, &sim);
    thorp_rules_release(rules);
    thorp_rules_release(base);
    return sim;
}

static size_t rows_of(thorp_sim *sim, const char *table)
{
    thorp_frame *frame = NULL;
    MUST(thorp_sim_table, sim, table, &frame);
    const size_t rows = thorp_frame_rows(frame);
    thorp_frame_release(frame);
    return rows;
}

START_TEST(misuse_is_refused_and_a_failure_keeps_only_actions)
{
    thorp_sim *sim = tallied_society();
    thorp_error error;
    ck_assert_int_eq(thorp_sim_submit(sim, "Tally.Misuse", NULL, NULL, &error), THORP_ERR_ACTION);
    ck_assert_str_eq(error.message, "all were refused");

    fails = true;
    ck_assert_int_eq(thorp_sim_submit(sim, "People.Leave", "{\"who\": 2}", NULL, &error),
                     THORP_ERR_CALLBACK);
    fails = false;
    ck_assert_ptr_nonnull(strstr(error.message, "'People.Leave' at day 0: second thoughts."));
    ck_assert_uint_eq(rows_of(sim, "people"), 2);
    ck_assert_uint_eq(rows_of(sim, TALLY), 1); /* the listener's */
    thorp_sim_destroy(sim);
}
END_TEST

static thorp_status fork_and_act(void *context)
{
    thorp_sim *twin = NULL;
    thorp_error error;
    thorp_status status = thorp_sim_fork(context, NULL, NULL, &twin, &error);
    if (status == THORP_OK)
        status = thorp_sim_submit(twin, "People.Leave", "{\"who\": 2}", NULL, &error);
    thorp_sim_destroy(twin);
    const bool passed_on = status == THORP_ERR_CALLBACK && strstr(error.message, "memory") != NULL;
    return passed_on ? THORP_ERR_MEMORY : status;
}

static void judge(void *context, thorp_status status)
{
    (void)status;
    ck_assert_uint_eq(rows_of(context, "people"), 3);
}

START_TEST(running_out_of_memory_leaks_nothing)
{
    thorp_sim *sim = tallied_society();
    fail_each_allocation(&(struct trial){.attempt = fork_and_act, .judge = judge}, sim);
    thorp_sim_destroy(sim);
}
END_TEST

TESTS(misuse_is_refused_and_a_failure_keeps_only_actions, running_out_of_memory_leaks_nothing)
