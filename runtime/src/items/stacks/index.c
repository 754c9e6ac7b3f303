/* Makes the index, and keeps its rows and its totals. */
#include "items/stacks/index.h"

#include <string.h>

enum {
    LEAST_ROW_ROOM = 64
};

static bool widen(void *pointer, size_t size, size_t larger)
{
    char *memory = NULL;
    memcpy(&memory, pointer, sizeof memory);
    memory = realloc(memory, larger);
    if (memory == NULL)
        return false;
    memset(memory + size, 0, larger - size);
    memcpy(pointer, &memory, sizeof memory);
    return true;
}

static thorp_status make_room(struct items *items, size_t rows, thorp_error *error)
{
    struct stack_index *index = items->index;
    const size_t had = index->row_room;
    size_t room = MAX(had, (size_t)LEAST_ROW_ROOM);
    while (room < rows)
        room *= 2;
    if (room == had)
        return THORP_OK;
    const size_t link = sizeof(stack_link);
    if (!widen(&index->above, had * link, room * link) ||
        !widen(&index->next_held, 0, room * link) || !widen(&index->buckets, 0, room * link) ||
        !widen(&index->taken, had / 8, room / 8))
        return OUT_OF_MEMORY(error);
    index->row_room = room;
    for (size_t stack = had; stack-- > 0;) {
        const bool taken = (index->taken[stack / 64] >> (stack % 64) & 1) != 0;
        if (taken && items->stacks.keeping[stack] != KEPT_ON_GROUND)
            holders_add(items, stack);
    }
    return THORP_OK;
}

static thorp_status fill(struct items *items, thorp_error *error)
{
    struct stack_index *index = items->index;
    index->counts = calloc(items->catalogue.good_count + 1, sizeof *index->counts);
    if (index->counts == NULL)
        return OUT_OF_MEMORY(error);
    TRY(make_room(items, items->stacks.table->rows, error));
    /* Backwards, each goes to the head of its holder's list. */
    for (size_t stack = items->stacks.table->rows; stack-- > 0;) {
        if (items->stacks.id[stack] != 0)
            TRY(index_add(items, stack, error));
    }
    return THORP_OK;
}

thorp_status index_build(struct items *items, thorp_error *error)
{
    if (items->index != NULL)
        return THORP_OK;
    items->index = calloc(1, sizeof *items->index);
    const thorp_status status = items->index != NULL ? fill(items, error) : OUT_OF_MEMORY(error);
    if (status != THORP_OK) {
        index_destroy(items->index);
        items->index = NULL;
    }
    return status;
}

void index_destroy(struct stack_index *index)
{
    if (index == NULL)
        return;
    for (size_t map = 0; map < MAX_MAPS; map++)
        columns_release(&index->maps[map]);
    free(index->counts);
    free(index->above);
    free(index->next_held);
    free(index->buckets);
    free(index->taken);
    free(index);
}

thorp_status index_free_row(struct items *items, size_t *out, thorp_error *error)
{
    struct stack_index *index = items->index;
    struct table *table = items->stacks.table;
    if (index->stack_count == table->rows) {
        *out = table->rows;
        TRY(make_room(items, table->rows + 1, error));
        return table_grow(table, 1, error);
    }
    while (index->taken[index->first_gap] == UINT64_MAX)
        index->first_gap++;
    *out = 64 * index->first_gap + (size_t)__builtin_ctzll(~index->taken[index->first_gap]);
    return THORP_OK;
}

static struct good_counts counts_of(const struct items *items, size_t stack)
{
    const bool lies = items->stacks.keeping[stack] == KEPT_ON_GROUND;
    return (struct good_counts){items->stacks.count[stack],
                                lies ? MAX(items_unreserved(items, stack), 0) : 0};
}

static void recount(struct items *items, size_t stack, struct good_counts was,
                    struct good_counts now)
{
    for (size_t nth = 0; nth <= kind_of(items, stack)->group_count; nth++) {
        const int32_t good = nth_good_of(&items->catalogue, items->stacks.item[stack], nth);
        items->index->counts[good].total += now.total - was.total;
        items->index->counts[good].available += now.available - was.available;
    }
}

thorp_status index_add(struct items *items, size_t stack, thorp_error *error)
{
    const enum keeping keeping = (enum keeping)items->stacks.keeping[stack];
    if (has_own_cell(keeping))
        TRY(columns_add(items, stack, error));
    if (keeping != KEPT_ON_GROUND)
        holders_add(items, stack);
    recount(items, stack, (struct good_counts){0}, counts_of(items, stack));
    items->index->taken[stack / 64] |= (uint64_t)1 << (stack % 64);
    items->index->stack_count++;
    return THORP_OK;
}

void index_drop(struct items *items, size_t stack)
{
    struct stack_index *index = items->index;
    const enum keeping keeping = (enum keeping)items->stacks.keeping[stack];
    if (has_own_cell(keeping))
        columns_drop(items, stack);
    if (keeping != KEPT_ON_GROUND)
        holders_drop(items, stack);
    recount(items, stack, counts_of(items, stack), (struct good_counts){0});
    index->taken[stack / 64] &= ~((uint64_t)1 << (stack % 64));
    index->first_gap = MIN(index->first_gap, stack / 64);
    index->stack_count--;
}

void index_set_counts(struct items *items, size_t stack, int32_t count, int32_t reserved)
{
    const struct good_counts was = counts_of(items, stack);
    const bool shows = count != was.total && items->stacks.keeping[stack] == KEPT_ON_GROUND;
    if (shows)
        columns_sign(items, stack);
    items->stacks.count[stack] = count;
    items->stacks.reserved[stack] = reserved;
    const struct good_counts now = counts_of(items, stack);
    recount(items, stack, was, now);
    if ((was.available > 0) != (now.available > 0))
        columns_mark(items, stack);
    if (shows)
        columns_sign(items, stack);
}

size_t items_stack_count(const struct items *items)
{
    return items->index->stack_count;
}

int64_t items_total(const struct items *items, int32_t good)
{
    return items->index->counts[good].total;
}

int64_t items_available(const struct items *items, int32_t good)
{
    return items->index->counts[good].available;
}
