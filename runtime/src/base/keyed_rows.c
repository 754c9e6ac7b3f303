#include "base/keyed_rows.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

struct row_list {
    size_t *rows;
    size_t count;
};

static const char *cell_of(const struct column *column, size_t row)
{
    return (const char *)column->data + row * column->row_bytes;
}

static uint64_t key_of(const struct table *table, size_t row)
{
    uint64_t key = 0;
    memcpy(&key, cell_of(table->columns[0], row), table->columns[0]->row_bytes);
    return key;
}

static bool can_be_key(const struct column *column)
{
    const thorp_type type = column->about.type;
    return type != THORP_TEXT && type != THORP_FLOAT32 && type != THORP_FLOAT64 &&
           column->row_bytes <= sizeof(uint64_t);
}

thorp_status keyed_rows_index(struct keyed_rows *rows, thorp_error *error)
{
    const struct table *table = rows->table;
    const char *name = table->columns[0]->about.name;
    if (!can_be_key(table->columns[0]))
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the column '%s' cannot be a key; choose one of integers, with at most 8 bytes "
                    "a row",
                    name);
    TRY(row_map_reset(&rows->index, table->rows, error));
    for (size_t row = 0; row < table->rows; row++) {
        const ptrdiff_t earlier = row_map_get(&rows->index, key_of(table, row));
        if (earlier >= 0)
            return FAIL(error, THORP_ERR_ARGUMENT,
                        "rows %td and %zu have the same '%s'; choose a key that tells rows apart",
                        earlier, row, name);
        row_map_put(&rows->index, key_of(table, row), row);
    }
    return THORP_OK;
}

void keyed_rows_release(struct keyed_rows *rows)
{
    table_destroy(rows->table);
    row_map_release(&rows->index);
}

static size_t count_of(const struct keyed_rows *rows)
{
    return rows->table == NULL ? 0 : rows->table->rows;
}

/* -1 if it is not there. */
static ptrdiff_t find(const struct keyed_rows *rows, uint64_t key)
{
    return rows->table == NULL ? -1 : row_map_get(&rows->index, key);
}

static bool same_cell(const struct column *a, size_t a_row, const struct column *b, size_t b_row)
{
    if (a->about.type != b->about.type || a->row_bytes != b->row_bytes)
        return false;
    if (a->about.type == THORP_TEXT)
        return strcmp(column_text(a, a_row), column_text(b, b_row)) == 0;
    return memcmp(cell_of(a, a_row), cell_of(b, b_row), a->row_bytes) == 0;
}

static bool same_row(const struct table *a, size_t a_row, const struct table *b, size_t b_row)
{
    bool same = a->column_count == b->column_count;
    for (size_t c = 1; same && c < a->column_count; c++)
        same = same_cell(a->columns[c], a_row, b->columns[c], b_row);
    return same;
}

static void add_row(struct row_list *list, size_t row)
{
    list->rows[list->count++] = row;
}

static void sort_by_fate(const struct keyed_rows *before, const struct keyed_rows *now,
                         struct row_list lists[ROW_FATES])
{
    for (size_t row = 0; row < count_of(now); row++) {
        const ptrdiff_t old = find(before, key_of(now->table, row));
        if (old < 0)
            add_row(&lists[ROW_ADDED], row);
        else if (!same_row(before->table, (size_t)old, now->table, row))
            add_row(&lists[ROW_CHANGED], row);
    }
    for (size_t row = 0; row < count_of(before); row++) {
        if (find(now, key_of(before->table, row)) < 0)
            add_row(&lists[ROW_REMOVED], row);
    }
}

static bool copy_cell(struct column *to, size_t to_row, const struct column *from, size_t row)
{
    if (from->about.type == THORP_TEXT)
        return column_set_text(to, to_row, column_text(from, row));
    memcpy((char *)to->data + to_row * to->row_bytes, cell_of(from, row), to->row_bytes);
    return true;
}

static thorp_status gather(const struct table *source, const struct row_list *list,
                           struct table **out, thorp_error *error)
{
    *out = table_create(source->name, list->count);
    for (size_t c = 0; c < source->column_count; c++) {
        struct column *column = table_declare(*out, &source->columns[c]->about);
        if (column == NULL)
            return OUT_OF_MEMORY(error);
        for (size_t i = 0; i < list->count; i++) {
            if (!copy_cell(column, i, source->columns[c], list->rows[i]))
                return OUT_OF_MEMORY(error);
        }
    }
    return THORP_OK;
}

thorp_status keyed_rows_compare(const struct keyed_rows *before, const struct keyed_rows *now,
                                struct table *out[ROW_FATES], thorp_error *error)
{
    const size_t most = MAX(count_of(before), count_of(now)) + 1;
    size_t *room = malloc(ROW_FATES * most * sizeof *room);
    if (room == NULL)
        return OUT_OF_MEMORY(error);
    struct row_list lists[ROW_FATES] = {{room, 0}, {room + most, 0}, {room + 2 * most, 0}};
    sort_by_fate(before, now, lists);
    thorp_status status = THORP_OK;
    for (enum row_fate fate = 0; fate < ROW_FATES && status == THORP_OK; fate++) {
        const bool is_past = fate == ROW_REMOVED && before->table != NULL;
        status = gather(is_past ? before->table : now->table, &lists[fate], &out[fate], error);
    }
    free(room);
    return status;
}
