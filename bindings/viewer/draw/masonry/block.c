#include "draw/masonry/block.h"

#include <string.h>
#include <sys/param.h>

static uint8_t traits_of(const struct fabric *fabric)
{
    switch (fabric->build) {
    case BUILD_NONE:
        return fabric->is_solid ? TRAIT_LAND : 0;
    case BUILD_WINDOW:
        return TRAIT_WINDOW;
    case BUILD_FIREBOX:
        return TRAIT_FIREBOX;
    case BUILD_GRILLE:
        return 0;
    default:
        return TRAIT_OPAQUE | TRAIT_BOXED;
    }
}

/* Reads the columns within `border` of the chunk, and returns those that are on the map. */
static thorp_box read_around(struct block *block, const struct game *game, int32_t border)
{
    thorp_box box = {.end[2] = game->size[2]};
    for (int axis = 0; axis < 2; axis++) {
        box.min[axis] = MAX(block->corner[axis] - border, 0);
        box.end[axis] = MIN(block->corner[axis] + SIDE + border, game->size[axis]);
    }
    MUST(thorp_world_voxels, game->world, &box, block->read);
    return box;
}

static void find_heights(struct block *block, const thorp_box *box)
{
    const int32_t columns = (box->end[0] - box->min[0]) * (box->end[1] - box->min[1]);
    const uint8_t *cells = block->read;
    block->low = box->end[2];
    block->sky = 0;
    for (int32_t column = 0; column < columns; column++, cells += box->end[2]) {
        for (int32_t z = 0; z < box->end[2]; z++) {
            if (block->town->is_masonry[cells[z]]) {
                block->low = MIN(block->low, z);
                block->sky = MAX(block->sky, z + 1);
            }
        }
    }
    block->end = MIN(block->sky, block->cutaway);
}

static void copy_voxels(struct block *block, const thorp_box *box)
{
    uint8_t traits[UINT8_MAX + 1];
    for (size_t terrain = 0; terrain < COUNT_OF(traits); terrain++)
        traits[terrain] = traits_of(&block->town->fabrics[terrain]);
    const int32_t end = MIN(block->cutaway, box->end[2]);
    const uint8_t *cells = block->read;
    memset(block->voxels, 0, sizeof block->voxels);
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++, cells += box->end[2]) {
            struct voxel *column = &VOXEL(block, x - block->corner[0], y - block->corner[1], 0);
            for (int32_t z = 0; z < end; z++)
                column[z] = (struct voxel){cells[z], traits[cells[z]]};
            if (end < box->end[2] && traits[cells[end]] != 0)
                column[end - 1].traits |= TRAIT_CUT;
        }
    }
}

/* With the hole for its stairs. */
static void mark_room(struct block *block, const thorp_box *air)
{
    const int32_t *corner = block->corner;
    for (int32_t x = MAX(air->min[0] - corner[0], -2); x < MIN(air->end[0] - corner[0], SIDE + 2);
         x++) {
        for (int32_t y = MAX(air->min[1] - corner[1], -2);
             y < MIN(air->end[1] - corner[1], SIDE + 2); y++) {
            for (int32_t z = air->min[2]; z <= air->end[2]; z++)
                VOXEL(block, x, y, z).traits |= TRAIT_INDOORS;
        }
    }
}

bool block_read(struct block *block, const struct game *game, const int32_t chunk[2],
                int32_t cutaway)
{
    block->town = game->town;
    block->corner[0] = chunk[0] * SIDE;
    block->corner[1] = chunk[1] * SIDE;
    block->cutaway = cutaway;
    const thorp_box own = read_around(block, game, 0);
    find_heights(block, &own);
    if (block->low >= block->end)
        return false;
    const thorp_box around = read_around(block, game, BORDER);
    copy_voxels(block, &around);
    for (size_t row = 0; row < game->town->rooms.count; row++) {
        if (!game->town->rooms.items[row].is_open)
            mark_room(block, &game->town->rooms.items[row].box);
    }
    return true;
}
