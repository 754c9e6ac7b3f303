/* Writing whole chunks and filling boxes, which keep the surface current. */
#include "world/voxels/sections.h"

#define FOR_SECTIONS_ALONG(at, box, axis) \
    for (int32_t at = (box)->min[axis] / SECTION; (at)*SECTION < (box)->end[axis]; (at)++)

/* Copies of the edge keep a section uniform if it is so inside the world. */
static void repeat_edges(const struct voxels *voxels, const thorp_box *inside, struct chunk *chunk)
{
    const int32_t height = voxels->size[2];
    const size_t above = (size_t)(voxels->sections[2] * SECTION - height);
    for (int32_t x = 0; x < SECTION; x++) {
        for (int32_t y = 0; y < SECTION; y++) {
            uint8_t *column = chunk->cells[x][y];
            if (x >= inside->end[0] || y >= inside->end[1])
                memcpy(column, chunk->cells[MIN(x, inside->end[0] - 1)][MIN(y, inside->end[1] - 1)],
                       MAX_HEIGHT);
            else if (above > 0)
                memset(column + height, column[height - 1], above);
        }
    }
}

static bool layer_is_uniform(const struct chunk *chunk, int32_t z)
{
    const uint64_t expected = chunk->cells[0][0][z] * (UINT64_MAX / UINT8_MAX);
    for (int32_t x = 0; x < SECTION; x++) {
        uint64_t differences = 0;
        for (int32_t y = 0; y < SECTION; y++) {
            uint64_t halves[2];
            memcpy(halves, &chunk->cells[x][y][z], sizeof halves);
            differences |= (halves[0] ^ expected) | (halves[1] ^ expected);
        }
        if (differences != 0)
            return false;
    }
    return true;
}

static void find_chunk_surface(struct voxels *voxels, int32_t chunk_x, int32_t chunk_y,
                               const thorp_box *inside, const struct chunk *chunk)
{
    const struct section_slot *slots = voxels_slot(voxels, chunk_x, chunk_y, 0);
    int32_t layers = voxels->sections[2];
    while (layers > 0 && !slots[layers - 1].section && !voxels->solid[slots[layers - 1].uniform])
        layers--;
    for (int32_t x = 0; x < inside->end[0]; x++) {
        int16_t *surface =
            voxels_surface_line(voxels, chunk_x * SECTION + x) + (ptrdiff_t)chunk_y * SECTION;
        for (int32_t y = 0; y < inside->end[1]; y++) {
            int32_t z = MIN(layers * SECTION, voxels->size[2]);
            while (z > 0 && !voxels->solid[chunk->cells[x][y][z - 1]])
                z--;
            surface[y] = (int16_t)z;
        }
    }
}

bool voxels_write_chunk(struct voxels *voxels, int32_t chunk_x, int32_t chunk_y,
                        struct chunk *chunk)
{
    const thorp_box inside = inside_of_section(voxels, chunk_x, chunk_y, 0);
    repeat_edges(voxels, &inside, chunk);
    for (int32_t z = 0; z < voxels->size[2]; z += SECTION) {
        struct section_slot *slot = voxels_slot(voxels, chunk_x, chunk_y, z / SECTION);
        make_uniform(slot, chunk->cells[0][0][z]);
        if (layer_is_uniform(chunk, z))
            continue;
        struct section *section = slot->section = section_create();
        if (section == NULL)
            return false;
        for (int32_t x = 0; x < SECTION; x++) {
            for (int32_t y = 0; y < SECTION; y++)
                memcpy(section->cells[x][y], &chunk->cells[x][y][z], SECTION);
        }
    }
    find_chunk_surface(voxels, chunk_x, chunk_y, &inside, chunk);
    return true;
}

/* Gives the slot a section that nobody shares, with the same cells. */
static bool make_writable(struct section_slot *slot)
{
    if (slot->section != NULL && slot->section->references == 1)
        return true;
    struct section *own = section_create();
    if (own == NULL)
        return false;
    if (slot->section != NULL)
        memcpy(own->cells, slot->section->cells, sizeof own->cells);
    else
        memset(own->cells, slot->uniform, sizeof own->cells);
    make_uniform(slot, AIR);
    slot->section = own;
    return true;
}

/* Without `write`, it only makes sure that writing cannot fail. */
static bool fill_section(struct voxels *voxels, const thorp_box *box, const int32_t at[3],
                         uint8_t terrain, bool write)
{
    struct section_slot *slot = voxels_slot(voxels, at[0], at[1], at[2]);
    const thorp_box part = part_in_section(box, at[0], at[1], at[2]);
    const thorp_box inside = inside_of_section(voxels, at[0], at[1], at[2]);
    if (memcmp(&part, &inside, sizeof part) == 0 || (!slot->section && slot->uniform == terrain)) {
        if (write)
            make_uniform(slot, terrain);
        return true;
    }
    if (!write)
        return make_writable(slot);
    slot->section->hash = 0;
    for (int32_t x = part.min[0]; x < part.end[0]; x++) {
        for (int32_t y = part.min[1]; y < part.end[1]; y++)
            memset(&slot->section->cells[x][y][part.min[2]], terrain,
                   (size_t)(part.end[2] - part.min[2]));
    }
    return true;
}

static bool fill_sections(struct voxels *voxels, const thorp_box *box, uint8_t terrain, bool write)
{
    FOR_SECTIONS_ALONG(x, box, 0)
    {
        if (!voxels_own_strip(voxels, x))
            return false;
        FOR_SECTIONS_ALONG(y, box, 1)
        {
            FOR_SECTIONS_ALONG(z, box, 2)
            {
                if (!fill_section(voxels, box, (const int32_t[]){x, y, z}, terrain, write))
                    return false;
            }
        }
    }
    return true;
}

void voxels_stamp(struct voxels *voxels, const thorp_box *box, int32_t reach, uint64_t version)
{
    thorp_box around = *box;
    for (int axis = 0; axis < 2; axis++) {
        around.min[axis] = MAX(box->min[axis] - reach, 0);
        around.end[axis] = MIN(box->end[axis] + reach, voxels->size[axis]);
    }
    FOR_SECTIONS_ALONG(x, &around, 0)
    {
        FOR_SECTIONS_ALONG(y, &around, 1)
        voxels->chunk_versions[x * voxels->sections[1] + y] = version;
    }
}

bool voxels_reserve(struct voxels *voxels, const thorp_box *box, uint8_t terrain)
{
    return fill_sections(voxels, box, terrain, false);
}

/* `below` is at or above the column's surface. */
static void find_surface(struct voxels *voxels, int32_t x, int32_t y, int32_t below)
{
    while (below > 0 && !voxels->solid[voxels_get(voxels, x, y, below - 1)])
        below--;
    voxels_surface_line(voxels, x)[y] = (int16_t)below;
}

bool voxels_fill(struct voxels *voxels, const thorp_box *box, uint8_t terrain)
{
    if (!voxels_reserve(voxels, box, terrain))
        return false;
    fill_sections(voxels, box, terrain, true);
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            const int32_t before = voxels_surface(voxels, x, y);
            if (before <= box->end[2])
                find_surface(voxels, x, y,
                             voxels->solid[terrain] ? box->end[2] : MIN(before, box->min[2]));
        }
    }
    voxels_stamp(voxels, box, EDIT_REACH, ++voxels->version);
    return true;
}
