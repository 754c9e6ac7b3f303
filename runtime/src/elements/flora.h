/* Plants grow, seed and die, and regions replenish their resources. */
#ifndef THORP_ELEMENTS_FLORA_H
#define THORP_ELEMENTS_FLORA_H

#include "nav/maps.h"

struct flora;

extern const struct system FLORA_SYSTEM;

/* Of a row of a map's `plants`: from 0 for a seedling to 1. */
float flora_growth(const struct flora *flora, int32_t map, size_t plant);

/* An animal eats up to `wanted` of growth from the undergrowth within `reach` columns, which grows
 * back. Gives how much it got. */
float flora_graze(struct flora *flora, int32_t map, struct cell at, int32_t reach, float wanted);

#endif
