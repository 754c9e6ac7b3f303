#include "draw/goods/showcase.h"

#include "draw/figures/troupe.h"

#include <string.h>

enum {
    VERTICES,
    CORNERS,
    ARTICLES,
    SHELVES = 2 * FORMS
};

static const struct attribute FIELDS[] = {
    {3, 4, GL_FLOAT, offsetof(struct article, at), false},
    {4, 3, GL_FLOAT, offsetof(struct article, size), false},
    {5, 4, GL_UNSIGNED_BYTE, offsetof(struct article, colour), true},
    {6, 4, GL_UNSIGNED_BYTE, offsetof(struct article, accent), true},
};

static struct shelf *shelf_at(struct showcase *showcase, size_t index)
{
    return &showcase->shelves[index / 2][index % 2];
}

void showcase_init(struct showcase *showcase, const struct view *view, bool ghostly)
{
    *showcase = (struct showcase){.quality = view->options->quality, .ghostly = ghostly};
}

static void prepare(struct showcase *showcase)
{
    struct model model = {0};
    for (size_t i = 0; i < SHELVES; i++) {
        struct shelf *shelf = shelf_at(showcase, i);
        shelf->first_corner = model.corners.count;
        form_add(&model, (enum form)(i / 2), i % 2);
        shelf->corners = model.corners.count - shelf->first_corner;
    }
    glGenVertexArrays(1, &showcase->array);
    glGenBuffers(COUNT_OF(showcase->buffers), showcase->buffers);
    troupe_send_model(&model, showcase->array, showcase->buffers[VERTICES],
                      showcase->buffers[CORNERS]);
    showcase->program = gl_program("goods", showcase->quality, showcase->ghostly ? "GHOST" : "");
    if (!showcase->ghostly)
        showcase->shadow_program = gl_program("goods", showcase->quality, "SHADOW");
}

void showcase_release(struct showcase *showcase)
{
    glDeleteProgram(showcase->program);
    glDeleteProgram(showcase->shadow_program);
    glDeleteVertexArrays(1, &showcase->array);
    glDeleteBuffers(COUNT_OF(showcase->buffers), showcase->buffers);
    for (size_t i = 0; i < SHELVES; i++)
        free(shelf_at(showcase, i)->articles.items);
}

void showcase_clear(struct showcase *showcase)
{
    for (size_t i = 0; i < SHELVES; i++)
        shelf_at(showcase, i)->articles.count = 0;
}

void showcase_add(struct showcase *showcase, enum form form, bool fine,
                  const struct article *articles, size_t count)
{
    struct shelf *shelf = &showcase->shelves[form][fine];
    memcpy(LIST_EXTEND(shelf->articles, count), articles, count * sizeof *articles);
}

void showcase_send(struct showcase *showcase)
{
    showcase->count = 0;
    for (size_t i = 0; i < SHELVES; i++) {
        shelf_at(showcase, i)->first_article = showcase->count;
        showcase->count += shelf_at(showcase, i)->articles.count;
    }
    if (showcase->count == 0)
        return;
    if (showcase->program == 0)
        prepare(showcase);
    gl_fill(GL_ARRAY_BUFFER, showcase->buffers[ARTICLES], NULL,
            showcase->count * sizeof(struct article), GL_STREAM_DRAW);
    for (size_t i = 0; i < SHELVES; i++) {
        const struct shelf *shelf = shelf_at(showcase, i);
        if (shelf->articles.count > 0)
            glBufferSubData(GL_ARRAY_BUFFER,
                            (GLintptr)(shelf->first_article * sizeof(struct article)),
                            (GLsizeiptr)LIST_BYTES(shelf->articles), shelf->articles.items);
    }
}

void showcase_draw(const struct showcase *showcase, bool shadows, struct tally *tally)
{
    if (showcase->count == 0)
        return;
    glUseProgram(shadows ? showcase->shadow_program : showcase->program);
    glBindVertexArray(showcase->array);
    glBindBuffer(GL_ARRAY_BUFFER, showcase->buffers[ARTICLES]);
    for (size_t i = 0; i < SHELVES; i++) {
        const struct shelf *shelf = &showcase->shelves[i / 2][i % 2];
        if (shelf->articles.count == 0 || (shadows && (i / 2 == FORM_SPECK || i / 2 == FORM_FLAME)))
            continue;
        gl_attributes(FIELDS, COUNT_OF(FIELDS), sizeof(struct article),
                      shelf->first_article * sizeof(struct article), true);
        glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)shelf->corners, GL_UNSIGNED_INT,
                                gl_offset(shelf->first_corner * sizeof(uint32_t)),
                                (GLsizei)shelf->articles.count);
        tally->triangles += shelf->corners / 3 * shelf->articles.count;
        tally->calls++;
    }
}
