#include "world/box_index.h"

#include "base/error.h"

enum {
    BAND = 64, /* columns */
    BANDS = THORP_MAX_WORLD_SIDE / BAND,
    ROWS_IN_WORD = 64
};

static int32_t band_of(int32_t column)
{
    return CLAMP(column, 0, THORP_MAX_WORLD_SIDE - 1) / BAND;
}

static uint64_t *word_of(const struct box_index *index, int axis, int32_t band, size_t word)
{
    return (uint64_t *)index->bands->data + (size_t)(axis * BANDS + band) * index->words + word;
}

static void add_row(const struct box_index *index, size_t row, const thorp_box *box)
{
    for (int axis = 0; axis < 2; axis++) {
        for (int32_t band = band_of(box->min[axis]); band <= band_of(box->end[axis] - 1); band++)
            *word_of(index, axis, band, row / ROWS_IN_WORD) |= (uint64_t)1 << row % ROWS_IN_WORD;
    }
}

/* A few rows are as quick to go through. */
thorp_status box_index_refresh(struct box_index *index, struct box_rows rows, thorp_error *error)
{
    if (index->stamp == rows.stamp || rows.count < ROWS_IN_WORD)
        return THORP_OK;
    index->stamp = 0;
    index->words = (rows.count + ROWS_IN_WORD - 1) / ROWS_IN_WORD;
    if (buffer_renew(&index->bands, index->words * 2 * BANDS * sizeof(uint64_t)) == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t row = 0; row < rows.count; row++) {
        const thorp_box box = box_between(rows.min[row], rows.max[row]);
        add_row(index, row, &box);
    }
    index->stamp = rows.stamp;
    return THORP_OK;
}

void box_index_release(struct box_index *index)
{
    buffer_release(index->bands);
}

static uint64_t rows_along(const struct box_index *index, const thorp_box *box, int axis,
                           size_t word)
{
    uint64_t bits = 0;
    for (int32_t band = band_of(box->min[axis]); band <= band_of(box->end[axis] - 1); band++)
        bits |= *word_of(index, axis, band, word);
    return bits;
}

/* The first row from `first` on that shares a band with a box along both axes, or one past all. */
static size_t next_near(const struct box_index *index, const thorp_box *box, size_t first)
{
    uint64_t wanted = UINT64_MAX << first % ROWS_IN_WORD;
    for (size_t word = first / ROWS_IN_WORD; word < index->words; word++, wanted = UINT64_MAX) {
        const uint64_t near =
            wanted & rows_along(index, box, 0, word) & rows_along(index, box, 1, word);
        if (near != 0)
            return word * ROWS_IN_WORD + (size_t)__builtin_ctzll(near);
    }
    return SIZE_MAX;
}

size_t box_index_next(const struct box_index *index, struct box_rows rows, const thorp_box *box,
                      size_t first)
{
    const bool is_fresh = index->stamp == rows.stamp;
    for (size_t row = first;; row++) {
        if (is_fresh)
            row = next_near(index, box, row);
        if (row >= rows.count)
            return rows.count;
        if (box_meets_between(box, rows.min[row], rows.max[row]))
            return row;
    }
}
