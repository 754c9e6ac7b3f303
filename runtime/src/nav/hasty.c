/* Weighted A*. It overrates what is left of the way, and so heads for the goal without making sure
 * that nothing is cheaper. Its answer depends on its order of work, so that has no ties: it goes by
 * cost and then by cell. */
#include "nav/estimates.h"
#include "nav/search.h"

enum {
    RANK_STEPS = 16 /* to a step's cost */
};

/* A binary heap with the least rank first. */
static bool push(struct nav_search *search, struct lead lead)
{
    NEED(RESERVE(search->leads, search->lead_room, search->lead_count + 1));
    size_t place = search->lead_count++;
    for (; place > 0 && search->leads[(place - 1) / 2].rank > lead.rank; place = (place - 1) / 2)
        search->leads[place] = search->leads[(place - 1) / 2];
    search->leads[place] = lead;
    return true;
}

static uint32_t pop(struct nav_search *search)
{
    struct lead *leads = search->leads;
    const uint32_t node = leads[0].node;
    const size_t count = --search->lead_count;
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && leads[child + 1].rank < leads[child].rank;
        if (leads[count].rank <= leads[child].rank)
            break;
        leads[place] = leads[child];
    }
    leads[place] = leads[count];
    return node;
}

static uint64_t rank_of(int64_t total, uint32_t packed_cell)
{
    const uint64_t steps = (uint64_t)total / (uint64_t)(COST_UNIT / RANK_STEPS);
    return MIN(steps, UINT32_MAX) << 32 | packed_cell;
}

static bool reach(struct nav_search *search, const struct target *target, uint32_t node,
                  int64_t cost, int direction)
{
    struct page *page = page_of(&search->pages, node);
    const uint32_t slot = node % SHEET_SLOTS;
    page->costs[slot] = cost;
    page->progress[slot] = (struct progress){.arrivals = (uint8_t)(1 << direction)};
    const uint32_t cell = cell_pack(cell_in_sheet(page->sheet, slot));
    return push(search, (struct lead){rank_of(cost + estimate(target, page, slot), cell), node});
}

/* A node is expanded once, and keeps its cost from then on. */
static bool expand(struct nav_search *search, const struct target *target, uint32_t node)
{
    const struct nav *nav = search->pages.nav;
    struct page *home = page_of(&search->pages, node);
    const uint32_t here = node % SHEET_SLOTS;
    if (home->progress[here].done)
        return true;
    home->progress[here].done = ALL_DIRECTIONS;
    const struct footing from = home->sheet->footings[here];
    FOR_DIRECTIONS (direction, from.steps) {
        const uint32_t next = node_beyond(&nav->graph, node, from, direction);
        const uint32_t slot = next % SHEET_SLOTS;
        const struct page *page = page_for(&search->pages, next);
        NEED(page != NULL);
        if (page->costs[slot] != UNREACHED && page->progress[slot].done)
            continue;
        const struct footing *to = &page->sheet->footings[slot];
        const int64_t cost = home->costs[here] + page->tolls[slot] +
                             step_cost(step_length(nav, direction, from.z, to->z), to->speed);
        NEED(cost >= page->costs[slot] || reach(search, target, next, cost, direction));
    }
    return true;
}

bool search_hastily(struct nav_search *search, const struct nav *nav, const struct trip *trip,
                    float haste, struct path *out)
{
    const uint32_t start = node_at(&nav->graph, trip->start);
    const uint32_t goal = node_at(&nav->graph, trip->goal);
    const struct target target = target_over(nav, goal, 1 / haste);
    const uint64_t last_rank = rank_of(trip_limit(trip), UINT32_MAX);
    search->lead_count = 0;
    NEED(search_open(search, nav, trip) && reach(search, &target, start, 0, EAST));
    while (search->leads[0].rank <= last_rank) {
        const uint32_t node = pop(search);
        if (node == goal)
            return search_trace(search, start, goal, out);
        NEED(expand(search, &target, node));
    }
    return true;
}
