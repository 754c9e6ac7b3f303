#include "allocations.h"
#include "harness.h"

#include <string.h>
#include <thorp/thorp.h>

enum {
    WIDTH = 33,
    LENGTH = 18,
    HEIGHT = THORP_MAX_WORLD_HEIGHT
};

/* Every kind of voxel at random, from the floor to the sky. */
static thorp_world *make_world(void)
{
    static const char *const PALETTE[] = {"Air", "Soil", "Granite", "RockCore", "Lava", "Marsh"};
    static uint8_t ids[WIDTH * LENGTH * HEIGHT];
    uint32_t luck = 1;
    for (size_t i = 0; i < sizeof ids; i++) {
        luck = luck * 1664525 + 1013904223;
        ids[i] = (uint8_t)((luck >> 16) % 6);
    }
    thorp_array_def def;
    thorp_array_def_init(&def, sizeof def);
    def.ids = ids;
    memcpy(def.shape, (const int64_t[]){WIDTH, LENGTH, HEIGHT}, sizeof def.shape);
    memcpy(def.strides, (const int64_t[]){(int64_t)LENGTH * HEIGHT, HEIGHT, 1}, sizeof def.strides);
    def.palette = PALETTE;
    def.palette_count = 6;
    thorp_rules *rules = NULL;
    thorp_world *world = NULL;
    ck_assert_int_eq(thorp_rules_create(&rules, NULL), THORP_OK);
    ck_assert_int_eq(thorp_world_from_array(rules, &def, &world, NULL), THORP_OK);
    thorp_rules_release(rules);
    return world;
}

static thorp_mesh_def default_def(void)
{
    thorp_mesh_def def;
    thorp_mesh_def_init(&def, sizeof def);
    return def;
}

/* Releases the mesh, and returns its number of triangles. */
static size_t check_indices(thorp_mesh mesh)
{
    const size_t triangles = thorp_frame_rows(mesh.triangles);
    const size_t vertices = thorp_frame_rows(mesh.vertices);
    const int32_t *corners = thorp_frame_find(mesh.triangles, "corners")->data;
    size_t outside = 0;
    for (size_t i = 0; i < 3 * triangles; i++)
        outside += (size_t)corners[i] >= vertices;
    ck_assert_uint_eq(outside, 0);
    thorp_frame_release(mesh.vertices);
    thorp_frame_release(mesh.triangles);
    return triangles;
}

static void compare_with_mesher(thorp_world *world, const thorp_mesh_def *def)
{
    thorp_mesher *mesher = NULL;
    thorp_frame *rebuilt = NULL;
    ck_assert_int_eq(thorp_mesher_create(world, def, &mesher, NULL), THORP_OK);
    ck_assert_int_eq(thorp_mesher_update(mesher, NULL, &rebuilt, NULL), THORP_OK);
    ck_assert_uint_eq(thorp_frame_rows(rebuilt), 6);
    const int32_t *chunks = thorp_frame_find(rebuilt, "chunk")->data;
    for (thorp_surface surface = THORP_SURFACE_LAND; surface <= THORP_SURFACE_WATER; surface++) {
        thorp_mesh mesh;
        size_t triangles = 0;
        for (const int32_t *at = chunks; at < chunks + 12; at += 2) {
            ck_assert_int_eq(thorp_mesher_chunk(mesher, surface, at[0], at[1], &mesh, NULL),
                             THORP_OK);
            triangles += check_indices(mesh);
        }
        ck_assert_int_eq(thorp_world_mesh(world, def, surface, NULL, &mesh, NULL), THORP_OK);
        ck_assert_uint_eq(check_indices(mesh), triangles);
        ck_assert((triangles > 0) == (def->cutaway > 0));
    }
    thorp_frame_release(rebuilt);
    thorp_mesher_destroy(mesher);
}

