/* What the scene is drawn into, before it goes to the window. */
#ifndef VIEWER_DRAW_TARGET_H
#define VIEWER_DRAW_TARGET_H

#include "draw/detail.h"
#include "draw/gl.h"

/* Starts as zeros. */
struct target {
    int width, height;
    GLuint drawn, resolved; /* framebuffers; the second only if the first is multisampled */
    GLuint stores[3];
};

/* The size that the scene has in a window. */
void target_measure(const struct detail *detail, int width, int height, int size[2]);

/* Binds it, with that size. */
void target_begin(struct target *target, const struct detail *detail, int width, int height);

/* Fills the framebuffer `window`, and leaves that bound. */
void target_show(const struct target *target, GLuint window, int width, int height);

void target_release(struct target *target);

#endif
