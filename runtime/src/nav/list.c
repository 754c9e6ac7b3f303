#include "nav/list.h"

#include "base/macros.h"

#include <stdlib.h>
#include <string.h>

bool array_grow(void *items, size_t *room, size_t wanted, size_t item_size)
{
    const size_t larger = MAX(wanted, 2 * *room + 4);
    char *memory = NULL;
    memcpy(&memory, items, sizeof memory);
    memory = realloc(memory, larger * item_size);
    NEED(memory != NULL);
    memset(memory + *room * item_size, 0, (larger - *room) * item_size);
    memcpy(items, &memory, sizeof memory);
    *room = larger;
    return true;
}
