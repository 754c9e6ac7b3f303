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

/* The same in any weather, for a room that is no worse than the open air. */
bool comfort_find_room(const struct comfort *comfort, size_t row, struct cell footing,
                       uint64_t luck, struct cell *out);

/* What a person wears keeps out so many degrees of cold. */
void comfort_clothe(struct comfort *comfort, size_t row, float insulation);

/* By how many degrees the open air is above the least that a person finds comfortable. */
float comfort_spare_warmth(const struct comfort *comfort, size_t row);

/* Whether something makes a cell too hot to linger in. The weather alone does not, since there is
 * no walking away from it. Any thread may ask. */
bool comfort_is_too_hot(const struct comfort *comfort, int32_t map, struct cell cell);

/* Whether a person's turn to take notice of the air came within the last second. */
bool comfort_has_just_noticed(const struct comfort *comfort, size_t row, int64_t now);

#endif
