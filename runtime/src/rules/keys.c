#include "rules/keys.h"

#include <stdlib.h>

struct column *keys_add_column(struct table *table, const char *name, const struct rules_file *file)
{
    if (table == NULL)
        return NULL;
    const size_t count = rules_rows(file);
    const char **keys = calloc(count + 1, sizeof *keys);
    if (keys == NULL) {
        table->incomplete = true;
        return NULL;
    }
    for (size_t row = 0; row < count; row++)
        keys[row] = rules_key(file, row);
    struct column *column = table_add_labelled(table, name, keys, count);
    free(keys);
    return column;
}
