/* What lies on the ground of a column, from 0 to 1. Only ground that has any takes memory. */
#ifndef THORP_ELEMENTS_OVERLAYS_H
#define THORP_ELEMENTS_OVERLAYS_H

#include "nav/maps.h"

enum overlay {
    OVERLAY_SNOW,
    OVERLAY_ASH,
    OVERLAY_BURN,
    OVERLAY_FILTH,
    OVERLAY_POLLUTION,
    OVERLAYS
};

struct overlays;

extern const struct system OVERLAYS_SYSTEM;

float overlays_get(const struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                   enum overlay overlay);

/* Less than 0 takes away. It fails only for memory. */
thorp_status overlays_add(struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                          enum overlay overlay, float amount, thorp_error *error);

/* What all of a column's overlays do to the growth of a plant in it, as a factor. */
float overlays_growth(const struct overlays *overlays, int32_t map, int32_t x, int32_t y);

/* What the weather and the overlays do to someone whose feet are in a cell: to their walking, as a
 * factor, and to their mood. Any thread may ask. */
float overlays_pace(const struct overlays *overlays, int32_t map, struct cell cell);
float overlays_mood(const struct overlays *overlays, int32_t map, struct cell cell);

/* Leaves what a person tracks in some ticks under their body. */
thorp_status overlays_tread(struct overlays *overlays, int32_t map, struct cell feet,
                            const thorp_box *body, int64_t ticks, thorp_error *error);

#endif
