/* The sides of cubes, and window panes. Neighbours that look alike are joined. */
#include "draw/masonry/quads.h"

#include <string.h>

static const float OPENNESS[] = {1, 0.78F, 0.64F, 0.5F}; /* by how many voxels crowd a corner */
static const float PANE_DEPTH = 0.4F;
static const float SOOT = 0.3F;

/* One side of one voxel. With no terrain there is nothing to draw. */
struct patch {
    uint8_t terrain, face;
    bool is_sooty;
    uint8_t crowding[4]; /* of its corners: first along the row, and then across */
};

/* The sides that face one way at one depth. Its rows run along `axes[1]`. */
struct slice {
    int axes[3]; /* outwards, and the two that it lies along */
    int way;
    int32_t low[3], end[3];
    int32_t depth;
    struct patch patches[SIDE][THORP_MAX_WORLD_HEIGHT];
};

static struct voxel voxel_at(const struct block *block, const struct slice *slice, int32_t out,
                             int32_t along, int32_t across)
{
    int32_t at[3];
    at[slice->axes[0]] = slice->depth + out * slice->way;
    at[slice->axes[1]] = along;
    at[slice->axes[2]] = across;
    return VOXEL(block, at[0], at[1], at[2]);
}

static void find_crowding(const struct block *block, const struct slice *slice, int32_t along,
                          int32_t across, uint8_t crowding[4])
{
    const uint8_t solid = TRAIT_OPAQUE | TRAIT_LAND;
    for (int corner = 0; corner < 4; corner++) {
        const int32_t u = along + (corner % 2 == 0 ? -1 : 1), v = across + (corner < 2 ? -1 : 1);
        const int sides = ((voxel_at(block, slice, 1, u, across).traits & solid) != 0) +
                          ((voxel_at(block, slice, 1, along, v).traits & solid) != 0);
        const int between = (voxel_at(block, slice, 1, u, v).traits & solid) != 0;
        crowding[corner] = (uint8_t)(sides == 2 ? 3 : sides > 0 ? 2 : between * 2);
    }
}

static struct patch patch_at(const struct quads *quads, const struct slice *slice, int32_t along,
                             int32_t across)
{
    const struct block *block = &quads->block;
    const struct voxel own = voxel_at(block, slice, 0, along, across);
    if ((own.traits & (TRAIT_BOXED | TRAIT_WINDOW | TRAIT_INDOORS)) == 0)
        return (struct patch){0};
    const uint8_t front = voxel_at(block, slice, 1, along, across).traits;
    const bool is_level = slice->axes[0] == 2;
    if ((own.traits & (TRAIT_BOXED | TRAIT_WINDOW)) == 0)
        return front == 0 && !is_level && !quads_show_indoors(quads, across)
                   ? (struct patch){.terrain = 1, .face = FACE_GLOOM}
                   : (struct patch){0};
    const bool is_buried = (front & TRAIT_LAND) != 0 && is_level && slice->way < 0;
    if ((front & TRAIT_OPAQUE) != 0 || is_buried)
        return (struct patch){0};
    /* A pane has no inner side, so that it can be seen out of. */
    if (own.traits & TRAIT_WINDOW)
        return front == 0 && !is_level ? (struct patch){.terrain = own.terrain, .face = FACE_PANE}
                                       : (struct patch){0};
    if ((own.traits & TRAIT_CUT) != 0 && is_level && slice->way > 0)
        return (struct patch){.terrain = own.terrain, .face = FACE_CAP};
    const bool is_indoors = (front & (TRAIT_INDOORS | TRAIT_FIREBOX)) != 0;
    if (is_indoors && !quads_show_indoors(quads, is_level ? slice->depth : across))
        return (struct patch){0};
    struct patch patch = {.terrain = own.terrain,
                          .face = is_indoors ? FACE_INDOORS : FACE_OUTDOORS,
                          .is_sooty = (front & TRAIT_FIREBOX) != 0};
    if (quads->fineness > FINENESS_PLAIN && (front & (TRAIT_WINDOW | TRAIT_LAND)) == 0)
        find_crowding(block, slice, along, across, patch.crowding);
    return patch;
}

