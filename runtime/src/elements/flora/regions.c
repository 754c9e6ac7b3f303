/* The resource nodes of a painted map, as a colony takes them and time brings them back. */
#include "base/error.h"
#include "elements/flora/parts.h"
#include "world/painted/resources.h"

#include <string.h>

static bool is_regrowing(const thorp_world *world)
{
    const struct regions *regions = &painted_map(world)->regions;
    return regions->table->rows > 0 &&
           memchr(regions->regrowing->data, true, regions->table->rows) != NULL;
}

thorp_status regions_replenish(struct flora *flora, int32_t map, thorp_error *error)
{
    thorp_world *world = flora->maps->list[map].world;
    const bool was_regrowing = is_regrowing(world);
    int64_t regrown = 0;
    if (painted_map(world)->nodes.sites.table->rows > 0)
        TRY(resources_regrow(world, 1, &regrown, error));
    if (regrown > 0)
        plants_note_replanted(world);
    else if (was_regrowing || is_regrowing(world))
        world->voxels.version++;
    else
        flora->rested[map] = world->voxels.version;
    return THORP_OK;
}

static thorp_status harvest(void *self, struct context *context, const struct argument *arguments,
                            thorp_error *error)
{
    (void)context;
    const struct flora *flora = self;
    thorp_world *world = flora->maps->list[0].world;
    thorp_error reason;
    if (resources_harvest(world, (int64_t)arguments[0].number, NULL, &reason) != THORP_OK)
        return FAIL(error, THORP_ERR_ACTION, "World.Harvest: %s", reason.message);
    world->voxels.version++;
    return THORP_OK;
}

const struct request HARVEST_ACTION = {
    .name = "World.Harvest",
    .description = "Takes a resource node of a painted map, which its region grows back.",
    .act = harvest,
    .parameters = {{.name = "node",
                    .type = ARGUMENT_INTEGER,
                    .high = INT32_MAX,
                    .description = "Its id among the world's nodes."}},
};
