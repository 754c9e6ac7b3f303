#include "world/vents.h"

#include "base/error.h"

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct vents *vents = self;
    vents->table = state_add(&world->state, "vents", 0);
    table_bind_cells(vents->table, "cell", &vents->cell);
    return table_check_complete(vents->table, error);
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct vents *vents = self;
    for (size_t row = 0; row < vents->table->rows; row++) {
        const struct cell cell = vents->cell[row];
        if (!voxels_contain(&world->voxels, cell.x, cell.y, cell.z))
            return false;
    }
    return true;
}

thorp_status vents_add(thorp_world *world, struct cell cell, thorp_error *error)
{
    struct vents *vents = world_part(world, &VENTS_PART);
    TRY(table_grow(vents->table, 1, error));
    vents->cell[vents->table->rows - 1] = cell;
    return THORP_OK;
}

const struct world_part VENTS_PART = {
    .size = sizeof(struct vents), .declare = declare, .verify = verify};
