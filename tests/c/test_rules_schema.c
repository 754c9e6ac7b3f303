/* The loader, on a small schema of its own that uses every type. */
#include "base/error.h"
#include "base/macros.h"
#include "harness.h"
#include "rules/csv/sheet.h"
#include "rules/csv/writer.h"
#include "rules/draft.h"
#include "rules/parameter.h"

#include <string.h>

#define FIELDS "Name,Type,Unit,Min,Max,Default,AtLeast,Live,Description\n"

enum {
    BEASTS,
    WEATHER
};

static const struct embedded_file FILES[] = {
    {"Beasts",
     FIELDS "Id,key,,1,4,,,no,\n"
            "Legs,integer,,0,8,,,no,\n"
            "Speed,number,,0,5000,1,,yes,\n"
            "Sprint,number,,0,5000,5000,Speed,yes,\n"
            "Tame,flag,,,,no,,yes,\n"
            "Diet,choice:Grass|Meat,,,,Grass,,no,\n"
            "Prey,ref:Beasts,,,,,,yes,\n"
            "Call,pool,,,,,,no,\n",
     "Id,Legs,Speed,Tame,Diet,Prey,Call\n"
     "Wolf,4,9,FALSE,meat,GOAT,Howl\n"
     "Goat,4,3,TRUE,,,Bleat\n"
     "Lamb,4,2,1,,,Bleat\n"},
    {"Weather", FIELDS "Rain,number,,0,1,,,yes,\nName,text,,,,,,yes,\n", "Key,Value\nRain,0.5\n"},
};

#include "draft_fixture.h"

static void expect_message(const char *part)
{
    ck_assert_msg(strstr(error.message, part) != NULL, "the message is: %s", error.message);
}

START_TEST(every_type_reads_as_declared)
{
    const struct rules_file *beasts = rules_file(base, "Beasts");
    ck_assert_uint_eq(rules_rows(beasts), 3);
    ck_assert_str_eq(rules_key(beasts, 1), "Goat");
    ck_assert_double_eq(rules_number(beasts, 0, "Speed"), 9);
    ck_assert_double_eq(rules_number(beasts, 0, "Sprint"), 5000);
    ck_assert_double_eq(rules_number(beasts, 0, "Tame"), 0);
    ck_assert_double_eq(rules_number(beasts, 1, "Tame"), 1);
    ck_assert_str_eq(rules_text(beasts, 0, "Diet"), "Meat");
    ck_assert_int_eq(rules_index(beasts, 0, "Diet"), 1);
    ck_assert_int_eq(rules_index(beasts, 1, "Diet"), 0);
    ck_assert_str_eq(rules_text(beasts, 0, "Prey"), "Goat");
    ck_assert_int_eq(rules_index(beasts, 0, "Prey"), 1);
    ck_assert_int_eq(rules_index(beasts, 1, "Prey"), -1);
    ck_assert_double_eq(rules_number(rules_file(base, "Weather"), 0, "Rain"), 0.5);
    ck_assert_str_eq(rules_text(rules_file(base, "Weather"), 0, "Name"), "");
}
END_TEST

START_TEST(a_pool_holds_distinct_texts_in_order)
{
    ck_assert_int_eq(layer(BEASTS, "Id,Legs,Call\nWolf,,\nHen,2,Cluck\n"), THORP_OK);
    size_t count = 0;
    const char *const *calls = rules_pool(rules_file(draft, "Beasts"), "Call", &count);
    ck_assert_uint_eq(count, 2);
    ck_assert_str_eq(calls[0], "Bleat");
    ck_assert_str_eq(calls[1], "Cluck");
}
END_TEST

