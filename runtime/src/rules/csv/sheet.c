#include "rules/csv/sheet.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/csv/header.h"
#include "rules/csv/shape.h"
#include "rules/csv/writer.h"
#include "rules/value.h"

#include <string.h>

enum {
    MOST_EDITS_IN_A_TYPO = 2,
    MOST_ROWS_TO_PROOFREAD = 255 /* a table that may have more is a list of names */
};

struct column_tally {
    size_t line; /* the last that set this column, or 0 */
    double sum;
};

struct sheet {
    struct rules_file *file;
    const struct file_schema *schema;
    const struct rules_file *fallback;
    struct warnings *warnings;
    struct header header;
    struct csv_reader row;
    struct number_style style;
    struct column_tally *tallies;
    size_t *row_lines; /* the line that named each row of the file, or 0 */
    size_t row_line_capacity;
};

static struct place place_of(const struct sheet *sheet, const char *key, const char *column)
{
    return (struct place){sheet->row.text.source, sheet->row.line, column, key};
}

static thorp_status read_cell(struct sheet *sheet, size_t row, size_t column, const char *cell,
                              const struct place *place, thorp_error *error)
{
    thorp_rules_value value = {0};
    const struct column_schema *schema = &sheet->schema->columns[column];
    sheet->tallies[column].line = sheet->row.line;
    TRY(value_from_cell(schema, cell, &sheet->style, &sheet->file->texts, place, &value, error));
    TRY(file_set(sheet->file, row, column, value, place, error));
    const bool is_changed = file_cell(sheet->file, row, column)->set_by == sheet->file->layer.mod;
    return is_changed ? file_check_layer(sheet->file, schema->info.read_by, place, error)
                      : THORP_OK;
}

static thorp_status refuse_duplicate(const struct sheet *sheet, const char *key, size_t first_line,
                                     thorp_error *error)
{
    const struct place place = place_of(sheet, NULL, header_key_name(sheet->schema));
    return REFUSE(error, &place, "\"%s\" is a duplicate of the key on line %zu; keep one of them",
                  EXCERPT(key), first_line);
}

/* Fills the columns of a new row that were not set on or after `line`. */
static thorp_status complete_row(struct sheet *sheet, size_t row, size_t line, thorp_error *error)
{
    const char *key = sheet->file->keys[row];
    size_t source = NOT_FOUND;
    if (sheet->fallback != NULL)
        TRY(file_find_row(sheet->fallback, key, &source, error));
    for (size_t i = 0; i < sheet->schema->info.column_count; i++) {
        const struct column_schema *column = &sheet->schema->columns[i];
        if (sheet->tallies[i].line >= line)
            continue;
        if (source != NOT_FOUND)
            TRY(file_copy_cell(sheet->file, row, i, file_cell(sheet->fallback, source, i), error));
        else if (!column->has_default)
            TOLERATE(sheet->warnings,
                     REFUSE(error, PLACE_LINE(sheet->row.text.source, line),
                            "the new row \"%s\" has no %s, which is required; give it a value",
                            EXCERPT(key), column->info.name),
                     error);
    }
    return THORP_OK;
}

static thorp_status read_key_and_value(struct sheet *sheet, const char *key, thorp_error *error)
{
    const char *cell = csv_reader_cell(&sheet->row, sheet->header.value_at);
    const size_t column = schema_find_column(sheet->schema, key);
    if (column == NOT_FOUND) {
        if (warnings_are_full(sheet->warnings))
            return THORP_OK;
        return warnings_add(sheet->warnings, error,
                            PLACE_LINE(sheet->row.text.source, sheet->row.line),
                            "the unknown key \"%s\" is ignored; the nearest known one is %s",
                            EXCERPT(key), schema_nearest_column(sheet->schema, key));
    }
    if (sheet->tallies[column].line != 0)
        return refuse_duplicate(sheet, key, sheet->tallies[column].line, error);
    const struct place place = place_of(sheet, key, "Value");
    if (cell[0] == '\0' && !column_may_be_empty(&sheet->schema->columns[column]))
        return REFUSE(error, &place, "the value is empty; give one or remove the row");
    return read_cell(sheet, 0, column, cell, &place, error);
}

