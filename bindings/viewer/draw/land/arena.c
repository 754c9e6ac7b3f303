#include "draw/land/arena.h"

#include <string.h>
#include <sys/param.h>

enum {
    FIRST_BYTES = 1 << 22
};

static void remove_gap(struct arena *arena, size_t gap)
{
    struct plot *gaps = arena->gaps.items;
    arena->gaps.count--;
    memmove(gaps + gap, gaps + gap + 1, (arena->gaps.count - gap) * sizeof *gaps);
}

static void join_to_next(struct arena *arena, size_t gap)
{
    struct plot *gaps = arena->gaps.items;
    if (gap + 1 < arena->gaps.count && gaps[gap].start + gaps[gap].length == gaps[gap + 1].start) {
        gaps[gap].length += gaps[gap + 1].length;
        remove_gap(arena, gap + 1);
    }
}

void arena_free(struct arena *arena, struct plot plot)
{
    if (plot.length == 0)
        return;
    *LIST_ADD(arena->gaps) = plot;
    struct plot *gaps = arena->gaps.items;
    size_t gap = arena->gaps.count - 1;
    for (; gap > 0 && gaps[gap - 1].start > plot.start; gap--)
        gaps[gap] = gaps[gap - 1];
    gaps[gap] = plot;
    join_to_next(arena, gap);
    if (gap > 0)
        join_to_next(arena, gap - 1);
}

static void grow(struct arena *arena, size_t least)
{
    const size_t added = MAX(least, MAX(arena->length, FIRST_BYTES / arena->unit));
    GLuint larger = 0;
    glGenBuffers(1, &larger);
    glBindBuffer(GL_COPY_WRITE_BUFFER, larger);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)((arena->length + added) * arena->unit), NULL,
                 GL_DYNAMIC_DRAW);
    if (arena->length > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, arena->buffer);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                            (GLsizeiptr)(arena->length * arena->unit));
    }
    glDeleteBuffers(1, &arena->buffer);
    arena->buffer = larger;
    arena_free(arena, (struct plot){arena->length, added});
    arena->length += added;
}

struct plot arena_store(struct arena *arena, const void *bytes, size_t size)
{
    const size_t length = howmany(size, arena->unit);
    if (length == 0)
        return (struct plot){0};
    size_t gap = 0;
    while (gap < arena->gaps.count && arena->gaps.items[gap].length < length)
        gap++;
    if (gap == arena->gaps.count) {
        grow(arena, length);
        gap = arena->gaps.count - 1;
    }
    struct plot *found = &arena->gaps.items[gap];
    const struct plot plot = {found->start, length};
    *found = (struct plot){found->start + length, found->length - length};
    if (found->length == 0)
        remove_gap(arena, gap);
    glBindBuffer(GL_COPY_WRITE_BUFFER, arena->buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)(plot.start * arena->unit), (GLsizeiptr)size,
                    bytes);
    return plot;
}

void arena_release(struct arena *arena)
{
    glDeleteBuffers(1, &arena->buffer);
    free(arena->gaps.items);
}
