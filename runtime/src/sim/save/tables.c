/* Tables in a save. */
#include "base/error.h"
#include "sim/save/stream.h"

#include <inttypes.h>

static void put_column(struct writer *writer, const struct column *column, size_t first, size_t end)
{
    put_text(writer, column->about.name);
    put_number(writer, column->about.type);
    put_number(writer, column->about.width);
    if (column->about.type != THORP_TEXT) {
        put(writer, (const char *)column->data + first * column->row_bytes,
            (end - first) * column->row_bytes);
        return;
    }
    for (size_t row = first; row < end; row++)
        put_text(writer, column_text(column, row));
}

void put_table(struct writer *writer, const struct table *table, size_t first_row)
{
    put_text(writer, table->name);
    put_number(writer, table->rows - first_row);
    put_number(writer, table->column_count);
    for (size_t c = 0; c < table->column_count; c++)
        put_column(writer, table->columns[c], first_row, table->rows);
}

void put_state(struct writer *writer, const struct state *state)
{
    put_number(writer, state->count);
    for (size_t t = 0; t < state->count; t++)
        put_table(writer, state->tables[t], 0);
}

static bool labels_are_known(const struct column *column, size_t rows)
{
    const int32_t *labels = column->data;
    for (size_t row = 0; column->about.labels != NULL && row < rows; row++) {
        if (labels[row] < -1 || labels[row] >= (int32_t)column->about.label_count)
            return false;
    }
    return true;
}

static thorp_status take_column(struct reader *reader, struct column *column, size_t rows)
{
    TRY(expect_text(reader, column->about.name, "columns"));
    TRY(expect_number(reader, column->about.type, "columns"));
    TRY(expect_number(reader, column->about.width, "columns"));
    if (column->about.type != THORP_TEXT) {
        TRY(take(reader, column->data, rows * column->row_bytes));
        return labels_are_known(column, rows) ? THORP_OK : unsound(reader, "values");
    }
    for (size_t row = 0; row < rows; row++) {
        TRY(take_text(reader));
        if (!column_set_text(column, row, reader->text))
            return OUT_OF_MEMORY(reader->error);
    }
    return THORP_OK;
}

/* Of one row, and at least 1. */
static size_t bytes_with_followers(const struct table *table)
{
    size_t bytes = 0;
    for (; table != NULL; table = table->next_follower) {
        for (size_t c = 0; c < table->column_count; c++)
            bytes += table->stride * table->columns[c]->row_bytes;
    }
    return MAX(bytes, 1);
}

/* A table that is declared with rows keeps that many, and a follower's are set by its leader. */
static thorp_status size_table(struct reader *reader, const struct row_limit *limit,
                               struct table *table)
{
    uint64_t rows = 0;
    TRY(take_number(reader, &rows));
    if (table->rows > 0 || table->leader != NULL)
        return rows == table->rows ? THORP_OK : unsound(reader, "sizes");
    if (limit != NULL && table == limit->table)
        TRY(limit->check(limit->context, rows, reader->error));
    if (table->most_rows > 0 && rows > table->most_rows)
        return FAIL(reader->error, THORP_ERR_LIMIT,
                    "%s gives the table '%s' %" PRIu64
                    " rows, and the limit is %zu; use another copy",
                    reader->place, table->name, rows, table->most_rows);
    if (!could_hold(reader, rows, bytes_with_followers(table)))
        return unsound(reader, "sizes");
    return table_grow(table, rows, reader->error);
}

thorp_status take_table(struct reader *reader, struct table *table, const struct row_limit *limit)
{
    TRY(expect_text(reader, table->name, "tables"));
    TRY(size_table(reader, limit, table));
    TRY(expect_number(reader, table->column_count, "columns"));
    for (size_t c = 0; c < table->column_count; c++)
        TRY(take_column(reader, table->columns[c], table->rows));
    return THORP_OK;
}

thorp_status take_state(struct reader *reader, const struct state *state,
                        const struct row_limit *limit)
{
    TRY(expect_number(reader, state->count, "tables"));
    for (size_t t = 0; t < state->count; t++)
        TRY(take_table(reader, state->tables[t], limit));
    return THORP_OK;
}
