/* Catching rows that would be read as something that their author did not mean. */
#ifndef THORP_RULES_CSV_SHAPE_H
#define THORP_RULES_CSV_SHAPE_H

#include "rules/csv/header.h"
#include "rules/file.h"

/* Refuses a row above the header that holds data, as sorting a whole sheet leaves. */
thorp_status shape_check_title(const struct csv_reader *row, const struct header *header,
                               const struct rules_file *file, thorp_error *error);

/* Refuses a row whose cells do not line up with the header. Warns once of a column without a
 * name, which the header then treats as unknown. */
thorp_status shape_check_cells(const struct csv_reader *row, struct header *header,
                               const struct file_schema *schema, struct warnings *warnings,
                               thorp_error *error);

/* Whether a cell belongs to a row of totals, given the sum of the numbers above it. */
bool shape_is_total(const char *key, double number, double sum_above);

/* The refusals of a cell under no name, of a row that ends before `column`, and of a total. */
thorp_status shape_refuse_unnamed(const struct csv_reader *row, size_t at, char separator,
                                  thorp_error *error);
thorp_status shape_refuse_short(const struct csv_reader *row, const char *column,
                                thorp_error *error);
thorp_status shape_refuse_total(const char *cell, const struct place *place, thorp_error *error);

#endif
