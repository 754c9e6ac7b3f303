/* A frame is a table under its public name. */
#include "api/guard.h"

static const struct table *table_of(const thorp_frame *frame)
{
    return (const struct table *)frame;
}

thorp_status frame_finish(struct table *table, thorp_status status, thorp_frame **out)
{
    if (status == THORP_OK)
        *out = (thorp_frame *)table;
    else
        table_destroy(table);
    return status;
}

size_t thorp_frame_rows(const thorp_frame *frame)
{
    return frame == NULL ? 0 : table_of(frame)->rows;
}

size_t thorp_frame_column_count(const thorp_frame *frame)
{
    return frame == NULL ? 0 : table_of(frame)->column_count;
}

const thorp_column *thorp_frame_column(const thorp_frame *frame, size_t column)
{
    const bool exists = column < thorp_frame_column_count(frame);
    return exists ? &table_of(frame)->columns[column]->about : NULL;
}

const thorp_column *thorp_frame_find(const thorp_frame *frame, const char *name)
{
    const struct column *column = frame && name ? table_find(table_of(frame), name) : NULL;
    return column == NULL ? NULL : &column->about;
}

const char *thorp_frame_text(const thorp_frame *frame, const thorp_column *column, size_t row)
{
    if (column == NULL || column->type != THORP_TEXT || row >= thorp_frame_rows(frame))
        return NULL;
    return column_text((const struct column *)column, row);
}

void thorp_frame_release(thorp_frame *frame)
{
    table_destroy((struct table *)frame);
}
