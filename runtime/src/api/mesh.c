#include "api/guard.h"
#include "base/macros.h"
#include "world/mesh/mesher.h"

#include <string.h>

void thorp_mesh_def_init(thorp_mesh_def *def, size_t size)
{
    const thorp_mesh_def defaults = {.size = size, .visible_only = true, .cutaway = MAX_HEIGHT};
    if (def != NULL)
        memcpy(def, &defaults, MIN(size, sizeof defaults));
}

static thorp_status check_def(const thorp_mesh_def *def, const thorp_engine **engine,
                              thorp_error *error)
{
    TRY(check_def_size(def->size, sizeof *def, "thorp_mesh_def_init", error));
    if (def->cutaway < 0)
        return FAIL(error, THORP_ERR_ARGUMENT, "the cutaway is at %d; give a height of 0 or more",
                    def->cutaway);
    *engine = def->engine;
    return check_engine(engine, error);
}

static thorp_status check_chunk(const int32_t chunks[2], int32_t x, int32_t y, thorp_error *error)
{
    if (x >= 0 && x < chunks[0] && y >= 0 && y < chunks[1])
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT,
                "there is no chunk (%d, %d); this world's chunks are (0, 0) to (%d, %d)", x, y,
                chunks[0] - 1, chunks[1] - 1);
}

static thorp_status hand_over(const struct mesh *mesh, thorp_status status, thorp_mesh *out)
{
    frame_finish(mesh->vertices, status, &out->vertices);
    return frame_finish(mesh->triangles, status, &out->triangles);
}

static thorp_status build(thorp_world *world, const thorp_mesh_def *def, thorp_surface surface,
                          const int32_t *chunk, const thorp_watcher *watcher, thorp_mesh *out,
                          thorp_error *error)
{
    const thorp_engine *engine = NULL;
    struct guard guard;
    struct mesh_setup setup;
    struct mesh mesh;
    TRY(check_def(def, &engine, error));
    TRY(guard_enter_world(&guard, world, READING, error));
    mesh_setup_init(&setup, world, def, engine);
    const thorp_status status = mesh_build(&setup, surface, chunk, watcher, &mesh, error);
    return guard_leave(&guard, hand_over(&mesh, status, out));
}

thorp_status thorp_world_mesh(thorp_world *world, const thorp_mesh_def *def, thorp_surface surface,
                              const thorp_watcher *watcher, thorp_mesh *out, thorp_error *error)
{
    REQUIRE(world && def && (unsigned)surface < SURFACES && out, error);
    return build(world, def, surface, NULL, watcher, out, error);
}

thorp_status thorp_world_mesh_chunk(thorp_world *world, const thorp_mesh_def *def,
                                    thorp_surface surface, int32_t x, int32_t y, thorp_mesh *out,
                                    thorp_error *error)
{
    REQUIRE(world && def && (unsigned)surface < SURFACES && out, error);
    TRY(check_chunk(world->voxels.sections, x, y, error));
    return build(world, def, surface, (const int32_t[]){x, y}, NULL, out, error);
}

thorp_status thorp_mesher_create(thorp_world *world, const thorp_mesh_def *def, thorp_mesher **out,
                                 thorp_error *error)
{
    REQUIRE(world && def && out, error);
    const thorp_engine *engine = NULL;
    struct guard guard;
    TRY(check_def(def, &engine, error));
    TRY(guard_enter_world(&guard, world, READING, error));
    return guard_leave(&guard, mesher_create(world, def, engine, out, error));
}

void thorp_mesher_destroy(thorp_mesher *mesher)
{
    if (mesher != NULL)
        mesher_destroy(mesher);
}

static thorp_status hold(thorp_mesher *mesher, thorp_error *error)
{
    if (!atomic_exchange(&mesher->busy, true))
        return THORP_OK;
    return FAIL(error, THORP_ERR_BUSY, "the mesher is in use by another call; wait for it");
}

static thorp_status let_go(thorp_mesher *mesher, thorp_status status)
{
    mesher->busy = false;
    return status;
}

static thorp_status update(thorp_mesher *mesher, const thorp_watcher *watcher, thorp_frame **out,
                           thorp_error *error)
{
    struct guard guard;
    struct table *rebuilt = NULL;
    TRY(guard_enter_world(&guard, mesher->world, READING, error));
    const thorp_status status = mesher_update(mesher, watcher, &rebuilt, error);
    return guard_leave(&guard, frame_finish(rebuilt, status, out));
}

thorp_status thorp_mesher_update(thorp_mesher *mesher, const thorp_watcher *watcher,
                                 thorp_frame **rebuilt, thorp_error *error)
{
    REQUIRE(mesher && rebuilt, error);
    TRY(hold(mesher, error));
    return let_go(mesher, update(mesher, watcher, rebuilt, error));
}

thorp_status thorp_mesher_chunk(thorp_mesher *mesher, thorp_surface surface, int32_t x, int32_t y,
                                thorp_mesh *out, thorp_error *error)
{
    REQUIRE(mesher && (unsigned)surface < SURFACES && out, error);
    TRY(check_chunk(mesher->chunks, x, y, error));
    TRY(hold(mesher, error));
    struct mesh mesh;
    const thorp_status status = mesh_share(&mesher->meshes[x * mesher->chunks[1] + y][surface],
                                           mesher->setup.textured, &mesh, error);
    return let_go(mesher, hand_over(&mesh, status, out));
}
