/* What is left of a route, at the least. */
#ifndef THORP_NAV_ESTIMATES_H
#define THORP_NAV_ESTIMATES_H

#include "base/narrow_vectors.h"
#include "nav/pages.h"

struct target {
    struct cell cell;
    struct bearings bearings;
    int64_t least_straight, least_diagonal, least_rise; /* that a step can cost */
};

/* As if all the way were over ground of one speed. */
static inline struct target target_over(const struct nav *nav, uint32_t goal, float speed)
{
    return (struct target){
        .cell = cell_of(&nav->graph, goal),
        .least_straight = step_cost(nav->lengths[0][0], speed),
        .least_diagonal = step_cost(nav->lengths[1][0], speed),
        /* One unit less allows for rounding. */
        .least_rise = MAX(step_cost(nav->climb_cost * COST_UNIT, speed) - 1, 0),
    };
}

/* `landmarks` may be NULL. */
static inline struct target target_at(const struct nav *nav, const struct landmarks *landmarks,
                                      uint32_t goal)
{
    struct target target = target_over(nav, goal, nav->fastest);
    if (landmarks != NULL)
        target.bearings = *landmarks_at(landmarks, goal);
    return target;
}

/* Never more than the cost of a route between two covered nodes. */
static inline int64_t bearings_apart(const struct bearings *a, const struct bearings *b)
{
    floats most = {0};
    for (int i = 0; i < LANDMARKS; i += LANES) {
        const floats apart = to_floats(load_ints(a->distances + i) - load_ints(b->distances + i));
        most = greatest(most, magnitude(apart));
    }
    most = greatest(most, (floats){most[2], most[3], most[0], most[1]});
    /* A little less than the unit, since floats may have rounded up. */
    return (int64_t)(MAX(most[0], most[1]) * ((1 << DISTANCE_SHIFT) * 0.9999995F));
}

/* As if nothing were in the way. */
static inline int64_t direct_cost(const struct target *target, struct cell from, struct cell to)
{
    const int32_t dx = abs(from.x - to.x), dy = abs(from.y - to.y);
    return MIN(dx, dy) * (target->least_diagonal - target->least_straight) +
           MAX(dx, dy) * target->least_straight + abs(from.z - to.z) * target->least_rise;
}

/* Never more than the cost from a node to the goal. */
static inline int64_t estimate(const struct target *target, const struct page *page, uint32_t slot)
{
    const int64_t direct = direct_cost(target, cell_in_sheet(page->sheet, slot), target->cell);
    if (page->bearings == NULL)
        return direct;
    const int64_t measured = bearings_apart(&page->bearings[slot], &target->bearings);
    return MAX(direct, measured);
}

#endif
