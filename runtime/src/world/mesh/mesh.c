#include "base/error.h"
#include "base/macros.h"
#include "base/pool.h"
#include "world/mesh/job.h"

#include <stdlib.h>

void mesh_setup_init(struct mesh_setup *setup, const thorp_world *world, const thorp_mesh_def *def,
                     const thorp_engine *engine)
{
    const uint32_t lanes = cpu_lanes_within(engine->max_lanes);
    setup->world = world;
    mesh_style_read(&setup->style, world->rules, &world->terrains, def->left_out);
    setup->kernels = SIMD_PICK(mesh_kernels, lanes);
    setup->pool = engine->pool;
    setup->visible_only = def->visible_only;
    setup->sides = def->sides;
    setup->textured = def->textured;
    setup->ceiling = MIN(def->cutaway, world->voxels.size[2]);
}

static void *add_column(struct table *table, const char *name, thorp_type type, size_t width,
                        const char *const *parts)
{
    const thorp_column about = {.name = name, .type = type, .width = width, .parts = parts};
    return column_values(table_declare(table, &about));
}

static thorp_status mesh_create(struct mesh *mesh, size_t vertex_count, size_t quad_count,
                                bool textured, struct mesh_arrays *out, thorp_error *error)
{
    static const char *const AXES[] = {"x", "y", "z"};
    static const char *const CHANNELS[] = {"r", "g", "b", "a"};
    static const char *const UV[] = {"u", "v"};
    static const char *const NUMBERS[] = {"0", "1", "2", "3", "4", "5", "6", "7"};
    struct table *vertices = mesh->vertices = table_create("vertices", vertex_count);
    mesh->triangles = table_create("triangles", 2 * quad_count);
    out->positions = add_column(vertices, "position", THORP_FLOAT32, 3, AXES);
    out->normals = add_column(vertices, "normal", THORP_FLOAT32, 3, AXES);
    out->colours = add_column(vertices, "color", THORP_UINT8, 4, CHANNELS);
    if (textured) {
        out->uvs = add_column(vertices, "uv", THORP_FLOAT32, 2, UV);
        out->layers = add_column(vertices, "layers", THORP_FLOAT32, TEXTURE_LAYERS, NUMBERS);
    }
    out->quads = add_column(mesh->triangles, "corners", THORP_INT32, 3, NUMBERS);
    if (table_check_complete(vertices, error) == THORP_OK &&
        table_check_complete(mesh->triangles, error) == THORP_OK)
        return THORP_OK;
    mesh_release(mesh);
    return THORP_ERR_MEMORY;
}

void mesh_release(struct mesh *mesh)
{
    table_destroy(mesh->vertices);
    table_destroy(mesh->triangles);
    *mesh = (struct mesh){0};
}

static void share_table(struct table *table, const struct table *source)
{
    for (size_t i = 0; source != NULL && i < source->column_count; i++) {
        column_share(table->columns[i], source->columns[i]);
        table->rows = source->rows;
    }
}

thorp_status mesh_share(const struct mesh *source, bool textured, struct mesh *out,
                        thorp_error *error)
{
    struct mesh_arrays unused;
    TRY(mesh_create(out, 0, 0, textured, &unused, error));
    share_table(out->vertices, source->vertices);
    share_table(out->triangles, source->triangles);
    return THORP_OK;
}

/* The z above a column's highest drawn voxel. */
static int32_t ground_of(const struct mesh_job *job, int32_t x, int32_t y)
{
    int32_t z = MIN(voxels_surface(job->voxels, x, y), job->setup->ceiling);
    while (z > 0 && !job->setup->style.drawn[voxels_get(job->voxels, x, y, z - 1)])
        z--;
    return z;
}

static bool is_at_edge(const struct voxels *voxels, const thorp_box *columns)
{
    return columns->min[0] == 0 || columns->end[0] == voxels->size[0] || columns->min[1] == 0 ||
           columns->end[1] == voxels->size[1];
}

/* It reads only the chunk's tile, so that no edit further off can change the chunk's mesh. */
static void plan_heights(const struct mesh_job *job, struct chunk_plan *plan,
                         struct mesh_scratch *scratch)
{
    (void)scratch;
    const struct mesh_setup *setup = job->setup;
    const thorp_box columns = tile_columns(job->voxels, plan->chunk);
    int32_t lowest = setup->sides && is_at_edge(job->voxels, &columns) ? 0 : MAX_HEIGHT;
    int32_t highest = 0;
    for (int32_t x = columns.min[0]; x < columns.end[0]; x++) {
        for (int32_t y = columns.min[1]; y < columns.end[1]; y++) {
            const int32_t ground =
                setup->visible_only ? ground_of(job, x, y) : voxels_surface(job->voxels, x, y);
            lowest = MIN(lowest, ground);
            highest = MAX(highest, ground);
        }
    }
    plan->cut = setup->visible_only ? MAX(lowest - setup->style.visible_depth, 0) : -1;
    plan->high = MIN(highest, setup->ceiling);
}

