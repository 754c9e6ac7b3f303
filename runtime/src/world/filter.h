/* Looking quickly for any of a set of terrains. */
#ifndef THORP_WORLD_FILTER_H
#define THORP_WORLD_FILTER_H

#include "world/cell.h"
#include "world/voxels.h"

struct terrain_filter {
    bool catches[TERRAIN_IDS];
    struct id_range {
        uint8_t first, more;
    } ranges[TERRAIN_IDS / 2]; /* of the same terrains, for vectors to compare with */
    size_t range_count;
};

/* A filter starts as zeros, and takes its terrains in rising order. */
void filter_add(struct terrain_filter *filter, uint8_t terrain);

/* It may be true for a cell of the section that lies beyond the world's edge. */
bool filter_finds(const struct terrain_filter *filter, const struct section_slot *slot);

static inline uint8_t terrain_at(const struct voxels *voxels, struct cell cell)
{
    return voxels_get(voxels, cell.x, cell.y, cell.z);
}

static inline bool voxels_have_cell(const struct voxels *voxels, struct cell cell)
{
    return voxels_contain(voxels, cell.x, cell.y, cell.z);
}

/* For a cell that may lie outside the world. */
static inline uint8_t terrain_or_air(const struct voxels *voxels, struct cell cell)
{
    return voxels_have_cell(voxels, cell) ? terrain_at(voxels, cell) : AIR;
}

/* Whether a cell of the world, or one against its faces, has a wanted terrain. It may be true for
 * a neighbour beyond the edge. */
bool voxels_touch(const struct voxels *voxels, struct cell cell, const bool wanted[TERRAIN_IDS]);

/* A box of cells as the box of the sections that they lie in, and one section as its cells. */
static inline thorp_box sections_of_box(const thorp_box *box)
{
    thorp_box sections;
    for (int axis = 0; axis < 3; axis++) {
        sections.min[axis] = box->min[axis] / SECTION;
        sections.end[axis] = (box->end[axis] + SECTION - 1) / SECTION;
    }
    return sections;
}

static inline thorp_box box_of_section(struct cell section)
{
    const struct cell first = {section.x * SECTION, section.y * SECTION, section.z * SECTION};
    return (thorp_box){{first.x, first.y, first.z},
                       {first.x + SECTION, first.y + SECTION, first.z + SECTION}};
}

#endif
