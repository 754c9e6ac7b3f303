#include "api/guard.h"
#include "town/siting.h"

#include <string.h>

void thorp_town_def_init(thorp_town_def *def, size_t size)
{
    const thorp_town_def defaults = {
        .size = size, .seed = 1, .style = "castle", .town_size = "village"};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status thorp_town_generate(const thorp_rules *rules, const thorp_town_def *def,
                                 thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_def_size(def->size, sizeof *def, "thorp_town_def_init", error));
    for (size_t i = 0; i < def->feature_count; i++)
        REQUIRE(def->features && def->features[i], error);
    thorp_town_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    thorp_world *world = NULL;
    thorp_status status = town_generate(rules, &checked, &world, error);
    if (status == THORP_OK)
        status = finish_generated(world, checked.engine, out, error);
    return guard_leave(&guard, status);
}

thorp_status thorp_town_audit(thorp_world *world, thorp_frame **out, thorp_error *error)
{
    REQUIRE(world && out, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    struct table *table = table_create("faults", 0);
    return guard_leave(&guard, frame_finish(table, town_audit(world, table, error), out));
}
