/* The public API, with a mod on disk. */
#include "allocations.h"
#include "base/error.h"
#include "base/macros.h"
#include "harness.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <thorp/rules.h>
#include <unistd.h>

#define BIAS "Social.HarmonyBias"

static char folder[32];

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    ck_assert_int_ge(fputs(text, file), 0);
    ck_assert_int_eq(fclose(file), 0);
}

static void enter_mod(void)
{
    (void)snprintf(folder, sizeof folder, P_tmpdir "/thorp-mod-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    ck_assert_int_eq(mkdir("Data", S_IRWXU), 0);
    write_file("mod.json", "{\"replace\": [\"Professions\"]}");
    write_file("Data/Professions.csv", "Id;Weight;Notes\nCaf\xC3\xA9 owner;2,5;\n");
    write_file("Data/Social.csv", "Key,Value\nHarmonyBias,0.25\n");
}

static void remove_mod(void)
{
    const char *paths[] = {"mod.json", "Data/Professions.csv", "Data/Social.csv", "Data", folder};
    for (size_t i = 0; i < sizeof paths / sizeof paths[0]; i++)
        ck_assert_int_eq(remove(paths[i]), 0);
}

static double number_of(const thorp_rules *rules, const char *parameter)
{
    thorp_rules_address at;
    ck_assert_int_eq(thorp_rules_find(rules, parameter, &at, NULL), THORP_OK);
    return thorp_rules_value_at(rules, at.file, at.row, at.column)->number;
}

START_TEST(layers_apply_in_the_order_given)
{
    thorp_rules_builder *builder = NULL;
    thorp_rules *first = NULL;
    thorp_rules *second = NULL;
    ck_assert_int_eq(thorp_rules_builder_create(NULL, &builder, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_set_number(builder, BIAS, 0.5, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_add_mod(builder, folder, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_finish(builder, &first, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_set_number(builder, BIAS, 0.75, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_finish(builder, &second, NULL), THORP_OK);
    thorp_rules_builder_release(builder);

    ck_assert_double_eq(number_of(first, BIAS), 0.25);
    ck_assert_ptr_nonnull(strstr(thorp_rules_warning(first, 0), "Notes"));
    ck_assert_ptr_null(thorp_rules_warning(first, 1));
    thorp_rules_release(first);
    ck_assert_double_eq(number_of(second, BIAS), 0.75);
    ck_assert_double_eq(number_of(second, "professions.CAF\xC3\x89 OWNER.weight"), 2.5);
    ck_assert_ptr_null(thorp_rules_warning(second, 0));
    thorp_rules_release(second);
}
END_TEST

START_TEST(a_refused_layer_changes_nothing)
{
    write_file("Data/Social.csv", "Key,Value\nHarmonyBias,0.25\nChatsPerDay,many\n");
    thorp_rules_builder *builder = NULL;
    thorp_rules *before = NULL;
    thorp_rules *after = NULL;
    ck_assert_int_eq(thorp_rules_builder_create(NULL, &builder, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_set_number(builder, BIAS, 0.5, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_finish(builder, &before, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_set_number(builder, BIAS, 7, NULL), THORP_ERR_RULES);
    ck_assert_int_eq(thorp_rules_builder_set_text(builder, BIAS, "0", NULL), THORP_ERR_RULES);
    ck_assert_int_eq(thorp_rules_builder_add_mod(builder, folder, NULL), THORP_ERR_RULES);
    ck_assert_int_eq(thorp_rules_builder_add_mod(builder, "absent", NULL), THORP_ERR_RULES);
    ck_assert_int_eq(thorp_rules_builder_add_mod(builder, "mod.json", NULL), THORP_ERR_RULES);
    ck_assert_int_eq(thorp_rules_builder_finish(builder, &after, NULL), THORP_OK);
    ck_assert_str_eq(thorp_rules_fingerprint(after), thorp_rules_fingerprint(before));
    ck_assert_ptr_null(thorp_rules_warning(after, 0));
    thorp_rules_builder_release(builder);
    thorp_rules_release(before);
    thorp_rules_release(after);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    thorp_rules *rules = NULL;
    char *text = NULL;
    ck_assert_int_eq(thorp_rules_create(NULL, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_rules_builder_add_mod(NULL, folder, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_rules_pack(NULL, &text, NULL), THORP_ERR_ARGUMENT);
    ck_assert_ptr_null(thorp_rules_fingerprint(NULL));
    ck_assert_int_eq(thorp_rules_create(&rules, NULL), THORP_OK);
    const size_t files = thorp_rules_file_count(rules);
    const size_t columns = thorp_rules_file(rules, 0)->column_count;
    ck_assert_ptr_null(thorp_rules_file(rules, files));
    ck_assert_ptr_null(thorp_rules_column(rules, 0, columns));
    ck_assert_ptr_null(thorp_rules_value_at(rules, 0, thorp_rules_row_count(rules, 0), 0));
    ck_assert_ptr_null(thorp_rules_default_at(rules, 0, 0, columns));
    ck_assert_int_eq(thorp_rules_to_csv(rules, files, &text, NULL), THORP_ERR_ARGUMENT);
    thorp_rules_release(rules);
}
END_TEST

struct journey {
    const thorp_rules *start;
    thorp_rules_builder *builder;
    thorp_rules *built;
    char *packed;
    thorp_rules *unpacked;
};

static thorp_status build(struct journey *journey)
{
    TRY(thorp_rules_builder_create(journey->start, &journey->builder, NULL));
    TRY(thorp_rules_builder_add_mod(journey->builder, folder, NULL));
    TRY(thorp_rules_builder_set_number(journey->builder, "Social.ChatsPerDay", 1.125, NULL));
    return thorp_rules_builder_finish(journey->builder, &journey->built, NULL);
}

static thorp_status build_pack_and_unpack(struct journey *journey)
{
    TRY(build(journey));
    TRY(thorp_rules_pack(journey->built, &journey->packed, NULL));
    return thorp_rules_unpack(journey->packed, strlen(journey->packed), &journey->unpacked, NULL);
}

static void end_journey(const struct journey *journey)
{
    thorp_rules_builder_release(journey->builder);
    thorp_rules_release(journey->built);
    thorp_free(journey->packed);
    thorp_rules_release(journey->unpacked);
}

static void *travel(void *journey)
{
    return build_pack_and_unpack(journey) == THORP_OK ? journey : NULL;
}

START_TEST(threads_build_on_shared_rules)
{
    thorp_rules *base = NULL;
    ck_assert_int_eq(thorp_rules_create(&base, NULL), THORP_OK);
    struct journey journeys[2] = {{.start = base}, {.start = base}};
    pthread_t thread;
    void *arrived = NULL;
    ck_assert_int_eq(pthread_create(&thread, NULL, travel, &journeys[0]), 0);
    ck_assert_ptr_nonnull(travel(&journeys[1]));
    ck_assert_int_eq(pthread_join(thread, &arrived), 0);
    ck_assert_ptr_nonnull(arrived);
    thorp_rules_release(base);
    ck_assert_str_eq(thorp_rules_fingerprint(journeys[0].built),
                     thorp_rules_fingerprint(journeys[1].unpacked));
    end_journey(&journeys[0]);
    end_journey(&journeys[1]);
}
END_TEST

/* Each leg is tried alone, since a failure in the last would repeat the whole of the others. */
struct two_journeys {
    struct journey clean;
    struct journey troubled;
};

static thorp_status attempt_building(void *context)
{
    return build(&((struct two_journeys *)context)->troubled);
}

static thorp_status attempt_packing(void *context)
{
    struct two_journeys *journeys = context;
    return thorp_rules_pack(journeys->clean.built, &journeys->troubled.packed, NULL);
}

/* Just the files that differ from the base rules. */
static thorp_status attempt_unpacking(void *context)
{
    static const char text[] = "{\"Professions\": \"Id,Weight\\nCaf\xC3\xA9 owner,2.5\","
                               " \"Social\": \"Key,Value\\nHarmonyBias,0.25\\nChatsPerDay,1.125\"}";
    struct two_journeys *journeys = context;
    return thorp_rules_unpack(text, strlen(text), &journeys->troubled.built, NULL);
}

static void judge_leg(void *context, thorp_status status)
{
    struct two_journeys *journeys = context;
    if (status == THORP_OK && journeys->troubled.packed != NULL)
        ck_assert(strcmp(journeys->troubled.packed, journeys->clean.packed) == 0);
    else if (status == THORP_OK)
        ck_assert_str_eq(thorp_rules_fingerprint(journeys->troubled.built),
                         thorp_rules_fingerprint(journeys->clean.built));
    end_journey(&journeys->troubled);
    journeys->troubled = (struct journey){0};
}

static const struct trial LEGS[] = {
    {.attempt = attempt_building, .judge = judge_leg},
    {.attempt = attempt_packing, .judge = judge_leg},
    {.attempt = attempt_unpacking, .judge = judge_leg},
};

START_TEST(any_allocation_may_fail_without_a_leak_or_a_wrong_result)
{
    struct two_journeys journeys = {0};
    ck_assert_int_eq(build_pack_and_unpack(&journeys.clean), THORP_OK);
    fail_allocations_in_branches(&LEGS[_i], &journeys, 1);
    end_journey(&journeys.clean);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, enter_mod, remove_mod);
    tcase_add_test(test_case, layers_apply_in_the_order_given);
    tcase_add_test(test_case, a_refused_layer_changes_nothing);
    tcase_add_test(test_case, bad_arguments_are_refused);
    tcase_add_test(test_case, threads_build_on_shared_rules);
    tcase_add_loop_test(test_case, any_allocation_may_fail_without_a_leak_or_a_wrong_result, 0,
                        COUNT_OF(LEGS));
}
