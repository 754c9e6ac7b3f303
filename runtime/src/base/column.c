#include "base/column.h"

#include "base/macros.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_GROWN_SIZE = 2048,
    COPY_SLACK_DIVISOR = 64 /* a fork pays for zeroing what it has to spare */
};

static size_t type_bytes(thorp_type type)
{
    if (type == THORP_UINT8)
        return 1;
    const bool wide = type == THORP_INT64 || type == THORP_UINT64 || type == THORP_FLOAT64;
    return wide ? 8 : 4;
}

static size_t row_bytes_of(const thorp_column *about)
{
    return about->width * type_bytes(about->type);
}

static void adopt(struct column *column, struct buffer *buffer)
{
    buffer_release(column->buffer);
    column->buffer = buffer;
    column->data = buffer->data;
    column->about.data = column->about.type == THORP_TEXT ? NULL : buffer->data;
    if (column->bound != NULL)
        memcpy(column->bound, &column->data, sizeof column->data);
}

void column_bind(struct column *column, void *pointer)
{
    if (column == NULL)
        return;
    column->bound = pointer;
    memcpy(pointer, &column->data, sizeof column->data);
}

struct column *column_create(const thorp_column *about, struct column_names **names)
{
    thorp_column own = {.name = about->name,
                        .type = about->type,
                        .width = MAX(about->width, 1),
                        .parts = about->parts,
                        .labels = about->labels,
                        .label_count = about->label_count};
    struct column *column = column_names_add(names, &own) ? malloc(sizeof *column) : NULL;
    if (column != NULL)
        *column = (struct column){.about = own, .row_bytes = row_bytes_of(&own)};
    return column;
}

bool column_open(struct column *column, size_t rows, struct buffer *no_values)
{
    struct buffer *values = rows == 0 && no_values != NULL
                                ? buffer_retain(no_values)
                                : buffer_create(rows * column->row_bytes);
    if (values != NULL)
        adopt(column, values);
    return values != NULL;
}

void column_close(struct column *column)
{
    buffer_release(column->buffer);
    buffer_release(column->spare);
    free(column->texts);
}

void column_destroy(struct column *column)
{
    column_close(column);
    free(column);
}

/* It has little to spare, since most tables grow slowly or never. */
static size_t first_size(size_t needed)
{
    return needed + needed / 8;
}

bool column_reserve(struct column *column, size_t rows)
{
    const size_t needed = rows * column->row_bytes;
    const size_t size = column->buffer->size;
    if (column->spare != NULL && column->spare->size >= needed)
        return true;
    if (needed <= size && !buffer_is_shared(column->buffer))
        return true;
    const size_t roomy = size == 0 ? first_size(needed) : MAX(size + size / 2, LEAST_GROWN_SIZE);
    return buffer_renew(&column->spare, needed <= size ? size : MAX(needed, roomy));
}

void column_move(struct column *column, size_t kept_rows)
{
    if (column->spare == NULL)
        return;
    buffer_pour(column->buffer, column->spare, kept_rows * column->row_bytes);
    adopt(column, column->spare);
    column->spare = NULL;
}

void column_share(struct column *column, const struct column *source)
{
    adopt(column, buffer_retain(source->buffer));
}

bool column_reserve_texts(struct column *column, size_t size)
{
    if (size <= column->texts_size)
        return true;
    const size_t grown = MAX(size, 2 * column->texts_size);
    char *texts = size <= UINT32_MAX ? realloc(column->texts, grown) : NULL;
    if (texts == NULL)
        return false;
    column->texts = texts;
    column->texts_size = grown;
    return true;
}

static bool copy_texts(struct column *column, const struct column *source)
{
    if (source->texts_used == 0)
        return true;
    if (!column_reserve_texts(column, source->texts_used))
        return false;
    memcpy(column->texts, source->texts, source->texts_used);
    column->texts_used = source->texts_used;
    return true;
}

bool column_copy(struct column *column, const struct column *source, size_t rows)
{
    if (!copy_texts(column, source))
        return false;
    memcpy(column->data, source->data, rows * column->row_bytes);
    return true;
}

bool column_copy_anew(struct column *column, const struct column *source, size_t rows)
{
    const size_t bytes = rows * column->row_bytes;
    struct buffer *values =
        buffer_create_from(bytes + bytes / COPY_SLACK_DIVISOR, source->data, bytes);
    if (values == NULL)
        return false;
    adopt(column, values);
    buffer_release(column->spare);
    column->spare = NULL;
    return copy_texts(column, source);
}

bool column_is_bounded(const struct column *column, size_t rows, float bound)
{
    const float *values = column->data;
    bool bounded = true;
    for (size_t i = 0; i < rows * column->about.width; i++)
        bounded &= fabsf(values[i]) <= bound;
    return bounded;
}

const char *column_text(const struct column *column, size_t row)
{
    const uint32_t offset = ((const uint32_t *)column->data)[row];
    return offset == 0 ? "" : column->texts + offset;
}

bool column_store_text(struct column *column, const char *text, uint32_t *cell)
{
    const size_t offset = MAX(column->texts_used, 1);
    const size_t size = strlen(text) + 1;
    if (!column_reserve_texts(column, offset + size))
        return false;
    memcpy(column->texts + offset, text, size);
    column->texts_used = offset + size;
    *cell = (uint32_t)offset;
    return true;
}

bool column_set_text(struct column *column, size_t row, const char *text)
{
    return column_store_text(column, text, (uint32_t *)column->data + row);
}
