#include "rules/csv/shape.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

static bool is_digits(const char *cell)
{
    return cell[0] != '\0' && cell[strspn(cell, "0123456789")] == '\0';
}

thorp_status shape_check_title(const struct csv_reader *row, const struct header *header,
                               const struct rules_file *file, thorp_error *error)
{
    const struct file_schema *schema = file->schema;
    const char *key = csv_reader_cell(row, header->key_at);
    size_t known = schema_find_column(schema, key);
    if (schema_is_table(schema))
        TRY(file_find_row(file, key, &known, error));
    size_t values = 0;
    size_t numbers = 0;
    for (size_t at = 0; at < header->width; at++) {
        const struct column_schema *column = header_column(header, schema, at);
        const char *cell = csv_reader_cell(row, at);
        const bool is_numeric = cell[0] != '\0' && cell[strspn(cell, "0123456789-.,")] == '\0';
        values += cell[0] != '\0' && (column != NULL || header->roles[at] == ROLE_VALUE);
        numbers += is_numeric && column != NULL && !column_has_text(column);
    }
    /* One number alone may be a note such as "Version,2". */
    if ((known != NOT_FOUND && values > 0) || (key[0] != '\0' && numbers > 1))
        return REFUSE(error, PLACE_LINE(row->text.source, row->line),
                      "the row \"%s\" stands above the header on line %zu; move the header up",
                      EXCERPT(key), header->line);
    return THORP_OK;
}

static bool may_be_decimals(const struct csv_reader *row, size_t at, char separator)
{
    return separator == ',' && at > 0 && is_digits(csv_reader_cell(row, at));
}

thorp_status shape_refuse_unnamed(const struct csv_reader *row, size_t at, char separator,
                                  thorp_error *error)
{
    const char *remedy = may_be_decimals(row, at, separator)
                             ? "where commas separate cells, write numbers like 1234.5"
                             : "put quotes around text that holds the separator, or remove it";
    return REFUSE(error, PLACE_LINE(row->text.source, row->line),
                  "\"%s\" is in column %zu, which the header does not name; %s",
                  EXCERPT(csv_reader_cell(row, at)), at + 1, remedy);
}

thorp_status shape_refuse_short(const struct csv_reader *row, const char *column,
                                thorp_error *error)
{
    return REFUSE(error, PLACE_LINE(row->text.source, row->line),
                  "the row that starts \"%s\" ends before the column %s; give it a cell "
                  "for each column of the header, even if empty, or remove it",
                  EXCERPT(csv_reader_cell(row, 0)), column);
}

thorp_status shape_refuse_total(const char *cell, const struct place *place, thorp_error *error)
{
    return REFUSE(error, place, "%s is the total of the rows above; remove the row of totals",
                  EXCERPT(cell));
}

/* Only text may be left off the end of a row: a missing number means that cells have shifted. */
static thorp_status check_not_short(const struct csv_reader *row, const struct header *header,
                                    const struct file_schema *schema, thorp_error *error)
{
    for (size_t at = row->cell_count; at < header->width; at++) {
        const struct column_schema *column = header_column(header, schema, at);
        if (column != NULL && (row->cell_count == 1 || !column_may_be_empty(column)))
            return shape_refuse_short(row, column->info.name, error);
    }
    return THORP_OK;
}

thorp_status shape_check_cells(const struct csv_reader *row, struct header *header,
                               const struct file_schema *schema, struct warnings *warnings,
                               thorp_error *error)
{
    const struct place *place = PLACE_LINE(row->text.source, row->line);
    for (size_t at = 0; at < row->cell_count; at++) {
        const char *cell = csv_reader_cell(row, at);
        const bool is_beyond = at >= header->width;
        if (cell[0] == '\0' || (!is_beyond && header->roles[at] != ROLE_UNNAMED))
            continue;
        if (is_beyond || may_be_decimals(row, at, header->separator))
            return shape_refuse_unnamed(row, at, header->separator, error);
        header->roles[at] = ROLE_UNKNOWN;
        TRY(warnings_add(warnings, error, place,
                         "column %zu has no name, so \"%s\" and the cells below it are ignored",
                         at + 1, EXCERPT(cell)));
    }
    return check_not_short(row, header, schema, error);
}

bool shape_is_total(const char *key, double number, double sum_above)
{
    static const char *const names[] = {"Total", "Totals", "Grand Total", "Sum"};
    const double tolerance = 1e-6;
    if (number == 0 || fabs(number - sum_above) > tolerance * fabs(number))
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_same_name(key, names[i]))
            return true;
    return false;
}
