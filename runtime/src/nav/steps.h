/* The rules of stepping. */
#ifndef THORP_NAV_STEPS_H
#define THORP_NAV_STEPS_H

#include "nav/graph.h"
#include "nav/ground.h"

/* Whether the walker climbs or drops its own height, so that a floor could lie in a step's way. */
static inline bool steps_span_floors(const thorp_walker *walker)
{
    return MAX(walker->step_up, walker->max_drop) >= walker->height;
}

/* Fills in the `steps` and `layers` that the footings around a node give it. */
void steps_find(const struct graph *graph, const struct ground *ground, uint32_t node,
                struct footing *out);

#endif
