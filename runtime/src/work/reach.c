#include "work/reach.h"

#include "nav/sight.h"

enum {
    HAND_HEIGHT = 3, /* above the feet */
    VANTAGES = 8     /* parts of the reach, of which the farthest two are left to spare */
};

bool reach_touches(const struct map *map, struct cell feet, struct cell target, int32_t reach)
{
    const struct cell hand = {feet.x, feet.y, feet.z + HAND_HEIGHT};
    return is_within_reach(feet, target, reach) &&
           sight_is_clear(&map->world->voxels, hand, target);
}

static bool try_near(const struct map *map, const struct nearest_query *query, struct cell target,
                     struct cell *stand)
{
    return nav_nearest(map->nav, query, stand) && reach_touches(map, *stand, target, query->rise);
}

/* The column that is `gap` from the target towards `from`, or else that of `from`. */
static struct cell short_of(struct cell target, struct cell from, int32_t gap)
{
    const int32_t apart = MAX(cell_columns_apart(from, target), 1);
    gap = CLAMP(gap, 0, apart);
    return (struct cell){target.x + (from.x - target.x) * gap / apart,
                         target.y + (from.y - target.y) * gap / apart, target.z};
}

bool reach_find_stand(const struct map *map, struct cell from, struct cell target, int32_t reach,
                      struct cell *stand)
{
    *stand = from;
    if (reach_touches(map, from, target, reach))
        return true;
    struct nearest_query query = {
        .near = short_of(target, from, reach - 1),
        .columns = 1,
        .rise = reach,
        .fall = reach,
        .from = &from,
    };
    if (try_near(map, &query, target, stand))
        return true;
    query.near = target;
    query.columns = reach;
    return try_near(map, &query, target, stand);
}

bool reach_find_vantage(const struct map *map, struct cell from, struct cell target, int32_t reach,
                        struct cell *stand)
{
    *stand = from;
    if (reach_touches(map, from, target, reach))
        return true;
    struct nearest_query query = {.columns = 1, .rise = reach, .fall = reach, .from = &from};
    for (int32_t part = VANTAGES - 2; part > 0; part--) {
        query.near = short_of(target, from, reach * part / VANTAGES);
        if (try_near(map, &query, target, stand))
            return true;
    }
    query.near = target;
    query.columns = MIN(reach, VANTAGES);
    return try_near(map, &query, target, stand);
}
