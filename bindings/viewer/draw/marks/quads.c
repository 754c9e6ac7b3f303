#include "draw/marks/quads.h"

struct quads quads_create(GLuint program, const struct attribute *fields, size_t field_count,
                          size_t item_size)
{
    struct quads quads = {.program = program, .item_size = item_size};
    glGenVertexArrays(1, &quads.array);
    glGenBuffers(1, &quads.buffer);
    glBindVertexArray(quads.array);
    glBindBuffer(GL_ARRAY_BUFFER, quads.buffer);
    gl_attributes(fields, field_count, item_size, 0, true);
    return quads;
}

void quads_release(struct quads *quads)
{
    glDeleteProgram(quads->program);
    glDeleteVertexArrays(1, &quads->array);
    glDeleteBuffers(1, &quads->buffer);
}

void quads_draw(const struct quads *quads, const void *items, size_t count, struct tally *tally)
{
    if (count == 0)
        return;
    glUseProgram(quads->program);
    glBindVertexArray(quads->array);
    gl_fill(GL_ARRAY_BUFFER, quads->buffer, items, count * quads->item_size, GL_STREAM_DRAW);
    glDisable(GL_CULL_FACE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
    glEnable(GL_CULL_FACE);
    tally->triangles += 2 * count;
    tally->calls++;
}
