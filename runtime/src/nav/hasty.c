/* Weighted A*. It overrates what is left of the way, and so heads for the goal without making sure
 * that nothing is cheaper. A node keeps the first way to it, so each is priced and queued once.
 * The answer depends on the order of work, which goes by costs and directions, never by nodes. */
#include "nav/batch.h"
#include "nav/estimates.h"
#include "nav/search.h"

enum {
    /* A search starts with one node at a time, which is all that an open way needs. The longer it
     * takes, the wider its batches are (see batch.h). A guided one is long only because its way is,
     * and stays narrow. */
    NODES_TO_WIDEN = 64,
    WIDEST_BATCH = 8
};

struct batch {
    size_t count;
    uint32_t nodes[WIDEST_BATCH];
    int64_t costs[WIDEST_BATCH];
    struct footing footings[WIDEST_BATCH];
    struct step_list steps;
    uint32_t claimed[WIDEST_BATCH * DIRECTIONS]; /* where each of those lands */
};

static inline __attribute__((always_inline)) bool reach(struct nav_search *search,
                                                        const struct target *target, uint32_t node,
                                                        int direction, int64_t cost)
{
    struct page *page = page_of(&search->pages, node);
    const uint32_t slot = node % SHEET_SLOTS;
    page->costs[slot] = cost;
    page->progress[slot].arrivals = (uint8_t)(1 << direction);
    if (!search->is_guided)
        return leads_add(&search->leads, grade_of(cost + estimate(target, page, slot)), node);
    const int64_t left = guide_estimate(&search->guide, target, node);
    return left == UNREACHED || leads_add(&search->leads, grade_of(cost + left), node);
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

static inline void list_untried(const struct pages *pages, struct batch *batch)
{
    const struct graph *graph = &pages->nav->graph;
    batch->steps.count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const struct page *page = page_of(pages, batch->nodes[i]);
        const uint32_t slot = batch->nodes[i] % SHEET_SLOTS;
        batch->footings[i] = page->sheet->footings[slot];
        batch->costs[i] = page->costs[slot];
        list_steps(&batch->steps, graph, i, batch->footings[i].steps & untried(graph, page, slot));
    }
}

/* Keeps the first step to each node that is new. */
static inline bool claim_nodes(struct pages *pages, struct batch *batch)
{
    size_t kept = 0;
    for (size_t i = 0, count = batch->steps.count; i < count; i++) {
        const uint8_t step = batch->steps.steps[i];
        const uint32_t node = node_beyond(&pages->nav->graph, batch->nodes[step / DIRECTIONS],
                                          batch->footings[step / DIRECTIONS], step % DIRECTIONS);
        struct page *page = page_for(pages, node);
        NEED(page != NULL);
        const int64_t known = page->costs[node % SHEET_SLOTS];
        page->costs[node % SHEET_SLOTS] = known - (known == UNREACHED); /* until it is priced */
        batch->steps.steps[kept] = step;
        batch->claimed[kept] = node;
        kept += known == UNREACHED;
    }
    batch->steps.count = kept;
    return true;
}

static inline bool price_steps(struct nav_search *search, const struct target *target,
                               const struct batch *batch)
{
    for (size_t i = 0; i < batch->steps.count; i++) {
        const size_t place = batch->steps.steps[i] / DIRECTIONS;
        const int direction = batch->steps.steps[i] % DIRECTIONS;
        const uint32_t node = batch->claimed[i], slot = node % SHEET_SLOTS;
        const struct page *page = page_of(&search->pages, node);
        const struct footing *to = &page->sheet->footings[slot];
        const double length =
            step_length(search->pages.nav, direction, batch->footings[place].z, to->z);
        const int64_t cost =
            batch->costs[place] + toll_in(page, slot) + step_cost(length, to->speed);
        NEED(reach(search, target, node, direction, cost));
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
    search->is_guided = false;
    search->guide.haste = haste;
    NEED(!trip->guided ||
         guide_find(&search->guide, &search->leads, nav, start, goal, &search->is_guided));
    NEED(search_open(search, nav, trip) && leads_start(&search->leads));
    NEED(reach(search, &target, start, EAST, 0));
    const size_t widest = search->is_guided ? 1 : WIDEST_BATCH;
    struct batch batch;
    for (size_t taken = 0;; taken += batch.count) {
        const size_t wanted = MIN(1 + taken / NODES_TO_WIDEN, widest);
        for (batch.count = 0; batch.count < wanted; batch.count++) {
            batch.nodes[batch.count] = leads_take(&search->leads, last_grade);
            if (batch.nodes[batch.count] == NO_NODE)
                break;
            if (batch.nodes[batch.count] == goal)
                return search_trace(search, start, goal, out);
        }
        if (batch.count == 0)
            return true;
        list_untried(&search->pages, &batch);
        NEED(claim_nodes(&search->pages, &batch) && price_steps(search, &target, &batch));
    }
}
