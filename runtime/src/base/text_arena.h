/* Copies of many small texts, which never move and are freed together. */
#ifndef THORP_BASE_TEXT_ARENA_H
#define THORP_BASE_TEXT_ARENA_H

#include <stddef.h>

/* Starts zeroed. */
struct text_arena {
    struct text_block *newest;
};

/* Both give a text that ends in a NUL, or NULL if memory ran out. */
char *text_arena_copy(struct text_arena *arena, const char *text);
char *text_arena_copy_bytes(struct text_arena *arena, const char *bytes, size_t length);

void text_arena_free(struct text_arena *arena);

#endif
