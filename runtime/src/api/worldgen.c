#include "api/guard.h"
#include "world/generation/district.h"

#include <string.h>

void thorp_world_def_init(thorp_world_def *def, size_t size)
{
    const thorp_world_def defaults = {
        .size = size, .seed = 1337, .columns = {256, 256}, .height = 192};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

static thorp_status generate(const thorp_rules *rules, const thorp_world_def *def,
                             thorp_world **out, thorp_error *error)
{
    struct site site = SITE_PLAIN;
    site.seed = def->seed;
    return district_generate(rules, &site, def, out, error);
}

thorp_status thorp_world_generate(const thorp_rules *rules, const thorp_world_def *def,
                                  thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    if (def->size != sizeof *def)
        return FAIL(
            error, THORP_ERR_ARGUMENT,
            "the definition's size is %zu, not %zu; start it with thorp_world_def_init, and "
            "build against this library's headers",
            def->size, sizeof *def);
    for (size_t i = 0; i < def->feature_count; i++)
        REQUIRE(def->features && def->features[i], error);
    thorp_world_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, generate(rules, &checked, out, error));
}
