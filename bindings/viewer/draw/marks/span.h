/* A rectangle of a map that has a texel of four bytes for each column. */
#ifndef VIEWER_DRAW_MARKS_SPAN_H
#define VIEWER_DRAW_MARKS_SPAN_H

#include "draw/texture.h"

#include <sys/param.h>

struct span {
    int low[2], end[2];
};

static const struct span NO_SPAN = {{INT32_MAX, INT32_MAX}, {0, 0}};

static inline void span_widen(struct span *span, struct span other)
{
    for (int axis = 0; axis < 2; axis++) {
        span->low[axis] = MIN(span->low[axis], other.low[axis]);
        span->end[axis] = MAX(span->end[axis], other.end[axis]);
    }
}

static inline void span_send(struct span span, struct texture texture, const void *map, int width)
{
    if (span.low[0] >= span.end[0])
        return;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, width);
    texture_write(texture, span.low[0], span.low[1], span.end[0] - span.low[0],
                  span.end[1] - span.low[1], GL_UNSIGNED_BYTE,
                  (const uint32_t *)map + (span.low[1] * width + span.low[0]));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

#endif
