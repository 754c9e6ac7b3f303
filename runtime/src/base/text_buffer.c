#include "base/text_buffer.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPARE_BYTES = 256
};

void text_buffer_add_bytes(struct text_buffer *buffer, const void *bytes, size_t length)
{
    if (buffer->failed)
        return;
    if (buffer->bytes == NULL || buffer->length + length >= buffer->capacity) {
        const size_t capacity = 2 * buffer->length + length + SPARE_BYTES;
        char *grown = realloc(buffer->bytes, capacity);
        if (grown == NULL) {
            buffer->failed = true;
            return;
        }
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void text_buffer_add(struct text_buffer *buffer, const char *text)
{
    text_buffer_add_bytes(buffer, text, strlen(text));
}

char *text_buffer_take(struct text_buffer *buffer)
{
    text_buffer_add(buffer, "");
    char *text = buffer->bytes;
    if (buffer->failed) {
        free(text);
        text = NULL;
    }
    *buffer = (struct text_buffer){0};
    return text;
}
