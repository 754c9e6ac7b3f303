#include "draw/land/grids.h"

#include "draw/land/survey.h"

struct point {
    uint8_t x, y;
    uint8_t hangs; /* it is on a skirt's hem */
    uint8_t step;
};

struct pattern {
    LIST(struct point) points;
    LIST(uint16_t) corners;
};

static void add_quad(struct pattern *pattern, size_t a, size_t b, size_t c, size_t d)
{
    const size_t order[] = {a, b, c, a, c, d};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        *LIST_ADD(pattern->corners) = (uint16_t)order[i];
}

static void add_cells(struct pattern *pattern, size_t step)
{
    const size_t row = SIDE / step + 1;
    for (size_t y = 0; y < row; y++) {
        for (size_t x = 0; x < row; x++) {
            const size_t last = pattern->points.count;
            *LIST_ADD(pattern->points) =
                (struct point){(uint8_t)(x * step), (uint8_t)(y * step), false, (uint8_t)step};
            if (x > 0 && y > 0)
                add_quad(pattern, last - row - 1, last - row, last, last - 1);
        }
    }
}

/* Goes round the grid that starts at point `first`. */
static void add_skirt(struct pattern *pattern, size_t step, size_t first)
{
    const ptrdiff_t cells = (ptrdiff_t)(SIDE / step);
    const ptrdiff_t moves[] = {1, cells + 1, -1, -cells - 1};
    size_t top = first;
    size_t before = first;
    for (ptrdiff_t i = 0; i <= 4 * cells; i++) {
        struct point hem = pattern->points.items[top];
        hem.hangs = true;
        *LIST_ADD(pattern->points) = hem;
        if (i > 0)
            add_quad(pattern, pattern->points.count - 2, pattern->points.count - 1, top, before);
        before = top;
        top = (size_t)((ptrdiff_t)top + moves[i / cells % 4]);
    }
}

void grids_init(struct grids *grids)
{
    struct pattern pattern = {0};
    for (int level = 0; level < LEVELS; level++) {
        const size_t first_point = pattern.points.count;
        const size_t first = grids->levels[level].first = pattern.corners.count;
        add_cells(&pattern, (size_t)1 << level);
        grids->levels[level].counts[false] = pattern.corners.count - first;
        add_skirt(&pattern, (size_t)1 << level, first_point);
        grids->levels[level].counts[true] = pattern.corners.count - first;
    }
    glGenVertexArrays(1, &grids->array);
    glGenBuffers(1, &grids->points);
    glGenBuffers(1, &grids->corners);
    glGenBuffers(1, &grids->spots);
    glBindVertexArray(grids->array);
    gl_fill(GL_ELEMENT_ARRAY_BUFFER, grids->corners, pattern.corners.items,
            LIST_BYTES(pattern.corners), GL_STATIC_DRAW);
    gl_fill(GL_ARRAY_BUFFER, grids->points, pattern.points.items, LIST_BYTES(pattern.points),
            GL_STATIC_DRAW);
    gl_attributes(&(struct attribute){0, 4, GL_UNSIGNED_BYTE, 0, false}, 1, sizeof(struct point), 0,
                  false);
    glBindBuffer(GL_ARRAY_BUFFER, grids->spots);
    gl_attributes(&(struct attribute){1, 2, GL_UNSIGNED_SHORT, 0, false}, 1, sizeof(struct spot), 0,
                  true);
    free(pattern.points.items);
    free(pattern.corners.items);
}

void grids_release(struct grids *grids)
{
    const GLuint buffers[] = {grids->points, grids->corners, grids->spots};
    glDeleteBuffers(COUNT_OF(buffers), buffers);
    glDeleteVertexArrays(1, &grids->array);
}

void grids_draw(const struct grids *grids, const struct grid_batch *batch, struct tally *tally)
{
    glBindVertexArray(grids->array);
    for (int level = 0; level < LEVELS; level++) {
        for (int skirted = 1; skirted >= 0; skirted--) {
            const size_t count = batch->spots[level][skirted].count;
            const size_t corners = grids->levels[level].counts[skirted];
            if (count == 0)
                continue;
            gl_fill(GL_ARRAY_BUFFER, grids->spots, batch->spots[level][skirted].items,
                    count * sizeof(struct spot), GL_STREAM_DRAW);
            glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)corners, GL_UNSIGNED_SHORT,
                                    gl_offset(grids->levels[level].first * sizeof(uint16_t)),
                                    (GLsizei)count);
            tally->triangles += count * corners / 3;
            tally->calls++;
        }
    }
}

void grid_batch_clear(struct grid_batch *batch)
{
    for (int level = 0; level < LEVELS; level++)
        batch->spots[level][false].count = batch->spots[level][true].count = 0;
}

void grid_batch_add(struct grid_batch *batch, const int32_t chunk[2], int level, bool skirted)
{
    *LIST_ADD(batch->spots[level][skirted]) =
        (struct spot){(uint16_t)(chunk[0] * SIDE), (uint16_t)(chunk[1] * SIDE)};
}

void grid_batch_release(struct grid_batch *batch)
{
    for (int level = 0; level < LEVELS; level++) {
        free(batch->spots[level][false].items);
        free(batch->spots[level][true].items);
    }
}
