#include "nav/landmarks.h"

#include "nav/batch.h"

enum {
    SAMPLE_STRIDE = 7
};

/* Dijkstra's search from one landmark, which takes every step both ways. */
struct measuring {
    struct landmarks *landmarks;
    const struct nav *nav;
    int landmark;
    int32_t least[2]; /* that a straight and a diagonal step can add */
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

static inline int64_t known_distance(const struct measuring *measuring, uint32_t node)
{
    return measuring->landmarks->sheets[node / SHEET_SLOTS][node % SHEET_SLOTS]
        .distances[measuring->landmark];
}

/* NULL if memory ran out. */
static inline int32_t *distance_of(const struct measuring *measuring, uint32_t node)
{
    struct landmarks *landmarks = measuring->landmarks;
    if (landmarks_at(landmarks, node) == NULL && !add_sheet(landmarks, node / SHEET_SLOTS))
        return NULL;
    return &landmarks_at(landmarks, node)->distances[measuring->landmark];
}

static bool offer(struct measuring *measuring, uint32_t node, int64_t distance)
{
    int32_t *known = distance_of(measuring, node);
    NEED(known != NULL);
    distance = MIN(distance, UNMEASURED - 1);
    if (distance >= *known)
        return true;
    *known = (int32_t)distance;
    return queue_add(&measuring->landmarks->queue, node, distance);
}

/* The lesser of the costs of a step and of its reverse, rounded down. */
static inline int64_t step_distance(const struct nav *nav, int direction, const struct footing *a,
                                    const struct footing *b)
{
    return step_cost(step_length(nav, direction, a->z, b->z), MAX(a->speed, b->speed)) >>
           DISTANCE_SHIFT;
}

static bool offer_to_one_way_sources(struct measuring *measuring, uint32_t node, int64_t distance)
{
    const struct graph *graph = &measuring->nav->graph;
    for (struct arrival step = {0}; next_one_way_arrival(graph, node, &step);) {
        const int64_t length = step_distance(measuring->nav, step.direction,
                                             footing_of(graph, node), footing_of(graph, step.from));
        NEED(offer(measuring, step.from, distance + length));
    }
    return true;
}

/* The steps from a node that may shorten a distance. */
static inline unsigned promising(const struct measuring *measuring, uint32_t node)
{
    const struct graph *graph = &measuring->nav->graph;
    const struct bearings *sheet = measuring->landmarks->sheets[node / SHEET_SLOTS];
    const uint32_t slot = node % SHEET_SLOTS;
    const int32_t distance = sheet[slot].distances[measuring->landmark];
    unsigned ways = 0;
#pragma GCC unroll 8
    for (int direction = DIRECTIONS - 1; direction >= 0; direction--) {
        const uint32_t beside = slot_beside(slot, direction);
        const int32_t least_cost = measuring->least[direction >= STRAIGHT_DIRECTIONS];
        ways = 2 * ways + (sheet[beside].distances[measuring->landmark] > distance + least_cost);
    }
    return (ways | leaving_sheet(graph, sheet_of(graph, node), slot)) &
           footing_of(graph, node)->steps;
}

static bool expand(struct measuring *measuring, const uint32_t *nodes, size_t count)
{
    const struct nav *nav = measuring->nav;
    struct step_list list;
    list.count = 0;
    for (size_t i = 0; i < count; i++)
        list_steps(&list, &nav->graph, i, promising(measuring, nodes[i]));
    uint32_t nearer[BATCH_STEPS];
    size_t kept = 0;
    for (size_t i = 0; i < list.count; i++) {
        const int direction = list.steps[i] % DIRECTIONS;
        const uint32_t node = nodes[list.steps[i] / DIRECTIONS];
        const uint32_t next = node_after(&nav->graph, node, direction);
        int32_t *known = distance_of(measuring, next);
        NEED(known != NULL);
        const int64_t distance = known_distance(measuring, node) +
                                 step_distance(nav, direction, footing_of(&nav->graph, node),
                                               footing_of(&nav->graph, next));
        const int32_t capped = (int32_t)MIN(distance, UNMEASURED - 1);
        nearer[kept] = next;
        kept += capped < *known;
        *known = MIN(capped, *known);
    }
    for (size_t i = 0; i < kept; i++)
        NEED(queue_add(&measuring->landmarks->queue, nearer[i],
                       known_distance(measuring, nearer[i])));
    return true;
}

static struct measuring start_measuring(struct landmarks *landmarks, const struct nav *nav,
                                        int landmark)
{
    struct measuring measuring = {landmarks, nav, landmark, {0}};
    for (int i = 0; i < 2; i++)
        measuring.least[i] =
            (int32_t)(step_cost(nav->lengths[i][0], nav->fastest) >> DISTANCE_SHIFT);
    queue_start(&landmarks->queue, measuring.least[0], 0);
    return measuring;
}

static bool measure(struct measuring *measuring)
{
    uint32_t nodes[QUEUE_BATCH];
    for (size_t count = 0;
         (count = queue_take(&measuring->landmarks->queue, INT64_MAX, nodes)) > 0;) {
        NEED(expand(measuring, nodes, count));
        for (size_t i = 0; measuring->nav->regions.one_way_steps > 0 && i < count; i++)
            NEED(
                offer_to_one_way_sources(measuring, nodes[i], known_distance(measuring, nodes[i])));
    }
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

/* The node of a region that is farthest from its nearest landmark. A sample of them will do. */
static uint32_t remotest(const struct landmarks *landmarks, const struct graph *graph,
                         uint32_t first)
{
    uint32_t found = first;
    int32_t farthest = 0;
    for (uint32_t node = first; node < graph->layers * graph->layer_slots; node += SAMPLE_STRIDE) {
        const struct bearings *bearings = landmarks_at(landmarks, node);
        if (bearings == NULL || *region_of(graph, node) != *region_of(graph, first))
            continue;
        int32_t nearest = UNMEASURED;
        for (int i = 0; i < LANDMARKS; i++)
            nearest = MIN(nearest, bearings->distances[i]);
        if (nearest > farthest) {
            farthest = nearest;
            found = node;
        }
    }
    return found;
}

/* Each is as far as can be from those before it. */
bool landmarks_place(struct landmarks *landmarks, const struct nav *nav, uint32_t node)
{
    const uint32_t first = first_in_region(&nav->graph, *region_of(&nav->graph, node));
    uint32_t site = first;
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        struct measuring measuring = start_measuring(landmarks, nav, landmark);
        NEED(offer(&measuring, site, 0) && measure(&measuring));
        site = remotest(landmarks, &nav->graph, first);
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
            NEED(queue_add(&landmarks->queue, nodes->items[i], (int64_t)distance));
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
