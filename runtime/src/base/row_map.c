#include "base/row_map.h"

#include "base/error.h"

#include <string.h>

thorp_status row_map_reset(struct row_map *map, size_t count, thorp_error *error)
{
    size_t capacity = 16;
    while (capacity < 2 * count)
        capacity *= 2;
    if (capacity == map->capacity) {
        /* Fresh memory would cost a fault for each page. */
        memset(map->slots, 0, capacity * sizeof *map->slots);
        return THORP_OK;
    }
    struct buffer *memory = buffer_create(capacity * sizeof(struct row_slot));
    if (memory == NULL)
        return OUT_OF_MEMORY(error);
    row_map_release(map);
    *map = (struct row_map){memory->data, capacity, memory};
    return THORP_OK;
}

void row_map_release(struct row_map *map)
{
    buffer_release(map->memory);
}

void row_map_put(struct row_map *map, uint64_t key, size_t row)
{
    *row_map_slot(map, key) = (struct row_slot){key, row + 1};
}
