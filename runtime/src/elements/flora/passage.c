/* A trunk takes a square of footings away. If all footings in the ring of columns around that are
 * joined in one stretch, any route through the square can go round it instead. */
#include "elements/flora/parts.h"

enum footings {
    NO_FOOTING,
    ONE_FOOTING,
    SEVERAL_FOOTINGS /* one above another */
};

static enum footings footing_in(const struct nav *nav, const thorp_box *ring, struct cell *column)
{
    int32_t heights[SEVERAL_FOOTINGS] = {0};
    const size_t count = nav_column(nav, column->x, column->y, ring->min[2], ring->end[2], heights,
                                    COUNT_OF(heights));
    column->z = heights[0];
    return (enum footings)count;
}

static bool steps_to(const struct nav *nav, struct cell from, struct cell to)
{
    return nav_step(nav, &from, to.x - from.x, to.y - from.y) > 0 && cell_equal(from, to);
}

static struct cell next_on_ring(const thorp_box *ring, struct cell column)
{
    if (column.y == ring->min[1] && column.x + 1 < ring->end[0])
        return (struct cell){column.x + 1, column.y, 0};
    if (column.x + 1 == ring->end[0] && column.y + 1 < ring->end[1])
        return (struct cell){column.x, column.y + 1, 0};
    if (column.x > ring->min[0])
        return (struct cell){column.x - 1, column.y, 0};
    return (struct cell){column.x, column.y - 1, 0};
}

bool leaves_ways_open(const struct nav *nav, const thorp_walker *walker, const thorp_box *lost)
{
    const int32_t step = MAX(walker->step_up, walker->max_drop);
    const thorp_box ring = box_grown(lost, 1, walker->height + step, step);
    const int32_t length = 4 * (ring.end[0] - ring.min[0] - 1);
    struct cell here = box_corner(&ring);
    enum footings found = footing_in(nav, &ring, &here);
    int32_t stretches = 0;
    for (int32_t i = 0; i < length; i++) {
        struct cell next = next_on_ring(&ring, here);
        const enum footings found_next = footing_in(nav, &ring, &next);
        if (found == SEVERAL_FOOTINGS)
            return false;
        const bool goes_on =
            found_next != NO_FOOTING && steps_to(nav, here, next) && steps_to(nav, next, here);
        stretches += found == ONE_FOOTING && !goes_on;
        here = next;
        found = found_next;
    }
    return stretches <= 1;
}
