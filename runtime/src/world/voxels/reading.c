/* Copying voxels out, and hashing them. */
#include "world/voxels/sections.h"

#include "world/cell.h"

#include <xxhash.h>

void voxels_read_box(const struct voxels *voxels, const thorp_box *box, uint8_t *out)
{
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            const struct section_slot *slots = voxels_slot(voxels, x / SECTION, y / SECTION, 0);
            out = read_column(slots, x % SECTION, y % SECTION, box->min[2], box->end[2], out);
        }
    }
}

void voxels_read_chunk(const struct voxels *voxels, int32_t chunk_x, int32_t chunk_y,
                       struct chunk *out)
{
    const struct section_slot *slots = voxels_slot(voxels, chunk_x, chunk_y, 0);
    for (int32_t x = 0; x < SECTION; x++) {
        for (int32_t y = 0; y < SECTION; y++)
            read_column(slots, x, y, 0, voxels->sections[2] * SECTION, out->cells[x][y]);
    }
}

static uint64_t hash_cells(const uint8_t *cells, size_t count)
{
    const bool uniform = memcmp(cells, cells + 1, count - 1) == 0;
    return uniform ? 1 + (uint64_t)cells[0] : XXH3_64bits(cells, count) | (uint64_t)1 << 63;
}

static uint64_t hash_part(const struct section_slot *slot, const thorp_box *inside)
{
    uint8_t cells[sizeof slot->section->cells];
    uint8_t *end = cells;
    for (int32_t i = 0; i < inside->end[0]; i++) {
        for (int32_t j = 0; j < inside->end[1]; j++)
            end = read_column(slot, i, j, 0, inside->end[2], end);
    }
    return hash_cells(cells, (size_t)(end - cells));
}

uint64_t voxels_section_hash(const struct voxels *voxels, int32_t x, int32_t y, int32_t z)
{
    const struct section_slot *slot = voxels_slot(voxels, x, y, z);
    if (slot->section == NULL)
        return 1 + (uint64_t)slot->uniform;
    uint64_t hash = slot->section->hash;
    if (hash != 0)
        return hash;

    const thorp_box inside = inside_of_section(voxels, x, y, z);
    hash = box_volume(&inside) == sizeof slot->section->cells
               ? hash_cells((const uint8_t *)slot->section->cells, sizeof slot->section->cells)
               : hash_part(slot, &inside);
    slot->section->hash = hash;
    return hash;
}
