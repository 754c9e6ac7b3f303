#include "nav/regions.h"

#include <string.h>

bool regions_create(struct regions *regions)
{
    regions->lock = malloc(sizeof(pthread_mutex_t));
    NEED(regions->lock != NULL);
    pthread_mutex_init(regions->lock, NULL);
    NEED(RESERVE(regions->all, regions->room, 1));
    regions->count = 1;
    return true;
}

static bool copy_region(struct region *region, const struct region *source)
{
    region->size = source->size;
    if (source->size == 0)
        region->next = source->next;
    NEED(RESERVE(region->exits, region->exit_room, source->exit_count));
    for (; region->exit_count < source->exit_count; region->exit_count++)
        region->exits[region->exit_count] = source->exits[region->exit_count];
    return true;
}

bool regions_copy(struct regions *regions, const struct regions *source)
{
    NEED(RESERVE(regions->all, regions->room, source->count));
    regions->count = source->count;
    regions->first_unused = source->first_unused;
    regions->one_way_steps = source->one_way_steps;
    for (size_t i = 0; i < source->count; i++)
        NEED(copy_region(&regions->all[i], &source->all[i]));
    return true;
}

void regions_release(struct regions *regions)
{
    for (size_t i = 0; i < regions->count; i++)
        free(regions->all[i].exits);
    if (regions->lock != NULL)
        pthread_mutex_destroy(regions->lock);
    free(regions->lock);
    free(regions->all);
    free(regions->flood.items);
}

uint32_t regions_add(struct regions *regions)
{
    const uint32_t unused = regions->first_unused;
    if (unused != NO_REGION) {
        regions->first_unused = regions->all[unused].next;
        return unused;
    }
    if (!RESERVE(regions->all, regions->room, regions->count + 1))
        return NO_REGION;
    return (uint32_t)regions->count++;
}

/* Where the exit to a region is, or would go. */
static size_t find_exit(const struct region *from, uint32_t to)
{
    size_t low = 0, end = from->exit_count;
    while (low < end) {
        const size_t middle = (low + end) / 2;
        if (from->exits[middle].region < to)
            low = middle + 1;
        else
            end = middle;
    }
    return low;
}

static bool count_exit(struct region *from, uint32_t to, int change)
{
    const size_t at = find_exit(from, to);
    const size_t after = from->exit_count - at;
    if (after == 0 || from->exits[at].region != to) {
        NEED(RESERVE(from->exits, from->exit_room, from->exit_count + 1));
        memmove(&from->exits[at + 1], &from->exits[at], after * sizeof *from->exits);
        from->exits[at] = (struct exit){.region = to, .steps = 1};
        from->exit_count++;
        return true;
    }
    from->exits[at].steps += (uint32_t)change;
    if (from->exits[at].steps == 0) {
        memmove(&from->exits[at], &from->exits[at + 1], (after - 1) * sizeof *from->exits);
        from->exit_count--;
    }
    return true;
}

bool regions_count_step(struct regions *regions, const struct graph *graph, uint32_t from,
                        uint32_t to, int change)
{
    const uint32_t left = *region_of(graph, from), entered = *region_of(graph, to);
    regions->one_way_steps += (size_t)change;
    return left == entered || count_exit(&regions->all[left], entered, change);
}

static bool count_steps_out(struct regions *regions, const struct graph *graph, uint32_t node,
                            int change)
{
    FOR_DIRECTIONS (direction, footing_of(graph, node)->steps & ~*two_way_of(graph, node))
        NEED(regions_count_step(regions, graph, node, node_after(graph, node, direction), change));
    return true;
}

static bool count_steps(struct regions *regions, const struct graph *graph, uint32_t node,
                        int change)
{
    for (struct arrival step = {0}; next_one_way_arrival(graph, node, &step);)
        NEED(regions_count_step(regions, graph, step.from, node, change));
    return count_steps_out(regions, graph, node, change);
}

bool regions_move(struct regions *regions, struct graph *graph, uint32_t node, uint32_t region)
{
    const bool has_exits = regions->one_way_steps > 0;
    const uint32_t left = *region_of(graph, node);
    NEED(graph_own(graph, node));
    NEED(!has_exits || count_steps(regions, graph, node, -1));
    *region_of(graph, node) = region;
    if (region != NO_REGION)
        regions->all[region].size++;
    if (left != NO_REGION && --regions->all[left].size == 0) {
        regions->all[left].next = regions->first_unused;
        regions->first_unused = left;
    }
    return !has_exits || count_steps(regions, graph, node, 1);
}

