/* Buffers, tables, and the views that share their memory. */
#include "base/state.h"
#include "societies.h"

#include <string.h>

enum {
    VECTOR_BYTES = 64,
    STRIDE = 3
};

START_TEST(a_buffer_is_zeroed_aligned_and_padded)
{
    for (size_t size = 0; size < 200; size += 13) {
        struct buffer *buffer = buffer_create(size);
        const char zeros[200 + VECTOR_BYTES] = {0};
        ck_assert_uint_eq((uintptr_t)buffer->data % VECTOR_BYTES, 0);
        ck_assert_mem_eq(buffer->data, zeros, size + VECTOR_BYTES);
        memset(buffer->data, 1, size + VECTOR_BYTES);
        buffer_release(buffer);
    }
    ck_assert_ptr_null(buffer_create(SIZE_MAX));
}
END_TEST

START_TEST(a_buffer_lasts_until_its_last_holder_lets_go)
{
    struct buffer *buffer = buffer_create(1);
    ck_assert(!buffer_is_shared(buffer));
    struct buffer *held = buffer_retain(buffer);
    *(char *)held->data = 'x';
    ck_assert(buffer_is_shared(held));
    ck_assert_int_eq(*(char *)buffer_renew(&buffer, 1), 0);
    ck_assert(!buffer_is_shared(held));
    ck_assert_int_eq(*(char *)held->data, 'x');
    buffer_release(held);
    buffer_release(buffer);
}
END_TEST

struct flock {
    struct state state;
    struct table *leader, *follower;
    struct column *name, *number;
};

static struct flock declare_flock(void)
{
    struct flock flock = {0};
    flock.leader = state_add(&flock.state, "leader", 0);
    flock.follower = state_add_follower(&flock.state, "follower", flock.leader, STRIDE);
    flock.name = table_add(flock.leader, "name", THORP_TEXT);
    flock.number = table_add(flock.follower, "number", THORP_INT32);
    MUST(state_check_declared, &flock.state);
    return flock;
}

/* A leader for each letter, whose followers count on from its code. */
static struct flock flock_of(const char *letters)
{
    struct flock flock = declare_flock();
    for (size_t row = 0; letters[row] != '\0'; row++) {
        MUST(table_grow, flock.leader, 1);
        ck_assert_str_eq(column_text(flock.name, row), "");
        ck_assert(column_set_text(flock.name, row, (char[]){letters[row], '\0'}));
        for (size_t i = 0; i < STRIDE; i++)
            ((int32_t *)flock.number->data)[row * STRIDE + i] = letters[row] + (int32_t)i;
    }
    return flock;
}

static struct hash hash_of_flock(const struct flock *flock)
{
    struct hash hash = {{0}};
    MUST(state_hash, &flock->state, hash.text);
    return hash;
}

START_TEST(removal_keeps_the_order_and_leaves_zeros_behind)
{
    struct flock flock = flock_of("AKU");
    const uint64_t generation = flock.follower->generation;
    MUST(table_reserve, flock.leader, 0);
    table_remove(flock.leader, 1);

    const int32_t expected[] = {'A', 'B', 'C', 'U', 'V', 'W', 0, 0, 0};
    ck_assert_uint_eq(flock.follower->rows, 6);
    ck_assert_mem_eq(flock.number->data, expected, sizeof expected);
    ck_assert_str_eq(column_text(flock.name, 1), "U");
    ck_assert_uint_gt(flock.follower->generation, generation);
    state_release(&flock.state);
}
END_TEST

START_TEST(the_hash_is_of_content_and_not_of_history)
{
    struct flock pruned = flock_of("AKU");
    struct flock plain = flock_of("AU");
    struct flock copy = declare_flock();
    ck_assert(strcmp(hash_of_flock(&pruned).text, hash_of_flock(&plain).text) != 0);
    MUST(table_reserve, pruned.leader, 100);
    table_remove(pruned.leader, 1);
    MUST(state_copy, &copy.state, &pruned.state);
    state_release(&pruned.state);

    ck_assert(strcmp(hash_of_flock(&copy).text, hash_of_flock(&plain).text) == 0);
    ck_assert(column_set_text(copy.name, 0, "a"));
    ck_assert(strcmp(hash_of_flock(&copy).text, hash_of_flock(&plain).text) != 0);
    state_release(&plain.state);
    state_release(&copy.state);
}
END_TEST

