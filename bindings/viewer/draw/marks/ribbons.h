/* Straight lines in the world, whose width is in pixels. */
#ifndef VIEWER_DRAW_MARKS_RIBBONS_H
#define VIEWER_DRAW_MARKS_RIBBONS_H

#include "draw/marks/quads.h"

struct ribbon {
    v3 from, to;
    float width; /* in a picture of 1080 lines */
    float lift;  /* as a sign's */
    struct colour colour;
};

struct ribbons {
    LIST(struct ribbon) list;
    struct quads quads;
};

void ribbons_init(struct ribbons *ribbons, const struct view *view);
void ribbons_release(struct ribbons *ribbons);
void ribbons_draw(const struct ribbons *ribbons, struct tally *tally);

/* The edges of the box between a ribbon's ends. */
void ribbons_add_box(struct ribbons *ribbons, struct ribbon diagonal);

#endif