START_TEST(a_layer_leaves_its_starting_point_alone)
{
    ck_assert_int_eq(layer(BEASTS, "Id,Tame\nwolf,Yes\n"), THORP_OK);
    ck_assert_double_eq(rules_number(rules_file(draft, "Beasts"), 0, "Tame"), 1);
    ck_assert_double_eq(rules_number(rules_file(draft, "Beasts"), 0, "Speed"), 9);
    ck_assert_double_eq(rules_number(rules_file(base, "Beasts"), 0, "Tame"), 0);
    ck_assert_ptr_eq(rules_file(draft, "Weather"), rules_file(base, "Weather"));
}
END_TEST

START_TEST(a_flag_is_set_by_a_flag_or_by_0_or_1)
{
    const thorp_rules_value one = {.number = 1};
    const thorp_rules_value two = {.number = 2};
    const char *name = "Beasts.Wolf.Tame";
    ck_assert_int_eq(parameter_set(draft, name, THORP_RULES_FLAG, one, NULL), THORP_OK);
    ck_assert_int_eq(parameter_set(draft, name, THORP_RULES_NUMBER, one, NULL), THORP_OK);
    ck_assert_int_eq(parameter_set(draft, name, THORP_RULES_NUMBER, two, NULL), THORP_ERR_RULES);
    char *csv = csv_from_file(draft->files[BEASTS]);
    ck_assert_ptr_nonnull(strstr(csv, "\nWolf,4,9,5000,TRUE,Meat,Goat,Howl\n"));
    free(csv);
}
END_TEST

static const struct {
    const char *csv;
    thorp_status status;
    const char *message;
} REFUSALS[] = {
    {"Id,Speed\nHen,1\n", THORP_ERR_RULES, "line 2: the new row \"Hen\" has no Legs"},
    {"Id,Legs\nCow,4\nHen,\n", THORP_ERR_LIMIT, "\"Hen\" is one row too many"},
    {"Id,Legs\nWolf,4\nHen,\n", THORP_ERR_RULES, "line 3: the new row \"Hen\" has no Legs"},
    {"Id,Tame\nWolf,maybe\n", THORP_ERR_RULES, "column Tame: \"maybe\" is not a flag"},
    {"Id,Legs\nWolf,3.5\n", THORP_ERR_RULES, "3.5 is not a whole number"},
    {"Id,Diet\nWolf,Fish\n", THORP_ERR_RULES, "write one of Grass|Meat"},
    {"Id,Prey\nWolf,Lamp\n", THORP_ERR_RULES, "line 2 (Wolf), column Prey: \"Lamp\" is not a row"},
    {"Id,Sprint\nWolf,8\n", THORP_ERR_RULES, "Wolf.Sprint is 8, but may not be below Beasts.Wolf"},
    {"Id;Speed\nWolf;1.500\n", THORP_ERR_RULES, "write 1500 for the whole number or 1.5000"},
};

START_TEST(a_refusal_names_its_cause)
{
    ck_assert_int_eq(layer(BEASTS, REFUSALS[_i].csv), REFUSALS[_i].status);
    expect_message(REFUSALS[_i].message);
}
END_TEST

static const struct {
    const char *csv;
    const char *message; /* NULL if a running simulation may switch to it */
} SWITCHES[] = {
    {"Id,Speed,Prey\nWolf,8,Lamb\n", NULL},
    {"Id,Legs\nGoat,3\n", "Beasts.Goat.Legs is start-only, so it cannot change from 4 to 3"},
    {"Id,Diet\nGoat,Meat\n", "Beasts.Goat.Diet is start-only"},
    {"Id,Legs\nHen,2\n", "row 4 would change from (none) to Hen"},
};

START_TEST(only_live_values_may_change_in_a_running_simulation)
{
    ck_assert_int_eq(layer(BEASTS, SWITCHES[_i].csv), THORP_OK);
    const char *message = SWITCHES[_i].message;
    ck_assert_int_eq(rules_check_live(base, draft, THORP_READER_SOCIETY, &error),
                     message ? THORP_ERR_RULES : THORP_OK);
    if (message != NULL)
        expect_message(message);
}
END_TEST

