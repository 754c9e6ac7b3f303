/* Hot things in the open melt the snow around them, and lava fouls the ground. */
#include "base/error.h"
#include "elements/overlays/parts.h"
#include "world/filter.h"

/* What is hot on a column's top or lies on it, or else air. */
static uint8_t source_in(const struct overlays *overlays, const struct voxels *voxels, int32_t x,
                         int32_t y)
{
    const int32_t surface = voxels_surface(voxels, x, y);
    for (int32_t z = MIN(surface, voxels->size[2] - 1); z >= MAX(surface - 1, 0); z--) {
        const uint8_t terrain = voxels_get(voxels, x, y, z);
        if (overlays->is_hot[terrain])
            return terrain;
    }
    return AIR;
}

static bool has_source(const struct overlays *overlays, const struct voxels *voxels,
                       const thorp_box *box)
{
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            if (source_in(overlays, voxels, x, y) != AIR)
                return true;
        }
    }
    return false;
}

static uint64_t order_of(int32_t map, struct cell chunk)
{
    return (uint64_t)map << 32 | cell_pack(chunk);
}

static thorp_status list_chunk(const struct hot_chunks *hot, int32_t map, struct cell chunk,
                               thorp_error *error)
{
    const size_t rows = hot->table->rows;
    size_t row = 0;
    while (row < rows && order_of(hot->map[row], hot->chunk[row]) < order_of(map, chunk))
        row++;
    if (row < rows && hot->map[row] == map && cell_equal(hot->chunk[row], chunk))
        return THORP_OK;
    TRY(table_grow(hot->table, 1, error));
    hot->map[rows] = map;
    hot->chunk[rows] = chunk;
    table_shift_row(hot->table, rows, row);
    return THORP_OK;
}

thorp_status sources_find(struct overlays *overlays, int32_t map, const thorp_box *box,
                          thorp_error *error)
{
    const struct voxels *voxels = &overlays->maps->list[map].world->voxels;
    const thorp_box inside = box_within(box, voxels->size);
    thorp_box chunks = sections_of_box(&inside);
    chunks.min[2] = 0;
    chunks.end[2] = 1;
    FOR_CELLS (chunk, &chunks) {
        const thorp_box whole = box_of_section(chunk);
        const thorp_box part = box_overlap(&whole, &inside);
        if (has_source(overlays, voxels, &part))
            TRY(list_chunk(&overlays->hot_chunks, map, chunk, error));
    }
    return THORP_OK;
}

static thorp_status spread_from(struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                                bool is_lava, thorp_error *error)
{
    const int32_t reach = overlays->heat_reach;
    const thorp_box around = {{x - reach, y - reach}, {x + reach + 1, y + reach + 1}};
    for (int32_t coat = 0; coat < overlays->count; coat++) {
        const struct coat *rules = &overlays->coats[coat];
        const float added = (rules->near_heat + (is_lava ? rules->near_lava : 0)) / STEPS_PER_HOUR;
        if (added > 0 || (added < 0 && overlays->present[map] >> coat & 1))
            TRY(coat_change(overlays, (struct change){map, coat, 1, added}, &around, error));
    }
    return THORP_OK;
}

static thorp_status spread_in_chunk(struct overlays *overlays, int32_t map, struct cell chunk,
                                    bool *is_hot, thorp_error *error)
{
    const thorp_world *world = overlays->maps->list[map].world;
    const thorp_box whole = box_of_section(chunk);
    const thorp_box box = box_within(&whole, world->voxels.size);
    for (int32_t x = box.min[0]; x < box.end[0]; x++) {
        for (int32_t y = box.min[1]; y < box.end[1]; y++) {
            const uint8_t source = source_in(overlays, &world->voxels, x, y);
            if (source == AIR)
                continue;
            *is_hot = true;
            TRY(spread_from(overlays, map, x, y, world->terrains.category[source] == TERRAIN_LAVA,
                            error));
        }
    }
    return THORP_OK;
}

thorp_status sources_spread(struct overlays *overlays, thorp_error *error)
{
    const struct hot_chunks *hot = &overlays->hot_chunks;
    for (size_t row = 0; row < hot->table->rows;) {
        bool is_hot = false;
        TRY(spread_in_chunk(overlays, hot->map[row], hot->chunk[row], &is_hot, error));
        if (is_hot) {
            row++;
            continue;
        }
        TRY(table_reserve(hot->table, 0, error));
        table_remove(hot->table, row);
    }
    return THORP_OK;
}

bool sources_are_sound(const struct overlays *overlays)
{
    const struct hot_chunks *hot = &overlays->hot_chunks;
    bool sound = true;
    for (size_t row = 0; sound && row < hot->table->rows; row++) {
        const struct cell chunk = hot->chunk[row];
        sound = maps_contain(overlays->maps, hot->map[row], chunk) &&
                maps_contain(overlays->maps, hot->map[row],
                             (struct cell){chunk.x * SECTION, chunk.y * SECTION, 0});
    }
    return sound;
}
