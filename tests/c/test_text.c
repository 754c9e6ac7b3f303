#include "base/json.h"
#include "base/text.h"
#include "base/text_arena.h"
#include "base/text_map.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define E_ACUTE "\xC3\xA9"
#define NO_BREAK_SPACE "\xC2\xA0"

START_TEST(utf8_is_validated)
{
    ck_assert(text_is_utf8("Zo" E_ACUTE, 4));
    ck_assert(!text_is_utf8("Zo" E_ACUTE, 3));
    ck_assert(!text_is_utf8("Zo\xE9", 3));
    ck_assert(!text_is_utf8("\xC0\xAF", 2));     /* overlong */
    ck_assert(!text_is_utf8("\xED\xA0\x80", 3)); /* a surrogate */
    ck_assert(!text_is_utf8("a\0b", 3));
}
END_TEST

START_TEST(names_match_in_any_case_and_composition)
{
    ck_assert(text_same_name("HarmonyBias", "HARMONYBIAS"));
    ck_assert(text_same_name("Zo" E_ACUTE, "ZOE\xCC\x81"));
    ck_assert(text_same_name("Fu\xC3\x9F", "FUSS"));
    ck_assert(!text_same_name("Zo" E_ACUTE, "Zoe"));
    ck_assert(!text_same_name("Ada", "Adam"));
    char *folded = text_fold("ZOE\xCC\x81");
    ck_assert_str_eq(folded, "zo" E_ACUTE);
    free(folded);
    ck_assert_ptr_null(text_fold("\xFF"));
}
END_TEST

START_TEST(the_nearest_name_is_the_first_with_fewest_edits)
{
    struct nearest_name nearest = {.wanted = "KITTEN"};
    nearest_name_offer(&nearest, "sitting");
    ck_assert_uint_eq(nearest.distance, 3);
    nearest_name_offer(&nearest, "mitten");
    nearest_name_offer(&nearest, "bitten");
    ck_assert_str_eq(nearest.best, "mitten");
}
END_TEST

START_TEST(trimming_takes_unicode_spaces)
{
    const char *text = " \t" NO_BREAK_SPACE "a " E_ACUTE NO_BREAK_SPACE "\r\n";
    size_t length = strlen(text);
    text_trim(&text, &length);
    ck_assert_uint_eq(length, 4);
    ck_assert_mem_eq(text, "a " E_ACUTE, 4);
}
END_TEST

START_TEST(an_excerpt_is_short_valid_and_on_one_line)
{
    ck_assert_str_eq(EXCERPT("a\nb\xFF"), "a?b?");
    char accents[401] = {0};
    for (size_t at = 0; at < 400; at++)
        accents[at] = E_ACUTE[at % 2];
    const char *excerpt = EXCERPT(accents);
    ck_assert(text_is_utf8(excerpt, strlen(excerpt)));
    ck_assert_str_eq(excerpt + strlen(excerpt) - 5, E_ACUTE "...");
}
END_TEST

START_TEST(numbers_are_written_shortly_and_read_back_exactly)
{
    ck_assert_str_eq(NUMBER_TEXT(0.1), "0.1");
    ck_assert_str_eq(NUMBER_TEXT(0.1 + 0.2), "0.30000000000000004");
    ck_assert_str_eq(NUMBER_TEXT(-1e6), "-1000000");
    uint64_t bits = 1;
    for (int i = 0; i < 2000; i++) {
        bits = bits * 6364136223846793005U + 1442695040888963407U;
        double value = 0;
        double read = 0;
        memcpy(&value, &bits, sizeof value);
        ck_assert(text_to_number(NUMBER_TEXT(value), &read) == (isfinite(value) != 0));
        ck_assert(!isfinite(value) || read == value);
    }
}
END_TEST

START_TEST(only_whole_finite_decimals_are_numbers)
{
    const char *refused[] = {"", " 1", "1 ", "1,5", "0x10", "nan", "inf", "1e999", "1e", "-", "1-"};
    double value = 0;
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++)
        ck_assert_msg(!text_to_number(refused[i], &value), "read \"%s\"", refused[i]);
    ck_assert(text_to_number("+.5E1", &value));
    ck_assert_double_eq(value, 5);
}
END_TEST

START_TEST(a_map_keeps_every_text_as_it_grows)
{
    struct text_arena arena = {0};
    struct text_map map = {0};
    for (int i = 0; i < 3000; i++)
        ck_assert(text_map_add(&map, text_arena_copy(&arena, NUMBER_TEXT(i)), (size_t)i));
    for (int i = 0; i < 3000; i++)
        ck_assert_uint_eq(*text_map_find(&map, NUMBER_TEXT(i)), i);
    ck_assert_ptr_null(text_map_find(&map, "3000"));
    text_map_free(&map);
    text_arena_free(&arena);
}
END_TEST

static thorp_status parse(const char *text, thorp_error *error)
{
    cJSON *root = NULL;
    const thorp_status status =
        json_parse_object(text, strlen(text), "here", THORP_ERR_SAVE, &root, error);
    cJSON_Delete(root);
    return status;
}

START_TEST(json_is_one_object_and_nothing_else)
{
    thorp_error error;
    ck_assert_int_eq(parse("\xEF\xBB\xBF{\"a\": 1}\r\n", &error), THORP_OK);
    ck_assert_int_eq(parse("\xEF\xBB\xBF{}", &error), THORP_OK);
    const char *refused[] = {"", "[]", "{} x", "{}{}", "{\"a\": 1,}", "{\"a\": \"\xE9\"}", "{"};
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++)
        ck_assert_int_eq(parse(refused[i], &error), THORP_ERR_SAVE);
    parse("{\r\n\"a\":\n?}", &error);
    ck_assert_ptr_eq(strstr(error.message, "here, line 3:"), error.message);
}
END_TEST

static thorp_status parse_nested(size_t levels)
{
    char text[256] = "{\"\\\"[[\":";
    const size_t start = strlen(text);
    const size_t arrays = levels - 1;
    memset(text + start, '[', arrays);
    memset(text + start + arrays, ']', arrays);
    text[start + 2 * arrays] = '}';
    return parse(text, NULL);
}

START_TEST(json_may_be_64_levels_deep)
{
    ck_assert_int_eq(parse_nested(64), THORP_OK);
    ck_assert_int_eq(parse_nested(65), THORP_ERR_LIMIT);
}
END_TEST

TESTS(utf8_is_validated, names_match_in_any_case_and_composition,
      the_nearest_name_is_the_first_with_fewest_edits, trimming_takes_unicode_spaces,
      an_excerpt_is_short_valid_and_on_one_line, numbers_are_written_shortly_and_read_back_exactly,
      only_whole_finite_decimals_are_numbers, a_map_keeps_every_text_as_it_grows,
      json_is_one_object_and_nothing_else, json_may_be_64_levels_deep)
