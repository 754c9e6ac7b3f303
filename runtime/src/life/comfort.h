/* What cold, heat and rain do to people, and where they can get out of them. */
#ifndef THORP_LIFE_COMFORT_H
#define THORP_LIFE_COMFORT_H

#include "life/bodies.h"

struct comfort;

extern const struct system COMFORT_SYSTEM;

/* In bad weather: a spot, drawn with `luck`, in the nearest comfortable room that a person can walk
 * to from `footing` and back. Any thread may ask. */
bool comfort_find_shelter(const struct comfort *comfort, size_t row, struct cell footing,
                          uint64_t luck, struct cell *out);

#endif
