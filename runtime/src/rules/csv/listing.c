#include "rules/csv/listing.h"

#include "base/error.h"
#include "base/text.h"
#include "base/text_map.h"
#include "rules/csv/header.h"
#include "rules/csv/numbers.h"
#include "rules/csv/shape.h"
#include "rules/csv/writer.h"

#include <math.h>
#include <stdlib.h>

struct field {
    struct column *column;
    double largest; /* 0 for text */
    double sum;
};

struct listing {
    const thorp_csv_column *known;
    size_t known_count;
    char **folded; /* each known name */
    struct text_map by_name;
    bool *lacked_memory; /* while scoring, which cannot fail */

    struct header header;
    struct field *fields; /* one for each cell of the header */
    struct csv_reader row;
    struct number_style style;
    struct table *out;
};

static thorp_status index_names(struct listing *listing, thorp_error *error)
{
    listing->folded = calloc(listing->known_count, sizeof *listing->folded);
    if (listing->folded == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < listing->known_count; i++) {
        const char *name = listing->folded[i] = text_fold(listing->known[i].name);
        if (name == NULL)
            return OUT_OF_MEMORY(error);
        if (!text_map_find(&listing->by_name, name) && !text_map_add(&listing->by_name, name, i))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static const thorp_csv_column *find_known(const struct listing *listing, const char *cell)
{
    char *folded = text_fold(csv_without_formula_guard(cell));
    *listing->lacked_memory |= folded == NULL;
    const size_t *index = folded ? text_map_find(&listing->by_name, folded) : NULL;
    free(folded);
    return index ? &listing->known[*index] : NULL;
}

static size_t count_known(const struct csv_reader *row, const void *listing)
{
    size_t count = 0;
    for (size_t at = 0; at < row->cell_count; at++)
        count += find_known(listing, csv_reader_cell(row, at)) != NULL;
    return count;
}

static thorp_status declare_fields(struct listing *listing, thorp_error *error)
{
    const struct csv_reader *row = &listing->row;
    listing->header.width = row->cell_count;
    listing->fields = calloc(row->cell_count, sizeof *listing->fields);
    if (listing->fields == NULL)
        return OUT_OF_MEMORY(error);
    table_add(listing->out, "line", THORP_INT64);
    for (size_t at = 0; at < row->cell_count; at++) {
        const char *cell = csv_reader_cell(row, at);
        const thorp_csv_column *known = find_known(listing, cell);
        struct field *field = &listing->fields[at];
        field->largest = known ? known->largest : 0;
        field->column = table_add(listing->out, csv_without_formula_guard(cell),
                                  field->largest > 0 ? THORP_FLOAT64 : THORP_TEXT);
    }
    return *listing->lacked_memory ? OUT_OF_MEMORY(error)
                                   : table_check_complete(listing->out, error);
}

/* Sorting a whole sheet moves rows of data above the header. Unlike a title, they fill it. */
static thorp_status check_title(const struct listing *listing, thorp_error *error)
{
    const struct csv_reader *row = &listing->row;
    size_t filled = 0;
    for (size_t at = 0; at < row->cell_count; at++)
        filled += csv_reader_cell(row, at)[0] != '\0';
    if (filled < 2 || 2 * filled <= listing->header.width)
        return THORP_OK;
    return REFUSE(error, PLACE_LINE(row->text.source, row->line),
                  "the row \"%s\" stands above the header on line %zu; move the header up",
                  EXCERPT(csv_reader_cell(row, 0)), listing->header.line);
}

static thorp_status check_width(const struct listing *listing, thorp_error *error)
{
    const struct csv_reader *row = &listing->row;
    for (size_t at = listing->header.width; at < row->cell_count; at++) {
        if (csv_reader_cell(row, at)[0] != '\0')
            return shape_refuse_unnamed(row, at, listing->header.separator, error);
    }
    for (size_t at = row->cell_count; at < listing->header.width; at++) {
        const struct field *field = &listing->fields[at];
        if (field->largest > 0 || (row->cell_count == 1 && field->column->about.name[0] != '\0'))
            return shape_refuse_short(row, field->column->about.name, error);
    }
    return THORP_OK;
}

static thorp_status read_cell(struct listing *listing, size_t at, thorp_error *error)
{
    struct field *field = &listing->fields[at];
    const size_t row = listing->out->rows - 1;
    const char *cell = csv_reader_cell(&listing->row, at);
    if (field->column->about.type == THORP_TEXT) {
        const bool stored = column_set_text(field->column, row, csv_without_formula_guard(cell));
        return stored ? THORP_OK : OUT_OF_MEMORY(error);
    }
    double *number = (double *)field->column->data + row;
    *number = NAN;
    if (cell[0] == '\0')
        return THORP_OK;
    const struct place place = {.source = listing->row.text.source,
                                .line = listing->row.line,
                                .column = field->column->about.name};
    TRY(number_style_read(&listing->style, cell, field->largest, &place, number, error));
    if (shape_is_total(csv_reader_cell(&listing->row, 0), *number, field->sum))
        return shape_refuse_total(cell, &place, error);
    field->sum += *number;
    return THORP_OK;
}

static thorp_status read_header(struct listing *listing, thorp_error *error)
{
    do
        TRY(csv_reader_next(&listing->row, error));
    while (listing->row.line < listing->header.line);
    return declare_fields(listing, error);
}

static thorp_status read_row(struct listing *listing, thorp_error *error)
{
    struct table *out = listing->out;
    if (listing->row.line < listing->header.line)
        return check_title(listing, error);
    if (listing->row.line == listing->header.line)
        return THORP_OK;
    TRY(check_width(listing, error));
    TRY(table_grow(out, 1, error));
    ((int64_t *)out->columns[0]->data)[out->rows - 1] = (int64_t)listing->row.line;
    for (size_t at = 0; at < listing->header.width; at++)
        TRY(read_cell(listing, at, error));
    return THORP_OK;
}

static thorp_status read_rows(struct listing *listing, thorp_error *error)
{
    number_style_start(&listing->style, listing->header.separator);
    TRY(csv_reader_next(&listing->row, error));
    while (listing->row.cell_count > 0) {
        TRY(read_row(listing, error));
        TRY(csv_reader_next(&listing->row, error));
    }
    return number_style_finish(&listing->style, error);
}

static thorp_status pass_over(struct listing *listing, const struct csv_text *text,
                              thorp_status (*read)(struct listing *, thorp_error *),
                              thorp_error *error)
{
    csv_reader_open(&listing->row, text, listing->header.separator);
    const thorp_status status = read(listing, error);
    csv_reader_close(&listing->row);
    return status;
}

static thorp_status read_text(struct listing *listing, const struct csv_text *text,
                              thorp_error *error)
{
    TRY(csv_check_encoding(text, error));
    TRY(index_names(listing, error));
    const struct header_judge judge = {count_known, listing, listing->known_count};
    TRY(header_search(text, &judge, &listing->header, error));
    if (*listing->lacked_memory)
        return OUT_OF_MEMORY(error);
    if (listing->header.line == 0)
        return REFUSE(error, PLACE(text->source),
                      "%s; start it with a row that names the columns, such as %s, separated by "
                      "commas, semicolons or tabs",
                      text->length == 0 ? "the file is empty" : "found no header",
                      listing->known[0].name);
    TRY(pass_over(listing, text, read_header, error));
    return pass_over(listing, text, read_rows, error);
}

thorp_status listing_read(const struct csv_text *text, const thorp_csv_column *known,
                          size_t known_count, struct table *out, thorp_error *error)
{
    bool lacked_memory = false;
    struct listing listing = {
        .known = known, .known_count = known_count, .lacked_memory = &lacked_memory, .out = out};
    const thorp_status status = read_text(&listing, text, error);
    for (size_t i = 0; listing.folded != NULL && i < known_count; i++)
        free(listing.folded[i]);
    free((void *)listing.folded);
    text_map_free(&listing.by_name);
    free(listing.fields);
    return status;
}
