#include "world/mesh/tile.h"

#include "base/macros.h"

#include <string.h>

thorp_box tile_columns(const struct voxels *voxels, const int32_t chunk[2])
{
    thorp_box box = {0};
    for (int axis = 0; axis < 2; axis++) {
        box.min[axis] = MAX(chunk[axis] * SECTION - MARGIN, 0);
        box.end[axis] = MIN((chunk[axis] + 1) * SECTION + MARGIN, voxels->size[axis]);
    }
    return box;
}

/* `part` is inside one section. */
static void copy_part(struct tile *tile, const struct voxels *voxels, const thorp_box *part)
{
    const int32_t *min = part->min;
    const struct section_slot slot =
        *voxels_slot(voxels, min[0] / SECTION, min[1] / SECTION, min[2] / SECTION);
    if (slot.section == NULL && slot.uniform == AIR)
        return;
    const ptrdiff_t step = tile->step_y;
    const int32_t count = part->end[1] - min[1];
    for (int32_t x = min[0]; x < part->end[0]; x++) {
        uint8_t *to = tile->terrain + (x - tile->origin[0]) * tile->step_x +
                      (min[1] - tile->origin[1]) * step + (min[2] - tile->origin[2]);
        if (slot.section == NULL) {
            for (int32_t i = 0; i < count; i++)
                memset(to + i * step, slot.uniform, SECTION);
        } else {
            for (int32_t i = 0; i < count; i++)
                memcpy(to + i * step, slot.section->cells[x % SECTION][min[1] % SECTION + i],
                       SECTION);
        }
    }
}

/* Sections lie all over the heap, where the processor cannot guess the next. GCC drops
 * the call unless it is inlined. */
static inline __attribute__((always_inline)) void prefetch_part(const struct voxels *voxels,
                                                                const thorp_box *part, int32_t z)
{
    const int32_t *min = part->min;
    const struct section *section =
        voxels_slot(voxels, min[0] / SECTION, min[1] / SECTION, z / SECTION)->section;
    for (int32_t x = min[0]; section != NULL && x < part->end[0]; x++) {
        for (int32_t y = min[1]; y < part->end[1]; y += 4)
            __builtin_prefetch(section->cells[x % SECTION][y % SECTION]);
    }
}

static int32_t next_section(int32_t at)
{
    return (at / SECTION + 1) * SECTION;
}

static void copy_box(struct tile *tile, const struct voxels *voxels, const thorp_box *box)
{
    for (int32_t x = box->min[0]; x < box->end[0]; x = next_section(x)) {
        for (int32_t y = box->min[1]; y < box->end[1]; y = next_section(y)) {
            thorp_box part = {
                .min = {x, y, box->min[2]},
                .end = {MIN(next_section(x), box->end[0]), MIN(next_section(y), box->end[1])}};
            for (; part.min[2] < box->end[2]; part.min[2] += SECTION) {
                if (part.min[2] + SECTION < box->end[2])
                    prefetch_part(voxels, &part, part.min[2] + SECTION);
                copy_part(tile, voxels, &part);
            }
        }
    }
}

void tile_load(struct tile *tile, const struct voxels *voxels, const int32_t chunk[2], int32_t low,
               int32_t end, int32_t ceiling)
{
    const int32_t base = next_section(low + SECTION) - 2 * SECTION;
    tile->origin[0] = chunk[0] * SECTION - MARGIN;
    tile->origin[1] = chunk[1] * SECTION - MARGIN;
    tile->origin[2] = base;
    tile->step_y = ROUND_UP((ptrdiff_t)end - base, WORD_BITS);
    tile->step_x = tile->step_y * TILE_SIDE;
    tile->words = tile->step_y / WORD_BITS;
    memset(tile->terrain, AIR, (size_t)tile->step_x * TILE_SIDE);

    thorp_box box = tile_columns(voxels, chunk);
    box.min[2] = MAX(base, 0);
    box.end[2] = MIN(end, ceiling);
    copy_box(tile, voxels, &box);

    /* Sections are copied whole. */
    const int32_t excess = ROUND_UP(box.end[2], SECTION) - ceiling;
    for (ptrdiff_t column = 0; excess > 0 && column < (ptrdiff_t)TILE_SIDE * TILE_SIDE; column++)
        memset(tile->terrain + column * tile->step_y + (ceiling - base), AIR, (size_t)excess);
}
