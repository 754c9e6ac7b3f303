#include "draw/props/stock.h"

#include "draw/props/shapes.h"

#include <stddef.h>

static const struct attribute ATTRIBUTES[VERTEX_ATTRIBUTES] = {
    {0, 3, GL_FLOAT, offsetof(struct prop_vertex, position), false},
    {1, 3, GL_FLOAT, offsetof(struct prop_vertex, normal), false},
    {2, 4, GL_FLOAT, offsetof(struct prop_vertex, facing), false},
    {3, 4, GL_FLOAT, offsetof(struct prop_vertex, heart), false},
    {4, 2, GL_FLOAT, offsetof(struct prop_vertex, place), false},
    {5, 2, GL_FLOAT, offsetof(struct prop_vertex, tone), false},
    {6, 2, GL_UNSIGNED_BYTE, offsetof(struct prop_vertex, dye), false}};

struct gathered {
    LIST(struct prop_vertex) vertices;
    LIST(uint32_t) corners;
};

static void widen_bounds(struct stocked *model, const struct prop_vertex *vertex)
{
    /* The corners of a dab are empty. */
    const float reach = 0.7F * v3_length(vertex->facing);
    const v3 at = vertex->position;
    model->low = fminf(model->low, at.z - reach * vertex->squash);
    model->high = fmaxf(model->high, at.z + reach * vertex->squash);
    model->radius = fmaxf(model->radius, hypotf(at.x, at.y) + reach);
}

static void add_model(struct gathered *all, struct stocked *model, const struct look *look,
                      int detail)
{
    struct kit kit = {.look = look, .detail = detail};
    shape_build(&kit);
    for (size_t stuff = 0; stuff < STUFFS; stuff++) {
        const size_t count = kit.corners[stuff].count;
        model->runs[detail][stuff] = (struct run){all->corners.count, count};
        model->triangles[detail] += count / 3;
        for (size_t i = 0; i < count; i++)
            *LIST_ADD(all->corners) = (uint32_t)all->vertices.count + kit.corners[stuff].items[i];
        free(kit.corners[stuff].items);
    }
    for (size_t i = 0; i < kit.vertices.count; i++) {
        *LIST_ADD(all->vertices) = kit.vertices.items[i];
        if (detail == DETAILS - 1)
            widen_bounds(model, &kit.vertices.items[i]);
    }
    free(kit.vertices.items);
}

static GLuint filled_buffer(GLenum target, const void *items, size_t bytes)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    gl_fill(target, buffer, items, bytes, GL_STATIC_DRAW);
    return buffer;
}

struct stock stock_create(const struct game *game, int quality)
{
    struct stock stock = {.looks = catalogue_read(game->rules, game->flora),
                          .dabs = dabs_create(quality)};
    stock.models = allocate(stock.looks.list.count, sizeof *stock.models);
    struct gathered all = {0};
    for (size_t look = 0; look < stock.looks.list.count; look++) {
        for (int detail = 0; detail < DETAILS; detail++)
            add_model(&all, &stock.models[look], &stock.looks.list.items[look], detail);
    }
    glGenVertexArrays(1, &stock.array);
    glBindVertexArray(stock.array);
    stock.vertices = filled_buffer(GL_ARRAY_BUFFER, all.vertices.items,
                                   all.vertices.count * sizeof *all.vertices.items);
    stock.corners = filled_buffer(GL_ELEMENT_ARRAY_BUFFER, all.corners.items,
                                  all.corners.count * sizeof *all.corners.items);
    gl_attributes(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(struct prop_vertex), 0, false);
    glBindVertexArray(0);
    free(all.vertices.items);
    free(all.corners.items);
    return stock;
}

void stock_release(struct stock *stock)
{
    glDeleteVertexArrays(1, &stock->array);
    glDeleteBuffers(1, &stock->vertices);
    glDeleteBuffers(1, &stock->corners);
    glDeleteTextures(1, &stock->dabs);
    free(stock->models);
    free(stock->looks.list.items);
}
