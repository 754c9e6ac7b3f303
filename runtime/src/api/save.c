#include "sim/save/save.h"
#include "api/guard.h"

#include <stdlib.h>
#include <thorp/save.h>

thorp_status thorp_sim_save(thorp_sim *sim, const char *path, thorp_error *error)
{
    REQUIRE(sim && path, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, save_write_file(sim, path, error));
}

thorp_status thorp_sim_save_bytes(thorp_sim *sim, void **bytes, size_t *size, thorp_error *error)
{
    REQUIRE(sim && bytes && size, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, save_write(sim, bytes, size, error));
}

thorp_status thorp_sim_load(const char *path, const thorp_engine *engine, thorp_sim **out,
                            thorp_error *error)
{
    REQUIRE(path && out, error);
    struct guard guard;
    TRY(check_engine(&engine, error));
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, save_read_file(path, engine, out, error));
}

thorp_status thorp_sim_load_bytes(const void *bytes, size_t size, const thorp_engine *engine,
                                  thorp_sim **out, thorp_error *error)
{
    REQUIRE(bytes && out, error);
    struct guard guard;
    TRY(check_engine(&engine, error));
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, save_read(bytes, size, "the data", engine, out, error));
}

void thorp_free(void *memory)
{
    free(memory);
}
