/* Founding a society from a cast, and reading the CSV files that hold one. */
#include "allocations.h"
#include "base/macros.h"
#include "harness.h"

#include <math.h>
#include <string.h>
#include <thorp/thorp.h>

static const thorp_csv_column KNOWN[] = {{"name", 0}, {"Kindness", 1}};
static const char SHEET[] = "Our people\nnote;KINDNESS;Name\nx;0,5;Ada\n\n;;'=Bram\n";

static thorp_status read_sheet(void *frame)
{
    return thorp_csv_read("cast.csv", SHEET, strlen(SHEET), KNOWN, COUNT_OF(KNOWN), frame, NULL);
}

static void judge_sheet(void *context, thorp_status status)
{
    if (status != THORP_OK)
        return;
    thorp_frame *frame = *(thorp_frame **)context;
    const int64_t *lines = thorp_frame_find(frame, "line")->data;
    const double *kindness = thorp_frame_find(frame, "KINDNESS")->data;
    ck_assert_uint_eq(thorp_frame_rows(frame), 2);
    ck_assert(lines[0] == 3 && lines[1] == 5);
    ck_assert(kindness[0] == 0.5 && isnan(kindness[1]));
    ck_assert_str_eq(thorp_frame_text(frame, thorp_frame_find(frame, "Name"), 1), "=Bram");
    ck_assert_str_eq(thorp_frame_text(frame, thorp_frame_find(frame, "note"), 0), "x");
    thorp_frame_release(frame);
}

START_TEST(a_sheet_is_read_whole_or_lacks_memory)
{
    thorp_frame *frame = NULL;
    fail_each_allocation(&(struct trial){.attempt = read_sheet, .judge = judge_sheet}, &frame);
}
END_TEST

static const int32_t NO_DISTRICT[] = {0, -2};
static const double TOO_STRONG[] = {NAN, 1.5};
static const thorp_stances STANCES[] = {{"Home", TOO_STRONG}, {"Hom", TOO_STRONG}, {NULL, NULL}};
static const thorp_opinion OPINIONS[] = {{1, 2, 5}, {1, 2, 6}, {1, 3, 5}, {2, 2, 5}, {2, 1, NAN}};

static const struct {
    thorp_cast cast;
    const char *reason;
} FAULTS[] = {
    {{.districts = NO_DISTRICT}, "district is -2"},
    {{.stances = &STANCES[0], .subject_count = 1}, "Home is 1.5"},
    {{.stances = &STANCES[1], .subject_count = 1}, "did you mean 'Home'"},
    {{.stances = &STANCES[2], .subject_count = 1}, "lack their subject"},
    {{.opinions = &OPINIONS[0], .opinion_count = 2}, "two opinions of id 2"},
    {{.opinions = &OPINIONS[2], .opinion_count = 1}, "ids from 1 to 2"},
    {{.opinions = &OPINIONS[3], .opinion_count = 1}, "two different ids"},
    {{.opinions = &OPINIONS[4], .opinion_count = 1}, "give -100 to 100"},
};

START_TEST(a_faulty_cast_is_refused)
{
    thorp_rules *rules = NULL;
    ck_assert_int_eq(thorp_rules_create(&rules, NULL), THORP_OK);
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 2;
    def.cast = &FAULTS[_i].cast;
    thorp_sim *sim = NULL;
    thorp_error error;
    ck_assert_int_eq(thorp_society_create(rules, &def, &sim, &error), THORP_ERR_ARGUMENT);
    ck_assert_msg(strstr(error.message, FAULTS[_i].reason), "%s", error.message);
    thorp_rules_release(rules);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_test(test_case, a_sheet_is_read_whole_or_lacks_memory);
    tcase_add_loop_test(test_case, a_faulty_cast_is_refused, 0, COUNT_OF(FAULTS));
}
