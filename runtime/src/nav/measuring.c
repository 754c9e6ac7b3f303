#include "nav/measuring.h"

#include "nav/batch.h"

static bool add_sheet(struct landmarks *landmarks, size_t number)
{
    NEED(number < landmarks->sheet_room || array_grow(&landmarks->sheets, &landmarks->sheet_room,
                                                      number + 1, sizeof(struct bearings *)));
    struct bearings *sheet = landmarks->sheets[number] = malloc(SHEET_SLOTS * sizeof *sheet);
    NEED(sheet != NULL);
    for (size_t slot = 0; slot < SHEET_SLOTS; slot++)
        bearings_forget(&sheet[slot]);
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

bool measuring_offer(struct measuring *measuring, uint32_t node, int64_t distance)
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

static bool offer_to_one_way_sources(struct measuring *measuring, uint32_t node)
{
    const struct graph *graph = &measuring->nav->graph;
    const int64_t distance = known_distance(measuring, node);
    for (struct arrival step = {0}; next_one_way_arrival(graph, node, &step);) {
        const int64_t length = step_distance(measuring->nav, step.direction,
                                             footing_of(graph, node), footing_of(graph, step.from));
        NEED(measuring_offer(measuring, step.from, distance + length));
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

struct measuring measuring_start(struct landmarks *landmarks, const struct nav *nav, int landmark)
{
    struct measuring measuring = {landmarks, nav, landmark, {0}};
    for (int i = 0; i < 2; i++)
        measuring.least[i] =
            (int32_t)(step_cost(nav->lengths[i][0], nav->fastest) >> DISTANCE_SHIFT);
    queue_start(&landmarks->queue, measuring.least[0], 0);
    return measuring;
}

bool measuring_finish(struct measuring *measuring)
{
    uint32_t nodes[QUEUE_BATCH];
    for (size_t count = 0;
         (count = queue_take(&measuring->landmarks->queue, INT64_MAX, nodes)) > 0;) {
        NEED(expand(measuring, nodes, count));
        for (size_t i = 0; measuring->nav->regions.one_way_steps > 0 && i < count; i++)
            NEED(offer_to_one_way_sources(measuring, nodes[i]));
    }
    return true;
}
