/* One buffer that many meshes share, so that one call can draw them all. */
#ifndef VIEWER_DRAW_LAND_ARENA_H
#define VIEWER_DRAW_LAND_ARENA_H

#include "common/memory.h"
#include "draw/gl.h"

/* In the arena's units. One of length 0 holds nothing. */
struct plot {
    size_t start, length;
};

/* Starts as zeros but for its unit. The buffer is another after it grows. */
struct arena {
    size_t unit; /* in bytes */
    size_t length;
    GLuint buffer;
    LIST(struct plot) gaps; /* in order, and never touching */
};

struct plot arena_store(struct arena *arena, const void *bytes, size_t size);
void arena_free(struct arena *arena, struct plot plot);
void arena_release(struct arena *arena);

#endif
