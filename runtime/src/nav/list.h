/* A list of numbers that grows. It starts as zeros. */
#ifndef THORP_NAV_LIST_H
#define THORP_NAV_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns false early, for the functions whose only failure is that memory ran out. */
#define NEED(condition)   \
    do {                  \
        if (!(condition)) \
            return false; \
    } while (0)

/* Makes room for `wanted` items in the array that `items` points to. The new ones are zero. */
bool array_grow(void *items, size_t *room, size_t wanted, size_t item_size);

#define RESERVE(items, room, wanted) \
    ((wanted) <= (room) || array_grow(&(items), &(room), (wanted), sizeof *(items)))

struct list {
    uint32_t *items;
    size_t count, room;
};

static inline bool list_add(struct list *list, uint32_t item)
{
    NEED(RESERVE(list->items, list->room, list->count + 1));
    list->items[list->count++] = item;
    return true;
}

#endif
