/* Weighted A*. It overrates what is left of the way, and so heads for the goal without making sure
 * that nothing is cheaper. A node keeps the first way to it, so each is priced and queued once.
 * The answer depends on the order of work, which goes by costs and directions, never by nodes. */
#include "nav/estimates.h"
#include "nav/search.h"

enum {
    GRADES_IN_STEP = 16
};

static uint32_t grade_of(int64_t total)
{
    const uint64_t grade = (uint64_t)total / (uint64_t)(COST_UNIT / GRADES_IN_STEP);
    return (uint32_t)MIN(grade, LAST_GRADE);
}

static inline bool reach(struct nav_search *search, const struct target *target, uint32_t node,
                         int direction, int64_t cost)
{
    struct page *page = page_of(&search->pages, node);
    const uint32_t slot = node % SHEET_SLOTS;
    page->costs[slot] = cost;
    page->progress[slot].arrivals = (uint8_t)(1 << direction);
    return leads_add(&search->leads, grade_of(cost + estimate(target, page, slot)), node);
}

/* Leaves out most of the directions in which a node has been reached, without a branch. */
static inline unsigned untried(const struct graph *graph, const struct page *page, uint32_t slot)
{
    unsigned ways = 0;
#pragma GCC unroll 8
    for (int direction = DIRECTIONS - 1; direction >= 0; direction--)
        ways = 2 * ways + (page->costs[slot_beside(slot, direction)] == UNREACHED);
    return ways | leaving_sheet(graph, page->sheet, slot);
}

static bool expand(struct nav_search *search, const struct target *target, uint32_t node)
{
    const struct nav *nav = search->pages.nav;
    const struct page *home = page_of(&search->pages, node);
    const uint32_t here = node % SHEET_SLOTS;
    const struct footing from = home->sheet->footings[here];
    FOR_DIRECTIONS (direction, from.steps & untried(&nav->graph, home, here)) {
        const uint32_t next = node_beyond(&nav->graph, node, from, direction);
        const uint32_t slot = next % SHEET_SLOTS;
        const struct page *page = page_for(&search->pages, next);
        NEED(page != NULL);
        if (page->costs[slot] != UNREACHED)
            continue;
        const struct footing *to = &page->sheet->footings[slot];
        const int64_t cost = home->costs[here] + page->tolls[slot] +
                             step_cost(step_length(nav, direction, from.z, to->z), to->speed);
        NEED(reach(search, target, next, direction, cost));
    }
    return true;
}

bool search_hastily(struct nav_search *search, const struct nav *nav, const struct trip *trip,
                    float haste, struct path *out)
{
    const uint32_t start = node_at(&nav->graph, trip->start);
    const uint32_t goal = node_at(&nav->graph, trip->goal);
    const struct target target = target_over(nav, goal, 1 / haste);
    const uint32_t last_grade = grade_of(trip_limit(trip));
    NEED(search_open(search, nav, trip) && leads_start(&search->leads));
    NEED(reach(search, &target, start, EAST, 0));
    for (;;) {
        const struct lead lead = leads_take(&search->leads);
        if (lead.grade > last_grade)
            return true;
        if (lead.node == goal)
            return search_trace(search, start, goal, out);
        NEED(expand(search, &target, lead.node));
    }
}
