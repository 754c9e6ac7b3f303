#include "world/mesh/mesher.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"

#include <stdlib.h>

thorp_status mesher_create(thorp_world *world, const thorp_mesh_def *def,
                           const thorp_engine *engine, thorp_mesher **out, thorp_error *error)
{
    thorp_mesher *mesher = calloc(1, sizeof *mesher);
    if (mesher == NULL)
        return OUT_OF_MEMORY(error);
    mesher->meshes = calloc(voxels_chunk_count(&world->voxels), sizeof *mesher->meshes);
    if (mesher->meshes == NULL) {
        free(mesher);
        return OUT_OF_MEMORY(error);
    }
    mesher->world = world;
    mesher->chunks[0] = world->voxels.sections[0];
    mesher->chunks[1] = world->voxels.sections[1];
    mesh_setup_init(&mesher->setup, world, def, engine);
    pool_retain(mesher->setup.pool);
    *out = mesher;
    return THORP_OK;
}

void mesher_destroy(thorp_mesher *mesher)
{
    for (int32_t chunk = 0; chunk < mesher->chunks[0] * mesher->chunks[1]; chunk++) {
        for (int surface = 0; surface < SURFACES; surface++)
            mesh_release(&mesher->meshes[chunk][surface]);
    }
    pool_release(mesher->setup.pool);
    free(mesher->meshes);
    free(mesher);
}

struct rebuilding {
    thorp_mesher *mesher;
    int32_t (*chunks)[2];
    atomic_bool failed; /* for lack of memory, which is all that can fail one chunk */
};

static void rebuild(void *context, size_t task, size_t worker)
{
    (void)worker;
    struct rebuilding *work = context;
    thorp_mesher *mesher = work->mesher;
    const int32_t *chunk = work->chunks[task];
    struct mesh *kept = mesher->meshes[chunk[0] * mesher->chunks[1] + chunk[1]];
    for (int surface = 0; surface < SURFACES; surface++) {
        struct mesh fresh;
        if (mesh_build(&mesher->setup, (thorp_surface)surface, chunk, NULL, &fresh, NULL) !=
            THORP_OK) {
            work->failed = true;
            return;
        }
        mesh_release(&kept[surface]);
        kept[surface] = fresh;
    }
}

/* Returns their number. `out` may be NULL. */
static size_t list_stale(const thorp_mesher *mesher, int32_t (*out)[2])
{
    size_t count = 0;
    for (int32_t chunk = 0; chunk < mesher->chunks[0] * mesher->chunks[1]; chunk++) {
        if (mesher->world->voxels.chunk_versions[chunk] <= mesher->version)
            continue;
        if (out != NULL) {
            out[count][0] = chunk / mesher->chunks[1];
            out[count][1] = chunk % mesher->chunks[1];
        }
        count++;
    }
    return count;
}

thorp_status mesher_update(thorp_mesher *mesher, const thorp_watcher *watcher,
                           struct table **rebuilt, thorp_error *error)
{
    static const char *const AXES[] = {"x", "y"};
    const thorp_column about = {.name = "chunk", .type = THORP_INT32, .width = 2, .parts = AXES};
    const size_t count = list_stale(mesher, NULL);
    *rebuilt = table_create("rebuilt", count);
    int32_t(*chunks)[2] = column_values(table_declare(*rebuilt, &about));
    TRY(table_check_complete(*rebuilt, error));
    list_stale(mesher, chunks);
    for (size_t first = 0; first < count; first += CHUNKS_BETWEEN_REPORTS) {
        const size_t end = MIN(first + CHUNKS_BETWEEN_REPORTS, count);
        struct rebuilding work = {.mesher = mesher, .chunks = chunks + first};
        pool_run(mesher->setup.pool, end - first, rebuild, &work);
        if (work.failed)
            return OUT_OF_MEMORY(error);
        TRY(watcher_report(watcher, (double)end / (double)count, error));
    }
    mesher->version = mesher->world->voxels.version;
    return THORP_OK;
}
