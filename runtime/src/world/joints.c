/* Whether a cell may be all that joins its neighbours. */
#include "world/collapse.h"

/* A block of 3 by 3 by 3 cells is a word, with a spare bit between its rows and between its slices
 * so that a shift by one cell never wraps round. */
enum {
    BLOCK_Z = 1,
    BLOCK_Y = 4,
    BLOCK_X = 16,
    BLOCK_MIDDLE = BLOCK_X + BLOCK_Y + BLOCK_Z
};

static uint64_t with_neighbours(uint64_t cells)
{
    return cells | cells << BLOCK_Z | cells >> BLOCK_Z | cells << BLOCK_Y | cells >> BLOCK_Y |
           cells << BLOCK_X | cells >> BLOCK_X;
}

static uint64_t solid_around(const thorp_world *world, struct cell middle, bool *any_built)
{
    const struct voxels *voxels = &world->voxels;
    const thorp_box own = box_of_cell(middle);
    const thorp_box block = box_grown(&own, 1, 1, 1);
    const thorp_box inside = box_within(&block, voxels->size);
    uint64_t cells = 0;
    uint8_t spans = 0;
    for (int32_t x = inside.min[0]; x < inside.end[0]; x++) {
        for (int32_t y = inside.min[1]; y < inside.end[1]; y++) {
            const int32_t row = (x - block.min[0]) * BLOCK_X + (y - block.min[1]) * BLOCK_Y;
            for (int32_t z = inside.min[2]; z < inside.end[2]; z++) {
                const uint8_t terrain = voxels_get(voxels, x, y, z);
                cells |= (uint64_t)voxels->solid[terrain] << (row + z - block.min[2]);
                spans |= world->terrains.span[terrain];
            }
        }
    }
    *any_built = spans != 0;
    return cells;
}

bool collapse_is_possible(const thorp_world *world, struct cell cell)
{
    const uint64_t middle = (uint64_t)1 << BLOCK_MIDDLE;
    bool any_built = false;
    const uint64_t solid = solid_around(world, cell, &any_built) & ~middle;
    const uint64_t touching = with_neighbours(middle) & solid;
    uint64_t joined = touching & -touching;
    for (uint64_t before = 0; joined != before; joined = with_neighbours(joined) & solid)
        before = joined;
    return (touching & ~joined) != 0 || any_built;
}
