/* Which way fluid runs. */
#include "elements/fluids/parts.h"

#include <string.h>

enum {
    ALL_SIDES = (1 << SIDES_OF_CELL) - 1,
    MAX_SIDE = 2 * MAX_SLOPE_DISTANCE + 1
};

/* A cell that a search has come to. */
struct reached {
    uint8_t distance; /* 0 until then */
    uint8_t sides;    /* of the start, by which the shortest ways leave it */
};

bool flow_can_drop(const struct flow *flow, struct cell cell)
{
    const enum stuff below =
        filling_at(flow->fluids, flow->voxels, cell_beside(cell, BOTTOM)).stuff;
    return below == STUFF_OPEN || below == STUFF_WATER || below == flow->fluid->stuff;
}

static bool lets_through(const struct flow *flow, struct cell cell)
{
    const struct filling filling = filling_at(flow->fluids, flow->voxels, cell);
    return filling.stuff == STUFF_OPEN || (filling.stuff == flow->fluid->stuff && !filling.source);
}

struct search {
    const struct flow *flow;
    struct cell start;
    struct reached grid[MAX_SIDE * MAX_SIDE];
    struct cell queue[MAX_SIDE * MAX_SIDE];
    size_t count;
};

static struct reached *reached_at(struct search *search, struct cell cell)
{
    const int32_t reach = search->flow->fluid->slope_distance;
    return &search->grid[(cell.x - search->start.x + reach) * (2 * reach + 1) + cell.y -
                         search->start.y + reach];
}

static void look_around(struct search *search, struct cell from, uint8_t distance)
{
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct cell cell = cell_beside(from, side);
        struct reached *reached = reached_at(search, cell);
        if (reached->distance == 0 && !cell_equal(cell, search->start)) {
            reached->distance = distance;
            if (lets_through(search->flow, cell))
                search->queue[search->count++] = cell;
        }
        if (reached->distance == distance)
            reached->sides |= distance == 1 ? 1U << side : reached_at(search, from)->sides;
    }
}

unsigned flow_downhill(const struct flow *flow, struct cell cell)
{
    const size_t reach = (size_t)flow->fluid->slope_distance;
    struct search search;
    search.flow = flow;
    search.start = search.queue[0] = cell;
    search.count = 1;
    memset(search.grid, 0, (2 * reach + 1) * (2 * reach + 1) * sizeof *search.grid);
    unsigned sides = 0;
    for (size_t distance = 1, next = 0; distance <= reach && sides == 0; distance++) {
        for (const size_t end = search.count; next < end; next++)
            look_around(&search, search.queue[next], (uint8_t)distance);
        for (size_t i = next; i < search.count; i++) {
            if (flow_can_drop(flow, search.queue[i]))
                sides |= reached_at(&search, search.queue[i])->sides;
        }
    }
    return sides != 0 ? sides : ALL_SIDES;
}

/* In eighths, from the floor of the cell whose neighbour this is. */
static int32_t level_beside(const struct fluids *fluids, const struct voxels *voxels,
                            struct cell cell, int32_t own)
{
    const struct filling filling = filling_at(fluids, voxels, cell);
    if (filling.stuff == STUFF_WATER)
        return filling.amount;
    const struct filling below = filling_at(fluids, voxels, cell_beside(cell, BOTTOM));
    return filling.stuff == STUFF_OPEN && below.stuff == STUFF_WATER ? below.amount - FULL : own;
}

bool fluids_current(const struct fluids *fluids, int32_t map, struct cell cell, int32_t way[2])
{
    const struct voxels *voxels = voxels_of(fluids, map);
    const struct filling own = filling_at(fluids, voxels, cell);
    if (own.stuff != STUFF_WATER || own.source)
        return false;
    way[0] = way[1] = 0;
    for (size_t side = 0; side < SIDES_OF_CELL; side++) {
        const struct cell next = cell_beside(cell, side);
        const int32_t drop = own.amount - level_beside(fluids, voxels, next, own.amount);
        way[0] += (next.x - cell.x) * drop;
        way[1] += (next.y - cell.y) * drop;
    }
    return way[0] != 0 || way[1] != 0;
}

bool fluids_would_enter(const thorp_world *world, struct cell cell, uint8_t *terrain)
{
    for (size_t face = 0; face < FACES_OF_CELL; face++) {
        const struct cell next = cell_beside(cell, face);
        if (face == BOTTOM || !voxels_contain(&world->voxels, next.x, next.y, next.z))
            continue;
        *terrain = voxels_get(&world->voxels, next.x, next.y, next.z);
        if (world->terrains.fluid[*terrain])
            return true;
    }
    return false;
}
