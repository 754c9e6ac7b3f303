#include "nav/listings.h"

#include "base/error.h"

#include <stdlib.h>

int32_t map_in_array(const void *maps, size_t row)
{
    return ((const int32_t *)maps)[row];
}

thorp_status listing_keep_map(const struct context *context, const struct argument *asked,
                              map_of_row *map_of, const void *things, struct table *out,
                              thorp_error *error)
{
    const struct maps *maps = context_system(context, &MAPS_SYSTEM);
    int32_t map = 0;
    TRY(maps_read(maps, asked, "map", THORP_ERR_ARGUMENT, &map, error));
    if (maps->count == 1)
        return THORP_OK;
    TRY(table_reserve(out, 0, error));
    size_t *others = malloc((out->rows + 1) * sizeof *others);
    if (others == NULL)
        return OUT_OF_MEMORY(error);
    size_t count = 0;
    for (size_t row = 0; row < out->rows; row++) {
        if (map_of(things, row) != map)
            others[count++] = row;
    }
    if (count > 0)
        table_remove_rows(out, others, count);
    free(others);
    return THORP_OK;
}
