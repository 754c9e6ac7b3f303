#include "api/guard.h"
#include "base/macros.h"
#include "world/painted/from_array.h"

#include <string.h>

static thorp_status check_size(size_t size, size_t expected, const char *init, thorp_error *error)
{
    if (size == expected)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT,
                "the definition's size is %zu, not %zu; start it with %s, and build against this "
                "library's headers",
                size, expected, init);
}

static thorp_status check_width(size_t bytes, thorp_error *error)
{
    if (bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "integers are 1, 2, 4 or 8 bytes wide, not %zu", bytes);
}

void thorp_array_def_init(thorp_array_def *def, size_t size)
{
    const thorp_array_def defaults = {.size = size, .seed = 1, .id_bytes = 1};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

thorp_status thorp_world_from_array(const thorp_rules *rules, const thorp_array_def *def,
                                    thorp_world **out, thorp_error *error)
{
    REQUIRE(rules && def && out, error);
    TRY(check_size(def->size, sizeof *def, "thorp_array_def_init", error));
    REQUIRE(def->ids && def->palette, error);
    for (size_t i = 0; i < def->palette_count; i++)
        REQUIRE(def->palette[i], error);
    TRY(check_width(def->id_bytes, error));
    thorp_array_def checked = *def;
    TRY(check_engine(&checked.engine, error));
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, world_from_array(rules, &checked, out, error));
}
