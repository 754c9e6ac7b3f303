#include "world/filter.h"

void filter_add(struct terrain_filter *filter, uint8_t terrain)
{
    if (terrain > 0 && filter->catches[terrain - 1])
        filter->ranges[filter->range_count - 1].more++;
    else
        filter->ranges[filter->range_count++] = (struct id_range){terrain, 0};
    filter->catches[terrain] = true;
}

bool filter_finds(const struct terrain_filter *filter, const struct section_slot *slot)
{
    if (slot->section == NULL)
        return filter->catches[slot->uniform];
    const uint8_t *cells = (const uint8_t *)slot->section->cells;
    for (size_t r = 0; r < filter->range_count; r++) {
        const struct id_range range = filter->ranges[r];
        uint8_t least = UINT8_MAX;
        for (size_t i = 0; i < sizeof slot->section->cells; i++) {
            const uint8_t past_first = (uint8_t)(cells[i] - range.first);
            least = past_first < least ? past_first : least;
        }
        if (least <= range.more)
            return true;
    }
    return false;
}

static bool is_inner(uint32_t place)
{
    return place - 1 < SECTION - 2;
}

bool voxels_touch(const struct voxels *voxels, struct cell cell, const bool wanted[TERRAIN_IDS])
{
    const uint32_t x = (uint32_t)cell.x % SECTION;
    const uint32_t y = (uint32_t)cell.y % SECTION;
    const uint32_t z = (uint32_t)cell.z % SECTION;
    const struct section *own = voxels_slot(voxels, cell.x >> 4, cell.y >> 4, cell.z >> 4)->section;
    if (own != NULL && is_inner(x) && is_inner(y) && is_inner(z))
        return wanted[own->cells[x][y][z]] || wanted[own->cells[x][y][z - 1]] ||
               wanted[own->cells[x][y][z + 1]] || wanted[own->cells[x][y - 1][z]] ||
               wanted[own->cells[x][y + 1][z]] || wanted[own->cells[x - 1][y][z]] ||
               wanted[own->cells[x + 1][y][z]];
    bool found = wanted[terrain_at(voxels, cell)];
#pragma GCC unroll 6
    for (size_t face = 0; face < FACES_OF_CELL; face++) {
        const struct cell next = cell_beside(cell, face);
        found |= voxels_have_cell(voxels, next) && wanted[terrain_at(voxels, next)];
    }
    return found;
}
