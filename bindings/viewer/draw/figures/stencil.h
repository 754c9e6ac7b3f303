/* The bits of the stencil that say where figures show, from the solid pass on. */
#ifndef VIEWER_DRAW_FIGURES_STENCIL_H
#define VIEWER_DRAW_FIGURES_STENCIL_H

#include "draw/gl.h"
#include "draw/marks/signs.h"

enum {
    STENCIL_FIGURE = 1,
    STENCIL_HOVERED = 2,
    STENCIL_SELECTED = 4
};

/* Until GL_STENCIL_TEST is disabled, nothing is drawn over a figure. */
static inline void stencil_spare_figures(void)
{
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, STENCIL_FIGURE, STENCIL_FIGURE);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

static inline void stencil_draw_under_figures(const struct signs *signs, struct tally *tally)
{
    stencil_spare_figures();
    signs_draw(signs, tally);
    glDisable(GL_STENCIL_TEST);
}

#endif
