/* Firelight, as a coarse map that light.glsl reads, so that it costs the same for any fire. */
#ifndef VIEWER_DRAW_FIRE_GLOW_H
#define VIEWER_DRAW_FIRE_GLOW_H

#include "draw/gl.h"
#include "draw/view.h"

struct glow {
    GLuint texture;
    int side[2];
    v2 *sources, *texels; /* a brightness, and that times the height that it comes from */
};

void glow_init(struct glow *glow, const struct game *game);
void glow_release(struct glow *glow);
void glow_make(struct glow *glow, const struct game *game, const thorp_frame *flames);

#endif
