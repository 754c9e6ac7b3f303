#include "world/world.h"

#include "base/error.h"
#include "base/hash.h"
#include "planet/kept.h"
#include "world/climate.h"
#include "world/gates.h"
#include "world/habitat.h"
#include "world/outskirts.h"
#include "world/painted/map.h"
#include "world/plants.h"
#include "world/rocks.h"
#include "world/settlement.h"
#include "world/spawn.h"
#include "world/species.h"
#include "world/streets.h"
#include "world/vents.h"

#include <fenv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct world_part *const PARTS[MAX_WORLD_PARTS + 1] = {
    &PAINTED_PART, &ROCKS_PART,     &PLANTS_PART,  &SPAWN_PART,      &CLIMATE_PART,
    &VENTS_PART,   &SPECIES_PART,   &HABITAT_PART, &SETTLEMENT_PART, &STREETS_PART,
    &GATES_PART,   &OUTSKIRTS_PART, NULL,
};

/* All but the voxels and the terrains. */
static thorp_status declare(thorp_world *world, uint64_t seed, thorp_error *error)
{
    struct table *about = state_add(&world->state, "world", 1);
    world->seed = column_values(table_add(about, "seed", THORP_UINT64));
    world->tile = TABLE_VALUES(about, "tile", int32_t);
    world->planet_print = TABLE_VALUES(about, "planet_print", uint64_t);
    TRY(table_check_complete(about, error));
    *world->seed = seed;
    *world->tile = -1;
    for (size_t i = 0; PARTS[i] != NULL; i++) {
        world->parts[i] = calloc(1, PARTS[i]->size);
        if (world->parts[i] == NULL)
            return OUT_OF_MEMORY(error);
        TRY(PARTS[i]->declare(world->parts[i], world, error));
    }
    return state_check_declared(&world->state, error);
}

static thorp_status open_world(const thorp_rules *rules, thorp_world **out, thorp_error *error)
{
    *out = calloc(1, sizeof **out);
    if (*out == NULL)
        return OUT_OF_MEMORY(error);
    (*out)->rules = rules_retain(rules);
    return THORP_OK;
}

static thorp_status declare_empty(thorp_world *world, const int64_t size[3], uint64_t seed,
                                  thorp_error *error)
{
    TRY(terrains_read(&world->terrains, world->rules, error));
    TRY(voxels_create(&world->voxels, size, world->terrains.solid, error));
    return declare(world, seed, error);
}

thorp_status world_create(const thorp_rules *rules, const int64_t size[3], uint64_t seed,
                          thorp_world **out, thorp_error *error)
{
    thorp_world *world = NULL;
    TRY(open_world(rules, &world, error));
    return world_finish(world, declare_empty(world, size, seed, error), out);
}

thorp_status world_finish(thorp_world *world, thorp_status status, thorp_world **out)
{
    if (status == THORP_OK)
        *out = world;
    else
        world_destroy(world);
    return status;
}

void world_destroy(thorp_world *world)
{
    for (size_t i = 0; PARTS[i] != NULL && world->parts[i] != NULL; i++) {
        if (PARTS[i]->release != NULL)
            PARTS[i]->release(world->parts[i]);
        free(world->parts[i]);
    }
    state_release(&world->state);
    voxels_release(&world->voxels);
    buffer_release(world->identity);
    buffer_release(world->mirrored.identity);
    planet_release(world->planet);
    rules_release(world->rules);
    free(world);
}

void world_set_planet(thorp_world *world, const thorp_planet *kept)
{
    const thorp_planet *old = world->planet;
    world->planet = planet_retain(kept);
    planet_release(old);
}

void *world_part(const thorp_world *world, const struct world_part *part)
{
    size_t i = 0;
    while (PARTS[i] != part)
        i++;
    return world->parts[i];
}

bool world_verify(const thorp_world *world)
{
    for (size_t i = 0; PARTS[i] != NULL; i++) {
        if (PARTS[i]->verify != NULL && !PARTS[i]->verify(world->parts[i], world))
            return false;
    }
    return true;
}

