#include "draw/vapours/spots.h"

enum {
    AIR = 0,
    LEAST_FALL = 2 /* a shorter one throws up no spray */
};

static const float SPACING = 2.5F;

static void add_spot(struct spots *spots, const int32_t cell[3], bool lava, bool roofed)
{
    const v3 at = cell_middle(cell);
    for (size_t i = spots->list.count; i-- > 0;) {
        const struct spot *other = &spots->list.items[i];
        if (other->lava == lava && v3_length(v3_sub(other->at, at)) < SPACING)
            return;
    }
    const uint32_t key = (uint32_t)cell[0] << 20 | (uint32_t)cell[1] << 8 | (uint32_t)cell[2];
    *LIST_ADD(spots->list) = (struct spot){at, key, lava, roofed};
}

static void search_column(struct spots *spots, const struct materials *materials, uint8_t falling,
                          const uint8_t *cells, int32_t cell[3])
{
    bool roofed = false;
    int32_t fall = 0;
    for (uint8_t above = AIR; cell[2]-- > 0; above = cells[cell[2]]) {
        const uint8_t terrain = cells[cell[2]];
        if (terrain == above && terrain != falling)
            continue;
        const struct material *material = &materials->rows[terrain];
        if (material->lava && !materials->rows[above].drawn && !materials->rows[above].fluid)
            add_spot(spots, cell, true, roofed);
        if (terrain != falling && fall >= LEAST_FALL)
            add_spot(spots, (const int32_t[]){cell[0], cell[1], cell[2] + 1}, false, roofed);
        fall = terrain == falling ? fall + 1 : 0;
        roofed |= material->drawn;
    }
}

void spots_find(struct spots *spots, const struct game *game, const struct materials *materials,
                uint8_t falling, int32_t x, int32_t y)
{
    uint8_t voxels[SIDE * SIDE * THORP_MAX_WORLD_HEIGHT];
    const thorp_box box = chunk_box(game, x, y);
    MUST(thorp_world_voxels, game->world, &box, voxels);
    spots->list.count = 0;
    spots->fresh = true;
    const uint8_t *cells = voxels;
    for (int32_t i = box.min[0]; i < box.end[0]; i++) {
        for (int32_t j = box.min[1]; j < box.end[1]; j++, cells += box.end[2])
            search_column(spots, materials, falling, cells, (int32_t[]){i, j, box.end[2]});
    }
}
