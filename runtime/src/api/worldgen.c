#include "api/guard.h"
#include "town/roads.h"
#include "world/generation/district.h"
#include "world/rocks.h"

#include <string.h>

void thorp_world_def_init(thorp_world_def *def, size_t size)
{
    const thorp_world_def defaults = {
        .size = size, .seed = 1337, .columns = {256, 256}, .height = 192};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status finish_generated(thorp_world *world, const thorp_engine *engine, thorp_world **out,
                              thorp_error *error)
{
    const thorp_status status = run_last_stages(world, engine, error);
    if (status == THORP_OK)
        *out = world;
    else
        thorp_world_destroy(world);
    return status;
}

thorp_status thorp_world_generate(const thorp_rules *rules, const thorp_world_def *def,
                                  thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_world_def_init", error));
    for (size_t i = 0; i < def->feature_count; i++)
        REQUIRE(def->features && def->features[i], error);
    thorp_world_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    thorp_world *world = NULL;
    thorp_status status = country_generate(rules, &checked, &world, error);
    if (status == THORP_OK)
        status = finish_generated(world, checked.engine, out, error);
    return guard_leave(&guard, status);
}

thorp_status thorp_world_rock_at(thorp_world *world, const int32_t cell[3], int64_t *out,
                                 thorp_error *error)
{
    REQUIRE(world && cell && out, error);
    REQUIRE(voxels_contain(&world->voxels, cell[0], cell[1], cell[2]), error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    *out = rocks_blocking(world_part(world, &ROCKS_PART), (struct cell){cell[0], cell[1], cell[2]});
    return guard_leave(&guard, THORP_OK);
}
