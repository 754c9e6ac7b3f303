/* OpenGL 3.3's programs and vertex layouts, in fewer words. */
#ifndef VIEWER_DRAW_GL_H
#define VIEWER_DRAW_GL_H

#include "common/options.h"

#include <epoxy/gl.h>

enum {
    FRAME_BLOCK, /* the binding of frame.glsl's uniforms */
    MARKS_BLOCK  /* and of marks.glsl's */
};

/* A program's sampler of each of these names reads that unit, so that shared textures are bound
 * once. Unit 0 is for making textures, and for any other sampler. */
enum texture_unit {
    UNIT_OWN,
    UNIT_SHADOWS, /* shadow_map */
    UNIT_MARKS,   /* marks_map */
    UNIT_HEIGHTS, /* height_map */
    UNIT_GRAIN,   /* grain_map */
    UNIT_GROUND,  /* ground_map */
    UNIT_POOLS,   /* pool_map */
    UNIT_KINDS,   /* kind_map */
    UNIT_RIM,     /* rim_map */
    UNIT_FIRE,    /* fire_map */
    UNIT_COVER,   /* cover_map */
    UNIT_ZONES,   /* zone_map */
    UNIT_LAMPS,   /* lamp_map */
    UNITS
};

/* Builds shaders/NAME.glsl, once with VERTEX defined and once with FRAGMENT. Both also get QUALITY
 * (0 to 2), and each word of `defines`. A line `#include "other.glsl"` takes that file in, once. */
GLuint gl_program(const char *name, int quality, const char *defines);

/* One field of the bound array buffer's items. Integers arrive as floats: from 0 to 1, or from -1,
 * if they are `scaled`. */
struct attribute {
    GLuint location;
    GLint count;
    GLenum type;
    uint32_t offset;
    bool scaled;
};

/* Describes fields to the bound vertex array. The items start `start` bytes into the buffer. */
void gl_attributes(const struct attribute *attributes, size_t count, size_t stride, size_t start,
                   bool per_instance);

/* Binds a buffer, and replaces what it holds. */
static inline void gl_fill(GLenum target, GLuint buffer, const void *items, size_t bytes,
                           GLenum usage)
{
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)bytes, items, usage);
}

/* Sets a vec4 of the program that is in use. */
static inline void gl_set_colour(GLuint program, const char *name, struct colour colour)
{
    float shares[4];
    colour_to_shares(colour, shares);
    glUniform4fv(glGetUniformLocation(program, name), 1, shares);
}

static inline void gl_switch(GLenum feature, bool on)
{
    if (on)
        glEnable(feature);
    else
        glDisable(feature);
}

/* GL takes a place in a buffer as a pointer. */
static inline const void *gl_offset(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

#endif
