#include "sim/save/save.h"
#include "api/guard.h"

#include <stdlib.h>
#include <thorp/replay.h>
#include <thorp/save.h>

thorp_status thorp_sim_save(thorp_sim *sim, const char *path, thorp_error *error)
{
    REQUIRE(sim && path, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, save_write_file(save_kind_of(sim), sim, path, error));
}

thorp_status thorp_sim_save_bytes(thorp_sim *sim, void **bytes, size_t *size, thorp_error *error)
{
    REQUIRE(sim && bytes && size, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, save_write(save_kind_of(sim), sim, bytes, size, error));
}

thorp_status thorp_colony_save_replay(thorp_sim *colony, const char *path, thorp_error *error)
{
    REQUIRE(colony && path, error);
    struct guard guard;
    TRY(guard_enter_recording(&guard, colony, error));
    return guard_leave(&guard, save_write_file(&REPLAY_SAVE, colony, path, error));
}

thorp_status thorp_colony_save_replay_bytes(thorp_sim *colony, void **bytes, size_t *size,
                                            thorp_error *error)
{
    REQUIRE(colony && bytes && size, error);
    struct guard guard;
    TRY(guard_enter_recording(&guard, colony, error));
    return guard_leave(&guard, save_write(&REPLAY_SAVE, colony, bytes, size, error));
}

thorp_status thorp_world_save(thorp_world *world, const char *path, thorp_error *error)
{
    REQUIRE(world && path, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    return guard_leave(&guard, save_write_file(&WORLD_SAVE, world, path, error));
}

thorp_status thorp_world_save_bytes(thorp_world *world, void **bytes, size_t *size,
                                    thorp_error *error)
{
    REQUIRE(world && bytes && size, error);
    struct guard guard;
    TRY(guard_enter_world(&guard, world, READING, error));
    return guard_leave(&guard, save_write(&WORLD_SAVE, world, bytes, size, error));
}

thorp_status thorp_planet_save(thorp_planet *planet, const char *path, thorp_error *error)
{
    REQUIRE(planet && path, error);
    struct guard guard;
    TRY(guard_enter_planet(&guard, planet, READING, error));
    return guard_leave(&guard, save_write_file(&PLANET_SAVE, planet, path, error));
}

thorp_status thorp_planet_save_bytes(thorp_planet *planet, void **bytes, size_t *size,
                                     thorp_error *error)
{
    REQUIRE(planet && bytes && size, error);
    struct guard guard;
    TRY(guard_enter_planet(&guard, planet, READING, error));
    return guard_leave(&guard, save_write(&PLANET_SAVE, planet, bytes, size, error));
}

static thorp_status load_file(const char *path, struct save_request request, thorp_error *error)
{
    struct guard guard;
    TRY(check_engine(&request.engine, error));
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, save_read_file(path, &request, error));
}

static thorp_status load_bytes(const void *bytes, size_t size, struct save_request request,
                               thorp_error *error)
{
    struct guard guard;
    TRY(check_engine(&request.engine, error));
    TRY(guard_enter(&guard, NULL, error));
    return guard_leave(&guard, save_read(bytes, size, "the data", &request, error));
}

thorp_status thorp_save_kind(const char *path, const char **out, thorp_error *error)
{
    REQUIRE(path && out, error);
    return load_file(path, (struct save_request){&ANY_SAVE, NULL, (void *)out}, error);
}

thorp_status thorp_sim_load(const char *path, const thorp_engine *engine, thorp_sim **out,
                            thorp_error *error)
{
    REQUIRE(path && out, error);
    return load_file(path, (struct save_request){&SOCIETY_SAVE, engine, out}, error);
}

thorp_status thorp_sim_load_bytes(const void *bytes, size_t size, const thorp_engine *engine,
                                  thorp_sim **out, thorp_error *error)
{
    REQUIRE(bytes && out, error);
    return load_bytes(bytes, size, (struct save_request){&SOCIETY_SAVE, engine, out}, error);
}

thorp_status thorp_replay_load(const char *path, const thorp_engine *engine, thorp_replay **out,
                               thorp_error *error)
{
    REQUIRE(path && out, error);
    return load_file(path, (struct save_request){&REPLAY_SAVE, engine, out}, error);
}

thorp_status thorp_replay_load_bytes(const void *bytes, size_t size, const thorp_engine *engine,
                                     thorp_replay **out, thorp_error *error)
{
    REQUIRE(bytes && out, error);
    return load_bytes(bytes, size, (struct save_request){&REPLAY_SAVE, engine, out}, error);
}

thorp_status thorp_world_load(const char *path, thorp_world **out, thorp_error *error)
{
    REQUIRE(path && out, error);
    return load_file(path, (struct save_request){&WORLD_SAVE, NULL, out}, error);
}

thorp_status thorp_world_load_bytes(const void *bytes, size_t size, thorp_world **out,
                                    thorp_error *error)
{
    REQUIRE(bytes && out, error);
    return load_bytes(bytes, size, (struct save_request){&WORLD_SAVE, NULL, out}, error);
}

thorp_status thorp_planet_load(const char *path, thorp_planet **out, thorp_error *error)
{
    REQUIRE(path && out, error);
    return load_file(path, (struct save_request){&PLANET_SAVE, NULL, out}, error);
}

thorp_status thorp_planet_load_bytes(const void *bytes, size_t size, thorp_planet **out,
                                     thorp_error *error)
{
    REQUIRE(bytes && out, error);
    return load_bytes(bytes, size, (struct save_request){&PLANET_SAVE, NULL, out}, error);
}

void thorp_free(void *memory)
{
    free(memory);
}