static bool all_alike(const struct slice *slice, struct patch patch, int32_t along, int32_t first,
                      int32_t end)
{
    for (int32_t across = first; across < end; across++) {
        if (memcmp(&slice->patches[along][across], &patch, sizeof patch) != 0)
            return false;
    }
    return true;
}

static void add_patch(struct quads *quads, const struct slice *slice, struct patch patch,
                      const int32_t alongs[2], const int32_t acrosses[2])
{
    static const int ROUND[4] = {0, 1, 3, 2};
    const float out = patch.face == FACE_PANE ? 0.5F - PANE_DEPTH : 0.5F;
    struct quad_corner corners[4] = {0};
    for (int i = 0; i < 4; i++) {
        const int32_t across = acrosses[ROUND[i] / 2];
        corners[i].at.raw[slice->axes[0]] = (float)slice->depth + 0.5F + out * (float)slice->way;
        corners[i].at.raw[slice->axes[1]] = (float)alongs[ROUND[i] % 2];
        corners[i].at.raw[slice->axes[2]] = (float)across;
        corners[i].normal.raw[slice->axes[0]] = (float)slice->way;
        corners[i].openness = OPENNESS[patch.crowding[ROUND[i]]];
    }
    quads_add(quads, corners,
              (struct finish){&quads->block.town->fabrics[patch.terrain], patch.face,
                              patch.is_sooty ? SOOT : 1});
}

/* It grows only in a direction in which its shade does not change. */
static void take_patch(struct quads *quads, struct slice *slice, int32_t along, int32_t across)
{
    const struct patch patch = slice->patches[along][across];
    const uint8_t *crowding = patch.crowding;
    int32_t alongs[2] = {along, along + 1}, acrosses[2] = {across, across + 1};
    while (crowding[0] == crowding[2] && crowding[1] == crowding[3] &&
           acrosses[1] < slice->end[slice->axes[2]] &&
           all_alike(slice, patch, along, acrosses[1], acrosses[1] + 1))
        acrosses[1]++;
    while (crowding[0] == crowding[1] && crowding[2] == crowding[3] && alongs[1] < SIDE &&
           all_alike(slice, patch, alongs[1], across, acrosses[1]))
        alongs[1]++;
    for (int32_t row = along; row < alongs[1]; row++)
        memset(&slice->patches[row][across], 0, (size_t)(acrosses[1] - across) * sizeof patch);
    add_patch(quads, slice, patch, alongs, acrosses);
}

static void add_slice(struct quads *quads, struct slice *slice)
{
    const int32_t first = slice->low[slice->axes[2]], end = slice->end[slice->axes[2]];
    for (int32_t along = 0; along < SIDE; along++) {
        for (int32_t across = first; across < end; across++)
            slice->patches[along][across] = patch_at(quads, slice, along, across);
    }
    for (int32_t along = 0; along < SIDE; along++) {
        for (int32_t across = first; across < end; across++) {
            if (slice->patches[along][across].terrain != 0)
                take_patch(quads, slice, along, across);
        }
    }
}

void add_faces(struct quads *quads)
{
    static const int AXES[3][3] = {{0, 1, 2}, {1, 0, 2}, {2, 0, 1}};
    struct slice slice = {.low = {0, 0, quads->block.low}, .end = {SIDE, SIDE, quads->block.end}};
    for (int side = 0; side < 6; side++) {
        const int axis = side / 2;
        memcpy(slice.axes, AXES[axis], sizeof slice.axes);
        slice.way = side % 2 == 0 ? 1 : -1;
        for (slice.depth = slice.low[axis]; slice.depth < slice.end[axis]; slice.depth++)
            add_slice(quads, &slice);
    }
}
