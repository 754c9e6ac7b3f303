/* The index of boxes, against going through them all. */
#include "base/draw.h"
#include "harness.h"
#include "world/box_index.h"

enum {
    ROWS = 300,
    QUESTIONS = 500
};

static int32_t below(uint64_t *draws, int32_t limit)
{
    return (int32_t)((draw_within(5, ++*draws) >> 16) % (uint64_t)limit);
}

/* Near the map's first corner or its last, and perhaps partly outside. */
static thorp_box any_box(uint64_t *draws)
{
    const int32_t corner = below(draws, 2) * (THORP_MAX_WORLD_SIDE - 400) - 20;
    thorp_box box = box_of_cell(
        (struct cell){corner + below(draws, 440), corner + below(draws, 440), below(draws, 20)});
    for (int axis = 0; axis < 3; axis++)
        box.end[axis] += below(draws, axis < 2 ? 90 : 20);
    return box;
}

static void scatter(struct cell *min, struct cell *max, uint64_t *draws)
{
    for (size_t row = 0; row < ROWS; row++) {
        const thorp_box box = any_box(draws);
        min[row] = box_corner(&box);
        max[row] = (struct cell){box.end[0] - 1, box.end[1] - 1, box.end[2] - 1};
    }
}

static void check_answers(const struct box_index *index, struct box_rows rows, uint64_t *draws)
{
    size_t met = 0, wrong = 0;
    for (size_t i = 0; i < QUESTIONS; i++) {
        const thorp_box box = any_box(draws);
        size_t next = box_index_next(index, rows, &box, 0);
        for (size_t row = 0; row < rows.count; row++) {
            const thorp_box own = box_between(rows.min[row], rows.max[row]);
            wrong += box_meets(&own, &box) != (next == row);
            if (next == row) {
                next = box_index_next(index, rows, &box, row + 1);
                met++;
            }
        }
        wrong += next != rows.count;
    }
    ck_assert(wrong == 0 && met > QUESTIONS);
}

START_TEST(an_index_finds_the_boxes_that_meet_one_whether_it_is_fresh_or_stale)
{
    struct cell min[ROWS], max[ROWS];
    struct box_index index = {0};
    uint64_t draws = 0;
    for (uint64_t stamp = 1; stamp <= 2; stamp++) {
        const struct box_rows rows = {min, max, ROWS, stamp};
        scatter(min, max, &draws);
        check_answers(&index, rows, &draws);
        ck_assert(box_index_refresh(&index, rows, NULL) == THORP_OK && index.stamp == stamp);
        check_answers(&index, rows, &draws);
    }
    box_index_release(&index);
}
END_TEST

void add_tests(TCase *test_case)
{
    tcase_add_test(test_case, an_index_finds_the_boxes_that_meet_one_whether_it_is_fresh_or_stale);
}
