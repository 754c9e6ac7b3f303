/* The caches by which stacks are found: by cell, by holder, and by good and nearness. */
#ifndef THORP_ITEMS_STACKS_INDEX_H
#define THORP_ITEMS_STACKS_INDEX_H

#include "items/stacks/parts.h"

/* A link is one more than a row, or 0. */
typedef uint32_t stack_link;

/* A bit for each of a chunk's columns: by x, and then by y. */
struct column_marks {
    uint16_t lines[SECTION];
};

struct stack_chunk {
    uint64_t line_signatures[SECTION];
    stack_link lowest[SECTION][SECTION];
    struct column_marks *marks; /* of the columns that have some of a good unreserved */
    size_t mark_count, mark_room;
    uint16_t marks_of[]; /* for each good, one more than its place among them; or 0 */
};

/* It is made with the map's first stack, and a chunk with its own. */
struct stack_map {
    int32_t chunks_along[2];
    struct stack_chunk **chunks;
    uint64_t *signatures; /* of each chunk. They lie together, since surveys read many */
    size_t line_words;
    uint64_t *stocked; /* for each good and each x, a bit for each chunk that has marks of it */
};

struct good_counts {
    int64_t total, available;
};

struct stack_index {
    size_t stack_count;
    struct good_counts *counts;
    struct stack_map maps[MAX_MAPS];

    size_t row_room;   /* a power of two: the length of the next three, and the bits of `taken` */
    stack_link *above; /* in the same column, by z and then by row */
    stack_link *next_held; /* in the same bucket, by row */
    stack_link *buckets;   /* of holders, which may share one */
    uint64_t *taken;
    size_t first_gap; /* no earlier word of `taken` has a free row */
};

static inline struct stack_chunk **chunk_slot(const struct stack_map *map, int32_t x, int32_t y)
{
    return &map->chunks[x * map->chunks_along[1] + y];
}

static inline uint64_t *chunk_signature(const struct stack_map *map, int32_t x, int32_t y)
{
    return &map->signatures[x * map->chunks_along[1] + y];
}

static inline uint64_t *stocked_line(const struct stack_map *map, int32_t good, int32_t x)
{
    const size_t line = (size_t)good * (size_t)map->chunks_along[0] + (size_t)x;
    return &map->stocked[line * map->line_words];
}

/* Whether a stack is on the ground with some of a good unreserved. */
static inline bool stack_offers(const struct items *items, size_t stack, int32_t good)
{
    return items->stacks.keeping[stack] == KEPT_ON_GROUND && items_unreserved(items, stack) > 0 &&
           catalogue_fits(&items->catalogue, good, items->stacks.item[stack]);
}

/* index.c. The first does nothing if there is an index already. */
thorp_status index_build(struct items *items, thorp_error *error);
void index_destroy(struct stack_index *index);

/* The lowest free row, which is added to the table if need be. */
thorp_status index_free_row(struct items *items, size_t *out, thorp_error *error);

/* A row is added once it is filled in, and dropped before its item, place or holder changes. */
thorp_status index_add(struct items *items, size_t stack, thorp_error *error);
void index_drop(struct items *items, size_t stack);

/* Changes the two columns, and all that follows from them. */
void index_set_counts(struct items *items, size_t stack, int32_t count, int32_t reserved);

/* columns.c: for the stacks that have cells of their own. */
thorp_status columns_add(struct items *items, size_t stack, thorp_error *error);
void columns_drop(struct items *items, size_t stack);

/* Of a stack on the ground. The first follows a change in whether it has any unreserved. The
 * second puts it into its chunk's signature, or takes it out again. */
void columns_mark(struct items *items, size_t stack);
void columns_sign(struct items *items, size_t stack);

/* A column's lowest stack, on the ground or in a store. The cell may be any numbers. */
stack_link columns_lowest(const struct items *items, int32_t map, struct cell cell);
void columns_release(struct stack_map *map);

/* holders.c: for the stacks that have holders. */
void holders_add(struct items *items, size_t stack);
void holders_drop(struct items *items, size_t stack);

/* An item's goods are itself and then its groups: `nth` goes up to its `group_count`. */
static inline int32_t nth_good_of(const struct catalogue *catalogue, int32_t item, size_t nth)
{
    if (nth == 0)
        return item;
    return (int32_t)catalogue->item_count + catalogue->kinds[item].groups[nth - 1];
}

#endif
