/* A mod's mesh as a model. */
#ifndef VIEWER_DRAW_MOD_MODEL_H
#define VIEWER_DRAW_MOD_MODEL_H

#include "draw/model.h"
#include "game/mod_parts.h"

/* Adds it at its size, with x ahead and z up, and with each vertex's thorp_part_paint as the first
 * part of its paint. For a distant model, `grain` above 0 merges the vertices in each of so many
 * cells along its longest side. Returns its first vertex, for the caller to place and smooth. */
size_t model_add_mod_part(struct model *model, struct mod_part part, int grain);

#endif
