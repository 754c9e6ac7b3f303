#include "world/survey.h"
#include "api/guard.h"

thorp_status thorp_world_tops(thorp_world *world, thorp_column_top *out, thorp_error *error)
{
    REQUIRE(world && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    survey_tops(world, out);
    return guard_leave(&guard, THORP_OK);
}

thorp_status thorp_world_census(thorp_world *world, thorp_frame **out, thorp_error *error)
{
    REQUIRE(world && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    struct table *table = table_create("census", world->terrains.count);
    return guard_leave(&guard, frame_finish(table, survey_census(world, table, error), out));
}
