/* Where the amounts are kept. */
#include "base/error.h"
#include "elements/overlays/parts.h"

static uint64_t key_of(int32_t map, int32_t coat, int32_t x, int32_t y)
{
    return (uint64_t)(map * MAX_COATS + coat) << 32 | (uint64_t)(x / TILE_SIDE) << 16 |
           (uint64_t)(y / TILE_SIDE);
}

static void file_tile(struct overlays *overlays, size_t row)
{
    const int32_t map = overlays->map[row];
    const int32_t coat = overlays->coat[row];
    row_map_put(&overlays->index, key_of(map, coat, overlays->x[row], overlays->y[row]), row);
    overlays->present[map] |= 1U << coat;
}

thorp_status tiles_index(struct overlays *overlays, thorp_error *error)
{
    TRY(row_map_reset(&overlays->index, 2 * overlays->tiles->rows + 1, error));
    for (size_t map = 0; map < overlays->blankets->rows; map++) {
        overlays->present[map] = 0;
        for (int32_t coat = 0; coat < overlays->count; coat++)
            overlays->present[map] |= (uint32_t)(overlays->blanket[coat][map] > 0) << coat;
    }
    for (size_t row = 0; row < overlays->tiles->rows; row++)
        file_tile(overlays, row);
    overlays->generation = overlays->tiles->generation + 1;
    return THORP_OK;
}

/* Snow does not lie on water, lava or flames. */
static bool holds_snow(const thorp_world *world, int32_t x, int32_t y)
{
    const struct voxels *voxels = &world->voxels;
    const int32_t z = voxels_surface(voxels, x, y);
    return z == voxels->size[2] || voxels_get(voxels, x, y, z) == AIR;
}

float coat_amount(const struct overlays *overlays, int32_t map, int32_t coat, int32_t x, int32_t y)
{
    if (coat < 0 || !(overlays->present[map] >> coat & 1))
        return 0;
    if (coat == overlays->of_role[OVERLAY_SNOW] &&
        !holds_snow(overlays->maps->list[map].world, x, y))
        return 0;
    const ptrdiff_t row = row_map_get(&overlays->index, key_of(map, coat, x, y));
    return row < 0 ? overlays->blanket[coat][map]
                   : overlays->amounts[row][x % TILE_SIDE * TILE_SIDE + y % TILE_SIDE];
}

static float changed(float amount, struct change change)
{
    const float result = amount * change.kept + change.added;
    return CLAMP(result, 0, 1);
}

static thorp_status add_tile(struct overlays *overlays, struct change change, int32_t x, int32_t y,
                             thorp_error *error)
{
    const size_t row = overlays->tiles->rows;
    if (row == row_map_room(&overlays->index))
        TRY(tiles_index(overlays, error));
    TRY(table_grow(overlays->tiles, 1, error));
    overlays->map[row] = change.map;
    overlays->coat[row] = change.coat;
    overlays->x[row] = x;
    overlays->y[row] = y;
    for (size_t i = 0; i < TILE_COLUMNS; i++)
        overlays->amounts[row][i] = overlays->blanket[change.coat][change.map];
    file_tile(overlays, row);
    overlays->generation = overlays->tiles->generation + 1;
    return THORP_OK;
}

static thorp_status change_tile(struct overlays *overlays, struct change change,
                                const thorp_box *box, int32_t x, int32_t y, thorp_error *error)
{
    ptrdiff_t row = row_map_get(&overlays->index, key_of(change.map, change.coat, x, y));
    if (row < 0) {
        const float blanket = overlays->blanket[change.coat][change.map];
        if (changed(blanket, change) == blanket)
            return THORP_OK;
        row = (ptrdiff_t)overlays->tiles->rows;
        TRY(add_tile(overlays, change, x, y, error));
    }
    float *amounts = overlays->amounts[row];
    for (int32_t i = MAX(box->min[0] - x, 0); i < MIN(box->end[0] - x, TILE_SIDE); i++) {
        for (int32_t j = MAX(box->min[1] - y, 0); j < MIN(box->end[1] - y, TILE_SIDE); j++)
            amounts[i * TILE_SIDE + j] = changed(amounts[i * TILE_SIDE + j], change);
    }
    return THORP_OK;
}

thorp_status coat_change(struct overlays *overlays, struct change change, const thorp_box *box,
                         thorp_error *error)
{
    const int32_t *size = overlays->maps->list[change.map].world->voxels.size;
    const thorp_box inside = {{MAX(box->min[0], 0), MAX(box->min[1], 0)},
                              {MIN(box->end[0], size[0]), MIN(box->end[1], size[1])}};
    for (int32_t x = inside.min[0] & -TILE_SIDE; x < inside.end[0]; x += TILE_SIDE) {
        for (int32_t y = inside.min[1] & -TILE_SIDE; y < inside.end[1]; y += TILE_SIDE)
            TRY(change_tile(overlays, change, &inside, x, y, error));
    }
    return THORP_OK;
}

void coat_change_everywhere(struct overlays *overlays, struct change change)
{
    float *blanket = &overlays->blanket[change.coat][change.map];
    *blanket = changed(*blanket, change);
    overlays->present[change.map] |= (uint32_t)(*blanket > 0) << change.coat;
    for (size_t row = 0; row < overlays->tiles->rows; row++) {
        if (overlays->map[row] != change.map || overlays->coat[row] != change.coat)
            continue;
        float *amounts = overlays->amounts[row];
        for (size_t i = 0; i < TILE_COLUMNS; i++)
            amounts[i] = changed(amounts[i], change);
    }
}

static bool differs_from_blanket(const struct overlays *overlays, size_t row)
{
    const float blanket = overlays->blanket[overlays->coat[row]][overlays->map[row]];
    int differing = 0;
    for (size_t i = 0; i < TILE_COLUMNS; i++)
        differing += overlays->amounts[row][i] != blanket;
    return differing > 0;
}

thorp_status tiles_prune(struct overlays *overlays, thorp_error *error)
{
    size_t rows = overlays->tiles->rows;
    for (size_t row = rows; row-- > 0;) {
        if (!differs_from_blanket(overlays, row) && row != --rows)
            table_copy_row(overlays->tiles, rows, row);
    }
    if (rows < overlays->tiles->rows)
        table_truncate(overlays->tiles, rows);
    return tiles_index(overlays, error);
}
