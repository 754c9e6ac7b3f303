#include "world/survey.h"

#include "base/error.h"
#include "base/macros.h"

#include <string.h>

static thorp_column_top top_of(const thorp_world *world, int32_t x, int32_t y)
{
    const struct voxels *voxels = &world->voxels;
    const struct section_slot *slots = voxels_slot(voxels, x / SECTION, y / SECTION, 0);
    thorp_column_top top = {.surface = (int16_t)voxels_surface(voxels, x, y)};
    if (top.surface > 0)
        top.ground = voxels_get(voxels, x, y, top.surface - 1);
    for (int32_t z = top.surface; z < voxels->size[2]; z++) {
        const uint8_t terrain = voxels_get(voxels, x, y, z);
        if (world->terrains.fluid[terrain]) {
            top.fluid = terrain;
            top.depth++;
        } else if (slots[z / SECTION].section == NULL) {
            z |= SECTION - 1; /* the rest of a uniform section is dry too */
        }
    }
    return top;
}

void survey_tops(const thorp_world *world, thorp_column_top *out)
{
    for (int32_t x = 0; x < world->voxels.size[0]; x++) {
        for (int32_t y = 0; y < world->voxels.size[1]; y++)
            *out++ = top_of(world, x, y);
    }
}

/* Adds the cells of a column from `z` up to `end` to `counts`. */
static void count_cells(const struct voxels *voxels, int32_t x, int32_t y, int32_t z, int32_t end,
                        int64_t *counts)
{
    const struct section_slot *slots = voxels_slot(voxels, x / SECTION, y / SECTION, 0);
    while (z < end) {
        const struct section_slot *slot = &slots[z / SECTION];
        const int32_t count = MIN(SECTION - z % SECTION, end - z);
        if (slot->section == NULL) {
            counts[slot->uniform] += count;
        } else {
            const uint8_t *cells = &slot->section->cells[x % SECTION][y % SECTION][z % SECTION];
            const bool alike = count == SECTION && memcmp(cells, cells + 1, SECTION - 1) == 0;
            counts[cells[0]] += alike ? SECTION : 0;
            for (int32_t i = 0; !alike && i < count; i++)
                counts[cells[i]]++;
        }
        z += count;
    }
}

thorp_status survey_census(const thorp_world *world, struct table *out, thorp_error *error)
{
    int64_t *all = column_values(table_add(out, "voxels", THORP_INT64));
    int64_t *underground = column_values(table_add(out, "underground", THORP_INT64));
    TRY(table_check_complete(out, error));
    const struct voxels *voxels = &world->voxels;
    for (int32_t x = 0; x < voxels->size[0]; x++) {
        for (int32_t y = 0; y < voxels->size[1]; y++) {
            const int32_t surface = voxels_surface(voxels, x, y);
            count_cells(voxels, x, y, 0, surface, underground);
            count_cells(voxels, x, y, surface, voxels->size[2], all);
        }
    }
    for (size_t terrain = 0; terrain < world->terrains.count; terrain++)
        all[terrain] += underground[terrain];
    return THORP_OK;
}
