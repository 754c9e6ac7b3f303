#include "api/guard.h"
#include "base/text.h"
#include "world/plants.h"
#include "world/rays.h"
#include "world/things.h"

#include <math.h>

static thorp_status check_ray(const thorp_ray *ray, thorp_error *error)
{
    if (ray->size != sizeof *ray)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the ray's size is %zu; set it to sizeof(thorp_ray), %zu", ray->size,
                    sizeof *ray);
    bool moves = false;
    for (int axis = 0; axis < 3; axis++) {
        if (!isfinite(ray->origin[axis]) || !isfinite(ray->direction[axis]))
            return FAIL(error, THORP_ERR_ARGUMENT,
                        "the %c of the ray's %s is not finite; give a number of voxels",
                        "xyz"[axis], isfinite(ray->origin[axis]) ? "direction" : "origin");
        moves |= ray->direction[axis] != 0;
    }
    if (!moves)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the ray's direction is (0, 0, 0); give one such as (0, 0, -1), which is down");
    if (!(ray->length >= 0))
        return FAIL(error, THORP_ERR_ARGUMENT, "the ray's length is %s; give 0 or more",
                    isfinite(ray->length) ? NUMBER_TEXT(ray->length) : "not finite");
    return THORP_OK;
}

thorp_status thorp_world_cast_ray(thorp_world *world, const thorp_ray *ray, thorp_hit *out,
                                  thorp_error *error)
{
    REQUIRE(world && ray && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    const thorp_status status = check_ray(ray, error);
    if (status == THORP_OK)
        *out = world_cast_ray(world, ray);
    return guard_leave(&guard, status);
}

thorp_status thorp_world_plant_at(thorp_world *world, const int32_t cell[3], int64_t *out,
                                  thorp_error *error)
{
    REQUIRE(world && cell && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    const bool inside = voxels_contain(&world->voxels, cell[0], cell[1], cell[2]);
    const thorp_box box =
        inside ? box_of_cell((struct cell){cell[0], cell[1], cell[2]}) : (thorp_box){0};
    *out = inside ? plants_claiming(world_part(world, &PLANTS_PART), &box) : -1;
    return guard_leave(&guard, THORP_OK);
}

static thorp_status list_things(const thorp_world *world, const char *name, int32_t x, int32_t y,
                                struct table *out, thorp_error *error)
{
    const int32_t *chunks = world->voxels.sections;
    const struct table *table = state_find(&world->state, name);
    struct things things;
    if (table == NULL || !things_of(table, &things))
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "'%s' is no table of things that stand; choose plants, rocks, decorations or "
                    "nodes",
                    EXCERPT(name));
    if (x < 0 || x >= chunks[0] || y < 0 || y >= chunks[1])
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "there is no chunk (%d, %d); choose one from (0, 0) to (%d, %d)", x, y,
                    chunks[0] - 1, chunks[1] - 1);
    TRY(table_check_complete(out, error));
    return things_in_chunk(world, &things, x, y, out, error);
}

thorp_status thorp_world_things_in_chunk(thorp_world *world, const char *table, int32_t x,
                                         int32_t y, thorp_frame **out, thorp_error *error)
{
    REQUIRE(world && table && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    struct table *found = table_create("things", 0);
    return guard_leave(&guard,
                       frame_finish(found, list_things(world, table, x, y, found, error), out));
}
