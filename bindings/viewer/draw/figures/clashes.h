/* The signs of a fight: flashes, sparks, shots, stars and blood. Each follows from the time. */
#ifndef VIEWER_DRAW_FIGURES_CLASHES_H
#define VIEWER_DRAW_FIGURES_CLASHES_H

#include "draw/figures/actor.h"
#include "draw/marks/signs.h"

/* From 1 as they are wounded, down to 0. */
float clashes_flush(const struct game *game, const struct plight *plight);

/* Every blow that has just landed, and every shot. */
void clashes_add(struct signs *signs, const struct view *view);

void clashes_add_stars(struct signs *signs, v3 head, float unit, float time);

/* Drops, and a stain under one who lies. */
void clashes_add_bleeding(struct signs *upright, struct signs *lying, const struct person *person,
                          const struct actor *actor);

#endif
