#include "base/text_map.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    FIRST_CAPACITY = 32
};

struct text_map_slot {
    const char *text;
    size_t hash;
    size_t value;
};

static size_t hash_of(const char *text)
{
    return (size_t)XXH3_64bits(text, strlen(text));
}

/* The slot that holds `text`, or the empty one where it belongs. */
static struct text_map_slot *slot_for(const struct text_map *map, const char *text, size_t hash)
{
    for (size_t probe = hash;; probe++) {
        struct text_map_slot *slot = &map->slots[probe & (map->capacity - 1)];
        if (slot->text == NULL || (slot->hash == hash && strcmp(slot->text, text) == 0))
            return slot;
    }
}

const size_t *text_map_find(const struct text_map *map, const char *text)
{
    if (map->count == 0)
        return NULL;
    const struct text_map_slot *slot = slot_for(map, text, hash_of(text));
    return slot->text != NULL ? &slot->value : NULL;
}

static bool grow(struct text_map *map)
{
    const size_t capacity = map->capacity == 0 ? FIRST_CAPACITY : 2 * map->capacity;
    const struct text_map grown = {calloc(capacity, sizeof *grown.slots), capacity, map->count};
    if (grown.slots == NULL)
        return false;
    for (size_t i = 0; i < map->capacity; i++) {
        const struct text_map_slot slot = map->slots[i];
        if (slot.text != NULL)
            *slot_for(&grown, slot.text, slot.hash) = slot;
    }
    free(map->slots);
    *map = grown;
    return true;
}

bool text_map_add(struct text_map *map, const char *text, size_t value)
{
    if (2 * map->count >= map->capacity && !grow(map))
        return false;
    const size_t hash = hash_of(text);
    *slot_for(map, text, hash) = (struct text_map_slot){text, hash, value};
    map->count++;
    return true;
}

void text_map_free(struct text_map *map)
{
    free(map->slots);
    *map = (struct text_map){0};
}
