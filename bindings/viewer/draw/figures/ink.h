/* The line round figures, and the glow round one that is pointed at or selected. Each is the figure
 * again, swollen on the screen, and kept off the figure itself by the stencil. */
#ifndef VIEWER_DRAW_FIGURES_INK_H
#define VIEWER_DRAW_FIGURES_INK_H

#include "draw/figures/troupe.h"

struct ink {
    GLuint line_program, glow_program;
    bool over_others; /* it also parts figures that overlap, which draws each once more */
    float width, full_distance, least_share;
    struct colour colour, glow_colour;
    float glow_widths[ROLES];
    float hidden_opacity;
};

/* Whatever has roles to draw, with the program that is in use. */
struct cast {
    const void *self;
    void (*draw)(const void *self, enum role role, struct tally *tally);
};

/* The second is for glows alone, and takes the words that ink.glsl is built with. */
void ink_init(struct ink *ink, const struct view *view);
void ink_init_glow(struct ink *ink, const struct view *view, const char *defines);
void ink_release(struct ink *ink);

/* In the solid pass, after the figures, so that water covers it as it does them. */
void ink_draw_lines(const struct ink *ink, const struct troupe *troupe, struct tally *tally);
void ink_draw_glows(const struct ink *ink, struct cast cast, struct tally *tally);

/* Draws all who are on stage, and leaves their roles in the stencil. */
void ink_draw_stencilled(struct cast cast, struct tally *tally);

#endif
