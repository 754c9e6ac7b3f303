#include "nav/steps.h"

#include "nav/level.h"

#include <string.h>

/* Whether the lower cell's column is open up to the higher cell's feet. */
static bool is_open_between(const struct ground *ground, struct cell a, struct cell b)
{
    const struct voxels *voxels = &ground->world->voxels;
    const struct cell lower = a.z < b.z ? a : b;
    for (int32_t z = lower.z + ground->walker.height; z <= MAX(a.z, b.z); z++) {
        if (voxels->solid[voxels_get(voxels, lower.x, lower.y, z)])
            return false;
    }
    return true;
}

/* The highest footing of a column that a step from a cell can land on, or NO_NODE. */
static uint32_t landing(const struct graph *graph, const struct ground *ground, struct cell from,
                        uint32_t column)
{
    if (column == NO_NODE)
        return NO_NODE;
    const thorp_walker *walker = &ground->walker;
    const int32_t highest = from.z + walker->step_up;
    int32_t lowest = from.z - walker->max_drop;
    uint32_t found = NO_NODE;
    FOR_SLOTS_NEAR (node, graph, column, lowest, highest) {
        const struct footing *to = footing_of(graph, node);
        if (to->speed > 0 && to->z >= lowest && to->z <= highest &&
            (!steps_span_floors(walker) || is_open_between(ground, from, cell_of(graph, node)))) {
            found = node;
            lowest = to->z + walker->height + 1;
            if (lowest > highest)
                break;
        }
    }
    return found;
}

struct steps steps_find(const struct graph *graph, const struct ground *ground, uint32_t node)
{
    const thorp_walker *walker = &ground->walker;
    const struct sheet *sheet = sheet_of(graph, node);
    const uint32_t slot = node % SHEET_SLOTS;
    const struct footing from = sheet->footings[slot];
    struct steps steps = {0};
    if (from.speed == 0)
        return steps;
    /* A footing this near in height is the only one in its column that a step could land on. */
    const int32_t sure_low =
        from.z - MIN(walker->max_drop, MIN(walker->height - 1, walker->height - walker->step_up));
    const int32_t sure_high = from.z + MIN(walker->step_up, walker->height - 1);
    const unsigned outside = graph->off_sheet[slot];
    unsigned taken = 0, crossing = 0;
    bool level = walker->step_up <= walker->height;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if ((taken & SIDES[direction]) != SIDES[direction])
            continue;
        const struct footing *to = &sheet->footings[slot_beside(slot, direction)];
        uint32_t layer = sheet->layer;
        if (has_direction(outside, direction) || to->speed == 0 || to->z < sure_low ||
            to->z > sure_high) {
            const struct cell cell = cell_in_sheet(sheet, slot);
            const uint32_t next =
                landing(graph, ground, cell, column_towards(graph, cell, direction));
            if (next == NO_NODE)
                continue;
            to = footing_of(graph, next);
            layer = sheet_of(graph, next)->layer;
            crossing |= (unsigned)(layer != sheet->layer) << direction;
        }
        taken |= 1U << direction;
        level &= (to->z == from.z) & (to->speed == from.speed);
        steps.layers[direction] = (uint8_t)layer;
    }
    steps.taken = (uint8_t)taken;
    steps.crossing = (uint8_t)crossing;
    steps.level = level;
    return steps;
}

struct steps steps_of(const struct graph *graph, uint32_t node)
{
    const struct footing *footing = footing_of(graph, node);
    struct steps steps = {
        .taken = footing->steps, .crossing = footing->crossing, .level = footing->level};
    memcpy(steps.layers, sheet_of(graph, node)->layers[node % SHEET_SLOTS], sizeof steps.layers);
    return steps;
}

void steps_set(const struct graph *graph, uint32_t node, const struct steps *steps)
{
    struct sheet *sheet = sheet_of(graph, node);
    const uint32_t slot = node % SHEET_SLOTS;
    sheet->footings[slot].steps = steps->taken;
    sheet->footings[slot].crossing = steps->crossing;
    sheet->footings[slot].level = steps->level;
    memcpy(sheet->layers[slot], steps->layers, sizeof steps->layers);
    level_mark_runs(graph, sheet, slot);
}
