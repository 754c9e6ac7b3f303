#include "world/painted/labels.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/simd.h"

#include <stdlib.h>

enum {
    WORD = 64,      /* cells to a word of bits */
    SPARE_RUNS = 32 /* the room that look_up_ints needs */
};

/* A line is the cells of one x. Runs are numbered in the order of their first cells. */
struct runs {
    const thorp_grid *grid;
    int32_t lines, length, words; /* `words` for each line */
    uint64_t *starts;             /* a bit for each cell that starts a run */
    int32_t count;
    int32_t *parent; /* an earlier run of the same region, or itself; later, its region */
};

/* Inlined, so that `bytes` is a constant and the loop becomes vector code. */
SIMD_INLINE uint64_t equal_values(const char *a, const char *b, int32_t count, size_t bytes)
{
    static const uint8_t ZEROS[WORD];
    uint8_t differs[WORD];
    memset(differs, 1, sizeof differs);
    for (size_t i = 0; i < (size_t)count; i++) {
        uint64_t left = 0, right = 0;
        memcpy(&left, a + i * bytes, bytes);
        memcpy(&right, b + i * bytes, bytes);
        differs[i] = left != right;
    }
    return equal_bytes(differs, ZEROS);
}

/* A bit for each of `count` cells from `cell` that equals the one `back` cells before it. */
SIMD_INLINE uint64_t equal_cells(const thorp_grid *grid, size_t cell, size_t back, int32_t count)
{
    const char *a = (const char *)grid->values + cell * grid->value_bytes;
    const char *b = a - back * grid->value_bytes;
    switch (grid->value_bytes) {
    case 1:
        return count == WORD ? equal_bytes(a, b) : equal_values(a, b, count, 1);
    case 2:
        return equal_values(a, b, count, 2);
    case 4:
        return equal_values(a, b, count, 4);
    default:
        return equal_values(a, b, count, 8);
    }
}

static void find_starts(struct runs *runs)
{
    uint64_t *starts = runs->starts;
    for (size_t line = 0; line < (size_t)runs->lines; line++) {
        for (int32_t y = 0; y < runs->length; y += WORD) {
            const size_t cell = line * (size_t)runs->length + (size_t)y;
            const int32_t count = MIN(WORD, runs->length - y);
            /* The very first cell has nothing before it to be compared with. */
            const uint64_t same = cell == 0 ? equal_cells(runs->grid, 1, 1, count - 1) << 1
                                            : equal_cells(runs->grid, cell, 1, count);
            *starts = (~same | (y == 0)) & (UINT64_MAX >> (WORD - count));
            runs->count += __builtin_popcountll(*starts++);
        }
    }
}

/* Rem's algorithm with splicing. The root is always the earliest run. */
SIMD_INLINE void unite(int32_t *parent, int32_t a, int32_t b)
{
    while (parent[a] != parent[b]) {
        const int32_t later = parent[a] > parent[b] ? a : b;
        b = a ^ b ^ later;
        a = parent[later];
        parent[later] = parent[b];
        if (a == later)
            return;
    }
}

/* Joins each line's runs to those that they touch in the line before. */
static void join_lines(const struct runs *runs)
{
    int32_t *parent = runs->parent;
    for (int32_t run = 0; run < runs->count; run += LANES)
        store_ints(parent + run, lane_numbers() + run);
    const uint64_t *before = runs->starts;
    const uint64_t *here = runs->starts;
    int32_t run_before = -1, run_here = -1; /* the last that started before these words */
    for (int32_t word = 0; word < runs->words; word++)
        run_here += __builtin_popcountll(*here++);

    const size_t length = (size_t)runs->length;
    for (size_t line = 1; line < (size_t)runs->lines; line++) {
        for (int32_t y = 0; y < runs->length; y += WORD, before++, here++) {
            /* Two runs first touch where one of them starts. */
            uint64_t touches = *before | *here;
            if (touches == 0)
                continue;
            touches &= equal_cells(runs->grid, line * length + (size_t)y, length,
                                   MIN(WORD, runs->length - y));
            for (; touches != 0; touches &= touches - 1) {
                const uint64_t so_far = touches ^ (touches - 1);
                unite(parent, run_here + __builtin_popcountll(*here & so_far),
                      run_before + __builtin_popcountll(*before & so_far));
            }
            run_before += __builtin_popcountll(*before);
            run_here += __builtin_popcountll(*here);
        }
    }
}

/* Replaces each run's parent with its region, and returns the number of regions. */
static size_t number_regions(const struct runs *runs)
{
    int32_t *parent = runs->parent;
    int32_t regions = 0;
    for (int32_t run = 0; run < runs->count; run++) {
        /* Without a branch: a root reads back what was just written for it. */
        const int32_t earlier = parent[run];
        parent[run] = regions;
        parent[run] = parent[earlier];
        regions += earlier == run;
    }
    return (size_t)regions;
}

