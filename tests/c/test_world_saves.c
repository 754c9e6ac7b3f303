/* Damaged saves of worlds. The layout here is written from docs/saves.md. */
#include "base/macros.h"
#include "harness.h"
#include "world/species.h"

#include <string.h>
#include <thorp/save.h>
#include <xxhash.h>
#include <zstd.h>

enum {
    HEADER_SIZE = 16,
    NUMBER_SIZE = 8,
    RULES_AT = NUMBER_SIZE + sizeof "world" - 1,
    ROOM = 1 << 19
};

static thorp_world *world;
static void *save;
static size_t save_size;
static unsigned char body[ROOM];
static size_t body_size;
static size_t planet_at;
static size_t sizes_at;
static size_t sections_at;
static thorp_error error;

/* Its first section is uniform, and its second is not. */
static void set_up(void)
{
    thorp_rules *rules = NULL;
    ck_assert_int_eq(thorp_rules_create(&rules, &error), THORP_OK);
    ck_assert_int_eq(world_create(rules, (const int64_t[]){9, 20, 30}, 7, &world, &error),
                     THORP_OK);
    ck_assert_int_eq(species_invent(world, 7, &error), THORP_OK);
    thorp_rules_release(rules);
    ck_assert_int_eq(
        world_set_terrain(world, &(thorp_box){.end = {9, 20, 20}}, 1, &(thorp_box){0}, &error),
        THORP_OK);
    ck_assert_int_eq(thorp_world_save_bytes(world, &save, &save_size, &error), THORP_OK);
    body_size = ZSTD_decompress(body, ROOM, (char *)save + HEADER_SIZE,
                                save_size - HEADER_SIZE - NUMBER_SIZE);
    ck_assert(!ZSTD_isError(body_size));
    uint64_t rules_length = 0;
    memcpy(&rules_length, body + RULES_AT, NUMBER_SIZE);
    planet_at = RULES_AT + NUMBER_SIZE + rules_length;
    sizes_at = planet_at + NUMBER_SIZE;
    sections_at = sizes_at + (size_t)3 * NUMBER_SIZE;
}

static void tear_down(void)
{
    thorp_world_destroy(world);
    thorp_free(save);
}

static thorp_status try_body(void)
{
    static unsigned char file[ROOM];
    memcpy(file, save, HEADER_SIZE);
    const size_t size =
        HEADER_SIZE + ZSTD_compress(file + HEADER_SIZE, ROOM / 2, body, body_size, 1);
    const uint64_t checksum = XXH3_64bits(file, size);
    memcpy(file + size, &checksum, NUMBER_SIZE);
    thorp_world *loaded = NULL;
    const thorp_status status = thorp_world_load_bytes(file, size + NUMBER_SIZE, &loaded, &error);
    thorp_world_destroy(loaded);
    return status;
}

START_TEST(a_voxel_that_is_no_terrain_is_refused)
{
    ck_assert_int_eq(body[sections_at], 1);
    ck_assert_int_eq(body[sections_at + 1], UINT8_MAX);
    const size_t places[] = {sections_at, sections_at + 2, sections_at + 1 + 4096};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        body[places[i]] = (uint8_t)world->terrains.count;
        ck_assert_int_eq(try_body(), THORP_ERR_SAVE);
        ck_assert_ptr_nonnull(strstr(error.message, "voxels"));
        body[places[i]]--;
        ck_assert_int_eq(try_body(), THORP_OK);
    }
}
END_TEST

START_TEST(stated_sizes_are_not_believed)
{
    const uint64_t claims[] = {0, 200, 4097, (uint64_t)1 << 40, UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        memcpy(body + sizes_at + (size_t)_i * NUMBER_SIZE, &claims[i], NUMBER_SIZE);
        ck_assert_int_eq(try_body(), claims[i] == 200 ? THORP_ERR_SAVE : THORP_ERR_LIMIT);
    }
}
END_TEST

START_TEST(a_planet_that_is_announced_but_missing_is_refused)
{
    for (body[planet_at] = 1; body[planet_at] <= 3; body[planet_at]++)
        ck_assert_int_eq(try_body(), THORP_ERR_SAVE);
}
END_TEST

START_TEST(a_tile_without_a_planet_is_refused)
{
    *world->tile = 3;
    thorp_free(save);
    ck_assert_int_eq(thorp_world_save_bytes(world, &save, &save_size, &error), THORP_OK);
    thorp_world *loaded = NULL;
    ck_assert_int_eq(thorp_world_load_bytes(save, save_size, &loaded, &error), THORP_ERR_SAVE);
}
END_TEST

START_TEST(a_body_cut_short_is_refused_despite_a_good_checksum)
{
    for (body_size--; body_size > sections_at; body_size -= 397)
        ck_assert_int_eq(try_body(), THORP_ERR_SAVE);
}
END_TEST

START_TEST(an_unknown_kind_is_named)
{
    body[NUMBER_SIZE] = 'W';
    ck_assert_int_eq(try_body(), THORP_ERR_SAVE);
    ck_assert_ptr_nonnull(strstr(error.message, "\"World\", a kind that this release"));
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_checked_fixture(test_case, set_up, tear_down);
    tcase_add_test(test_case, a_voxel_that_is_no_terrain_is_refused);
    tcase_add_loop_test(test_case, stated_sizes_are_not_believed, 0, 3);
    tcase_add_test(test_case, a_planet_that_is_announced_but_missing_is_refused);
    tcase_add_test(test_case, a_tile_without_a_planet_is_refused);
    tcase_add_test(test_case, a_body_cut_short_is_refused_despite_a_good_checksum);
    tcase_add_test(test_case, an_unknown_kind_is_named);
}
