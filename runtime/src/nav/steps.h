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

/* Its fields are as in a sheet, and wide enough to pass in registers. */
struct steps {
    uint64_t layers;
    uint32_t taken;
    uint16_t crossing, level;
};

/* Those that the footings around a node give it. */
struct steps steps_find(const struct graph *graph, const struct ground *ground, uint32_t node);

/* Those that it has now. */
static inline struct steps steps_of(const struct graph *graph, uint32_t node)
{
    const struct footing *footing = footing_of(graph, node);
    return (struct steps){sheet_of(graph, node)->layers[node % SHEET_SLOTS], footing->steps,
                          footing->crossing, footing->level};
}

void steps_set(const struct graph *graph, uint32_t node, struct steps steps);

#endif