/* For each lane, how many of `bits` are set from the second up to the lane's own. */
SIMD_INLINE ints count_up_to_lane(uint32_t bits)
{
    ints count = (int32_t)bits & ((splat_int(2) << lane_numbers()) - 2);
    count -= count >> 1 & 0x5555;
    count = (count & 0x3333) + (count >> 2 & 0x3333);
    count = (count + (count >> 4)) & 0x0F0F;
    return (count + (count >> 8)) & 0x1F;
}

/* `run` is the last that started before these cells. */
SIMD_INLINE void write_word(const int32_t *region, ptrdiff_t run, uint64_t starts, int32_t *labels)
{
    if (starts == 0) {
        for (int32_t y = 0; y < WORD; y += LANES)
            store_ints(labels + y, splat_int(region[run]));
        return;
    }
    for (int32_t y = 0; y < WORD; y += LANES, starts >>= LANES) {
        const uint32_t bits = starts & ((1U << LANES) - 1);
        const int32_t *first = region + (run + (bits & 1));
        store_ints(labels + y, look_up_ints(first, LANES, count_up_to_lane(bits)));
        run += __builtin_popcount(bits);
    }
}

static void write_labels(const struct runs *runs, int32_t *restrict labels)
{
    const uint64_t *starts = runs->starts;
    const int32_t length = runs->length;
    ptrdiff_t run = -1;
    for (int32_t line = 0; line < runs->lines; line++, labels += length) {
        for (int32_t y = 0; y < length; y += WORD) {
            int32_t last_word[WORD];
            const bool whole = y + WORD <= length;
            write_word(runs->parent, run, *starts, whole ? labels + y : last_word);
            if (!whole)
                memcpy(labels + y, last_word, (size_t)(length - y) * sizeof *labels);
            run += __builtin_popcountll(*starts++);
        }
    }
}

struct sums {
    int32_t *cell, *tiles;
    double *x, *y; /* of whole numbers, and so exact */
};

SIMD_INLINE void add_run(const struct sums *sums, int32_t region, int32_t line_start, int32_t x,
                         int64_t y, int64_t end)
{
    const int64_t sum_of_y = (y + end - 1) * (end - y) >> 1;
    sums->cell[region] = line_start + (int32_t)y;
    sums->tiles[region] += (int32_t)(end - y);
    sums->x[region] += (double)(x * (end - y));
    sums->y[region] += (double)sum_of_y;
}

static void add_runs(const struct runs *runs, const struct sums *sums)
{
    const int32_t *region = runs->parent;
    const uint64_t *words = runs->starts;
    const int32_t length = runs->length;
    for (int32_t x = 0; x < runs->lines; x++) {
        int32_t start = 0;
        for (int32_t y = 0; y < length; y += WORD) {
            for (uint64_t ends = *words++ ^ (y == 0); ends != 0; ends &= ends - 1) {
                const int32_t end = y + __builtin_ctzll(ends);
                add_run(sums, *region++, x * length, x, start, end);
                start = end;
            }
        }
        add_run(sums, *region++, x * length, x, start, length);
    }
}

static thorp_status measure(const struct runs *runs, struct table *regions, thorp_error *error)
{
    struct sums sums;
    sums.cell = column_values(table_add(regions, "cell", THORP_INT32));
    sums.tiles = column_values(table_add(regions, "tiles", THORP_INT32));
    sums.x = column_values(table_add(regions, "x", THORP_FLOAT64));
    sums.y = column_values(table_add(regions, "y", THORP_FLOAT64));
    TRY(table_check_complete(regions, error));
    add_runs(runs, &sums);
    for (size_t region = 0; region < regions->rows; region++) {
        sums.x[region] /= sums.tiles[region];
        sums.y[region] /= sums.tiles[region];
    }
    return THORP_OK;
}

static thorp_status label_runs(struct runs *runs, int32_t *labels, struct table *regions,
                               thorp_error *error)
{
    find_starts(runs);
    struct buffer *parents = buffer_create(((size_t)runs->count + SPARE_RUNS) * sizeof(int32_t));
    if (parents == NULL)
        return OUT_OF_MEMORY(error);
    runs->parent = parents->data;
    join_lines(runs);
    const size_t count = number_regions(runs);
    thorp_status status = THORP_OK;
    if (regions != NULL) {
        regions->rows = count;
        status = measure(runs, regions, error);
    }
    if (status == THORP_OK)
        write_labels(runs, labels);
    buffer_release(parents);
    return status;
}

thorp_status SIMD_NAME(label_regions)(const thorp_grid *grid, int32_t *labels,
                                      struct table *regions, thorp_error *error)
{
    struct runs runs = {.grid = grid};
    if (grid->shape[0] > 0 && grid->shape[1] > 0) {
        runs.lines = grid->shape[0];
        runs.length = grid->shape[1];
        runs.words = ROUND_UP(runs.length, WORD) / WORD;
    }
    runs.starts = malloc(((size_t)runs.lines * (size_t)runs.words + 1) * sizeof *runs.starts);
    if (runs.starts == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = label_runs(&runs, labels, regions, error);
    free(runs.starts);
    return status;
}
