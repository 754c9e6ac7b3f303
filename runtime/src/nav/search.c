/* A*. It expands every node that any cheapest route passes, and then picks among those routes by a
 * rule of its own, so neither the estimates nor the order of the work can change the answer. */
#include "nav/search.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

#define UNREACHED UINT64_MAX

/* What a search knows of one sheet. Pages are handed out as it spreads, so a short search works in
 * the same few whatever the size of the map. */
struct page {
    uint64_t costs[SHEET_SLOTS]; /* from the start */
    bool waiting[SHEET_SLOTS];   /* to be expanded at that cost */
    const struct sheet *sheet;
    const struct bearings *bearings; /* NULL without landmarks */
    uint32_t number;                 /* of the sheet */
    bool has_tolls;
    struct page *next;
    uint64_t tolls[SHEET_SLOTS]; /* what held cells add to a step here */
};

struct nav_search {
    struct page **pages; /* by sheet */
    size_t page_room;
    struct page *used, *spare;
    struct queue queue;
    struct cell *cells;
    size_t cell_room;

    const struct nav *nav;
    const struct landmarks *landmarks;
    struct cell goal;
    struct bearings goal_bearings;
    size_t work;
    uint64_t least_straight, least_diagonal, least_rise; /* that a step can cost */
};

struct nav_search *nav_search_create(void)
{
    return calloc(1, sizeof(struct nav_search));
}

static void put_pages_away(struct nav_search *search)
{
    while (search->used != NULL) {
        struct page *page = search->used;
        search->used = page->next;
        search->pages[page->number] = NULL;
        page->next = search->spare;
        search->spare = page;
    }
}

void nav_search_destroy(struct nav_search *search)
{
    if (search == NULL)
        return;
    put_pages_away(search);
    while (search->spare != NULL) {
        struct page *page = search->spare;
        search->spare = page->next;
        free(page);
    }
    queue_release(&search->queue);
    free(search->pages);
    free(search->cells);
    free(search);
}

static struct page *open_page(struct nav_search *search, uint32_t number)
{
    struct page *page = search->spare;
    if (page != NULL)
        search->spare = page->next;
    else if ((page = malloc(sizeof *page)) == NULL)
        return NULL;
    memset(page->costs, 0xFF, sizeof page->costs);
    page->sheet = search->nav->graph.sheets[number];
    page->bearings =
        search->landmarks != NULL ? landmarks_at(search->landmarks, number * SHEET_SLOTS) : NULL;
    page->number = number;
    page->has_tolls = false;
    page->next = search->used;
    return search->used = search->pages[number] = page;
}

/* NULL if memory ran out. */
static inline struct page *page_of(struct nav_search *search, uint32_t node)
{
    struct page *page = search->pages[node / SHEET_SLOTS];
    return page != NULL ? page : open_page(search, node / SHEET_SLOTS);
}

static uint64_t cost_to(const struct nav_search *search, uint32_t node)
{
    const struct page *page = search->pages[node / SHEET_SLOTS];
    return page != NULL ? page->costs[node % SHEET_SLOTS] : UNREACHED;
}

static inline uint64_t toll_in(const struct page *page, uint32_t slot)
{
    return page->has_tolls ? page->tolls[slot] : 0;
}

static bool charge_column(struct nav_search *search, const struct held_cell *held, uint32_t column)
{
    const struct graph *graph = &search->nav->graph;
    FOR_SLOTS (node, graph, column) {
        const struct cell cell = cell_of(graph, node);
        const int halves = held_halves(search->nav, held->cell, cell);
        if (halves == 0 || cell_equal(cell, search->goal))
            continue;
        struct page *page = page_of(search, node);
        NEED(page != NULL);
        if (!page->has_tolls)
            memset(page->tolls, 0, sizeof page->tolls);
        page->has_tolls = true;
        page->tolls[node % SHEET_SLOTS] += (uint64_t)(held->cost * (COST_UNIT / 2) * halves);
    }
    return true;
}

