/* A growing run of bytes. A failed allocation is remembered, so it is checked once, at the end. */
#ifndef THORP_BASE_TEXT_BUFFER_H
#define THORP_BASE_TEXT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. Its owner frees `bytes`. */
struct text_buffer {
    char *bytes; /* followed by a NUL; NULL until something has been added */
    size_t length;
    size_t capacity;
    bool failed;
};

void text_buffer_add_bytes(struct text_buffer *buffer, const void *bytes, size_t length);
void text_buffer_add(struct text_buffer *buffer, const char *text);

/* Hands over the text, which the caller frees, and empties the buffer. NULL if memory ran out. */
char *text_buffer_take(struct text_buffer *buffer);

#endif
