/* The sun's depth map of what lies around the camera's focus. */
#ifndef VIEWER_DRAW_SHADOWS_H
#define VIEWER_DRAW_SHADOWS_H

#include "common/maths.h"
#include "draw/texture.h"

struct shadows {
    int side;
    struct texture map;
    GLuint framebuffer;
    v3 middle;
    float radius;
    mat4 world_to_sun;
};

void shadows_init(struct shadows *shadows, int side);
void shadows_release(struct shadows *shadows);

/* Covers at least `radius` around `middle`. */
void shadows_aim(struct shadows *shadows, v3 to_sun, v3 middle, float radius);

/* Between these, what is drawn casts shadows. The second binds the map for reading. */
void shadows_begin(const struct shadows *shadows);
void shadows_end(const struct shadows *shadows);

#endif
