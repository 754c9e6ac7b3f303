/* The keys of a rules file as the labels of a table's column. */
#ifndef THORP_RULES_KEYS_H
#define THORP_RULES_KEYS_H

#include "base/table.h"
#include "rules/rules.h"

/* Like table_add, for a column whose values are rows of `file`. */
struct column *keys_add_column(struct table *table, const char *name,
                               const struct rules_file *file);

/* Adds a column of doubles that is named `prefix` and then `key` in lower case. */
thorp_status keys_add_metric(struct table *table, const char *prefix, const char *key,
                             struct column **out, thorp_error *error);

/* The row with this key in any letter case, or -1. */
int32_t keys_find(const struct rules_file *file, const char *key);

/* What a row is called: the text in `column`, or its key if that is empty. */
const char *keys_name(const struct rules_file *file, size_t row, const char *column);

/* For each of `count` rows of the file that a list column names: the last row that names it, or -1.
 */
void keys_invert(const struct rules_file *file, const char *column, int16_t *out, size_t count);

#endif
