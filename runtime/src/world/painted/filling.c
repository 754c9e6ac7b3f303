#include "world/painted/filling.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"

enum {
    CHUNKS_PER_REPORT = 1024
};

struct batch {
    struct voxels *voxels;
    const struct filling *filling;
    struct chunk *chunks; /* one for each worker */
    size_t first;
    atomic_bool failed;
};

static void fill_chunk(void *context, size_t task, size_t worker)
{
    struct batch *batch = context;
    const int32_t *size = batch->voxels->size;
    const int32_t x = (int32_t)(batch->first + task) / batch->voxels->sections[1];
    const int32_t y = (int32_t)(batch->first + task) % batch->voxels->sections[1];
    const thorp_box box = {
        .min = {x * SECTION, y * SECTION, 0},
        .end = {MIN((x + 1) * SECTION, size[0]), MIN((y + 1) * SECTION, size[1]), size[2]}};
    batch->filling->fill(batch->filling->context, &box, &batch->chunks[worker]);
    if (!voxels_write_chunk(batch->voxels, x, y, &batch->chunks[worker]))
        batch->failed = true;
}

static thorp_status run_batches(struct batch *batch, thorp_error *error)
{
    const struct filling *filling = batch->filling;
    const size_t total = voxels_chunk_count(batch->voxels);
    while (batch->first < total) {
        const size_t count = MIN(CHUNKS_PER_REPORT, total - batch->first);
        pool_run(filling->pool, count, fill_chunk, batch);
        if (batch->failed)
            return OUT_OF_MEMORY(error);
        batch->first += count;
        const double left = (double)(total - batch->first) / (double)total;
        const double span = filling->last_share - filling->first_share;
        TRY(watcher_report(filling->watcher, filling->last_share - left * span, error));
    }
    return THORP_OK;
}

thorp_status fill_chunks(struct voxels *voxels, const struct filling *filling, thorp_error *error)
{
    struct buffer *chunks = buffer_create(pool_width(filling->pool) * sizeof(struct chunk));
    if (chunks == NULL)
        return OUT_OF_MEMORY(error);
    struct batch batch = {.voxels = voxels, .filling = filling, .chunks = chunks->data};
    const thorp_status status = run_batches(&batch, error);
    buffer_release(chunks);
    return status;
}
