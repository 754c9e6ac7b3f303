#include "base/column.h"

#include "base/macros.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_GROWN_SIZE = 2048
};

static size_t type_bytes(thorp_type type)
{
    if (type == THORP_UINT8)
        return 1;
    const bool wide = type == THORP_INT64 || type == THORP_UINT64 || type == THORP_FLOAT64;
    return wide ? 8 : 4;
}

/* One allocation: the pointers, then the texts. */
static const char *const *copy_names(const char *const *names, size_t count)
{
    size_t size = count * sizeof *names + 1;
    for (size_t i = 0; i < count; i++)
        size += strlen(names[i]) + 1;
    const char **copy = malloc(size);
    if (copy == NULL)
        return NULL;
    char *next = (char *)(copy + count);
    for (size_t i = 0; i < count; i++) {
        copy[i] = next;
        next = stpcpy(next, names[i]) + 1;
    }
    return copy;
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

struct column *column_create(const thorp_column *about, size_t rows)
{
    struct column *column = calloc(1, sizeof *column);
    if (column == NULL)
        return NULL;
    thorp_column *own = &column->about;
    own->name = strdup(about->name);
    own->type = about->type;
    own->width = MAX(about->width, 1);
    own->parts = about->parts ? copy_names(about->parts, own->width) : NULL;
    own->label_count = about->label_count;
    own->labels = about->labels ? copy_names(about->labels, about->label_count) : NULL;
    column->row_bytes = own->width * type_bytes(own->type);

    const bool named = own->name && !own->parts == !about->parts && !own->labels == !about->labels;
    struct buffer *buffer = named ? buffer_create(rows * column->row_bytes) : NULL;
    if (buffer == NULL) {
        column_destroy(column);
        return NULL;
    }
    adopt(column, buffer);
    return column;
}

void column_destroy(struct column *column)
{
    free((void *)column->about.name);
    free((void *)column->about.parts);
    free((void *)column->about.labels);
    buffer_release(column->buffer);
    buffer_release(column->spare);
    free(column->texts);
    free(column);
}

bool column_reserve(struct column *column, size_t rows)
{
    const size_t needed = rows * column->row_bytes;
    const size_t size = column->buffer->size;
    if (column->spare != NULL && column->spare->size >= needed)
        return true;
    if (needed <= size && !buffer_is_shared(column->buffer))
        return true;
    /* A first size has little to spare, since most tables grow slowly or never. */
    const size_t roomy = size == 0 ? needed + needed / 8 : MAX(size + size / 2, LEAST_GROWN_SIZE);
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

bool column_copy(struct column *column, const struct column *source, size_t rows)
{
    if (source->texts_used > 0) {
        if (!column_reserve_texts(column, source->texts_used))
            return false;
        memcpy(column->texts, source->texts, source->texts_used);
        column->texts_used = source->texts_used;
    }
    memcpy(column->data, source->data, rows * column->row_bytes);
    return true;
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