static bool charge_around(struct nav_search *search, const struct held_cell *held)
{
    const struct graph *graph = &search->nav->graph;
    const thorp_box own = box_of_cell(held->cell);
    const thorp_box around = box_grown(&own, HELD_REACH, 0, 0);
    const thorp_box inside = box_within(&around, graph->size);
    for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
        for (int32_t y = inside.min[1]; y < inside.end[1]; y++)
            NEED(charge_column(search, held, column_at(graph, x, y)));
    }
    return true;
}

/* Never more than the cost from a node to the goal. */
static inline uint64_t estimate(const struct nav_search *search, const struct page *page,
                                uint32_t slot)
{
    const struct cell cell = cell_in_sheet(page->sheet, slot);
    const uint64_t dx = (uint64_t)abs(cell.x - search->goal.x);
    const uint64_t dy = (uint64_t)abs(cell.y - search->goal.y);
    const uint64_t dz = (uint64_t)abs(cell.z - search->goal.z);
    const uint64_t direct = MIN(dx, dy) * (search->least_diagonal - search->least_straight) +
                            MAX(dx, dy) * search->least_straight + dz * search->least_rise;
    if (page->bearings == NULL)
        return direct;
    const uint64_t measured = bearings_apart(&page->bearings[slot], &search->goal_bearings);
    return MAX(direct, measured);
}

static inline bool reach(struct nav_search *search, struct page *page, uint32_t node, uint64_t cost)
{
    const uint32_t slot = node % SHEET_SLOTS;
    page->costs[slot] = cost;
    page->waiting[slot] = true;
    return queue_add(&search->queue, node, cost + estimate(search, page, slot));
}

static inline bool expand(struct nav_search *search, uint32_t node)
{
    const struct nav *nav = search->nav;
    struct page *home = search->pages[node / SHEET_SLOTS];
    const uint32_t here = node % SHEET_SLOTS;
    if (!home->waiting[here])
        return true;
    home->waiting[here] = false;
    search->work++;
    const struct footing *from = &home->sheet->footings[here];
    const uint64_t so_far = home->costs[here];
    FOR_DIRECTIONS (direction, from->steps) {
        const uint32_t next = node_after(&nav->graph, node, direction);
        const uint32_t slot = next % SHEET_SLOTS;
        struct page *page = page_of(search, next);
        NEED(page != NULL);
        const struct footing *to = &page->sheet->footings[slot];
        const uint64_t cost = so_far + toll_in(page, slot) +
                              step_cost(step_length(nav, direction, from->z, to->z), to->speed);
        if (cost < page->costs[slot])
            NEED(reach(search, page, next, cost));
    }
    return true;
}

static bool spread(struct nav_search *search, uint32_t start, uint32_t goal)
{
    struct page *first = page_of(search, start);
    const struct page *last = page_of(search, goal);
    NEED(first != NULL && last != NULL);
    queue_start(&search->queue, search->least_straight / 2,
                estimate(search, first, start % SHEET_SLOTS));
    NEED(reach(search, first, start, 0));
    for (uint32_t node = 0; queue_take(&search->queue, last->costs[goal % SHEET_SLOTS], &node);)
        NEED(expand(search, node));
    return true;
}

/* The lowest node from which a cheapest route steps to this one in that direction, or NO_NODE. */
static uint32_t node_before(const struct nav_search *search, uint32_t node, int direction)
{
    const struct graph *graph = &search->nav->graph;
    const uint32_t column = column_towards(graph, cell_of(graph, node), opposite(direction));
    if (column == NO_NODE)
        return NO_NODE;
    const uint64_t untolled =
        cost_to(search, node) - toll_in(search->pages[node / SHEET_SLOTS], node % SHEET_SLOTS);
    const struct footing *to = footing_of(graph, node);
    uint32_t lowest = NO_NODE;
    FOR_SLOTS (from, graph, column) {
        const uint64_t cost = cost_to(search, from);
        if (cost >= untolled || !steps_to(graph, from, direction, node))
            continue;
        const int32_t z = footing_of(graph, from)->z;
        if (cost + step_cost(step_length(search->nav, direction, z, to->z), to->speed) ==
                untolled &&
            (lowest == NO_NODE || z < footing_of(graph, lowest)->z))
            lowest = from;
    }
    return lowest;
}

