/* Colours and lists, on a small schema of their own. */
#include "base/error.h"
#include "base/macros.h"
#include "harness.h"
#include "rules/csv/sheet.h"
#include "rules/draft.h"

#include <string.h>

#define FIELDS "Name,Type,Unit,Min,Max,Default,AtLeast,Live,Description\n"

enum {
    LANDS,
    SOILS
};

static const struct embedded_file FILES[] = {
    {"Lands",
     FIELDS "Id,key,,,,,,no,\n"
            "Tint,colour,,,,#808080,,yes,\n"
            "Tags,list,,,,,,yes,\n"
            "Hills,list:Flat|Steep,,,,,,yes,\n"
            "Soils,list:Soils,,,,,,yes,\n"
            "Odds,odds:Soils,,0,2,,,yes,\n"
            "Swap,pairs:Soils,,,,,,yes,\n",
     "Id,Tint,Tags,Hills,Soils,Odds,Swap\n"
     "Moor,(R=0.25;G=0.5;B=1),cold; wet;,steep;FLAT,peat,\"clay : 0,5;peat\",clay=PEAT\n"
     "Void,,,,,,\n"},
    {"Soils", FIELDS "Id,key,,,,,,no,\nDepth,number,,,,1,,yes,\n", "Id,Depth\nClay,1\nPeat,2\n"},
};

#include "draft_fixture.h"

static void expect_item(const char *column, size_t at, size_t count, struct rules_item expected)
{
    size_t found = 0;
    const struct rules_item *items = rules_list(draft->files[LANDS], 0, column, &found);
    ck_assert_uint_eq(found, count);
    ck_assert_str_eq(items[at].name, expected.name);
    ck_assert_int_eq(items[at].index, expected.index);
    ck_assert_int_eq(items[at].target, expected.target);
    ck_assert_double_eq(items[at].number, expected.number);
}

START_TEST(colours_and_lists_read_as_declared)
{
    const float moor[] = {0.25F, 0.5F, 1, 1};
    ck_assert_mem_eq(rules_colour(base->files[LANDS], 0, "Tint"), moor, sizeof moor);
    ck_assert_float_eq(rules_colour(base->files[LANDS], 1, "Tint")[1], 128.0F / 255);
    expect_item("Tags", 1, 2, (struct rules_item){"wet", -1, -1, 1});
    expect_item("Hills", 0, 2, (struct rules_item){"Steep", 1, -1, 1});
    expect_item("Soils", 0, 1, (struct rules_item){"Peat", 1, -1, 1});
    expect_item("Odds", 0, 2, (struct rules_item){"Clay", 0, -1, 0.5});
    expect_item("Odds", 1, 2, (struct rules_item){"Peat", 1, -1, 1});
    expect_item("Swap", 0, 1, (struct rules_item){"Clay", 0, 1, 1});
    size_t count = 1;
    rules_list(base->files[LANDS], 1, "Odds", &count);
    ck_assert_uint_eq(count, 0);
}
END_TEST

START_TEST(spelling_leaves_the_fingerprint_alone)
{
    ck_assert_int_eq(layer(LANDS, "Id,Tint,Tags,Odds,Swap\n"
                                  "Moor,\"( b=1.0, r=.25, g=0.50, a=1 )\",\"cold,wet\","
                                  "Clay:5e-1;Peat:1.0, Clay = Peat ;\n"
                                  "Void,#808080ff,;,,\n"),
                     THORP_OK);
    ck_assert_str_eq(draft->fingerprint, base->fingerprint);
    ck_assert_int_eq(layer(LANDS, "Id,Tint\nMoor,\"(R=0,2;G=0,4;B=1;A=0)\"\n"), THORP_OK);
    ck_assert_str_eq(rules_text(draft->files[LANDS], 0, "Tint"), "#3366FF00");
}
END_TEST

START_TEST(items_follow_the_rows_that_they_name)
{
    ck_assert_int_eq(draft_replace(draft, SOILS, file_create(&draft->schema->files[SOILS]), &error),
                     THORP_OK);
    ck_assert_int_eq(layer(SOILS, "Id,Depth\nSilt,1\nPEAT,1\nClay,1\n"), THORP_OK);
    expect_item("Swap", 0, 1, (struct rules_item){"Clay", 2, 1, 1});
    expect_item("Soils", 0, 1, (struct rules_item){"PEAT", 1, -1, 1});
    ck_assert_float_eq(rules_colour(draft->files[LANDS], 0, "Tint")[0], 0.25F);
}
END_TEST

static const char *const FAULTS[][2] = {
    {"Id,Tint\nMoor,green\n", "\"green\" is not a colour"},
    {"Id,Tint\nMoor,#12345\n", "is not a colour"},
    {"Id,Tint\nMoor,(R=1;G=1)\n", "is not a colour"},
    {"Id,Tint\nMoor,(R=1;G=1;B=1;B=0)\n", "is not a colour"},
    {"Id,Tint\nMoor,(R=255;G=0;B=0)\n", "255 in \"(R=255;G=0;B=0)\" is out of range"},
    {"Id,Hills\nMoor,Flat;Hilly\n", "\"Hilly\" is not a choice"},
    {"Id,Soils\nMoor,Pete\n", "\"Pete\" is not a row of Soils (the nearest is Peat)"},
    {"Id,Soils\nMoor,Peat;peat\n", "\"Peat\" is listed twice"},
    {"Id,Odds\nMoor,Peat:50%\n", "\"50%\" after Peat is not a number"},
    {"Id,Odds\nMoor,Peat:3\n", "3 after Peat is out of range"},
    {"Id,Swap\nMoor,Peat\n", "\"Peat\" is not a pair"},
    {"Id,Swap\nMoor,Peat=Loam\n", "\"Loam\" is not a row of Soils"},
};

START_TEST(a_fault_is_refused_with_its_place)
{
    ck_assert_int_eq(layer(LANDS, FAULTS[_i][0]), THORP_ERR_RULES);
    ck_assert_msg(strstr(error.message, "mod.csv, line 2 (Moor), column ") == error.message &&
                      strstr(error.message, FAULTS[_i][1]) != NULL,
                  "the message is: %s", error.message);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    tcase_add_test(test_case, colours_and_lists_read_as_declared);
    tcase_add_test(test_case, spelling_leaves_the_fingerprint_alone);
    tcase_add_test(test_case, items_follow_the_rows_that_they_name);
    tcase_add_loop_test(test_case, a_fault_is_refused_with_its_place, 0, COUNT_OF(FAULTS));
}
