#include "items/stacks/listing.h"

#include "base/error.h"

#include <string.h>

void stacks_list_columns(const struct items *items, const struct list *chosen,
                         const char *const *names, size_t count, struct table *out)
{
    for (size_t name = 0; name < count; name++) {
        const struct column *source = table_find(items->stacks.table, names[name]);
        const size_t bytes = source->row_bytes;
        char *values = column_values(table_declare(out, &source->about));
        for (size_t i = 0; values != NULL && i < chosen->count; i++)
            memcpy(values + i * bytes, (const char *)source->data + chosen->items[i] * bytes,
                   bytes);
    }
}

thorp_status stacks_list(const struct items *items, const struct list *chosen,
                         const struct cell *cells, struct table *out, thorp_error *error)
{
    static const char *const copied[] = {"id", "item", "material", "quality", "count"};
    TRY(table_grow(out, chosen->count, error));
    stacks_list_columns(items, chosen, copied, COUNT_OF(copied), out);
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *z = TABLE_VALUES(out, "z", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t i = 0; i < chosen->count; i++) {
        const struct cell cell = cells != NULL ? cells[i] : items->stacks.cell[chosen->items[i]];
        x[i] = cell.x;
        y[i] = cell.y;
        z[i] = cell.z;
    }
    return THORP_OK;
}