void world_share_caches(thorp_world *world, const thorp_world *source)
{
    for (size_t i = 0; PARTS[i] != NULL; i++) {
        if (PARTS[i]->share != NULL)
            PARTS[i]->share(world->parts[i], source->parts[i]);
    }
}

static thorp_status declare_copy(thorp_world *twin, const thorp_world *world, thorp_error *error)
{
    if (twin->rules == world->rules) {
        twin->terrains = world->terrains;
        twin->state.model = &world->state;
    } else {
        TRY(terrains_read(&twin->terrains, twin->rules, error));
    }
    if (!voxels_share(&twin->voxels, &world->voxels))
        return OUT_OF_MEMORY(error);
    memcpy(twin->voxels.solid, twin->terrains.solid, sizeof twin->voxels.solid);
    TRY(declare(twin, 0, error));
    twin->replanted = world->replanted;
    world_set_planet(twin, world->planet);
    world_share_caches(twin, world);
    return state_copy(&twin->state, &world->state, error);
}

thorp_status world_fork(const thorp_world *world, const thorp_rules *rules, thorp_world **out,
                        thorp_error *error)
{
    thorp_world *twin = NULL;
    TRY(open_world(rules, &twin, error));
    return world_finish(twin, declare_copy(twin, world, error), out);
}

thorp_status world_hash(const thorp_world *world, char out[THORP_HASH_SIZE], thorp_error *error)
{
    const struct voxels *voxels = &world->voxels;
    TRY(state_hash(&world->state, out, error));
    XXH3_state_t *hash = XXH3_createState();
    if (hash == NULL)
        return OUT_OF_MEMORY(error);
    XXH3_128bits_reset(hash);
    XXH3_128bits_update(hash, out, THORP_HASH_SIZE);
    XXH3_128bits_update(hash, voxels->size, sizeof voxels->size);
    for (int32_t chunk = 0; chunk < (int32_t)voxels_chunk_count(voxels); chunk++) {
        uint64_t sections[MAX_HEIGHT / SECTION] = {0};
        for (int32_t z = 0; z < voxels->sections[2]; z++)
            sections[z] = voxels_section_hash(voxels, chunk / voxels->sections[1],
                                              chunk % voxels->sections[1], z);
        XXH3_128bits_update(hash, sections, sizeof sections);
    }
    hash_finish(hash, out);
    return THORP_OK;
}

thorp_status world_check_box(const thorp_world *world, const thorp_box *box, thorp_error *error)
{
    for (int axis = 0; axis < 3; axis++) {
        const int32_t size = world->voxels.size[axis];
        if (box->min[axis] < 0 || box->end[axis] > size || box->min[axis] >= box->end[axis])
            return FAIL(error, THORP_ERR_ARGUMENT,
                        "%c runs from %d to %" PRId64 ", which is empty or outside the world; keep "
                        "it from 0 to %d",
                        "xyz"[axis], box -> min[axis], (int64_t)box -> end[axis] - 1, size - 1);
    }
    return THORP_OK;
}

thorp_status world_set_terrain(thorp_world *world, const thorp_box *box, uint8_t terrain,
                               thorp_box *changed, thorp_error *error)
{
    TRY(world_check_box(world, box, error));
    *changed = *box;
    for (size_t i = 0; PARTS[i] != NULL; i++) {
        if (PARTS[i]->prepare_edit != NULL)
            TRY(PARTS[i]->prepare_edit(world->parts[i], world, box, error));
    }
    if (!voxels_fill(&world->voxels, box, terrain))
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; PARTS[i] != NULL; i++) {
        if (PARTS[i]->edited != NULL)
            PARTS[i]->edited(world->parts[i], world, box, changed);
    }
    return THORP_OK;
}

thorp_status watcher_report(const thorp_watcher *watcher, double done, thorp_error *error)
{
    if (watcher == NULL || watcher->report == NULL)
        return THORP_OK;
    /* The host may have changed the floating-point modes. */
    const bool go_on = watcher->report(watcher->context, done);
    (void)fesetenv(FE_DFL_ENV);
    return go_on ? THORP_OK : FAIL(error, THORP_ERR_CANCELLED, "cancelled");
}
