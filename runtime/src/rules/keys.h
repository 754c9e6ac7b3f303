/* The keys of a rules file as the labels of a table's column. */
#ifndef THORP_RULES_KEYS_H
#define THORP_RULES_KEYS_H

#include "base/table.h"
#include "rules/rules.h"

/* Like table_add, for a column whose values are rows of `file`. */
struct column *keys_add_column(struct table *table, const char *name,
                               const struct rules_file *file);

#endif
