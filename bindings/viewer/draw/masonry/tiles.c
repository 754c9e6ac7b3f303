#include "draw/masonry/tiles.h"

#include <string.h>

enum {
    STEEPEST = 6, /* a higher step parts two roofs */
    SMOOTHINGS = BORDER - 2
};

static const float LUMPS = 0.9F; /* of foliage, in voxels */

static bool is_roof(const struct block *block, struct voxel voxel)
{
    const enum build build = block_fabric(block, voxel)->build;
    return build == BUILD_ROOF || build == BUILD_FOLIAGE || build == BUILD_DOME;
}

/* `z` is its top voxel. Eaves are drawn thinner than their voxels, so they hide nothing. */
static struct tile take_tile(const struct block *block, struct voxel *column, int32_t z)
{
    struct tile tile = {.end = (int16_t)(z + 1), .terrain = column[z].terrain};
    tile.height = tile.end;
    while (is_roof(block, column[z]))
        z--;
    tile.low = (int16_t)(z + 1);
    tile.under = (column[z].traits & TRAIT_OPAQUE) != 0 ? column[z].terrain : 0;
    for (z = tile.low; z < tile.end; z++)
        column[z].traits = tile.under != 0 && z + 1 < tile.end ? TRAIT_OPAQUE : 0;
    return tile;
}

static bool is_enclosed(const struct block *block, int32_t x, int32_t y, int32_t z)
{
    for (size_t side = 0; side < COUNT_OF(WAYS); side++) {
        if (!block_fabric(block, VOXEL(block, x + WAYS[side][0], y + WAYS[side][1], z))->is_solid)
            return false;
    }
    return (VOXEL(block, x, y, z - 1).traits & TRAIT_OPAQUE) != 0;
}

/* What fills a dome would else show through its rounded skin. Walls and posts under it remain. */
static void hide_filling(struct block *block, const struct tile *tile, int32_t x, int32_t y)
{
    if (block->town->fabrics[tile->terrain].build != BUILD_DOME || x < 0 || y < 0 || x >= SIDE ||
        y >= SIDE)
        return;
    for (int32_t z = tile->low - 1; z > 0 && is_enclosed(block, x, y, z); z--)
        VOXEL(block, x, y, z).traits = TRAIT_OPAQUE;
}

static void find_in_column(struct tiles *tiles, struct block *block, int32_t x, int32_t y)
{
    struct voxel *column = &VOXEL(block, x, y, 0);
    size_t count = 0;
    for (int32_t z = block->cutaway - 1; z >= 0 && count < ROOFS_OVER_A_COLUMN; z--) {
        if ((column[z].traits & (TRAIT_BOXED | TRAIT_CUT)) == TRAIT_BOXED &&
            (column[z + 1].traits & TRAIT_BOXED) == 0 && is_roof(block, column[z])) {
            TILES(tiles, x, y)[count] = take_tile(block, column, z);
            hide_filling(block, &TILES(tiles, x, y)[count++], x, y);
        }
    }
}

struct tile *tiles_joined(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y)
{
    struct tile *nearest = NULL;
    int least = STEEPEST + 1;
    for (struct tile *other = TILES(tiles, x, y); other < TILES(tiles, x, y) + ROOFS_OVER_A_COLUMN;
         other++) {
        if (other->end > 0 && abs(other->end - tile->end) < least) {
            least = abs(other->end - tile->end);
            nearest = other;
        }
    }
    return nearest;
}

/* It stays within half a voxel of its own top, so that ridges and ribs remain. */
static float smoothed(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y)
{
    float sum = tile->height, weight = 1;
    for (int axis = 0; axis < 2; axis++) {
        const struct tile *before = tiles_joined(tiles, tile, x - (axis == 0), y - (axis == 1));
        const struct tile *after = tiles_joined(tiles, tile, x + (axis == 0), y + (axis == 1));
        if (before == NULL || after == NULL)
            continue;
        const int rises[2] = {tile->end - before->end, after->end - tile->end};
        if (rises[0] * rises[1] < 0)
            continue;
        sum += before->height + after->height;
        weight += 2;
    }
    return glm_clamp(sum / weight, (float)tile->end - 0.5F, (float)tile->end + 0.5F);
}

static void smooth_once(struct tiles *tiles)
{
    struct tiles before = *tiles;
    for (int32_t x = 1 - BORDER; x < SIDE + BORDER - 1; x++) {
        for (int32_t y = 1 - BORDER; y < SIDE + BORDER - 1; y++) {
            for (size_t i = 0; i < ROOFS_OVER_A_COLUMN && TILES(tiles, x, y)[i].end > 0; i++)
                TILES(tiles, x, y)[i].height = smoothed(&before, &TILES(&before, x, y)[i], x, y);
        }
    }
}

static void roughen(struct tiles *tiles, const struct block *block)
{
    for (int32_t x = -BORDER; x < SIDE + BORDER; x++) {
        for (int32_t y = -BORDER; y < SIDE + BORDER; y++) {
            struct tile *tile = TILES(tiles, x, y);
            if (block->town->fabrics[tile->terrain].build == BUILD_FOLIAGE)
                tile->height += LUMPS * chance_of((uint32_t)(x + block->corner[0]),
                                                  (uint32_t)(y + block->corner[1]));
        }
    }
}

void tiles_find(struct tiles *tiles, struct block *block)
{
    memset(tiles, 0, sizeof *tiles);
    for (int32_t x = -BORDER; x < SIDE + BORDER; x++) {
        for (int32_t y = -BORDER; y < SIDE + BORDER; y++)
            find_in_column(tiles, block, x, y);
    }
    for (int i = 0; i < SMOOTHINGS; i++)
        smooth_once(tiles);
    roughen(tiles, block);
}

float tiles_height(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y)
{
    float sum = 0, count = 0;
    for (int i = 0; i < 4; i++) {
        const struct tile *near = tiles_joined(tiles, tile, x - i % 2, y - i / 2);
        sum += near != NULL ? near->height : 0;
        count += near != NULL ? 1 : 0;
    }
    return sum / count;
}

v3 tiles_normal(struct tiles *tiles, const struct tile *tile, int32_t x, int32_t y)
{
    v3 normal = V3(0, 0, 1);
    for (int axis = 0; axis < 2; axis++) {
        float fall = 0, count = 0;
        for (int aside = 0; aside < 2; aside++) {
            const int32_t at[2] = {x - aside * (axis == 1), y - aside * (axis == 0)};
            const struct tile *after = tiles_joined(tiles, tile, at[0], at[1]);
            const struct tile *before =
                tiles_joined(tiles, tile, at[0] - (axis == 0), at[1] - (axis == 1));
            if (before != NULL && after != NULL) {
                fall += before->height - after->height;
                count++;
            }
        }
        normal.raw[axis] = fall / fmaxf(count, 1);
    }
    return v3_unit(normal);
}