static thorp_status add_row(struct sheet *sheet, const char *key, thorp_error *error)
{
    const struct place place = place_of(sheet, NULL, sheet->schema->info.key);
    if (sheet->file->row_count == sheet->schema->most_rows)
        return FAIL_AT(error, THORP_ERR_LIMIT, &place,
                       "\"%s\" is one row too many, as the limit for %s is %zu; remove rows, or "
                       "drop the earlier ones by listing the file under \"replace\" in mod.json",
                       EXCERPT(key), sheet->schema->info.name, sheet->schema->most_rows);
    TRY(file_check_layer(sheet->file, sheet->schema->info.read_by, &place, error));
    TRY(keep_text(key, &sheet->file->texts, &place, &key, error));
    return file_add_row(sheet->file, key, error);
}

static thorp_status claim_row(struct sheet *sheet, size_t row, const char *key, thorp_error *error)
{
    const size_t had = sheet->row_line_capacity;
    if (row >= had) {
        const size_t capacity = 2 * sheet->file->row_count;
        size_t *lines = realloc(sheet->row_lines, capacity * sizeof *lines);
        if (lines == NULL)
            return OUT_OF_MEMORY(error);
        memset(lines + had, 0, (capacity - had) * sizeof *lines);
        sheet->row_lines = lines;
        sheet->row_line_capacity = capacity;
    }
    if (sheet->row_lines[row] != 0)
        return refuse_duplicate(sheet, key, sheet->row_lines[row], error);
    sheet->row_lines[row] = sheet->row.line;
    return THORP_OK;
}

static thorp_status read_table_cell(struct sheet *sheet, size_t row, size_t at, thorp_error *error)
{
    const struct column_schema *column = header_column(&sheet->header, sheet->schema, at);
    const char *cell = csv_reader_cell(&sheet->row, at);
    if (column == NULL || (cell[0] == '\0' && !column_may_be_empty(column)))
        return THORP_OK;
    const size_t index = sheet->header.roles[at];
    const struct place place = place_of(sheet, sheet->file->keys[row], column->info.name);
    TRY(read_cell(sheet, row, index, cell, &place, error));
    /* Only packed rules have a fallback, and all of their rows are data. */
    if (column_has_text(column) || sheet->fallback != NULL)
        return THORP_OK;
    const double number = file_cell(sheet->file, row, index)->value.number;
    if (shape_is_total(place.key, number, sheet->tallies[index].sum))
        return shape_refuse_total(cell, &place, error);
    sheet->tallies[index].sum += number;
    return THORP_OK;
}

static thorp_status read_table_row(struct sheet *sheet, const char *key, thorp_error *error)
{
    size_t row = NOT_FOUND;
    TRY(file_find_row(sheet->file, key, &row, error));
    const bool is_new = row == NOT_FOUND;
    if (is_new) {
        row = sheet->file->row_count;
        TRY(add_row(sheet, key, error));
    }
    TRY(claim_row(sheet, row, key, error));
    for (size_t at = 0; at < sheet->row.cell_count; at++)
        TOLERATE(sheet->warnings, read_table_cell(sheet, row, at, error), error);
    return is_new ? complete_row(sheet, row, sheet->row.line, error) : THORP_OK;
}

/* A row without a key may only hold notes, in columns that are ignored. */
static thorp_status check_keyless_row(const struct sheet *sheet, thorp_error *error)
{
    for (size_t at = 0; at < sheet->header.width && at < sheet->row.cell_count; at++) {
        const char *cell = csv_reader_cell(&sheet->row, at);
        const struct place place = place_of(sheet, NULL, header_key_name(sheet->schema));
        if (cell[0] != '\0' && sheet->header.roles[at] != ROLE_UNKNOWN)
            return REFUSE(error, &place,
                          "the row that holds \"%s\" has no key; give it one, or remove the row",
                          EXCERPT(cell));
    }
    return THORP_OK;
}

