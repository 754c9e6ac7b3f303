/* A table of things that stand in cells: plants or rocks. Its rows stay in an order that a binary
 * search can use, so removing one only marks it. */
#ifndef THORP_WORLD_STANDING_H
#define THORP_WORLD_STANDING_H

#include "world/cell.h"
#include "world/world.h"

struct standing {
    struct table *table;
    const struct rules_file *kinds;
    struct column *kind, *at[3], *stands;
    /* A cache, which a colony or the first edit makes: the first row in each chunk of each line of
     * squares. */
    struct buffer *index;
    size_t indexed_rows;
    int32_t lines, chunks_in_line;
};

struct row_range {
    size_t first, end;
};

/* Adds the table, with a column `kind_name` of rows of `kinds`, then x, y, z and `standing`. */
void standing_declare(struct standing *standing, thorp_world *world, const char *table_name,
                      const char *kind_name, const char *kinds);

/* Fills in a row that the table has. */
void standing_set(struct standing *standing, size_t row, int32_t kind, const int32_t at[3]);

static inline int32_t standing_kind(const struct standing *standing, size_t row)
{
    return ((const int32_t *)standing->kind->data)[row];
}

static inline int32_t standing_at(const struct standing *standing, size_t row, int axis)
{
    return ((const int32_t *)standing->at[axis]->data)[row];
}

static inline struct cell standing_cell(const struct standing *standing, size_t row)
{
    return (struct cell){standing_at(standing, row, 0), standing_at(standing, row, 1),
                         standing_at(standing, row, 2)};
}

/* 1 until it is removed. */
static inline uint8_t *standing_flag(const struct standing *standing, size_t row)
{
    return (uint8_t *)standing->stands->data + row;
}

/* Rows are sorted by x, then y, both divided by `grain`, a power of two. This gives those in the
 * squares of that side from (x, `first_y`) to (x, `last_y`). */
struct row_range standing_find(const struct standing *standing, int32_t grain, int32_t x,
                               int32_t first_y, int32_t last_y);

/* Asks the processor for what finding the rows of a column will read, with a grain of 1. */
void standing_expect(const struct standing *standing, int32_t x, int32_t y);

/* Makes standing_find quick, for as long as no row is added. */
thorp_status standing_index(struct standing *standing, const thorp_world *world, int32_t grain,
                            thorp_error *error);

/* After rows have moved, even if there are as many as before. */
void standing_forget_index(struct standing *standing);

/* For a `struct world_part` whose `self` starts with its `struct standing`. */
void standing_share(void *self, const void *source);
void standing_release(void *self);

/* Whether every row has a kind, is inside the world, and is in that order. */
bool standing_verify(const struct standing *standing, const thorp_world *world, int32_t grain);

#endif
