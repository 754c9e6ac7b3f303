#include "nav/landmarks.h"

#include "nav/measuring.h"

#include <string.h>

enum {
    SAMPLE_STRIDE = 7
};

void landmarks_clear(struct landmarks *landmarks)
{
    for (size_t i = 0; i < landmarks->sheet_room; i++)
        free(landmarks->sheets[i]);
    free(landmarks->sheets);
    queue_release(&landmarks->queue);
    memset(landmarks, 0, sizeof *landmarks);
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
        struct measuring measuring = measuring_start(landmarks, nav, landmark);
        NEED(measuring_offer(&measuring, site, 0) && measuring_finish(&measuring));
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
        bearings_forget(landmarks_at(landmarks, nodes->items[i]));
    NEED(list_near_edits(landmarks, &nav->graph, steps, nodes));
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        struct measuring measuring = measuring_start(landmarks, nav, landmark);
        for (size_t i = 0; i < nodes->count; i++) {
            const int32_t distance = landmarks_at(landmarks, nodes->items[i])->distances[landmark];
            NEED(queue_add(&landmarks->queue, nodes->items[i], distance));
        }
        NEED(measuring_finish(&measuring));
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
