#include "base/text_arena.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPARE_BYTES = 4000
};

struct text_block {
    struct text_block *older;
    size_t used;
    size_t size;
    char bytes[];
};

char *text_arena_copy_bytes(struct text_arena *arena, const char *bytes, size_t length)
{
    struct text_block *block = arena->newest;
    if (block == NULL || block->used + length >= block->size) {
        const size_t size = length + SPARE_BYTES;
        block = malloc(sizeof *block + size);
        if (block == NULL)
            return NULL;
        *block = (struct text_block){.older = arena->newest, .size = size};
        arena->newest = block;
    }
    char *copy = block->bytes + block->used;
    memcpy(copy, bytes, length);
    copy[length] = '\0';
    block->used += length + 1;
    return copy;
}

char *text_arena_copy(struct text_arena *arena, const char *text)
{
    return text_arena_copy_bytes(arena, text, strlen(text));
}

void text_arena_free(struct text_arena *arena)
{
    while (arena->newest != NULL) {
        struct text_block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
