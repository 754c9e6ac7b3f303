/* How warm it is: in the open, near something hot, and in rooms. */
#ifndef THORP_ELEMENTS_HEAT_H
#define THORP_ELEMENTS_HEAT_H

#include "nav/maps.h"

struct heat;

extern const struct system HEAT_SYSTEM;

/* In degrees Celsius, for a cell of the map. Any thread may ask. */
float heat_at(const struct heat *heat, int32_t map, struct cell cell);

#endif
