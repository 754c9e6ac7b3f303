#include "draw/texture.h"

struct texture texture_create(enum texture_unit unit, GLenum format, int width, int height)
{
    struct texture texture = {.unit = unit};
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 format == GL_DEPTH_COMPONENT16 ? GL_DEPTH_COMPONENT : GL_RGBA, GL_UNSIGNED_SHORT,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

void texture_release(struct texture *texture)
{
    glDeleteTextures(1, &texture->name);
}

void texture_bind(struct texture texture)
{
    glActiveTexture(GL_TEXTURE0 + texture.unit);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
}

void texture_write(struct texture texture, int x, int y, int width, int height, GLenum type,
                   const void *texels)
{
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, type, texels);
}
