#include "common/memory.h"

#include "common/fatal.h"

void *present(void *memory)
{
    if (memory == NULL)
        fatal("out of memory; try a smaller world or fewer people");
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return present(calloc(count > 0 ? count : 1, size));
}

void *list_with_room(void *items, size_t *room, size_t count, size_t size)
{
    if (items != NULL && count <= *room)
        return items;
    *room = count + count / 2 + 8;
    return present(reallocarray(items, *room, size));
}
