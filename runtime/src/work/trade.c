#include "work/trade.h"

enum obstacle approach_within(const struct bodies *bodies, size_t person, struct cell from,
                              struct cell target, int32_t reach, struct cell *stand)
{
    *stand = from;
    if (is_within_reach(from, target, reach))
        return OBSTACLE_NONE;
    /* From the side that they come from, and not on top of it. */
    const struct cell side = {CLAMP(from.x, target.x - reach / 2, target.x + reach / 2),
                              CLAMP(from.y, target.y - reach / 2, target.y + reach / 2), target.z};
    struct nearest_query query = {
        .near = side, .columns = reach - reach / 2, .rise = reach, .fall = reach, .from = &from};
    const struct nav *nav = bodies_nav(bodies, person);
    if (nav_nearest(nav, &query, stand))
        return OBSTACLE_NONE;
    query.near = target;
    query.columns = reach;
    if (nav_nearest(nav, &query, stand))
        return OBSTACLE_NONE;
    query.from = NULL;
    return nav_nearest(nav, &query, stand) ? OBSTACLE_NO_ROUTE : OBSTACLE_NO_FOOTING;
}