/* The cost of the step to a node, without the rounding of the search's integers. */
static double exact_cost(const struct nav_search *search, uint32_t from, int direction, uint32_t to)
{
    const struct nav *nav = search->nav;
    const struct footing *footing = footing_of(&nav->graph, to);
    const double length = step_length(nav, direction, footing_of(&nav->graph, from)->z, footing->z);
    const uint64_t toll = toll_in(search->pages[to / SHEET_SLOTS], to % SHEET_SLOTS);
    return (length / footing->speed + (double)toll) / COST_UNIT;
}

/* Back from the goal, it keeps its direction where it can, and otherwise takes the first. */
static bool trace(struct nav_search *search, uint32_t start, uint32_t goal, struct path *path)
{
    int direction = 0;
    for (uint32_t node = goal;;) {
        NEED(RESERVE(search->cells, search->cell_room, path->count + 1));
        search->cells[path->count++] = cell_of(&search->nav->graph, node);
        if (node == start)
            break;
        uint32_t before = node_before(search, node, direction);
        for (int other = 0; before == NO_NODE; other++) {
            direction = other;
            before = node_before(search, node, direction);
        }
        path->cost += exact_cost(search, before, direction, node);
        node = before;
    }
    path->cells = search->cells;
    for (size_t i = 0, j = path->count - 1; i < j; i++, j--) {
        const struct cell swapped = path->cells[i];
        path->cells[i] = path->cells[j];
        path->cells[j] = swapped;
    }
    return true;
}

static bool prepare(struct nav_search *search, const struct nav *nav, const struct trip *trip)
{
    put_pages_away(search);
    const size_t sheets = (size_t)nav->graph.layers * nav->graph.chunks;
    NEED(sheets <= search->page_room ||
         array_grow(&search->pages, &search->page_room, sheets, sizeof(struct page *)));
    search->nav = nav;
    search->goal = trip->goal;
    search->work = 0;
    search->landmarks = trip->landmarks;
    if (trip->landmarks != NULL)
        search->goal_bearings = *landmarks_at(trip->landmarks, node_at(&nav->graph, trip->goal));
    /* One unit less allows for rounding. */
    search->least_straight = (uint64_t)(COST_UNIT / nav->fastest) - 1;
    search->least_diagonal = (uint64_t)(M_SQRT2 * COST_UNIT / nav->fastest) - 1;
    search->least_rise = (uint64_t)(nav->climb_cost * COST_UNIT / nav->fastest);
    for (size_t i = 0; i < trip->held.count; i++)
        NEED(charge_around(search, &trip->held.cells[i]));
    return true;
}

bool search_trip(struct nav_search *search, const struct nav *nav, struct trip *trip,
                 struct path *out)
{
    const uint32_t start = node_at(&nav->graph, trip->start);
    const uint32_t goal = node_at(&nav->graph, trip->goal);
    struct path path = {0};
    NEED(prepare(search, nav, trip) && spread(search, start, goal) &&
         trace(search, start, goal, &path));
    trip->work = search->work;
    *out = path;
    return true;
}

thorp_status nav_find_path(const struct nav *nav, struct nav_search *search, struct cell start,
                           struct cell goal, struct held_cells held, struct path *out,
                           thorp_error *error)
{
    *out = (struct path){0};
    struct trip trip = {.start = start, .goal = goal, .held = held};
    if (nav_reaches(nav, start, goal) && !search_trip(search, nav, &trip, out))
        return OUT_OF_MEMORY(error);
    return THORP_OK;
}
