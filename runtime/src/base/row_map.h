/* A hash map from 64-bit keys to rows, for indexes. It cannot be walked, so its order is no matter.
 */
#ifndef THORP_BASE_ROW_MAP_H
#define THORP_BASE_ROW_MAP_H

#include "base/buffer.h"

#include <thorp/status.h>

/* It starts as zeros. Keys that differ only in their lowest two bits lie together in memory. */
struct row_map {
    struct row_slot {
        uint64_t key;
        size_t row_after; /* 0 in an empty slot */
    } * slots;
    size_t capacity; /* a power of two */
    struct buffer *memory;
};

/* Empties it, and makes room for `count` keys. */
thorp_status row_map_reset(struct row_map *map, size_t count, thorp_error *error);
void row_map_release(struct row_map *map);

static inline size_t row_map_room(const struct row_map *map)
{
    return map->capacity / 2;
}

/* There is room for it. A key that is there already gets the new row. */
void row_map_put(struct row_map *map, uint64_t key, size_t row);

/* The top bits of a product with the golden ratio, which spread a run of keys evenly. */
static inline size_t row_map_first_place(const struct row_map *map, uint64_t key)
{
    const uint64_t scattered = (key >> 2) * 0x9E3779B97F4A7C15U;
    return (scattered >> (64 - __builtin_ctzll(map->capacity)) & ~(uint64_t)3) | (key & 3);
}

/* Asks the processor for what getting this key will read. */
static inline void row_map_expect(const struct row_map *map, uint64_t key)
{
    __builtin_prefetch(&map->slots[row_map_first_place(map, key)]);
}

/* The key's own, or the empty one where it would go. */
static inline struct row_slot *row_map_slot(const struct row_map *map, uint64_t key)
{
    size_t place = row_map_first_place(map, key);
    while (map->slots[place].key != key && map->slots[place].row_after != 0)
        place = (place + 1) & (map->capacity - 1);
    return &map->slots[place];
}

/* -1 if it is not there. */
static inline ptrdiff_t row_map_get(const struct row_map *map, uint64_t key)
{
    return (ptrdiff_t)row_map_slot(map, key)->row_after - 1;
}

#endif
