#include "nav/steps.h"

#include "nav/level.h"

/* Whether the lower cell's column is open up to the higher cell's feet. */
static bool is_open_between(const struct ground *ground, struct cell a, struct cell b)
{
    const struct voxels *voxels = &ground->world->voxels;
    const struct cell lower = a.z < b.z ? a : b;
    for (int32_t z = lower.z + ground->walker.height; z <= MAX(a.z, b.z); z++) {
        if (ground->solid[voxels_get(voxels, lower.x, lower.y, z)])
            return false;
    }
    return true;
}

/* The highest footing that a step from a cell can land on, or NO_NODE. */
static uint32_t landing(const struct graph *graph, const struct ground *ground, struct cell from,
                        int direction)
{
    const uint32_t column = column_towards(graph, from, direction);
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

/* A footing with a z in this range is the only one in its column that a step could land on. */
static struct span sure_landings(const thorp_walker *walker, int32_t z)
{
    const int32_t unobstructed = walker->height - 1;
    const int32_t below_next = walker->height - walker->step_up;
    return (struct span){z - MIN(walker->max_drop, MIN(unobstructed, below_next)),
                         z + MIN(walker->step_up, unobstructed) + 1};
}

struct steps steps_find(const struct graph *graph, const struct ground *ground, uint32_t node)
{
    const struct sheet *sheet = sheet_of(graph, node);
    const uint32_t slot = node % SHEET_SLOTS;
    const struct footing from = sheet->footings[slot];
    if (from.speed == 0)
        return (struct steps){0};
    const struct span sure = sure_landings(&ground->walker, from.z);
    const unsigned outside = graph->off_sheet[slot];
    uint64_t layers = 0;
    unsigned taken = 0, crossing = 0;
    /* A walker that climbs more than its height may pass over a level neighbour for a higher one.
     */
    bool level = ground->walker.step_up <= ground->walker.height;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if ((taken & SIDES[direction]) != SIDES[direction])
            continue;
        const struct footing *to = &sheet->footings[slot_beside(slot, direction)];
        uint64_t layer = sheet->layer;
        if (has_direction(outside, direction) || to->speed == 0 || to->z < sure.low ||
            to->z >= sure.end) {
            const uint32_t next = landing(graph, ground, cell_in_sheet(sheet, slot), direction);
            if (next == NO_NODE)
                continue;
            to = footing_of(graph, next);
            layer = sheet_of(graph, next)->layer;
            crossing |= (unsigned)(layer != sheet->layer) << direction;
        }
        taken |= 1U << direction;
        level &= (to->z == from.z) & (to->speed == from.speed);
        layers |= layer << 8 * direction;
    }
    return (struct steps){layers, taken, (uint16_t)crossing, level};
}

void steps_set(const struct graph *graph, uint32_t node, struct steps steps)
{
    struct sheet *sheet = sheet_of(graph, node);
    const uint32_t slot = node % SHEET_SLOTS;
    sheet->footings[slot].steps = (uint8_t)steps.taken;
    sheet->footings[slot].crossing = (uint8_t)steps.crossing;
    sheet->footings[slot].level = steps.level;
    sheet->layers[slot] = steps.layers;
    level_mark_runs(graph, sheet, slot);
}