START_TEST(the_chunks_of_the_busiest_world_add_up_at_every_width)
{
    static const int32_t CUTAWAYS[] = {HEIGHT, HEIGHT, 47, 0, 1, 130};
    thorp_world *world = make_world();
    for (uint32_t i = 0; i < 6; i++) {
        const thorp_engine engine = {.size = sizeof engine, .max_lanes = 16U >> i % 3};
        thorp_mesh_def def = default_def();
        def.engine = &engine;
        def.visible_only = i % 2;
        def.textured = i > 0;
        def.cutaway = CUTAWAYS[i];
        compare_with_mesher(world, &def);
    }
    thorp_world_destroy(world);
}
END_TEST

static bool stop(void *context, double done)
{
    (void)context;
    (void)done;
    return false;
}

START_TEST(a_cancelled_update_is_made_up_by_the_next)
{
    thorp_world *world = make_world();
    const thorp_mesh_def def = default_def();
    thorp_mesher *mesher = NULL;
    thorp_frame *rebuilt = NULL;
    thorp_mesh mesh;
    ck_assert_int_eq(thorp_mesher_create(world, &def, &mesher, NULL), THORP_OK);
    ck_assert_int_eq(thorp_mesher_chunk(mesher, THORP_SURFACE_LAND, 2, 1, &mesh, NULL), THORP_OK);
    ck_assert_uint_eq(check_indices(mesh), 0);
    ck_assert_int_eq(thorp_mesher_update(mesher, &(thorp_watcher){stop, NULL}, &rebuilt, NULL),
                     THORP_ERR_CANCELLED);
    ck_assert_int_eq(thorp_mesher_update(mesher, NULL, &rebuilt, NULL), THORP_OK);
    ck_assert_uint_eq(thorp_frame_rows(rebuilt), 6);
    thorp_frame_release(rebuilt);
    thorp_world_destroy(world);
    thorp_mesher_destroy(mesher);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    thorp_world *world = make_world();
    thorp_mesh_def def = default_def();
    thorp_mesh mesh;
    const thorp_surface land = THORP_SURFACE_LAND;
    ck_assert_int_eq(thorp_world_mesh(NULL, &def, land, NULL, &mesh, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_world_mesh(world, &def, 2, NULL, &mesh, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_world_mesh_chunk(world, &def, land, 3, 0, &mesh, NULL),
                     THORP_ERR_ARGUMENT);
    def.cutaway = -1;
    ck_assert_int_eq(thorp_world_mesh(world, &def, land, NULL, &mesh, NULL), THORP_ERR_ARGUMENT);
    def = (thorp_mesh_def){0};
    ck_assert_int_eq(thorp_world_mesh(world, &def, land, NULL, &mesh, NULL), THORP_ERR_ARGUMENT);
    thorp_world_destroy(world);
}
END_TEST

struct meshing {
    thorp_world *world;
    thorp_mesher *mesher;
    thorp_frame *rebuilt;
    thorp_mesh mesh;
};

static thorp_status mesh_a_thin_slice(void *context)
{
    struct meshing *work = context;
    thorp_mesh_def def = default_def();
    def.cutaway = 2;
    thorp_status status = thorp_mesher_create(work->world, &def, &work->mesher, NULL);
    if (status == THORP_OK)
        status = thorp_mesher_update(work->mesher, NULL, &work->rebuilt, NULL);
    if (status == THORP_OK)
        status = thorp_mesher_chunk(work->mesher, THORP_SURFACE_LAND, 0, 0, &work->mesh, NULL);
    return status;
}

static void judge_slice(void *context, thorp_status status)
{
    struct meshing *work = context;
    thorp_mesher_destroy(work->mesher);
    thorp_frame_release(work->rebuilt);
    if (status == THORP_OK)
        ck_assert_uint_gt(check_indices(work->mesh), 0);
    *work = (struct meshing){.world = work->world};
}

START_TEST(running_out_of_memory_is_an_error_that_leaks_nothing)
{
    struct meshing work = {.world = make_world()};
    fail_each_allocation(&(struct trial){.attempt = mesh_a_thin_slice, .judge = judge_slice},
                         &work);
    thorp_world_destroy(work.world);
}
END_TEST

TESTS(the_chunks_of_the_busiest_world_add_up_at_every_width,
      a_cancelled_update_is_made_up_by_the_next, bad_arguments_are_refused,
      running_out_of_memory_is_an_error_that_leaks_nothing)