struct builder {
    struct mesh_job job;
    size_t chunk_count;
    thorp_pool *pool;
    const thorp_watcher *watcher;
    struct mesh_scratch *scratches; /* one for each worker */
    chunk_pass *pass;
    size_t first_chunk;
};

static void run_chunk(void *context, size_t task, size_t worker)
{
    const struct builder *builder = context;
    builder->pass(&builder->job, &builder->job.plans[builder->first_chunk + task],
                  &builder->scratches[worker]);
}

/* The pass takes the progress from `from` to `to`. */
static thorp_status run_pass(struct builder *builder, chunk_pass *pass, double from, double to,
                             thorp_error *error)
{
    const size_t count = builder->chunk_count;
    builder->pass = pass;
    for (size_t first = 0; first < count; first += CHUNKS_BETWEEN_REPORTS) {
        const size_t end = MIN(first + CHUNKS_BETWEEN_REPORTS, count);
        builder->first_chunk = first;
        pool_run(builder->pool, end - first, run_chunk, builder);
        const double done = from + (to - from) * ((double)end / (double)count);
        TRY(watcher_report(builder->watcher, done, error));
    }
    return THORP_OK;
}

static thorp_status make_room(struct builder *builder, struct mesh *out, thorp_error *error)
{
    size_t vertices = 0;
    size_t quads = 0;
    for (size_t i = 0; i < builder->chunk_count; i++) {
        struct chunk_plan *plan = &builder->job.plans[i];
        plan->first_vertex = vertices;
        plan->first_quad = quads;
        vertices += plan->vertices;
        quads += plan->quads;
    }
    if (vertices > INT32_MAX)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the mesh would have %zu vertices, and the limit is 2^31 - 1; mesh it chunk by "
                    "chunk",
                    vertices);
    return mesh_create(out, vertices, quads, builder->job.setup->textured, &builder->job.out,
                       error);
}

static void write_uvs(const struct mesh_job *job, struct chunk_plan *plan,
                      struct mesh_scratch *scratch)
{
    (void)scratch;
    for (size_t i = plan->first_vertex; i < plan->first_vertex + plan->vertices; i++) {
        for (int axis = 0; axis < 2; axis++)
            job->out.uvs[i][axis] = job->out.positions[i][axis] / job->setup->style.uv_scale;
    }
}

static thorp_status run_passes(struct builder *builder, thorp_surface surface, struct mesh *out,
                               thorp_error *error)
{
    const struct mesh_setup *setup = builder->job.setup;
    const bool land = surface == THORP_SURFACE_LAND;
    TRY(run_pass(builder, plan_heights, 0, 0, error));
    TRY(run_pass(builder, land ? setup->kernels->count_land : count_water, 0, 0.25, error));
    TRY(make_room(builder, out, error));
    TRY(run_pass(builder, land ? setup->kernels->write_land : write_water, 0.25, 1, error));
    return setup->textured ? run_pass(builder, write_uvs, 1, 1, error) : THORP_OK;
}

static void name_chunks(struct builder *builder, const int32_t *chunk)
{
    const int32_t along_y = builder->job.voxels->sections[1];
    for (int32_t i = 0; i < (int32_t)builder->chunk_count; i++) {
        builder->job.plans[i].chunk[0] = chunk != NULL ? chunk[0] : i / along_y;
        builder->job.plans[i].chunk[1] = chunk != NULL ? chunk[1] : i % along_y;
    }
}

thorp_status mesh_build(const struct mesh_setup *setup, thorp_surface surface, const int32_t *chunk,
                        const thorp_watcher *watcher, struct mesh *out, thorp_error *error)
{
    const struct voxels *voxels = &setup->world->voxels;
    const bool alone = chunk != NULL;
    struct builder builder = {.job = {.setup = setup, .voxels = voxels, .alone = alone},
                              .chunk_count = alone ? 1 : voxels_chunk_count(voxels),
                              .pool = alone ? NULL : setup->pool,
                              .watcher = watcher};
    /* Zeroing the scratch would take longer than meshing a chunk. */
    const size_t alignment = _Alignof(struct mesh_scratch);
    const size_t size = pool_width(builder.pool) * sizeof *builder.scratches;
    char *room = malloc(size + alignment);
    builder.job.plans = calloc(builder.chunk_count, sizeof *builder.job.plans);
    *out = (struct mesh){0};
    thorp_status status = THORP_OK;
    if (room == NULL || builder.job.plans == NULL) {
        status = OUT_OF_MEMORY(error);
    } else {
        builder.scratches = (void *)(room + -(uintptr_t)room % alignment);
        name_chunks(&builder, chunk);
        status = run_passes(&builder, surface, out, error);
    }
    if (status != THORP_OK)
        mesh_release(out);
    free(builder.job.plans);
    free(room);
    return status;
}
