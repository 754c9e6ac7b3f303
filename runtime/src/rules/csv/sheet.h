/* Layering one CSV text over a data file. */
#ifndef THORP_RULES_CSV_SHEET_H
#define THORP_RULES_CSV_SHEET_H

#include "rules/csv/reader.h"
#include "rules/file.h"

/* Updates the rows of `file` that the text names and appends its new ones. What a new row leaves
 * out comes from the same row of `fallback`, which may be NULL, or else from the defaults. A
 * refusal leaves `file` partly changed. */
thorp_status sheet_apply(const struct csv_text *text, struct rules_file *file,
                         const struct rules_file *fallback, struct warnings *warnings,
                         thorp_error *error);

#endif
