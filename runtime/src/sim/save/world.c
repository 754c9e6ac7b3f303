/* A world in a save. */
#include "world/world.h"
#include "base/error.h"
#include "base/macros.h"
#include "planet/kept.h"
#include "sim/save/stream.h"

#include <stdlib.h>
#include <string.h>

/* No terrain has this number. It stands before the cells of a section that is not uniform. */
static const uint8_t MIXED = UINT8_MAX;

static void put_chunk(struct writer *writer, const struct voxels *voxels, int32_t chunk)
{
    const int32_t length = voxels->sections[1];
    const struct section_slot *slots = voxels_slot(voxels, chunk / length, chunk % length, 0);
    for (int32_t z = 0; z < voxels->sections[2]; z++) {
        const struct section *section = slots[z].section;
        put(writer, section != NULL ? &MIXED : &slots[z].uniform, 1);
        if (section != NULL)
            put(writer, section->cells, sizeof section->cells);
    }
}

void put_map(struct writer *writer, const thorp_world *world)
{
    const struct voxels *voxels = &world->voxels;
    for (int axis = 0; axis < 3; axis++)
        put_number(writer, (uint64_t)voxels->size[axis]);
    for (int32_t chunk = 0; chunk < (int32_t)voxels_chunk_count(voxels); chunk++)
        put_chunk(writer, voxels, chunk);
    put_state(writer, &world->state);
}

static void put_world(struct writer *writer, const void *thing)
{
    const thorp_world *world = thing;
    put_rules(writer, world->rules);
    put_kept_planet(writer, world->planet, world->rules);
    put_map(writer, world);
}

static thorp_status take_section(struct reader *reader, size_t terrains, struct chunk *chunk,
                                 int32_t z)
{
    uint8_t cells[SECTION * SECTION * SECTION];
    uint8_t highest = 0;
    TRY(take(reader, &highest, 1));
    if (highest == MIXED) {
        TRY(take(reader, cells, sizeof cells));
        highest = 0;
        for (size_t i = 0; i < sizeof cells; i++)
            highest = MAX(highest, cells[i]);
    } else {
        memset(cells, highest, sizeof cells);
    }
    if (highest >= terrains)
        return unsound(reader, "voxels");
    for (size_t i = 0; i < sizeof cells / SECTION; i++)
        memcpy(&chunk->cells[i / SECTION][i % SECTION][z], &cells[i * SECTION], SECTION);
    return THORP_OK;
}

static thorp_status take_chunks(struct reader *reader, thorp_world *world, struct chunk *chunk)
{
    struct voxels *voxels = &world->voxels;
    for (int32_t i = 0; i < (int32_t)voxels_chunk_count(voxels); i++) {
        for (int32_t z = 0; z < voxels->size[2]; z += SECTION)
            TRY(take_section(reader, world->terrains.count, chunk, z));
        if (!voxels_write_chunk(voxels, i / voxels->sections[1], i % voxels->sections[1], chunk))
            return OUT_OF_MEMORY(reader->error);
    }
    return THORP_OK;
}

static thorp_status fill(struct reader *reader, const thorp_planet *kept, thorp_world *world)
{
    struct chunk *chunk = aligned_alloc(_Alignof(struct chunk), sizeof *chunk);
    if (chunk == NULL)
        return OUT_OF_MEMORY(reader->error);
    const thorp_status status = take_chunks(reader, world, chunk);
    free(chunk);
    TRY(status);
    const struct saved_tables tables = {IN_WORLD, &world->state, world->rules, {0}};
    TRY(take_state(reader, tables, NULL));
    if (*world->tile != NO_TILE) {
        if (kept == NULL || grid_check_tile(&kept->grid, *world->tile, NULL) != THORP_OK)
            return unsound(reader, "maps");
        world_set_planet(world, kept);
    }
    return world_verify(world) ? THORP_OK : unsound(reader, "values");
}

/* Within the limits, a world takes little memory until its sections are read. */
thorp_status take_map(struct reader *reader, const thorp_rules *rules, const thorp_planet *kept,
                      thorp_world **out)
{
    int64_t size[3];
    TRY(take(reader, size, sizeof size));
    TRY(voxels_check_size(size, reader->error));
    thorp_world *world = NULL;
    TRY(blame_rules(reader, world_create(rules, size, 0, &world, reader->error)));
    return world_finish(world, fill(reader, kept, world), out);
}

static thorp_status take_world(struct reader *reader, const thorp_engine *engine, void *out)
{
    (void)engine;
    thorp_rules *rules = NULL;
    TRY(take_rules(reader, &rules));
    const thorp_planet *kept = NULL;
    thorp_status status = take_kept_planet(reader, rules, &kept);
    if (status == THORP_OK)
        status = take_map(reader, rules, kept, out);
    planet_release(kept);
    rules_release(rules);
    return status;
}

const struct save_kind WORLD_SAVE = {"world", put_world, take_world};