START_TEST(two_columns_of_one_name_are_refused)
{
    struct flock flock = declare_flock();
    table_add(flock.leader, "name", THORP_INT32);
    ck_assert_int_eq(state_check_declared(&flock.state, NULL), THORP_ERR_RULES);
    state_release(&flock.state);
}
END_TEST

static const float *moods_in(const thorp_frame *frame)
{
    return thorp_frame_find(frame, "mood")->data;
}

static bool shows_the_present(thorp_sim *sim, const thorp_frame *view)
{
    thorp_frame *people = NULL;
    MUST(thorp_sim_table, sim, "people", &people);
    bool same = true;
    for (size_t row = 0; row < 5; row++)
        same = same && moods_in(view)[row] == moods_in(people)[row];
    thorp_frame_release(people);
    return same;
}

/* The first arrival outgrows the table's room, and the second fits in it. */
static const char *const CHANGES[][2] = {
    {"People.Join", "{}"}, {"People.Join", "{}"}, {"People.Leave", "{\"who\": 1}"}};

START_TEST(a_view_is_live_until_rows_change_and_then_keeps_its_values)
{
    thorp_sim *sim = society_of(10, "{}");
    thorp_frame *views[3] = {NULL};
    float last_seen[3][10];
    for (size_t i = 0; i < 3; i++) {
        MUST(thorp_sim_view, sim, "people", "mood", &views[i]);
        MUST(thorp_sim_step, sim, 1);
        ck_assert(shows_the_present(sim, views[i]));
        memcpy(last_seen[i], moods_in(views[i]), sizeof last_seen[i]);
        MUST(thorp_sim_submit, sim, CHANGES[i][0], CHANGES[i][1], NULL);
        MUST(thorp_sim_step, sim, 1);
        ck_assert(!shows_the_present(sim, views[i]));
    }
    thorp_sim_destroy(sim);
    for (size_t i = 0; i < 3; i++) {
        ck_assert_uint_eq(thorp_frame_rows(views[i]), 10 + i);
        for (size_t row = 0; row < 10; row++)
            ck_assert_float_eq(moods_in(views[i])[row], last_seen[i][row]);
        thorp_frame_release(views[i]);
    }
}
END_TEST

START_TEST(a_row_of_any_width_can_be_shifted_both_ways)
{
    enum {
        WIDTH = 700,
        ROWS = 5
    };
    struct state state = {0};
    struct table *table = state_add(&state, "wide", 0);
    const thorp_column about = {.name = "bytes", .type = THORP_UINT8, .width = WIDTH};
    const struct column *column = table_declare(table, &about);
    MUST(table_grow, table, ROWS);
    uint8_t(*rows)[WIDTH] = column->data;
    uint8_t before[ROWS][WIDTH];
    for (size_t i = 0; i < sizeof before; i++)
        before[i / WIDTH][i % WIDTH] = (uint8_t)(i % 251);
    memcpy(rows, before, sizeof before);

    table_shift_row(table, 3, 1);
    const size_t came_from[ROWS] = {0, 3, 1, 2, 4};
    for (size_t row = 0; row < ROWS; row++)
        ck_assert_mem_eq(rows[row], before[came_from[row]], WIDTH);
    table_shift_row(table, 1, 3);
    ck_assert_mem_eq(rows, before, sizeof before);
    state_release(&state);
}
END_TEST

TESTS(a_buffer_is_zeroed_aligned_and_padded, a_buffer_lasts_until_its_last_holder_lets_go,
      removal_keeps_the_order_and_leaves_zeros_behind, the_hash_is_of_content_and_not_of_history,
      two_columns_of_one_name_are_refused, a_row_of_any_width_can_be_shifted_both_ways,
      a_view_is_live_until_rows_change_and_then_keeps_its_values)
