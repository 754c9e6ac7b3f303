/* Painted maps from C: vector widths, tables that a save could not hold, and failing memory. */
#include "allocations.h"
#include "harness.h"
#include "world/painted/map.h"

#include <thorp/thorp.h>

#define VALLEY CHECKOUT_DIR "/data/maps/valley.png"

static thorp_rules *base_rules(void)
{
    thorp_rules *rules = NULL;
    ck_assert_int_eq(thorp_rules_create(&rules, NULL), THORP_OK);
    return rules;
}

static thorp_status paint(const thorp_rules *rules, int64_t scale, uint32_t lanes,
                          thorp_world **out)
{
    thorp_image_def def;
    thorp_image_def_init(&def, sizeof def);
    def.png.path = VALLEY;
    def.scale = scale;
    def.engine = &(thorp_engine){.size = sizeof(thorp_engine), .max_lanes = lanes};
    return thorp_world_from_image(rules, &def, out, NULL);
}

START_TEST(the_valley_is_the_same_at_every_vector_width)
{
    thorp_rules *rules = base_rules();
    char hashes[3][THORP_HASH_SIZE];
    for (int i = 0; i < 3; i++) {
        thorp_world *world = NULL;
        ck_assert_int_eq(paint(rules, 3, 4U << i, &world), THORP_OK);
        ck_assert_int_eq(thorp_world_hash(world, hashes[i], NULL), THORP_OK);
        ck_assert_str_eq(hashes[i], hashes[0]);
        thorp_world_destroy(world);
    }
    thorp_rules_release(rules);
}
END_TEST

START_TEST(tables_that_lead_out_of_bounds_fail_verification)
{
    thorp_rules *rules = base_rules();
    thorp_world *world = NULL;
    ck_assert_int_eq(paint(rules, 1, 0, &world), THORP_OK);
    const struct painted_map *map = painted_map(world);
    int32_t *const cells[] = {
        map->tile_side,
        map->tile_biome->data,
        map->regions.biome->data,
        (int32_t *)map->regions.waited->data + 1,
        map->nodes.region->data,
        map->nodes.resource->data,
        map->nodes.sites.x->data,
        map->nodes.sites.z->data,
        map->decorations.kind->data,
        map->decorations.sites.y->data,
    };
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        const int32_t sound = *cells[i];
        *cells[i] = INT32_MAX;
        ck_assert_msg(!world_verify(world), "cell %zu may be huge", i);
        *cells[i] = -1;
        ck_assert_msg(!world_verify(world), "cell %zu may be negative", i);
        *cells[i] = sound;
    }
    ck_assert(world_verify(world));
    thorp_world_destroy(world);
    thorp_rules_release(rules);
}
END_TEST

struct scene {
    thorp_rules *rules;
    thorp_world *painted, *copied;
    thorp_frame *regions;
};

static thorp_status make_everything(void *context)
{
    struct scene *scene = context;
    const uint8_t ids[] = {0, 1, 1, 0};
    thorp_array_def def = {.size = sizeof def,
                           .ids = ids,
                           .shape = {2, 1, 2},
                           .strides = {2, 0, 1},
                           .id_bytes = 1,
                           .palette = (const char *[]){"Air", "Soil"},
                           .palette_count = 2};
    thorp_status status = thorp_world_from_array(scene->rules, &def, &scene->copied, NULL);
    if (status == THORP_OK)
        status = thorp_label_regions(&(thorp_grid){ids, {2, 2}, 1}, NULL, (int32_t[4]){0},
                                     &scene->regions, NULL);
    return status == THORP_OK ? paint(scene->rules, 1, 0, &scene->painted) : status;
}

static void free_everything(void *context, thorp_status status)
{
    struct scene *scene = context;
    ck_assert((scene->painted != NULL) == (status == THORP_OK));
    thorp_world_destroy(scene->painted);
    thorp_world_destroy(scene->copied);
    thorp_frame_release(scene->regions);
    *scene = (struct scene){.rules = scene->rules};
}

START_TEST(running_out_of_memory_loses_nothing)
{
    struct scene scene = {.rules = base_rules()};
    const struct trial trial = {.attempt = make_everything, .judge = free_everything};
    fail_each_allocation(&trial, &scene);
    thorp_rules_release(scene.rules);
}
END_TEST

TESTS(the_valley_is_the_same_at_every_vector_width,
      tables_that_lead_out_of_bounds_fail_verification, running_out_of_memory_loses_nothing)
