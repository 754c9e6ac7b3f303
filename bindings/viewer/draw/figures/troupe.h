/* The figures of one frame, in batches of those that share a mesh. */
#ifndef VIEWER_DRAW_FIGURES_TROUPE_H
#define VIEWER_DRAW_FIGURES_TROUPE_H

#include "draw/figures/figure.h"
#include "draw/gl.h"
#include "draw/view.h"

enum role {
    ROLE_CROWD,
    ROLE_EXTRA, /* who has no ink */
    ROLE_HOVERED,
    ROLE_SELECTED,
    ROLE_OFFSTAGE, /* only their shadow shows */
    ROLES
};

struct batch {
    LIST(uint32_t) figures;
    size_t first; /* of them, in the buffer */
};

struct troupe {
    GLuint array, vertices, corners, instances, record_buffer, record_texture;
    struct {
        size_t first, count;
    } meshes[RANGES][PARTS];
    LIST(struct record) records;
    LIST(uint32_t) queue;
    struct batch batches[ROLES][RANGES][PARTS];
};

/* Moves a model into two buffers, which the vertex array then reads as its fields 0 to 2. */
void troupe_send_model(struct model *model, GLuint array, GLuint vertices, GLuint corners);

void troupe_init(struct troupe *troupe);
void troupe_release(struct troupe *troupe);

/* A frame clears it, adds to it and then sends it. The record lasts until the next is added. */
void troupe_clear(struct troupe *troupe);
const struct record *troupe_add(struct troupe *troupe, const struct figure *figure, enum role role,
                                enum range range);
void troupe_send(struct troupe *troupe);

/* With the program that is in use. */
void troupe_draw(const void *self, enum role role, struct tally *tally);

#endif