static const struct embedded_file MISTAKES[] = {
    {"unknown type", FIELDS "A,numbers,,,,,,no,\n", "Key,Value\nA,1\n"},
    {"not a range", FIELDS "A,number,,2,1,,,no,\n", "Key,Value\nA,1\n"},
    {"out of range", FIELDS "A,number,,0,1,2,,no,\n", "Key,Value\nA,1\n"},
    {"not a table", FIELDS "A,ref:B,,,,,,no,\n", "Key,Value\n"},
    {"AtLeast names", FIELDS "A,number,,,,,B,no,\n", "Key,Value\nA,1\n"},
    {"must be unique", FIELDS "A,text,,,,,,no,\na,text,,,,,,no,\n", "Key,Value\n"},
    {"needs 9 cells", FIELDS "A,text,,,,,,no,Short, sweet, and unquoted.\n", "Key,Value\n"},
    {"not \"and unquoted.\"", FIELDS "A,text,,,,,,no,Short, and unquoted.\n", "Key,Value\n"},
    {"not \"town\"", FIELDS "ReadBy,file:world|town,,,,,,,\nA,text,,,,,,no,\n", "Key,Value\n"},
    {"unknown key", FIELDS "A,text,,,,,,no,\n", "Key,Value\nB,1\n"},
    {"has no A", FIELDS "A,number,,,,,,no,\n", "Key,Value\n"},
};

START_TEST(a_mistake_in_the_base_files_is_refused)
{
    const struct embedded_file file = {"File", MISTAKES[_i].schema, MISTAKES[_i].rows};
    thorp_rules *rules = NULL;
    ck_assert_int_eq(rules_load(&file, 1, &rules, &error), THORP_ERR_RULES);
    expect_message(MISTAKES[_i].name);
}
END_TEST

/* Whatever a damaged file holds, it is refused, or what was read can be written and read again. */
START_TEST(damaged_files_are_refused_or_read_consistently)
{
    static const char bytes[] = "\",;\t\r\n .-'=019e\xC3\xA9";
    uint32_t state = 1;
    size_t accepted = 0;
    for (int trial = 0; trial < 3000; trial++) {
        char *csv = strdup(FILES[BEASTS].rows);
        for (int edit = 0; edit <= trial % 3; edit++) {
            state = state * 1664525U + 1013904223U;
            csv[(state >> 8) % strlen(csv)] = bytes[(state >> 24) % strlen(bytes)];
        }
        ck_assert_int_eq(draft_replace(draft, BEASTS, file_retain(base->files[BEASTS]), NULL), 0);
        const thorp_status status = layer(BEASTS, csv);
        free(csv);
        if (status != THORP_OK)
            continue;
        accepted++;
        const XXH128_canonical_t hash = draft->files[BEASTS]->hash;
        csv = csv_from_file(draft->files[BEASTS]);
        ck_assert_int_eq(draft_replace(draft, BEASTS, file_create(base->schema->files), NULL), 0);
        ck_assert_msg(layer(BEASTS, csv) == THORP_OK, "%s", error.message);
        ck_assert_mem_eq(&hash, &draft->files[BEASTS]->hash, sizeof hash);
        free(csv);
    }
    ck_assert_uint_gt(accepted, 100);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    tcase_add_test(test_case, every_type_reads_as_declared);
    tcase_add_test(test_case, a_pool_holds_distinct_texts_in_order);
    tcase_add_test(test_case, a_layer_leaves_its_starting_point_alone);
    tcase_add_test(test_case, a_flag_is_set_by_a_flag_or_by_0_or_1);
    tcase_add_loop_test(test_case, a_refusal_names_its_cause, 0, COUNT_OF(REFUSALS));
    tcase_add_loop_test(test_case, only_live_values_may_change_in_a_running_simulation, 0,
                        COUNT_OF(SWITCHES));
    tcase_add_loop_test(test_case, a_mistake_in_the_base_files_is_refused, 0, COUNT_OF(MISTAKES));
    tcase_add_test(test_case, damaged_files_are_refused_or_read_consistently);
}
