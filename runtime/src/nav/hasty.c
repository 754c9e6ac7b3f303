/* Weighted A*. It overrates what is left of the way, and so heads for the goal without making sure
 * that nothing is cheaper. Its answer depends on its order of work, so that has no ties: it goes by
 * cost and then by cell. */
#include "nav/estimates.h"
#include "nav/search.h"

enum {
    RANK_STEPS = 16 /* to a step's cost */
};

/* A way to a node that is cheaper than any known. */
struct bargain {
    int64_t cost;
    uint32_t node;
    int direction;
};

static uint64_t rank_of(int64_t total, uint32_t packed_cell)
{
    const uint64_t steps = (uint64_t)total / (uint64_t)(COST_UNIT / RANK_STEPS);
    return MIN(steps, UINT32_MAX) << 32 | packed_cell;
}

static inline bool reach(struct nav_search *search, const struct target *target,
                         struct bargain bargain)
{
    struct page *page = page_of(&search->pages, bargain.node);
    const uint32_t slot = bargain.node % SHEET_SLOTS;
    page->costs[slot] = bargain.cost;
    page->progress[slot] = (struct progress){.arrivals = (uint8_t)(1 << bargain.direction)};
    const uint32_t cell = cell_pack(cell_in_sheet(page->sheet, slot));
    const uint64_t rank = rank_of(bargain.cost + estimate(target, page, slot), cell);
    return leads_add(&search->leads, rank, bargain.node);
}

/* A node is expanded once, and keeps its cost from then on. Its steps are all priced before any is
 * taken, since no processor can guess which will be. */
static bool expand(struct nav_search *search, const struct target *target, uint32_t node)
{
    const struct nav *nav = search->pages.nav;
    struct page *home = page_of(&search->pages, node);
    const uint32_t here = node % SHEET_SLOTS;
    if (home->progress[here].done)
        return true;
    home->progress[here].done = ALL_DIRECTIONS;
    const struct footing from = home->sheet->footings[here];
    struct bargain bargains[DIRECTIONS];
    size_t count = 0;
    FOR_DIRECTIONS (direction, from.steps) {
        const uint32_t next = node_beyond(&nav->graph, node, from, direction);
        const uint32_t slot = next % SHEET_SLOTS;
        const struct page *page = page_for(&search->pages, next);
        NEED(page != NULL);
        const struct footing *to = &page->sheet->footings[slot];
        const int64_t cost = home->costs[here] + page->tolls[slot] +
                             step_cost(step_length(nav, direction, from.z, to->z), to->speed);
        const int64_t known = page->costs[slot];
        bargains[count] = (struct bargain){cost, next, direction};
        count += (cost < known) & ((known == UNREACHED) | (page->progress[slot].done == 0));
    }
    for (size_t i = 0; i < count; i++)
        NEED(reach(search, target, bargains[i]));
    return true;
}

bool search_hastily(struct nav_search *search, const struct nav *nav, const struct trip *trip,
                    float haste, struct path *out)
{
    const uint32_t start = node_at(&nav->graph, trip->start);
    const uint32_t goal = node_at(&nav->graph, trip->goal);
    const struct target target = target_over(nav, goal, 1 / haste);
    const uint64_t last_rank = rank_of(trip_limit(trip), UINT32_MAX);
    NEED(search_open(search, nav, trip) && leads_start(&search->leads));
    NEED(reach(search, &target, (struct bargain){0, start, EAST}));
    for (;;) {
        const struct lead lead = leads_take(&search->leads);
        if (lead.rank > last_rank)
            return true;
        if (lead.node == goal)
            return search_trace(search, start, goal, out);
        NEED(expand(search, &target, lead.node));
    }
}
