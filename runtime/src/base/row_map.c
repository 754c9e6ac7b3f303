#include "base/row_map.h"

#include "base/draw.h"
#include "base/error.h"

thorp_status row_map_reset(struct row_map *map, size_t count, thorp_error *error)
{
    size_t capacity = 16;
    while (capacity < 2 * count)
        capacity *= 2;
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

static size_t first_place(const struct row_map *map, uint64_t key)
{
    return (draw_mix(key >> 2) << 2 | (key & 3)) & (map->capacity - 1);
}

void row_map_expect(const struct row_map *map, uint64_t key)
{
    __builtin_prefetch(&map->slots[first_place(map, key)]);
}

/* The key's own, or the empty one where it would go. */
static struct row_slot *slot_of(const struct row_map *map, uint64_t key)
{
    size_t place = first_place(map, key);
    while (map->slots[place].row_after != 0 && map->slots[place].key != key)
        place = (place + 1) & (map->capacity - 1);
    return &map->slots[place];
}

void row_map_put(struct row_map *map, uint64_t key, size_t row)
{
    *slot_of(map, key) = (struct row_slot){key, row + 1};
}

ptrdiff_t row_map_get(const struct row_map *map, uint64_t key)
{
    return (ptrdiff_t)slot_of(map, key)->row_after - 1;
}
