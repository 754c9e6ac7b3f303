/* A binary heap that gives its least key first. Its user provides the room. */
#ifndef THORP_BASE_HEAP_H
#define THORP_BASE_HEAP_H

#include <stddef.h>
#include <stdint.h>

struct heap {
    uint64_t *keys;
    size_t count;
};

static inline void heap_push(struct heap *heap, uint64_t key)
{
    size_t place = heap->count++;
    for (; place > 0 && heap->keys[(place - 1) / 2] > key; place = (place - 1) / 2)
        heap->keys[place] = heap->keys[(place - 1) / 2];
    heap->keys[place] = key;
}

static inline uint64_t heap_pop(struct heap *heap)
{
    uint64_t *keys = heap->keys;
    const uint64_t least = keys[0];
    const uint64_t last = keys[--heap->count];
    size_t place = 0;
    for (size_t child = 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count && keys[child + 1] < keys[child];
        if (keys[child] >= last)
            break;
        keys[place] = keys[child];
        place = child;
    }
    keys[place] = last;
    return least;
}

#endif
