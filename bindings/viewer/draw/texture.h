/* Textures that stay on a unit of their own. */
#ifndef VIEWER_DRAW_TEXTURE_H
#define VIEWER_DRAW_TEXTURE_H

#include "draw/gl.h"

struct texture {
    GLuint name;
    enum texture_unit unit;
};

/* It is filtered, repeats and holds anything. It is left bound to UNIT_OWN too. */
struct texture texture_create(enum texture_unit unit, GLenum format, int width, int height);
void texture_release(struct texture *texture);

void texture_bind(struct texture texture);

/* Fills a rectangle with texels of four parts, each of `type`. */
void texture_write(struct texture texture, int x, int y, int width, int height, GLenum type,
                   const void *texels);

#endif
