/* Reading a route out of a finished search. Back from the goal, it keeps its direction where a
 * cheapest route does, and otherwise takes the first that one does. */
#include "nav/search.h"

struct tracer {
    const struct pages *pages;
    uint32_t node;
    int64_t cost; /* from the start */
    int direction;
};

/* The lowest node that the search reached the tracer's from; if none, the one that it ran over. */
static uint32_t node_before(const struct tracer *tracer, int64_t untolled)
{
    const struct nav *nav = tracer->pages->nav;
    const struct graph *graph = &nav->graph;
    const int back = opposite(tracer->direction);
    if (nav->regions.one_way_steps == 0)
        return node_after(graph, tracer->node, back);
    const struct footing *to = footing_of(graph, tracer->node);
    uint32_t lowest = NO_NODE;
    FOR_SLOTS (from, graph, column_beside(graph, column_of(graph, tracer->node), back)) {
        const int32_t z = footing_of(graph, from)->z;
        const int64_t cost = step_cost(step_length(nav, back, z, to->z), to->speed);
        if (steps_to(graph, from, tracer->direction, tracer->node) &&
            cost_to(tracer->pages, from) == untolled - cost &&
            (lowest == NO_NODE || z < footing_of(graph, lowest)->z))
            lowest = from;
    }
    return lowest != NO_NODE ? lowest : node_after(graph, tracer->node, back);
}

/* Returns the step's cost, without the rounding of the search's integers. */
static double step_back(struct tracer *tracer)
{
    const struct nav *nav = tracer->pages->nav;
    const struct page *page = page_of(tracer->pages, tracer->node);
    const uint32_t slot = tracer->node % SHEET_SLOTS;
    if (cost_to(tracer->pages, tracer->node) == tracer->cost &&
        !has_direction(page->progress[slot].arrivals, tracer->direction))
        tracer->direction = __builtin_ctz(page->progress[slot].arrivals);
    const struct footing *to = footing_of(&nav->graph, tracer->node);
    const int64_t toll = toll_in(page, slot);
    tracer->node = node_before(tracer, tracer->cost - toll);
    const int32_t from_z = footing_of(&nav->graph, tracer->node)->z;
    const double length = step_length(nav, tracer->direction, from_z, to->z);
    tracer->cost -= toll + step_cost(length, to->speed);
    return (length / to->speed + (double)toll) / COST_UNIT;
}

bool search_trace(struct nav_search *search, uint32_t start, uint32_t goal, struct path *out)
{
    const struct pages *pages = &search->pages;
    struct tracer tracer = {pages, goal, cost_to(pages, goal), EAST};
    struct path path = {0};
    for (;;) {
        NEED(RESERVE(search->cells, search->cell_room, path.count + 1));
        search->cells[path.count++] = cell_of(&pages->nav->graph, tracer.node);
        if (tracer.node == start)
            break;
        path.cost += step_back(&tracer);
    }
    path.cells = search->cells;
    for (size_t i = 0, j = path.count - 1; i < j; i++, j--) {
        const struct cell swapped = path.cells[i];
        path.cells[i] = path.cells[j];
        path.cells[j] = swapped;
    }
    *out = path;
    return true;
}
