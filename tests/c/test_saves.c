/* Damaged saves. The layout here is written from docs/saves.md, and not taken from the reader. */
#include "base/draw.h"
#include "base/macros.h"
#include "known_rules.h"
#include "societies.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

enum {
    FORMAT_AT = 8,
    VERSION_AT = 12,
    HEADER_SIZE = 16,
    NUMBER_SIZE = 8,
    ROOM = 1 << 19
};

struct bytes {
    unsigned char at[ROOM];
    size_t size;
};

static struct bytes save;
static struct bytes body;
static thorp_error error;

static void make_save(void)
{
    thorp_sim *sim = busy_hamlet();
    remember_rules_of(sim);
    void *bytes = NULL;
    MUST(thorp_sim_save_bytes, sim, &bytes, &save.size);
    ck_assert_uint_le(save.size, ROOM);
    memcpy(save.at, bytes, save.size);
    thorp_free(bytes);
    thorp_sim_destroy(sim);
    body.size = ZSTD_decompress(body.at, ROOM, save.at + HEADER_SIZE,
                                save.size - HEADER_SIZE - NUMBER_SIZE);
    ck_assert(!ZSTD_isError(body.size));
}

static void repair_checksum(struct bytes *file)
{
    const uint64_t checksum = XXH3_64bits(file->at, file->size - NUMBER_SIZE);
    memcpy(file->at + file->size - NUMBER_SIZE, &checksum, NUMBER_SIZE);
}

/* What opens must also bear being used. The copy lets a sanitizer see a read past the end. */
static thorp_status try_file(const struct bytes *file, size_t size)
{
    void *exact = malloc(MAX(size, 1));
    ck_assert_ptr_nonnull(exact);
    memcpy(exact, file->at, size);
    thorp_sim *sim = NULL;
    const thorp_status status = thorp_sim_load_bytes(exact, size, NULL, &sim, &error);
    free(exact);
    ck_assert((status == THORP_OK) == (sim != NULL));
    if (sim != NULL)
        exercise(sim);
    thorp_sim_destroy(sim);
    return status;
}

static thorp_status try_body(const struct bytes *altered)
{
    struct bytes file = save;
    const size_t room = ROOM - HEADER_SIZE - NUMBER_SIZE;
    const size_t size = ZSTD_compress(file.at + HEADER_SIZE, room, altered->at, altered->size, 1);
    file.size = HEADER_SIZE + size + NUMBER_SIZE;
    repair_checksum(&file);
    return try_file(&file, file.size);
}

/* The place just after the next text that is exactly `name`. */
static size_t after(size_t from, const char *name)
{
    char text[64] = {(char)strlen(name)};
    const size_t size = (size_t)(stpcpy(text + NUMBER_SIZE, name) - text);
    const unsigned char *found = memmem(body.at + from, body.size - from, text, size);
    ck_assert_msg(found != NULL, "the save has no %s", name);
    return (size_t)(found - body.at) + size;
}

static size_t values_of(const char *table, const char *column)
{
    const size_t type_and_width = (size_t)2 * NUMBER_SIZE;
    return after(after(after(0, "clock") - strlen("clock") - NUMBER_SIZE, table), column) +
           type_and_width;
}

static thorp_status try_with(size_t at, const void *value, size_t size)
{
    struct bytes altered = body;
    memcpy(altered.at + at, value, size);
    return try_body(&altered);
}

START_TEST(a_save_packed_again_by_other_code_opens)
{
    ck_assert_int_eq(try_body(&body), THORP_OK);
}
END_TEST

START_TEST(a_save_cut_at_any_length_is_refused)
{
    for (size_t size = 0; size < save.size; size++) {
        ck_assert_int_eq(try_file(&save, size), THORP_ERR_SAVE);
        ck_assert_ptr_nonnull(strstr(error.message, "cut short"));
    }
}
END_TEST

START_TEST(a_save_with_any_byte_altered_is_refused)
{
    for (size_t at = 0; at < save.size; at++) {
        save.at[at] ^= 1U << at % 8;
        ck_assert_int_eq(try_file(&save, save.size), THORP_ERR_SAVE);
        save.at[at] ^= 1U << at % 8;
    }
}
END_TEST

START_TEST(a_newer_format_is_refused_but_any_simulation_version_opens)
{
    save.at[VERSION_AT]++;
    repair_checksum(&save);
    ck_assert_int_eq(try_file(&save, save.size), THORP_OK);
    save.at[FORMAT_AT]++;
    repair_checksum(&save);
    ck_assert_int_eq(try_file(&save, save.size), THORP_ERR_SAVE);
    ck_assert_ptr_nonnull(strstr(error.message, "newer"));
}
END_TEST

