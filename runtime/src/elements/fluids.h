/* Water and lava. Only cells next to a change are looked at, so still fluid costs nothing. */
#ifndef THORP_ELEMENTS_FLUIDS_H
#define THORP_ELEMENTS_FLUIDS_H

#include "nav/maps.h"

struct fluids;

extern const struct system FLUIDS_SYSTEM;

/* Whether any water has ever flowed. Until then there is no current anywhere. */
bool fluids_have_run(const struct fluids *fluids);

/* Towards lower water and drops, at any length. False if the cell holds no water that runs. */
bool fluids_current(const struct fluids *fluids, int32_t map, struct cell cell, int32_t way[2]);

/* Whether a cell of a world has water or lava beside or above it, which would run in. */
bool fluids_would_enter(const thorp_world *world, struct cell cell, uint8_t *terrain);

#endif
