/* What floats about a figure: speech, snores, notes, gloom, and chips from a pick. */
#ifndef VIEWER_DRAW_FIGURES_EFFECTS_H
#define VIEWER_DRAW_FIGURES_EFFECTS_H

#include "draw/figures/actor.h"
#include "draw/marks/signs.h"

struct effects {
    struct signs signs;
    struct colour chips[UINT8_MAX + 1]; /* of each terrain */
};

void effects_init(struct effects *effects, const struct view *view);
void effects_add(struct effects *effects, const struct view *view, const struct person *person,
                 const struct actor *actor, v3 head);

#endif