/* Leaves out the two-way steps that are quickly seen to end outside a region. */
static unsigned ways_within(const struct graph *graph, uint32_t node, uint32_t region)
{
    const struct sheet *sheet = sheet_of(graph, node);
    const uint32_t slot = node % SHEET_SLOTS;
    unsigned ways = leaving_sheet(graph, sheet, slot);
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++)
        ways |= (sheet->regions[slot_beside(slot, direction)] == region) << direction;
    return ways & sheet->two_way[slot];
}

/* Moves a node, and all of its region that two-way steps join to it. */
static bool flood(struct regions *regions, struct graph *graph, uint32_t first, uint32_t region)
{
    const uint32_t left = *region_of(graph, first);
    struct list *stack = &regions->flood;
    NEED(regions_move(regions, graph, first, region) && list_add(stack, first));
    while (stack->count > 0) {
        const uint32_t node = stack->items[--stack->count];
        FOR_DIRECTIONS (direction, ways_within(graph, node, left)) {
            const uint32_t next = node_after(graph, node, direction);
            if (*region_of(graph, next) == left)
                NEED(regions_move(regions, graph, next, region) && list_add(stack, next));
        }
    }
    return true;
}

bool regions_join(struct regions *regions, struct graph *graph, uint32_t a, uint32_t b)
{
    const uint32_t of_a = *region_of(graph, a), of_b = *region_of(graph, b);
    if (of_a == of_b)
        return true;
    if (regions->all[of_a].size < regions->all[of_b].size)
        return flood(regions, graph, a, of_b);
    return flood(regions, graph, b, of_a);
}

static bool label_sheet(struct regions *regions, struct graph *graph, uint32_t number)
{
    const struct sheet *sheet = graph->sheets[number];
    for (uint32_t slot = 0; sheet != NULL && slot < SHEET_SLOTS; slot++) {
        if (sheet->footings[slot].speed == 0 || sheet->regions[slot] != NO_REGION)
            continue;
        const uint32_t region = regions_add(regions);
        NEED(region != NO_REGION && flood(regions, graph, number * SHEET_SLOTS + slot, region));
    }
    return true;
}

static bool count_sheet_exits(struct regions *regions, const struct graph *graph, uint32_t number)
{
    const struct sheet *sheet = graph->sheets[number];
    for (uint32_t slot = 0; sheet != NULL && slot < SHEET_SLOTS; slot++) {
        if (sheet->footings[slot].steps != sheet->two_way[slot])
            NEED(count_steps_out(regions, graph, number * SHEET_SLOTS + slot, 1));
    }
    return true;
}

bool regions_label(struct regions *regions, struct graph *graph)
{
    const uint32_t sheets = graph->layers * graph->chunks;
    for (uint32_t number = 0; number < sheets; number++)
        NEED(label_sheet(regions, graph, number));
    for (uint32_t number = 0; number < sheets; number++)
        NEED(count_sheet_exits(regions, graph, number));
    return true;
}

/* Lists the regions that `from` leads to through their `next`, until `to` is among them. */
static void explore(struct region *all, uint32_t from, uint32_t to)
{
    uint32_t last = from;
    all[from].seen = true;
    all[from].next = NO_REGION;
    for (uint32_t at = from; at != NO_REGION && !all[to].seen; at = all[at].next) {
        for (size_t i = 0; i < all[at].exit_count; i++) {
            const uint32_t region = all[at].exits[i].region;
            if (all[region].seen)
                continue;
            all[region].seen = true;
            all[region].next = NO_REGION;
            last = all[last].next = region;
        }
    }
}

bool regions_lead_to(const struct regions *regions, uint32_t from, uint32_t to)
{
    struct region *all = regions->all;
    if (from == to || all[from].exit_count == 0)
        return from == to;
    pthread_mutex_lock(regions->lock);
    explore(all, from, to);
    const bool found = all[to].seen;
    for (uint32_t at = from; at != NO_REGION; at = all[at].next)
        all[at].seen = false;
    pthread_mutex_unlock(regions->lock);
    return found;
}
