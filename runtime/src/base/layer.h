/* A layer is a number for each column of a colony's map, which a system works out when asked. */
#ifndef THORP_BASE_LAYER_H
#define THORP_BASE_LAYER_H

#include <thorp/world.h>

struct context;

struct layer_kind {
    const char *name;
    const char *unit;
    const char *description;
    float low, high; /* the range that a picture shows, or both 0 for that of the values */
    int32_t which;   /* for a `fill` that serves several */

    /* `out` has a 0 for each of the box's columns, with y varying fastest. NaN means "nothing
     * here". The box runs from the floor to the sky. It changes no state. */
    thorp_status (*fill)(const void *self, const struct context *context,
                         const struct layer_kind *kind, int32_t map, const thorp_box *box,
                         float *out, thorp_error *error);
};

/* Where a column of the box is in `out`. */
static inline size_t layer_index(const thorp_box *box, int32_t x, int32_t y)
{
    return (size_t)(x - box->min[0]) * (size_t)(box->end[1] - box->min[1]) +
           (size_t)(y - box->min[1]);
}

#endif
