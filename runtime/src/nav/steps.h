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

struct steps {
    uint8_t layers[DIRECTIONS]; /* where each lands; 0 where there is none */
    uint8_t taken, crossing;    /* masks of directions */
    bool level;
};

/* Those that the footings around a node give it. */
struct steps steps_find(const struct graph *graph, const struct ground *ground, uint32_t node);

/* Those that it has now. */
struct steps steps_of(const struct graph *graph, uint32_t node);
void steps_set(const struct graph *graph, uint32_t node, const struct steps *steps);

#endif
