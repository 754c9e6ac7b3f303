/* What the voxel store's files do with one section. */
#ifndef THORP_WORLD_VOXELS_SECTIONS_H
#define THORP_WORLD_VOXELS_SECTIONS_H

#include "base/macros.h"
#include "world/voxels.h"

#include <stdlib.h>
#include <string.h>

static inline void count_reference(const struct section_slot *slot)
{
    if (slot->section != NULL)
        slot->section->references++;
}

static inline void make_uniform(struct section_slot *slot, uint8_t terrain)
{
    if (slot->section != NULL && --slot->section->references == 0)
        free(slot->section);
    *slot = (struct section_slot){.uniform = terrain};
}

static inline struct section *section_create(void)
{
    struct section *section = malloc(sizeof *section);
    if (section != NULL) {
        atomic_init(&section->references, 1);
        atomic_init(&section->hash, 0);
    }
    return section;
}

/* The part of a box that lies in a section, in the section's own cells. */
static inline thorp_box part_in_section(const thorp_box *box, int32_t x, int32_t y, int32_t z)
{
    const int32_t origin[3] = {x * SECTION, y * SECTION, z * SECTION};
    thorp_box part;
    for (int axis = 0; axis < 3; axis++) {
        part.min[axis] = MAX(box->min[axis] - origin[axis], 0);
        part.end[axis] = MIN(box->end[axis] - origin[axis], SECTION);
    }
    return part;
}

static inline thorp_box inside_of_section(const struct voxels *voxels, int32_t x, int32_t y,
                                          int32_t z)
{
    const thorp_box all = {.end = {voxels->size[0], voxels->size[1], voxels->size[2]}};
    return part_in_section(&all, x, y, z);
}

static inline uint8_t *read_column(const struct section_slot *slots, int32_t x, int32_t y,
                                   int32_t z, int32_t end, uint8_t *out)
{
    while (z < end) {
        const struct section_slot *slot = &slots[z / SECTION];
        const size_t count = (size_t)MIN(SECTION - z % SECTION, end - z);
        /* The whole-section cases compile to one vector move each. */
        if (slot->section != NULL && count == SECTION)
            memcpy(out, slot->section->cells[x][y], SECTION);
        else if (slot->section != NULL)
            memcpy(out, &slot->section->cells[x][y][z % SECTION], count);
        else if (count == SECTION)
            memset(out, slot->uniform, SECTION);
        else
            memset(out, slot->uniform, count);
        out += count;
        z += (int32_t)count;
    }
    return out;
}

#endif
