#include "items/stacks/listing.h"

#include "base/error.h"

static void add_chosen(struct table *out, const struct column *source, const struct list *chosen)
{
    const int32_t *all = source->data;
    int32_t *values = column_values(table_declare(out, &source->about));
    for (size_t i = 0; values != NULL && i < chosen->count; i++)
        values[i] = all[chosen->items[i]];
}

thorp_status stacks_list(const struct items *items, const struct list *chosen,
                         const struct cell *cells, struct table *out, thorp_error *error)
{
    static const char *const copied[] = {"id", "item", "material", "quality", "count"};
    TRY(table_grow(out, chosen->count, error));
    for (size_t i = 0; i < COUNT_OF(copied); i++)
        add_chosen(out, table_find(items->stacks.table, copied[i]), chosen);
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
