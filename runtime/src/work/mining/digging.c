/* Getting at a voxel and removing it. */
#include "base/error.h"
#include "work/mining.h"

enum {
    REACH = 2
};

bool dig_in_reach(const struct mining *mining, struct cell feet, struct cell target)
{
    return cell_columns_apart(feet, target) <= REACH && target.z >= feet.z - 2 &&
           target.z < feet.z + mining->bodies->maps->walker.height;
}

enum obstacle dig_approach(const struct mining *mining, size_t person, struct cell from,
                           struct cell target, struct cell *stand)
{
    *stand = from;
    if (dig_in_reach(mining, from, target))
        return OBSTACLE_NONE;
    const struct nearest_query query = {.near = target,
                                        .columns = REACH,
                                        .rise = 2,
                                        .fall = mining->bodies->maps->walker.height - 1,
                                        .from = &from};
    return nav_nearest(bodies_nav(mining->bodies, person), &query, stand) ? OBSTACLE_NONE
                                                                          : OBSTACLE_NO_ROUTE;
}

double dig_effort(const struct mining *mining, int32_t map, struct cell target)
{
    const thorp_world *world = mining->bodies->maps->list[map].world;
    return rules_number(world->terrains.rules,
                        voxels_get(&world->voxels, target.x, target.y, target.z), "Hardness");
}

thorp_status dig_finish(struct mining *mining, struct context *context, size_t person,
                        struct cell target, enum obstacle *refused, thorp_error *error)
{
    const struct bodies *bodies = mining->bodies;
    const thorp_box box = box_of_cell(target);
    *refused = OBSTACLE_NONE;
    return maps_fill(bodies->maps, context, bodies->map[person], &box, AIR,
                     life_id(bodies->life, person), error);
}
