/* A data file as CSV text that reads back as the same values. */
#ifndef THORP_RULES_CSV_WRITER_H
#define THORP_RULES_CSV_WRITER_H

#include "base/text.h"
#include "base/text_buffer.h"
#include "rules/schema.h"

struct rules_file;

/* Adds a cell of text, with quotes and a guard against formulas if it needs them. */
void csv_add_text(struct text_buffer *out, const char *text);

/* A value without those. The macro's lasts until the end of the block. */
const char *csv_cell_text(const struct column_schema *column, const thorp_rules_value *value,
                          char out[NUMBER_TEXT_SIZE]);
#define CSV_CELL_TEXT(column, value) csv_cell_text((column), (value), (char[NUMBER_TEXT_SIZE]){0})

/* The caller frees it. NULL if memory ran out. */
char *csv_from_file(const struct rules_file *file);

/* The same for a sealed file, which keeps the text, since every save and load wants it again. */
const char *csv_of_sealed(struct rules_file *file);

/* Text that a spreadsheet would run as a formula is written behind an apostrophe. This skips it. */
const char *csv_without_formula_guard(const char *cell);

#endif
