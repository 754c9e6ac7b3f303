/* A data file as CSV text that reads back as the same values. */
#ifndef THORP_RULES_CSV_WRITER_H
#define THORP_RULES_CSV_WRITER_H

struct rules_file;

/* The caller frees it. NULL if memory ran out. */
char *csv_from_file(const struct rules_file *file);

/* Text that a spreadsheet would run as a formula is written behind an apostrophe. This skips it. */
const char *csv_without_formula_guard(const char *cell);

#endif
