/* Draws a quad for each item of a list that changes every frame. The shader makes the corners from
 * gl_VertexID, and both sides show. */
#ifndef VIEWER_DRAW_MARKS_QUADS_H
#define VIEWER_DRAW_MARKS_QUADS_H

#include "draw/gl.h"
#include "draw/view.h"

struct quads {
    GLuint program, array, buffer;
    size_t item_size;
};

/* Takes over the program. */
struct quads quads_create(GLuint program, const struct attribute *fields, size_t field_count,
                          size_t item_size);
void quads_release(struct quads *quads);
void quads_draw(const struct quads *quads, const void *items, size_t count, struct tally *tally);

#endif