static thorp_status read_row(struct sheet *sheet, thorp_error *error)
{
    if (sheet->row.line < sheet->header.line)
        return shape_check_title(&sheet->row, &sheet->header, sheet->file, error);
    if (sheet->row.line == sheet->header.line)
        return THORP_OK;
    TRY(shape_check_cells(&sheet->row, &sheet->header, sheet->schema, sheet->warnings, error));
    const char *key = csv_without_formula_guard(csv_reader_cell(&sheet->row, sheet->header.key_at));
    if (key[0] == '\0')
        return check_keyless_row(sheet, error);
    if (schema_is_table(sheet->schema))
        return read_table_row(sheet, key, error);
    return read_key_and_value(sheet, key, error);
}

/* A row that the text also names cannot be the one that was meant. Another first letter is more
 * often another word, as with Toast and Boast. */
static thorp_status warn_of_typo(const struct sheet *sheet, size_t row, size_t earlier_rows,
                                 thorp_error *error)
{
    struct nearest_name nearest = {.wanted = sheet->file->keys[row]};
    for (size_t earlier = 0; earlier < earlier_rows; earlier++) {
        const char *key = sheet->file->keys[earlier];
        if (sheet->row_lines[earlier] == 0 && text_start_alike(key, nearest.wanted))
            nearest_name_offer(&nearest, key);
    }
    if (nearest.best == NULL || nearest.distance > MOST_EDITS_IN_A_TYPO ||
        2 * nearest.distance > strlen(nearest.wanted))
        return THORP_OK;
    return warnings_add(sheet->warnings, error,
                        PLACE_LINE(sheet->row.text.source, sheet->row_lines[row]),
                        "\"%s\" is added as a new row; did you mean \"%s\"? If both are wanted, "
                        "list both in this file",
                        EXCERPT(nearest.wanted), EXCERPT(nearest.best));
}

static thorp_status proofread_new_keys(const struct sheet *sheet, size_t earlier_rows,
                                       thorp_error *error)
{
    if (sheet->row_lines == NULL || sheet->schema->most_rows > MOST_ROWS_TO_PROOFREAD)
        return THORP_OK;
    for (size_t row = earlier_rows; row < sheet->file->row_count; row++)
        TRY(warn_of_typo(sheet, row, earlier_rows, error));
    return THORP_OK;
}

static thorp_status read_rows(struct sheet *sheet, thorp_error *error)
{
    const size_t earlier_rows = sheet->file->row_count;
    const bool needs_its_row = !schema_is_table(sheet->schema) && sheet->file->row_count == 0;
    if (needs_its_row)
        TRY(file_add_row(sheet->file, "", error));
    TRY(csv_reader_next(&sheet->row, error));
    while (sheet->row.cell_count > 0) {
        TOLERATE(sheet->warnings, read_row(sheet, error), error);
        TRY(csv_reader_next(&sheet->row, error));
    }
    if (needs_its_row)
        TRY(complete_row(sheet, 0, sheet->header.line, error));
    if (sheet->file->row_count < sheet->schema->fewest_rows)
        return REFUSE(error, PLACE(sheet->row.text.source),
                      "%s would have %zu rows but needs at least %zu; add rows below the header",
                      sheet->schema->info.name, sheet->file->row_count, sheet->schema->fewest_rows);
    TOLERATE(sheet->warnings, number_style_finish(&sheet->style, error), error);
    return proofread_new_keys(sheet, earlier_rows, error);
}

static thorp_status read_text(struct sheet *sheet, const struct csv_text *text, thorp_error *error)
{
    TRY(csv_check_encoding(text, error));
    TRY(header_find(text, sheet->schema, sheet->warnings, &sheet->header, error));
    number_style_start(&sheet->style, sheet->header.separator);
    csv_reader_open(&sheet->row, text, sheet->header.separator);
    const thorp_status status = read_rows(sheet, error);
    csv_reader_close(&sheet->row);
    return status;
}

thorp_status sheet_apply(const struct csv_text *text, struct rules_file *file,
                         const struct rules_file *fallback, struct warnings *warnings,
                         thorp_error *error)
{
    struct sheet sheet = {
        .file = file, .schema = file->schema, .fallback = fallback, .warnings = warnings};
    sheet.tallies = calloc(file->schema->info.column_count, sizeof *sheet.tallies);
    if (sheet.tallies == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = read_text(&sheet, text, error);
    header_free(&sheet.header);
    free(sheet.tallies);
    free(sheet.row_lines);
    return status;
}
