#include "nav/steps.h"

enum {
    NO_LAYER = -1
};

/* For each diagonal, the bits of the two straight directions that it lies between. */
static const uint8_t SIDES[DIRECTIONS] = {0, 0, 0, 0, 1 | 4, 2 | 8, 1 | 8, 2 | 4};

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

/* The layer of the highest footing of a column that a step from a cell can land on. */
static int landing(const struct graph *graph, const struct ground *ground, struct cell from,
                   uint32_t column)
{
    const thorp_walker *walker = &ground->walker;
    const int32_t highest = from.z + walker->step_up;
    int32_t lowest = from.z - walker->max_drop;
    int found = NO_LAYER, layer = 0;
    FOR_SLOTS (node, graph, column) {
        const struct footing *to = footing_of(graph, node);
        if (to->speed > 0 && to->z >= lowest && to->z <= highest &&
            (!steps_span_floors(walker) || is_open_between(ground, from, cell_of(graph, node)))) {
            found = layer;
            lowest = to->z + walker->height + 1;
            if (lowest > highest)
                break;
        }
        layer++;
    }
    return found;
}

void steps_find(const struct graph *graph, const struct ground *ground, uint32_t node,
                struct footing *out)
{
    const struct cell from = cell_of(graph, node);
    const bool standable = footing_of(graph, node)->speed > 0;
    unsigned steps = 0;
    for (int direction = 0; standable && direction < DIRECTIONS; direction++) {
        const uint32_t column = column_towards(graph, from, direction);
        if (column == NO_NODE || (steps & SIDES[direction]) != SIDES[direction])
            continue;
        const int layer = landing(graph, ground, from, column);
        if (layer == NO_LAYER)
            continue;
        steps |= 1U << direction;
        out->layers[direction] = (uint8_t)layer;
    }
    out->steps = (uint8_t)steps;
}
