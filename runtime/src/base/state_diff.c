#include "base/state_diff.h"

#include "base/error.h"
#include "base/macros.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    TABLE_NAME_SIZE = 96
};

/* The same column in both states. A state that lacks it has no rows. */
struct pair {
    const char *table_name;
    const thorp_column *about;
    const struct column *column[SIDES];
    size_t rows[SIDES];
};

static bool same_cell(const struct pair *pair, size_t row, size_t part)
{
    if (row >= pair->rows[LEFT] || row >= pair->rows[RIGHT])
        return false;
    const struct column *left = pair->column[LEFT];
    const struct column *right = pair->column[RIGHT];
    if (pair->about->type == THORP_TEXT)
        return strcmp(column_text(left, row), column_text(right, row)) == 0;
    const size_t size = left->row_bytes / pair->about->width;
    const size_t offset = row * left->row_bytes + part * size;
    return memcmp((const char *)left->data + offset, (const char *)right->data + offset, size) == 0;
}

/* 64-bit integers are also given as text, since a double cannot hold them all. */
static bool write_value(const struct diff *diff, int side, const struct column *column, size_t cell)
{
    const size_t line = diff->table->rows - 1;
    double *number = (double *)diff->number[side]->data + line;
    char digits[24];
    switch (column->about.type) {
    case THORP_UINT8:
        *number = ((const uint8_t *)column->data)[cell];
        return true;
    case THORP_INT32:
        *number = ((const int32_t *)column->data)[cell];
        return true;
    case THORP_FLOAT32:
        *number = ((const float *)column->data)[cell];
        return true;
    case THORP_FLOAT64:
        *number = ((const double *)column->data)[cell];
        return true;
    case THORP_INT64:
        *number = (double)((const int64_t *)column->data)[cell];
        (void)snprintf(digits, sizeof digits, "%" PRId64, ((const int64_t *)column->data)[cell]);
        return column_set_text(diff->text[side], line, digits);
    case THORP_UINT64:
        *number = (double)((const uint64_t *)column->data)[cell];
        (void)snprintf(digits, sizeof digits, "%" PRIu64, ((const uint64_t *)column->data)[cell]);
        return column_set_text(diff->text[side], line, digits);
    default:
        return column_set_text(diff->text[side], line, column_text(column, cell));
    }
}

/* Adds a line without values. */
static thorp_status add_line(const struct diff *diff, const char *table, const char *column,
                             int64_t row, thorp_type type, thorp_error *error)
{
    TRY(table_grow(diff->table, 1, error));
    const size_t line = diff->table->rows - 1;
    ((int64_t *)diff->row->data)[line] = row;
    ((int32_t *)diff->type->data)[line] = (int32_t)type;
    for (int side = LEFT; side < SIDES; side++)
        ((double *)diff->number[side]->data)[line] = NAN;
    const bool written = column_set_text(diff->table_name, line, table) &&
                         column_set_text(diff->column_name, line, column);
    return written ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status diff_add(const struct diff *diff, const struct text_difference *found,
                      thorp_error *error)
{
    if (diff_is_full(diff))
        return THORP_OK;
    TRY(add_line(diff, found->table, found->column, found->row, THORP_TEXT, error));
    for (int side = LEFT; side < SIDES; side++) {
        if (!column_set_text(diff->text[side], diff->table->rows - 1, found->texts[side]))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status report_cell(const struct diff *diff, const struct pair *pair, size_t row,
                                size_t part, thorp_error *error)
{
    const thorp_column *about = pair->about;
    TRY(add_line(diff, pair->table_name, about->name, (int64_t)row, about->type, error));
    bool written = about->parts == NULL ||
                   column_set_text(diff->part, diff->table->rows - 1, about->parts[part]);
    for (int side = LEFT; side < SIDES; side++) {
        if (written && row < pair->rows[side])
            written = write_value(diff, side, pair->column[side], row * about->width + part);
    }
    return written ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status report_pair(const struct diff *diff, const struct pair *pair,
                                thorp_error *error)
{
    const size_t rows = MAX(pair->rows[LEFT], pair->rows[RIGHT]);
    for (size_t row = 0; row < rows; row++) {
        for (size_t part = 0; part < pair->about->width; part++) {
            if (diff_is_full(diff))
                return THORP_OK;
            if (!same_cell(pair, row, part))
                TRY(report_cell(diff, pair, row, part, error));
        }
    }
    return THORP_OK;
}

static struct pair find_pair(const struct state *const states[SIDES], const char *table_name,
                             const thorp_column *about)
{
    struct pair pair = {.about = about};
    for (int side = LEFT; side < SIDES; side++) {
        const struct table *table = state_find(states[side], table_name);
        const struct column *column = table ? table_find(table, about->name) : NULL;
        if (column && column->about.type == about->type && column->about.width == about->width) {
            pair.column[side] = column;
            pair.rows[side] = table->rows;
        }
    }
    return pair;
}

/* The left side reports all its columns, and the right side those that only it has. */
static thorp_status report_side(const struct diff *diff, const struct state *const states[SIDES],
                                int side, const char *prefix, thorp_error *error)
{
    for (size_t t = 0; t < states[side]->count; t++) {
        const struct table *table = states[side]->tables[t];
        char name[TABLE_NAME_SIZE];
        (void)snprintf(name, sizeof name, "%s%s", prefix, table->name);
        for (size_t c = 0; c < table->column_count; c++) {
            const struct column *column = table->columns[c];
            struct pair pair = find_pair(states, table->name, &column->about);
            pair.table_name = name;
            if (!column->unhashed && (side == LEFT || pair.column[LEFT] == NULL))
                TRY(report_pair(diff, &pair, error));
        }
    }
    return THORP_OK;
}

thorp_status diff_states(const struct diff *diff, const struct state *left,
                         const struct state *right, const char *prefix, thorp_error *error)
{
    const struct state *const states[SIDES] = {left, right};
    TRY(report_side(diff, states, LEFT, prefix, error));
    return report_side(diff, states, RIGHT, prefix, error);
}

thorp_status diff_open(struct diff *diff, struct table *out, size_t limit, thorp_error *error)
{
    *diff = (struct diff){.table = out, .limit = limit};
    diff->table_name = table_add(out, "table", THORP_TEXT);
    diff->column_name = table_add(out, "column", THORP_TEXT);
    diff->part = table_add(out, "part", THORP_TEXT);
    diff->row = table_add(out, "row", THORP_INT64);
    diff->type = table_add(out, "type", THORP_INT32);
    diff->number[LEFT] = table_add(out, "left", THORP_FLOAT64);
    diff->number[RIGHT] = table_add(out, "right", THORP_FLOAT64);
    diff->text[LEFT] = table_add(out, "left_text", THORP_TEXT);
    diff->text[RIGHT] = table_add(out, "right_text", THORP_TEXT);
    return table_check_complete(out, error);
}
