/* A hash map from exact texts, which it borrows, to numbers. */
#ifndef THORP_BASE_TEXT_MAP_H
#define THORP_BASE_TEXT_MAP_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
struct text_map {
    struct text_map_slot *slots;
    size_t capacity;
    size_t count;
};

/* NULL if `text` is not in the map. */
const size_t *text_map_find(const struct text_map *map, const char *text);

/* Adds a text that is not in the map yet. False if memory ran out. */
bool text_map_add(struct text_map *map, const char *text, size_t value);

void text_map_free(struct text_map *map);

#endif
