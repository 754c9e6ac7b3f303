/* Lists the cells in which two states differ. */
#include "base/error.h"
#include "base/macros.h"
#include "base/state.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LEFT,
    RIGHT,
    SIDES
};

struct report {
    struct table *table;
    size_t limit;
    struct column *table_name, *column_name, *part, *row, *type;
    struct column *number[SIDES], *text[SIDES];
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
static bool write_value(const struct report *report, int side, const struct column *column,
                        size_t cell)
{
    const size_t line = report->table->rows - 1;
    double *number = (double *)report->number[side]->data + line;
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
        return column_set_text(report->text[side], line, digits);
    case THORP_UINT64:
        *number = (double)((const uint64_t *)column->data)[cell];
        (void)snprintf(digits, sizeof digits, "%" PRIu64, ((const uint64_t *)column->data)[cell]);
        return column_set_text(report->text[side], line, digits);
    default:
        return column_set_text(report->text[side], line, column_text(column, cell));
    }
}

static thorp_status report_cell(const struct report *report, const struct pair *pair, size_t row,
                                size_t part, thorp_error *error)
{
    TRY(table_grow(report->table, 1, error));
    const size_t line = report->table->rows - 1;
    const thorp_column *about = pair->about;
    ((int64_t *)report->row->data)[line] = (int64_t)row;
    ((int32_t *)report->type->data)[line] = (int32_t)about->type;
    bool written = column_set_text(report->table_name, line, pair->table_name) &&
                   column_set_text(report->column_name, line, about->name) &&
                   column_set_text(report->part, line, about->parts ? about->parts[part] : "");
    for (int side = LEFT; side < SIDES; side++) {
        ((double *)report->number[side]->data)[line] = NAN;
        if (written && row < pair->rows[side])
            written = write_value(report, side, pair->column[side], row * about->width + part);
    }
    return written ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status report_pair(const struct report *report, const struct pair *pair,
                                thorp_error *error)
{
    const size_t rows = MAX(pair->rows[LEFT], pair->rows[RIGHT]);
    for (size_t row = 0; row < rows; row++) {
        for (size_t part = 0; part < pair->about->width; part++) {
            if (report->table->rows == report->limit)
                return THORP_OK;
            if (!same_cell(pair, row, part))
                TRY(report_cell(report, pair, row, part, error));
        }
    }
    return THORP_OK;
}

static struct pair find_pair(const struct state *const states[SIDES], const char *table_name,
                             const thorp_column *about)
{
    struct pair pair = {.table_name = table_name, .about = about};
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
static thorp_status report_side(const struct report *report,
                                const struct state *const states[SIDES], int side,
                                thorp_error *error)
{
    for (size_t t = 0; t < states[side]->count; t++) {
        const struct table *table = states[side]->tables[t];
        for (size_t c = 0; c < table->column_count; c++) {
            const struct column *column = table->columns[c];
            const struct pair pair = find_pair(states, table->name, &column->about);
            if (!column->unhashed && (side == LEFT || pair.column[LEFT] == NULL))
                TRY(report_pair(report, &pair, error));
        }
    }
    return THORP_OK;
}

thorp_status state_diff(const struct state *left, const struct state *right, size_t limit,
                        struct table *out, thorp_error *error)
{
    struct report report = {.table = out, .limit = limit};
    report.table_name = table_add(out, "table", THORP_TEXT);
    report.column_name = table_add(out, "column", THORP_TEXT);
    report.part = table_add(out, "part", THORP_TEXT);
    report.row = table_add(out, "row", THORP_INT64);
    report.type = table_add(out, "type", THORP_INT32);
    report.number[LEFT] = table_add(out, "left", THORP_FLOAT64);
    report.number[RIGHT] = table_add(out, "right", THORP_FLOAT64);
    report.text[LEFT] = table_add(out, "left_text", THORP_TEXT);
    report.text[RIGHT] = table_add(out, "right_text", THORP_TEXT);
    TRY(table_check_complete(out, error));

    const struct state *const states[SIDES] = {left, right};
    TRY(report_side(&report, states, LEFT, error));
    return report_side(&report, states, RIGHT, error);
}