START_TEST(a_body_cut_short_is_refused_despite_a_good_checksum)
{
    struct bytes cut = body;
    for (cut.size = 0; cut.size < body.size; cut.size += 97)
        ck_assert_int_eq(try_body(&cut), THORP_ERR_SAVE);
}
END_TEST

START_TEST(stated_sizes_are_not_believed)
{
    const size_t tables = after(0, "clock");
    const size_t sizes[] = {0, tables, after(tables, "metrics"), after(tables, "people"),
                            after(tables, "event_log")};
    const uint64_t claims[] = {THORP_MAX_PEOPLE, INT32_MAX, (uint64_t)1 << 40, UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (size_t j = 0; j < COUNT_OF(claims); j++) {
            const thorp_status status = try_with(sizes[i], &claims[j], NUMBER_SIZE);
            ck_assert(status == THORP_ERR_SAVE || status == THORP_ERR_LIMIT);
        }
    }
    ck_assert_int_eq(try_with(after(tables, "people"), &claims[0], NUMBER_SIZE), THORP_ERR_SAVE);
    ck_assert_ptr_nonnull(strstr(error.message, "sizes"));
}
END_TEST

static const struct {
    const char *table, *column;
    union {
        int32_t whole;
        float real;
    } first_value;
} IMPOSSIBLE[] = {
    {"clock", "day", {99}},
    {"people", "id", {2}},
    {"people", "profession", {200}},
    {"people", "district", {-1}},
    {"people", "mood", {.real = NAN}},
    {"people", "Piety", {.real = 1e30F}},
    {"people", "reputation", {.real = 1e30F}},
    {"ids", "last_id", {1}},
    {"minds", "district_seat", {1}},
    {"minds", "acquaintances", {5}},
    {"minds", "next_chat", {2}},
    {"affiliations", "Seekers", {.real = 1e30F}},
    {"convictions", "Home", {.real = -INFINITY}},
    {"acquaintances", "other", {6}}, /* who has left */
    {"acquaintances", "other", {1}}, /* oneself */
    {"acquaintances", "stored_opinion", {.real = 1e30F}},
    {"acquaintances", "causes", {.real = NAN}},
    {"chat_memories", "memory", {1000}},
    {"event_memories", "memory", {1000}},
    {"event_log", "event", {-1}},
    {"society", "events_logged", {0}},
};

START_TEST(a_value_that_no_run_reaches_is_refused)
{
    const size_t at = values_of(IMPOSSIBLE[_i].table, IMPOSSIBLE[_i].column);
    ck_assert_msg(try_with(at, &IMPOSSIBLE[_i].first_value, sizeof(int32_t)) == THORP_ERR_SAVE,
                  "%s.%s", IMPOSSIBLE[_i].table, IMPOSSIBLE[_i].column);
}
END_TEST

START_TEST(two_opinions_of_one_person_are_refused)
{
    const size_t at = values_of("acquaintances", "other");
    ck_assert_int_eq(try_with(at, body.at + at + sizeof(int32_t), sizeof(int32_t)), THORP_ERR_SAVE);
}
END_TEST

START_TEST(tables_altered_at_random_are_refused_or_safe_to_run)
{
    const size_t first = values_of("people", "profession");
    const unsigned char odd[] = {0, 1, 2, 7, 0x40, 0x7F, 0x80, 0xFF};
    size_t opened = 0;
    for (uint64_t trial = 0; trial < 1500; trial++) {
        const size_t at = first + draw_within(trial, 0) % (body.size - first);
        const thorp_status status = try_with(at, &odd[draw_within(trial, 1) % sizeof odd], 1);
        ck_assert(status == THORP_OK || status == THORP_ERR_SAVE || status == THORP_ERR_LIMIT);
        opened += status == THORP_OK;
    }
    ck_assert_uint_gt(opened, 0);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, make_save, NULL);
    tcase_add_test(test_case, a_save_packed_again_by_other_code_opens);
    tcase_add_test(test_case, a_save_cut_at_any_length_is_refused);
    tcase_add_test(test_case, a_save_with_any_byte_altered_is_refused);
    tcase_add_test(test_case, a_newer_format_is_refused_but_any_simulation_version_opens);
    tcase_add_test(test_case, a_body_cut_short_is_refused_despite_a_good_checksum);
    tcase_add_test(test_case, stated_sizes_are_not_believed);
    tcase_add_loop_test(test_case, a_value_that_no_run_reaches_is_refused, 0, COUNT_OF(IMPOSSIBLE));
    tcase_add_test(test_case, two_opinions_of_one_person_are_refused);
    tcase_add_test(test_case, tables_altered_at_random_are_refused_or_safe_to_run);
}
