#include "nav/landmarks.h"

#include <string.h>

/* Dijkstra's search from one landmark, which takes every step both ways. */
struct measuring {
    struct landmarks *landmarks;
    const struct nav *nav;
    int landmark;
    uint32_t remotest; /* from this landmark and those before it */
    int32_t remoteness;
};

void landmarks_clear(struct landmarks *landmarks)
{
    for (size_t i = 0; i < landmarks->sheet_room; i++)
        free(landmarks->sheets[i]);
    free(landmarks->sheets);
    queue_release(&landmarks->queue);
    memset(landmarks, 0, sizeof *landmarks);
}

static void forget(struct bearings *bearings)
{
    for (int i = 0; i < LANDMARKS; i++)
        bearings->distances[i] = UNMEASURED;
}

static bool add_sheet(struct landmarks *landmarks, size_t number)
{
    NEED(RESERVE(landmarks->sheets, landmarks->sheet_room, number + 1));
    struct bearings *sheet = landmarks->sheets[number] = malloc(SHEET_SLOTS * sizeof *sheet);
    NEED(sheet != NULL);
    for (size_t slot = 0; slot < SHEET_SLOTS; slot++)
        forget(&sheet[slot]);
    return true;
}

static inline bool offer(struct measuring *measuring, uint32_t node, uint64_t distance)
{
    struct landmarks *landmarks = measuring->landmarks;
    NEED(landmarks_at(landmarks, node) != NULL || add_sheet(landmarks, node / SHEET_SLOTS));
    int32_t *known = &landmarks_at(landmarks, node)->distances[measuring->landmark];
    distance = MIN(distance, UNMEASURED - 1);
    if ((int32_t)distance >= *known)
        return true;
    *known = (int32_t)distance;
    return queue_add(&landmarks->queue, node, distance);
}

/* The lesser of the costs of a step and of its reverse, rounded down. */
static inline uint64_t step_distance(const struct nav *nav, int direction, const struct footing *a,
                                     const struct footing *b)
{
    return step_cost(step_length(nav, direction, a->z, b->z), MAX(a->speed, b->speed)) >>
           DISTANCE_SHIFT;
}

static bool offer_to_one_way_sources(struct measuring *measuring, uint32_t node, uint64_t distance)
{
    const struct graph *graph = &measuring->nav->graph;
    for (struct arrival step = {0}; next_one_way_arrival(graph, node, &step);) {
        const uint64_t length = step_distance(
            measuring->nav, step.direction, footing_of(graph, node), footing_of(graph, step.from));
        NEED(offer(measuring, step.from, distance + length));
    }
    return true;
}

static inline bool expand(struct measuring *measuring, uint32_t node)
{
    const struct nav *nav = measuring->nav;
    const int32_t *distances = landmarks_at(measuring->landmarks, node)->distances;
    const uint64_t distance = (uint64_t)distances[measuring->landmark];
    if (queue_has_passed(&measuring->landmarks->queue, distance))
        return true;
    int32_t remoteness = UNMEASURED;
    for (int i = 0; i < LANDMARKS; i++)
        remoteness = MIN(remoteness, distances[i]);
    if (remoteness > measuring->remoteness) {
        measuring->remoteness = remoteness;
        measuring->remotest = node;
    }
    const struct footing *from = footing_of(&nav->graph, node);
    FOR_DIRECTIONS (direction, from->steps) {
        const uint32_t next = node_after(&nav->graph, node, direction);
        const struct footing *to = footing_of(&nav->graph, next);
        NEED(offer(measuring, next, distance + step_distance(nav, direction, from, to)));
    }
    return nav->regions.one_way_steps == 0 || offer_to_one_way_sources(measuring, node, distance);
}

static struct measuring start_measuring(struct landmarks *landmarks, const struct nav *nav,
                                        int landmark)
{
    queue_start(&landmarks->queue, step_cost(COST_UNIT, nav->fastest) >> DISTANCE_SHIFT, 0);
    return (struct measuring){landmarks, nav, landmark, .remoteness = -1};
}

static bool measure(struct measuring *measuring)
{
    for (uint32_t node = 0; queue_take(&measuring->landmarks->queue, UINT64_MAX, &node);)
        NEED(expand(measuring, node));
    return true;
}

/* It lies at an edge of the region. */
static uint32_t first_in_region(const struct graph *graph, uint32_t region)
{
    uint32_t node = 0;
    while (sheet_of(graph, node) == NULL || *region_of(graph, node) != region)
        node++;
    return node;
}

/* Each is as far as can be from those before it. */
bool landmarks_place(struct landmarks *landmarks, const struct nav *nav, uint32_t node)
{
    uint32_t site = first_in_region(&nav->graph, *region_of(&nav->graph, node));
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        struct measuring measuring = start_measuring(landmarks, nav, landmark);
        NEED(offer(&measuring, site, 0) && measure(&measuring));
        site = measuring.remotest;
    }
    return true;
}

void landmarks_note_edit(struct landmarks *landmarks, const thorp_box *changed)
{
    if (landmarks->sheets == NULL)
        return;
    if (landmarks->edit_count == MAX_UNREPAIRED) {
        landmarks_clear(landmarks);
        return;
    }
    landmarks->edits[landmarks->edit_count++] = *changed;
    landmarks->worn = true;
}

/* Lists the nodes that have bearings, within some columns of an edit. */
static bool list_near_edits(const struct landmarks *landmarks, const struct graph *graph,
                            int32_t columns, struct list *nodes)
{
    nodes->count = 0;
    for (size_t i = 0; i < landmarks->edit_count; i++) {
        const thorp_box around = box_grown(&landmarks->edits[i], columns, 0, 0);
        const thorp_box inside = box_within(&around, graph->size);
        for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
            for (int32_t y = inside.min[1]; y < inside.end[1]; y++) {
                FOR_SLOTS (node, graph, column_at(graph, x, y))
                    NEED(!landmarks_cover(landmarks, node) || list_add(nodes, node));
            }
        }
    }
    return true;
}

/* Forgets the footings that may have changed, and measures on from all whose steps may have. */
static bool repair(struct landmarks *landmarks, const struct nav *nav, struct list *nodes)
{
    const int32_t footings = nav->ground.walker.width / 2, steps = footings + 2;
    NEED(list_near_edits(landmarks, &nav->graph, footings, nodes));
    for (size_t i = 0; i < nodes->count; i++)
        forget(landmarks_at(landmarks, nodes->items[i]));
    NEED(list_near_edits(landmarks, &nav->graph, steps, nodes));
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        struct measuring measuring = start_measuring(landmarks, nav, landmark);
        for (size_t i = 0; i < nodes->count; i++) {
            const int32_t distance = landmarks_at(landmarks, nodes->items[i])->distances[landmark];
            NEED(queue_add(&landmarks->queue, nodes->items[i], (uint64_t)distance));
        }
        NEED(measure(&measuring));
    }
    return true;
}

bool landmarks_repair(struct landmarks *landmarks, const struct nav *nav)
{
    struct list nodes = {0};
    const bool complete = landmarks->edit_count == 0 || repair(landmarks, nav, &nodes);
    landmarks->edit_count = 0;
    free(nodes.items);
    return complete;
}
