#include "town/showing.h"

#include "base/error.h"
#include "world/spawn.h"
#include "world/species.h"

#include <stdlib.h>
#include <string.h>

enum {
    LAWN = 14, /* columns on each side */
    DEEPEST_GROUND = 8,
    SKY = 16
};

static thorp_status paint(thorp_world *world, const struct placement *placement, thorp_error *error)
{
    const struct rules_file *styles = rules_file(world->rules, "Styles");
    const int32_t lawn = rules_index(styles, (size_t)placement->layout->style.row, "Ground");
    struct chunk *chunk = aligned_alloc(_Alignof(struct chunk), sizeof *chunk);
    bool written = chunk != NULL;
    for (int32_t x = 0; written && x < world->voxels.sections[0]; x++) {
        for (int32_t y = 0; written && y < world->voxels.sections[1]; y++) {
            memset(chunk, AIR, sizeof *chunk);
            for (size_t column = 0; column < (size_t)SECTION * SECTION; column++)
                memset(chunk->cells[column / SECTION][column % SECTION],
                       lawn > 0 ? lawn : placement->layout->style.terrains[FABRIC_FOOTING],
                       (size_t)placement->corner.z + 1);
            placement_paint(placement, x, y, chunk);
            written = voxels_write_chunk(&world->voxels, x, y, chunk);
        }
    }
    free(chunk);
    return written ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status furnish(thorp_world *world, const struct placement *placement,
                            thorp_error *error)
{
    const struct layout *layout = placement->layout;
    struct cell before = layout->porch;
    before.y -= LAWN / 2;
    const struct cell centre = placement_cell(placement, before);
    TRY(species_invent(world, 0, error));
    TRY(paint(world, placement, error));
    TRY(settlement_found(world, rules_key(rules_file(world->rules, "Plans"), (size_t)layout->plan),
                         rules_key(rules_file(world->rules, "Styles"), (size_t)layout->style.row),
                         "", centre, error));
    TRY(spawn_set(world, (const int32_t[]){centre.x, centre.y, centre.z}, error));
    return placement_record(placement, world, error);
}

thorp_status town_show(const thorp_rules *rules, struct placement placement, thorp_world **out,
                       thorp_error *error)
{
    const int32_t ground = MIN(DEEPEST_GROUND, MAX_HEIGHT - placement.layout->size[2]);
    placement.corner = (struct cell){LAWN, LAWN, ground - 1};
    const thorp_box bounds = placement_bounds(&placement);
    const int64_t size[3] = {bounds.end[0] + LAWN, bounds.end[1] + LAWN,
                             MIN(bounds.end[2] + SKY, MAX_HEIGHT)};
    thorp_world *world = NULL;
    TRY(world_create(rules, size, 0, &world, error));
    return world_finish(world, furnish(world, &placement, error), out);
}
