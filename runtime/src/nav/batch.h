/* Lists of steps from a batch of nodes.
 *
 * Mispredicted branches would take most of a search's time. So it passes batches through short
 * loops, each of which writes every item and counts only those that it keeps. */
#ifndef THORP_NAV_BATCH_H
#define THORP_NAV_BATCH_H

#include "nav/graph.h"
#include "nav/queue.h"

#include <string.h>

enum {
    BATCH_STEPS = QUEUE_BATCH * DIRECTIONS
};

_Static_assert(BATCH_STEPS <= 256, "a step fits a byte");

struct step_list {
    size_t count;
    uint8_t steps[BATCH_STEPS]; /* a node's place in the batch times DIRECTIONS, plus a direction */
};

static inline void list_steps(struct step_list *list, const struct graph *graph, size_t place,
                              unsigned directions)
{
    uint64_t eight = 0;
    memcpy(&eight, graph->listed[directions], sizeof eight);
    eight += place * DIRECTIONS * (UINT64_MAX / UINT8_MAX);
    const size_t count = list->count;
    memcpy(&list->steps[count], &eight, sizeof eight);
    list->count = count + graph->counted[directions];
}

#endif
