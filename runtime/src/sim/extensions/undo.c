#include "sim/extensions/undo.h"

#include <stdlib.h>
#include <string.h>

/* It follows the values, and in a table that is per person their ids, since rows may move. */
struct record {
    struct table *table;
    struct column *column; /* NULL if it only says that the table had `count` rows */
    size_t first, count;
    size_t start; /* of its data */
};

static bool finish(struct undo *undo, const struct record *record)
{
    struct text_buffer *records = &undo->records;
    text_buffer_add_bytes(records, record, sizeof *record);
    if (!records->failed)
        return true;
    records->failed = false;
    records->length = record->start;
    return false;
}

bool undo_keep_values(struct undo *undo, struct table *table, struct column *column, size_t first,
                      size_t count)
{
    const struct record record = {table, column, first, count, undo_mark(undo)};
    text_buffer_add_bytes(&undo->records, (char *)column->data + first * column->row_bytes,
                          count * column->row_bytes);
    if (table->leader != NULL)
        text_buffer_add_bytes(&undo->records, (int32_t *)undo->life->id->data + first,
                              count * sizeof(int32_t));
    return finish(undo, &record);
}

bool undo_keep_length(struct undo *undo, struct table *table)
{
    return finish(undo,
                  &(struct record){.table = table, .count = table->rows, .start = undo_mark(undo)});
}

static bool put_back_length(struct table *table, size_t rows)
{
    if (rows > table->rows)
        return table_grow(table, rows - table->rows, NULL) == THORP_OK;
    if (table_reserve(table, 0, NULL) != THORP_OK)
        return false;
    table_truncate(table, rows);
    return true;
}

static void put_back_values(const struct undo *undo, const struct record *record)
{
    const size_t bytes = record->column->row_bytes;
    const char *kept = undo->records.bytes + record->start;
    char *values = record->column->data;
    if (record->table->leader == NULL) {
        memcpy(values + record->first * bytes, kept, record->count * bytes);
        return;
    }
    for (size_t i = 0; i < record->count; i++) {
        int32_t id = 0;
        memcpy(&id, kept + record->count * bytes + i * sizeof id, sizeof id);
        const ptrdiff_t row = life_row_of_id(undo->life, id);
        if (row >= 0)
            memcpy(values + (size_t)row * bytes, kept + i * bytes, bytes);
    }
}

bool undo_back_to(struct undo *undo, size_t mark)
{
    struct text_buffer *records = &undo->records;
    while (records->length > mark) {
        struct record record;
        memcpy(&record, records->bytes + records->length - sizeof record, sizeof record);
        if (record.column != NULL)
            put_back_values(undo, &record);
        else if (!put_back_length(record.table, record.count))
            return false;
        records->length = record.start;
    }
    return true;
}

void undo_release(struct undo *undo)
{
    free(undo->records.bytes);
}
