/* The twin of a nav in which doors are walls. It is a fork that is told of each door as an edit, so
 * the two share all other ground. */
#include "base/error.h"
#include "nav/parts.h"

#include <string.h>

static bool may_hold_door(const thorp_world *world, struct section_slot slot)
{
    if (slot.section == NULL)
        return world->terrains.door[slot.uniform];
    for (size_t id = 0; id < world->terrains.count; id++) {
        if (world->terrains.door[id] &&
            memchr(slot.section->cells, (int)id, sizeof slot.section->cells) != NULL)
            return true;
    }
    return false;
}

static thorp_status shut_doors(struct nav *shut, thorp_error *error)
{
    const thorp_world *world = shut->ground.world;
    const int32_t *count = world->voxels.sections;
    const thorp_box sections = {.end = {count[0], count[1], count[2]}};
    FOR_CELLS (at, &sections) {
        if (!may_hold_door(world, *voxels_slot(&world->voxels, at.x, at.y, at.z)))
            continue;
        thorp_box cells = {.min = {at.x * SECTION, at.y * SECTION, at.z * SECTION}};
        for (int axis = 0; axis < 3; axis++)
            cells.end[axis] = MIN(cells.min[axis] + SECTION, world->voxels.size[axis]);
        TRY(nav_update(shut, &cells, error));
    }
    return THORP_OK;
}

thorp_status nav_keep_shut(struct nav *nav, bool kept, thorp_error *error)
{
    if (!kept) {
        nav_destroy(nav->shut);
        nav->shut = NULL;
    }
    if (!kept || nav->shut != NULL)
        return THORP_OK;
    struct nav *shut;
    TRY(nav_fork(nav, nav->ground.world, &shut, error));
    ground_read(&shut->ground, nav->ground.world, &nav->ground.walker, true);
    const thorp_status status = shut_doors(shut, error);
    if (status == THORP_OK)
        nav->shut = shut;
    else
        nav_destroy(shut);
    return status;
}

struct nav *nav_shut(const struct nav *nav)
{
    return nav->shut;
}
