#include "rules/keys.h"

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

struct column *keys_add_column(struct table *table, const char *name, const struct rules_file *file)
{
    return table_add_labelled(table, name, rules_keys(file), rules_rows(file));
}

thorp_status keys_add_metric(struct table *table, const char *prefix, const char *key,
                             struct column **out, thorp_error *error)
{
    char *folded = text_fold(key);
    char *name = folded != NULL ? text_join(prefix, "", folded) : NULL;
    free(folded);
    if (name == NULL)
        return OUT_OF_MEMORY(error);
    *out = table_add(table, name, THORP_FLOAT64);
    free(name);
    return THORP_OK;
}

int32_t keys_find(const struct rules_file *file, const char *key)
{
    for (size_t row = 0; row < rules_rows(file); row++) {
        if (text_same_name(rules_key(file, row), key))
            return (int32_t)row;
    }
    return -1;
}

const char *keys_name(const struct rules_file *file, size_t row, const char *column)
{
    const char *name = rules_text(file, row, column);
    return *name != '\0' ? name : rules_key(file, row);
}

void keys_invert(const struct rules_file *file, const char *column, int16_t *out, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = -1;
    for (size_t row = 0; row < rules_rows(file); row++) {
        size_t length = 0;
        const struct rules_item *items = rules_list(file, row, column, &length);
        for (size_t i = 0; i < length; i++)
            out[items[i].index] = (int16_t)row;
    }
}
